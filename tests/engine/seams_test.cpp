// What lets the engine grow without breaking what was written or stored with an earlier release.
#include <stdexcept>

#include "gridstep/io/save.hpp"
#include "gridstep/play/script.hpp"
#include "gridstep/sim/context.hpp"
#include "sim/invariants.hpp"
#include "support/catch.hpp"
#include "support/small_scenario.hpp"

using namespace gridstep;
using namespace small;

namespace {

/// Waits for a turn, so that it is in the state when that is hashed or saved.
template <bool HasGrown>
struct Brew {
  static constexpr std::string_view name = "brew";
  struct Attributes {
    Expr strength;
    void declare(Declaration& declare) { declare("strength", strength, "").otherwise("0"); }
  };
  bool waited = false;
  std::int32_t strength = 0;

  bool operator()(Context& battle) {
    if (std::exchange(waited, true)) return true;
    if (HasGrown) strength = battle.value(battle.attributes<Attributes>().strength);
    battle.wait({1, Duration::Unit::turns});
    return false;
  }
  bool is_sound(const StepSite&) const { return strength >= 0; }
  void fields(auto& visit) {
    if (HasGrown) visit.added("strength", strength);
    visit("waited", waited);
  }
};

template <class Effect>
Registry registry_with() {
  Registry registry = standard_registry();
  registry.add_effects<Effect>();
  return registry;
}

Game started(const std::string& extra, const Registry& registry = standard_registry()) {
  const LoadedRules rules = parse_scenario(scenario(extra), "s.xml", registry);
  INFO(to_string(rules.diagnostics()));
  REQUIRE(rules);
  Game game(*rules);
  game.finish();
  return game;
}

template <bool HasGrown>
Game brewing(int strength) {
  Game game = started(fmt::format("<on event='battle-start'><brew strength='{}'/></on>", strength),
                      registry_with<Brew<HasGrown>>());
  // A save of the opening holds no state.
  REQUIRE(game.play(Command::move(UnitId(0), {1, 0})));
  return game;
}

/// A program's own effect, whose name a later release has built in.
struct OwnGive {
  static constexpr std::string_view name = "give";
  struct Attributes {
    static void declare(Declaration&) {}
  };
  bool operator()(Context& battle) const {
    battle.set_stat(UnitId(0), stats::move, 77);
    return true;
  }
};

Function function_giving_seven(std::string_view name) {
  return {.name = name, .call = [](const Function::Call&) -> std::int64_t { return 7; }};
}

}  // namespace

TEST_CASE("a new field changes no old hash and no old save") {
  const Game before = brewing<false>(0), after = brewing<true>(0);
  CHECK(after.battle().hash() == before.battle().hash());
  CHECK(save_text(after) == save_text(before));
  const auto opened = parse_save(save_text(before), "old.save", registry_with<Brew<true>>());
  REQUIRE(opened);
  CHECK(opened->battle().hash() == before.battle().hash());
}

TEST_CASE("a new field is hashed and saved once it holds something") {
  const Game game = brewing<true>(3);
  CHECK(game.battle().hash() != brewing<true>(0).battle().hash());
  const auto opened = parse_save(save_text(game), "new.save", registry_with<Brew<true>>());
  REQUIRE(opened);
  CHECK(opened->battle().hash() == game.battle().hash());
}

TEST_CASE("a program's own step has its say in the check of a saved state") {
  const auto flaw_in = [](const Game& game) {
    return find_flaw(game.rules(), game.battle().state()).value_or("");
  };
  CHECK(flaw_in(brewing<true>(1)).empty());
  CHECK_THAT(flaw_in(brewing<true>(-1)), Says("brew"));
}

TEST_CASE("a program's names shadow later built-ins, and not those of release 1.0") {
  Registry registry = registry_with<OwnGive>();
  registry.add(function_giving_seven("steps"));
  const Game game =
      started("<on event='battle-start'><give/><set who='orc' stat='move' value='steps()'/></on>",
              registry);
  CHECK(game.query().stat(UnitId(0), stats::move) == 77);
  CHECK(game.query().stat(UnitId(1), stats::move) == 7);
  CHECK_THROWS_AS(registry.add(function_giving_seven("steps")), std::invalid_argument);
  CHECK_THROWS_AS(registry.add(function_giving_seven("distance")), std::invalid_argument);
}

TEST_CASE("an author's names shadow later built-ins") {
  const std::string name = GENERATE("item", "origin", "from", "to", "cost", "active", "asking",
                                    "cell", "any", "first", "seen");
  const Game game =
      started(fmt::format("<var id='{0}' value='40'/><unit-type id='t'><stats placed='2' "
                          "height='1' cell='0'/></unit-type>"
                          "<unit id='u' type='t' team='player' at='1,0'/>"
                          "<on event='battle-start'><set who='ada' stat='move' value='{0} + "
                          "u.placed + u.height + u.cell'/></on>",
                          name));
  CHECK(game.query().stat(game.query().named("ada"), stats::move) == 43);
}
