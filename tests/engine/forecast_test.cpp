#include "gridstep/play/forecast.hpp"

#include <cmath>

#include "gridstep/testing.hpp"
#include "support/catch.hpp"

using namespace gridstep;
using Cells = std::vector<Cell>;

namespace {

/// Both have `ability`, whose id is `it`, and 7 hp.
testing::TestGame facing(const std::string& ability, const std::string& map = ".......") {
  return testing::parse(R"(<scenario format="1">
    <team id="player" control="human"/><team id="enemy" control="human"/>
    <terrain id="grass" glyph="."/><terrain id="wall" glyph="#" blocks="all"/>
    <state id="stunned"><forbid action="use"/></state>
    <unit-type id="fighter" abilities="it"><stats hp="7" move="1"/></unit-type>
    <unit id="ada" type="fighter" team="player" at="0,0"/><unit id="orc" type="fighter" team="enemy" at="5,0"/>
    <map>)" + map + "</map>" +
                        ability + "</scenario>");
}

Forecast forecast_of(const std::string& effects) {
  const auto game = facing(R"(<ability id="it" range="9">)" + effects + "</ability>");
  return forecast(game->battle(), game.command("use ada it orc"));
}

bool near(double found, double wanted, double within = 1e-9) {
  return std::abs(found - wanted) < within;
}

const TeamId player(0);

}  // namespace

TEST_CASE("a forecast tells of damage, pushes and states") {
  const Forecast found = forecast_of(R"(<damage amount="2"/><push/><enter state="stunned"/>)");
  CHECK_FALSE(found.dice);
  REQUIRE(found.units.size() == 1);
  const UnitForecast& orc = found.units[0];
  CHECK(std::vector{orc.hp_before, orc.hp_low, orc.hp_high} == std::vector{7, 5, 5});
  CHECK(Cells{orc.from, orc.to} == Cells{{5, 0}, {6, 0}});
  CHECK(orc.gains.size() == 1);
  CHECK(orc.death_odds == 0);
}

TEST_CASE("a forecast gives the exact odds of a kill") {
  const Forecast found = forecast_of(R"x(<if test="chance(80)"><damage amount="2d6"/></if>)x");
  CHECK((found.dice && found.exact));
  const UnitForecast& orc = found.units.at(0);
  CHECK(std::vector{orc.hp_low, orc.hp_high} == std::vector{0, 7});
  CHECK(near(orc.death_odds, 0.8 * 21 / 36));
  CHECK_FALSE(found.after.query().alive(orc.unit));
}

TEST_CASE("many dice in one roll are reckoned by their total") {
  const Forecast found = forecast_of(R"(<damage amount="20d6 / 10"/>)");
  CHECK(found.exact);
  const UnitForecast& orc = found.units.at(0);
  CHECK(std::vector{orc.hp_low, orc.hp_high} == std::vector{0, 5});
  CHECK(near(orc.death_odds, 0.5259, 1e-4));
}

TEST_CASE("with too many dice to try, a forecast samples them and keeps the true range") {
  const Forecast found =
      forecast_of(R"x(<damage amount="2 + (1d999 * 1d999 * 1d999) % 3 * 1d4"/>)x");
  CHECK_FALSE(found.exact);
  const UnitForecast& orc = found.units.at(0);
  CHECK(std::vector{orc.hp_low, orc.hp_high} == std::vector{0, 5});
  CHECK(near(orc.death_odds, 4.0 / 27 / 2, 0.05));
}

TEST_CASE("five strikes against four are exact, with each side's spread of hp") {
  const Forecast found = forecast_of(R"x(<repeat times="5">
    <if test="1d100 le 60"><damage amount="1"/></if>
    <if test="index lt 4 and 1d100 le 30"><damage who="self" amount="1"/></if></repeat>)x");
  REQUIRE((found.exact && found.units.size() == 2));
  const auto& ada = found.units[0].hp_spread;
  const auto& orc = found.units[1].hp_spread;
  REQUIRE((ada.size() == 5 && orc.size() == 6));
  CHECK((ada[0].what == 3 && near(ada[0].odds, std::pow(0.3, 4))));
  CHECK((orc[2].what == 4 && near(orc[2].odds, 10 * std::pow(0.6, 3) * std::pow(0.4, 2))));
  CHECK(found.after.query().base_stat(UnitId(1), stats::hp) == 4);
}

TEST_CASE("a state, a hit and a counter each carry their chance") {
  const auto game = testing::load("tests/forecasts/poison.xml");
  const Forecast found = forecast(game->battle(), game.command("use ada bite orc"));
  CHECK(found.units.at(0).gain_odds == std::vector{0.5});
  CHECK(found.units.at(1).death_odds == 0.5);
  REQUIRE(found.blows.size() == 2);
  CHECK((found.blows[0].what == Blow{UnitId(0), UnitId(1), false} && found.blows[0].odds == 1));
  CHECK((found.blows[1].what == Blow{UnitId(1), UnitId(0), true} && found.blows[1].odds == 0.5));
  REQUIRE(found.endings.size() == 1);
  CHECK((found.endings[0].what == Outcome::won && found.endings[0].odds == 0.5));
}

TEST_CASE("a push, a mark, a spawn and a fault each carry their chance") {
  const Forecast found = forecast_of(R"x(<if test="chance(30)"><push/></if>
    <at x="2" y="0"><if test="chance(10)"><spawn type="fighter"/></if>
      <repeat times="2"><if test="chance(50)"><mark state="stunned"/></if></repeat></at>)x");
  CHECK(near(found.units.at(0).move_odds, 0.3));
  CHECK(near(found.units.at(1).spawn_odds, 0.1));
  REQUIRE(found.side_effects.size() == 1);
  CHECK(found.side_effects[0].what.as<events::Marked>() != nullptr);
  CHECK(near(found.side_effects[0].odds, 0.75));

  const Forecast risky = forecast_of(R"x(<damage amount="3 / (1d4 - 1)"/>)x");
  CHECK((risky.verdict && risky.refusal_odds == 0.25 && risky.blows.at(0).odds == 0.75));
}

TEST_CASE("a command that would do nothing says so, and why") {
  using Cause = Futility::Cause;
  const auto [effects, cause] = GENERATE(table<std::string, Cause>({
      {R"(<damage amount="self.hp - target.hp"/>)", Cause::no_damage},
      {R"(<heal amount="3"/>)", Cause::unhurt},
      {R"(<push who="target" distance="-1"/>)", Cause::unknown},
      {R"(<if test="target.hp lt 3"><damage amount="9"/></if>)", Cause::unmet},
      {R"(<targets shape="area" affects="allies"><heal amount="1"/></targets>)",
       Cause::nobody_there},
  }));
  const Forecast found = forecast_of(effects);
  CAPTURE(effects);
  REQUIRE(found.no_effect.has_value() == (cause != Cause::unknown));
  if (!found.no_effect) return;
  CHECK(found.no_effect->cause == cause);
  if (cause == Cause::unmet) CHECK(found.no_effect->reasons.at(0).text == "target.hp lt 3");
}

TEST_CASE("what is only unlikely, or is still to come, is an effect") {
  CHECK_FALSE(forecast_of(R"x(<if test="chance(1)"><damage amount="1"/></if>)x").no_effect);
  CHECK_FALSE(forecast_of(R"(<wait for="1 turn"/><damage amount="1"/>)").no_effect);
  CHECK_FALSE(forecast_of(R"(<background><wait for="1 turn"/><damage amount="1"/></background>)")
                  .no_effect);
}

TEST_CASE("an odds line holds to the digits that it gives, and otherwise says what they are") {
  auto game = facing(R"x(<ability id="it" range="9"><damage amount="1d8"/></ability>
    <ability id="wild" range="9"><damage amount="(1d999 * 1d999 * 1d999) % 3"/></ability>
    <state id="mad" abilities="wild"/>)x");
  game.play("enter ada mad");
  Game played(game->battle());
  const auto says = [&](const char* line) {
    return to_string(run_script(played, line).diagnostics());
  };
  for (const char* figure : {"12.5", "12.500", "12", "13", "12.5 "})
    CHECK(says(("odds " + std::string(figure) + "% use ada it orc then orc.hp == 6").c_str())
              .empty());
  CHECK_THAT(says("odds 12.4% use ada it orc then orc.hp == 6"), Says("but they are 12.500%"));
  CHECK_THAT(says("odds 50% use ada wild orc then orc.hp == 6"), Says("only a sample"));
  CHECK_THAT(says("odds 50% move ada 4,0 then ada.alive"), Says("the command is refused"));
  CHECK_THAT(says("odds 50% end then ada.alive"), Says("takes a move, use or choose"));
  CHECK_THAT(says("odds 50 use ada it orc then ada.alive"), Says("is written as in"));
  CHECK_THAT(says("odds -5% use ada it orc then ada.alive"), Says("is not a percentage"));
  CHECK_THAT(says("odds 50% use ada it orc then 1d6 gt 3"), Says("dice are not allowed"));
  CHECK(played.battle().hash() == game->battle().hash());
}

TEST_CASE("the forecast of a refused command gives the reason and nothing else") {
  CHECK(forecast_of(R"x(<damage amount="1"/><damage amount="1 / (self.hp - 7)"/>)x")
            .verdict.refusal == Refusal::fault);
  const auto game = facing(R"(<ability id="it"><damage amount="1"/></ability>)");
  const Forecast found = forecast(game->battle(), game.command("use ada it orc"));
  CHECK(found.verdict.refusal == Refusal::out_of_range);
  CHECK((found.units.empty() && found.events.empty()));
}

TEST_CASE("an announced cast shows its cells, and whom it would hurt as they now stand") {
  auto game = facing(R"(<ability id="it" aim="cell" range="9" cast-time="2 turns">
    <targets shape="area"><damage amount="2d4"/></targets></ability>)");
  CHECK(announcements(game->battle()).empty());
  game.play("use ada it 4,0\nend");
  Announcement blast = announcements(game->battle()).at(0);
  CHECK(blast.turns == 2);
  CHECK(blast.cells == Cells{{3, 0}, {4, 0}, {5, 0}});
  CHECK(blast.damage == std::vector<std::pair<UnitId, int>>{{UnitId(1), 5}});
  game.play("move orc 6,0");
  blast = announcements(game->battle()).at(0);
  CHECK((blast.cells.size() == 3 && blast.damage.empty()));
}

TEST_CASE("the danger zone is a move and then a strike, by the rules of the next phase") {
  auto game = facing(R"(<ability id="it" range="1-1"><damage amount="1"/></ability>)");
  CHECK(danger_zone(game->battle(), player) == Cells{{3, 0}, {4, 0}, {5, 0}, {6, 0}});
  game.play("enter orc stunned");
  CHECK(danger_zone(game->battle(), player).empty());
}

TEST_CASE("the danger zone follows shots and blasts") {
  const auto shot = facing(R"(<ability id="it" aim="direction">
    <projectile><damage amount="1"/></projectile></ability>)",
                           ".#....");
  CHECK(danger_zone(shot->battle(), player) == Cells{{2, 0}, {3, 0}, {4, 0}, {5, 0}});
  const auto blast = facing(R"(<ability id="it" aim="cell" range="1">
    <targets shape="area" affects="enemies"><damage amount="1"/></targets></ability>)",
                            "......");
  CHECK(danger_zone(blast->battle(), player) == Cells{{2, 0}, {3, 0}, {4, 0}, {5, 0}});
}
