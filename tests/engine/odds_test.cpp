// The forecast's shortcuts must give what trying every die gives.
#include <fmt/core.h>

#include <cmath>
#include <map>

#include "gridstep/play/forecast.hpp"
#include "gridstep/testing.hpp"
#include "play/trial/odds/every_roll.hpp"
#include "play/trial/odds/outcomes.hpp"

using namespace gridstep;

namespace {

/// Writes small random effects, full of rolls and of locals that are read in all sorts of ways.
class EffectWriter {
 public:
  explicit EffectWriter(std::uint64_t seed) : dice_{seed} {}

  std::string effects(int depth, std::vector<std::string> locals) {
    std::string text;
    for (int count = 2 + dice_.below(2); count > 0; --count) text += effect(depth, locals);
    return text;
  }

 private:
  std::string effect(int depth, std::vector<std::string>& locals) {
    const std::string value = number(2, locals);
    switch (dice_.below(depth > 0 ? 8 : 5)) {
      case 0:
      case 1:
        locals.push_back(fmt::format("v{}", ++named_));
        return fmt::format("<let name='{}' value='{}'/>", locals.back(), value);
      case 2: return fmt::format("<damage amount='{}'/>", value);
      case 3: return fmt::format("<damage who='self' amount='{}'/>", value);
      case 4: return fmt::format("<call procedure='p' args='{}, {}'/>", value, number(0, locals));
      case 5:
        return fmt::format(
            "<parallel><group><wait for='9ms'/>{}</group><heal amount='{}'/></parallel>",
            effects(depth - 1, locals), value);
      default: return fmt::format("<if test='{} gt 2'>{}</if>", value, effects(depth - 1, locals));
    }
  }

  std::string number(int depth, const std::vector<std::string>& locals) {
    const int kind = dice_.below(depth > 0 ? 12 : 6);
    if (kind < 3 && !locals.empty()) return locals[dice_.below(static_cast<int>(locals.size()))];
    if (kind < 6) {
      const char* const atoms[] = {"1d3", "2", "1d2", "target.hp % 3", "2d2", "1"};
      return atoms[kind];
    }
    const char* const patterns[] = {"({} + {})",          "max({}, {})",
                                    "if({} gt 1, {}, 0)", "chance(30 * {}) * {}",
                                    "f({}, {})",          "(6 / ({} + {} - 2))"};
    const std::string first = number(depth - 1, locals), second = number(depth - 1, locals);
    return fmt::format(fmt::runtime(patterns[kind - 6]), first, second);
  }

  Dice dice_;
  int named_ = 0;
};

/// Each face of each die in turn, with no shortcut.
struct EachFace final : Roller {
  int below(int count) override {
    odds /= count;
    return odometer.choose(count);
  }
  bool chance(int percent) override {
    if (is_certain(percent)) return percent > 0;
    const bool success = odometer.choose(2) == 1;
    odds *= (success ? percent : 100 - percent) / 100.0;
    return success;
  }
  Odometer odometer;
  double odds = 1;
};

using OddsByHash = std::map<std::uint64_t, double>;

/// Nothing, if there are too many ways for a quick test.
std::optional<OddsByHash> by_brute_force(const Battle& battle, const Command& command) {
  constexpr int most_ways = 1000;
  OddsByHash found;
  EachFace dice;
  int ways = 0;
  do {
    Battle after = battle;
    dice.odds = 1;
    after.apply(command, {.dice = &dice});
    if (++ways > most_ways || dice.odometer.breadth() > most_ways) return std::nullopt;
    found[after.hash()] += dice.odds;
  } while (dice.odometer.turn());
  return found;
}

}  // namespace

TEST_CASE("exact odds are those of trying every die, and the result shown is the likeliest") {
  int compared = 0, varied = 0, refused = 0;
  for (std::uint64_t seed = 1; seed <= 150; ++seed) {
    const std::string effects = EffectWriter(seed).effects(1, {});
    CAPTURE(seed, effects);
    const auto game = testing::parse(R"x(<scenario format="1">
      <terrain id="grass" glyph="."/><map>..</map>
      <formula id="f" args="a b" value="a * a - b + (1d2 + 1d2) / 2"/>
      <procedure id="p" args="a b"><if test="a gt b"><damage amount="a"/></if></procedure>
      <unit-type id="fighter" abilities="it"><stats hp="9"/></unit-type>
      <unit id="ada" type="fighter" team="player" at="0,0"/>
      <unit id="orc" type="fighter" team="enemy" at="1,0"/><ability id="it">)x" +
                                     effects + "</ability></scenario>");
    const Command command = game.command("use ada it orc");
    const std::optional<OddsByHash> expected = by_brute_force(game->battle(), command);
    if (!expected) continue;
    Meter meter;
    const std::optional<OutcomeGraph> outcomes =
        enumerate_outcomes(game->battle(), command, forecast_effort, meter);
    REQUIRE(outcomes);
    OddsByHash found;
    for (const CommandOutcome& outcome : outcomes->all) found[outcome.after.hash()] += outcome.odds;
    REQUIRE(found.size() == expected->size());
    for (const auto& [hash, odds] : *expected) REQUIRE(std::abs(found[hash] - odds) < 1e-12);

    const Forecast shown = forecast(game->battle(), command);
    REQUIRE(shown.after.hash() == outcomes->likeliest().after.hash());
    ++compared;
    varied += found.size() > 2 ? 1 : 0;
    refused += shown.refusal_odds > 0 ? 1 : 0;
  }
  CHECK(compared > 70);
  CHECK(varied > 30);
  CHECK(refused > 3);
}

TEST_CASE("a long exchange takes a small part of a forecast's budget") {
  const auto game = testing::load("tests/forecasts/rounds.xml");
  for (const std::string ability : {"four_blows", "four_averaged_blows", "five_against_four"}) {
    CAPTURE(ability);
    Meter meter;
    CHECK(enumerate_outcomes(game->battle(), game.command("use ada " + ability + " orc"),
                             forecast_effort / 10, meter));
  }
  const Forecast found = forecast(game->battle(), game.command("use ada four_blows orc"));
  REQUIRE(found.side_effects.size() == 2);
  CHECK(found.side_effects[0].what.as<events::PoppedUp>()->text == "Miss");
  const auto [rarer, likelier] =
      std::minmax(found.side_effects[0].odds, found.side_effects[1].odds);
  CHECK(std::abs(rarer - (1 - 0.8 * 0.8)) < 1e-12);
  CHECK(std::abs(likelier - (1 - 0.6 * 0.6)) < 1e-12);
}

TEST_CASE("a forecast stops at a question and says so, and each answer has its own") {
  auto game = testing::parse(R"x(<scenario format="1">
    <terrain id="grass" glyph="."/><map>..</map>
    <ability id="it"><detail text="Against {target.hp} hp"/><let name="roll" value="1d4"/>
      <if test="roll gt 1"><ask optional="true"><option id="press"><damage amount="roll"/></option></ask></if>
    </ability>
    <unit-type id="fighter" abilities="it"><stats hp="9"/></unit-type>
    <unit id="ada" type="fighter" team="player" at="0,0"/>
    <unit id="orc" type="fighter" team="enemy" at="1,0"/></scenario>)x");
  const Forecast asked = forecast(game->battle(), game.command("use ada it orc"));
  CHECK(asked.question_odds == 0.75);
  CHECK(asked.details == std::vector<std::string>{"Against 9 hp"});
  CHECK((asked.units.empty() && !asked.no_effect && asked.after.state().question));

  game.play("use ada it orc");
  const Forecast pressed = forecast(game->battle(), game.command("choose press"));
  CHECK((!pressed.dice && pressed.question_odds == 0));
  CHECK(pressed.units.at(0).hp_low == 7);
  CHECK(forecast(game->battle(), game.command("choose none")).no_effect);
}
