// The checks must themselves be seen to fail.
#include "gridstep/sim/context.hpp"
#include "gridstep/testing.hpp"
#include "tools/soak.hpp"

using namespace gridstep;
using Lines = std::vector<std::string>;

namespace {

struct NoAttributes {
  static void declare(Declaration&) {}
};

/// Leaves a member out of its fields, so a save forgets that it has waited.
struct Forgetful {
  static constexpr std::string_view name = "forgetful";
  using Attributes = NoAttributes;
  bool waited = false;

  bool operator()(Context& battle) {
    if (waited) return battle.damage(battle.subject(), 1), true;
    battle.wait({1, Duration::Unit::turns});
    return !(waited = true);
  }
  void fields(auto&) {}
};

/// Counts outside the state, so it never does the same twice.
struct Leaky {
  static constexpr std::string_view name = "leaky";
  using Attributes = NoAttributes;

  bool operator()(Context& battle) const {
    static int runs = 0;
    battle.set_stat(battle.subject(), stats::move, ++runs);
    return true;
  }
};

/// Goes behind the engine's back.
struct Clumsy {
  static constexpr std::string_view name = "clumsy";
  using Attributes = NoAttributes;

  bool operator()(Context& battle) const {
    battle.edit_stat(battle.subject(), stats::hp) = 0;
    return true;
  }
};

LoadedRules rules_with(const std::string& effects) {
  Registry registry = standard_registry();
  registry.add_effects<Forgetful, Leaky, Clumsy>();
  return parse_scenario(R"(<scenario format="1"><terrain id="grass" glyph="."/>
    <ability id="it" range="9">)" +
                            effects + R"(</ability>
    <unit-type id="mage" abilities="it" ai="idle"><stats hp="99" move="2"/></unit-type><map>......</map>
    <unit id="ada" type="mage" team="player" at="0,0"/><unit id="orc" type="mage" team="enemy" at="5,0"/>
    </scenario>)",
                        "s.xml", registry);
}

void check_soak_finds(const std::string& effects, std::string_view cause, const Lines& script) {
  const SoakReport report = soak(*rules_with(effects), 500, 1);
  INFO(to_string(report.faults));
  CHECK(to_string(report.faults).find(cause) != std::string::npos);
  CHECK(report.script == script);
}

}  // namespace

TEST_CASE("a soak finds a member that a save leaves out") {
  check_soak_finds("<forgetful/>", "after saving and loading", {"use ada it orc", "end"});
}

TEST_CASE("a soak finds what is kept outside the state") {
  check_soak_finds("<leaky/>", "redo gives another state", {"use ada it orc"});
}

TEST_CASE("a soak finds a broken invariant") {
  check_soak_finds("<clumsy/>", "unit 1 is alive with no hp", {"use ada it orc"});
}

TEST_CASE("a soak shrinks a rule's fault to the commands that it needs") {
  check_soak_finds(R"x(<damage amount="1 / (4 - round)"/>)x", "s.xml:2",
                   {"end", "end", "end", "use ada it orc"});
}

TEST_CASE("a test game is audited unasked") {
  testing::TestGame game(rules_with("<leaky/>"));
  CHECK_THROWS_AS(game.play("use ada it orc"), std::runtime_error);
}
