#include "gridstep/play/forecast.hpp"

#include <cmath>

#include "gridstep/testing.hpp"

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

TEST_CASE("with too many dice to try, a forecast samples them and keeps the true range") {
  const Forecast found = forecast_of(R"(<damage amount="20d6 / 10"/>)");
  CHECK_FALSE(found.exact);
  const UnitForecast& orc = found.units.at(0);
  CHECK(std::vector{orc.hp_low, orc.hp_high} == std::vector{0, 5});
  CHECK(near(orc.death_odds, 0.526, 0.12));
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
