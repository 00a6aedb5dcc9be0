// What may befall a side before its next turn, on every kind of battlefield.
#include <fmt/format.h>

#include "gridstep/play/forecast.hpp"
#include "gridstep/testing.hpp"

using namespace gridstep;

namespace {

constexpr TeamId first_team(0);

/// A man has 10 hp, walks 2 and strikes for 3, and then stays where he is.
testing::TestGame field(const std::string& map, const std::string& rest,
                        const std::string& blow = "<damage amount='3'/>") {
  return testing::parse(fmt::format(R"(<scenario format="1" max-rounds="9">
    <team id="player" control="human"/><team id="enemy" control="human"/>
    <terrain id="grass" glyph="."/><terrain id="wall" glyph="#" blocks="all"/><map>{}</map>
    <state id="poison"><on event="turn-start"><damage amount="2"/></on></state>
    <ability id="strike">{}</ability>
    <unit-type id="man" abilities="strike">
      <stats hp="10" move="2" speed="100"/><forbid action="move" if="self.actions_left == 0"/>
    </unit-type>{}</scenario>)",
                                    map, blow, rest));
}

std::string man(std::string_view id, std::string_view at, std::string_view stats = "",
                std::string_view states = "") {
  return fmt::format("<unit id='{}' type='man' team='{}' at='{}' states='{}'><stats {}/></unit>",
                     id, id == "ada" || id == "bea" ? "player" : "enemy", at, states, stats);
}

/// Such as `ada -3 orc`, with `!` for one that may fall.
std::string perils_text(const Battle& battle) {
  std::vector<std::string> words;
  const auto name = [&](UnitId unit) { return unit_label(battle.rules(), battle.state(), unit); };
  for (const Peril& peril : perils_to(battle, first_team)) {
    words.push_back(
        fmt::format("{} -{}{}", name(peril.unit), peril.most_harm, peril.may_fall ? "!" : ""));
    for (const UnitId enemy : peril.from) words.push_back(name(enemy));
  }
  return fmt::format("{}", fmt::join(words, " "));
}

std::string row_of(const Danger& danger, int width) {
  std::string row(width, '.');
  for (const Cell cell : danger.certain) row[cell.x] = '!';
  return row;
}

const std::string long_row = "..........";

}  // namespace

TEST_CASE("peril follows a unit to where it would go") {
  const auto game = field(long_row, man("ada", "2,0") + man("orc", "6,0"));
  CHECK(perils_text(game->battle()).empty());
  CHECK(perils_text(forecast(game->battle(), game.command("move ada 3,0")).after) == "ada -3 orc");
}

TEST_CASE("enemies add up only as far as each finds a cell to strike from") {
  const std::string units =
      man("ada", "0,0", "hp='6'") + man("orc", "2,0") + man("imp", "3,0", "move='4'");
  CHECK(perils_text(field("....", units)->battle()) == "ada -3 orc imp");
  CHECK(perils_text(field("....\n....", units)->battle()) == "ada -6! orc imp");
}

TEST_CASE("a state that one enemy gives counts for the blows of the others") {
  const auto with = [](const std::string& enemies) {
    const std::string rest =
        "<state id='harried'><modifier stat='damage_taken' add='2'/></state>" + man("ada", "1,0");
    return perils_text(
        field("...", rest + enemies, "<damage amount='3'/><enter state='harried'/>")->battle());
  };
  CHECK(with(man("orc", "0,0")) == "ada -3 orc");
  CHECK(with(man("orc", "0,0") + man("imp", "2,0")) == "ada -8 orc imp");
}

TEST_CASE("peril takes the worst dice, the worst side, and what a blow leaves behind") {
  const auto with = [](const std::string& blow, const std::string& rest = "") {
    return perils_text(
        field("...\n...", rest + man("ada", "1,0") + man("orc", "0,0", "move='4'"), blow)
            ->battle());
  };
  CHECK(with("<if test='1d20 == 7'><damage amount='1d8'/></if>") == "ada -8 orc");
  CHECK(with("<damage amount=\"if(side(target, self) == 'back', 9, 1)\"/>", "<facing/>") ==
        "ada -9 orc");
  CHECK(with("<damage amount='1'/><enter state='poison'/>") == "ada -3 orc");
  CHECK(with("<repeat times='3'><if test='1d100 le 30'><damage amount='1d3'/></if></repeat>") ==
        "ada -9 orc");
  CHECK(with("<set stat='hp' value='0'/>") == "ada -10! orc");
  CHECK(with("<withdraw/>").empty());
}

TEST_CASE("what is coming anyway is peril, and a certain loss only if no roll escapes it") {
  const auto with = [](const std::string& harm, const std::string& others = "") {
    return field(long_row, man("ada", "0,0", "hp='2'") + man("orc", "9,0") + others +
                               "<on event='round-end'><damage who='ada' amount='" + harm +
                               "'/></on>");
  };
  const auto doomed = with("1d4 + 1");
  CHECK(perils_text(doomed->battle()) == "ada -2!");
  CHECK(loss_on_ending(doomed->battle(), first_team).units == std::vector{UnitId(0)});
  CHECK(loss_on_ending(doomed->battle(), first_team).outcome == Outcome::lost);
  CHECK(loss_on_ending(with("2", man("bea", "1,0"))->battle(), first_team).outcome ==
        Outcome::playing);

  const std::string countless_rolls =
      "<on event='round-start'><repeat times='9'><set who='orc' stat='speed' value='orc.speed * 2 "
      "+ 1d50'/></repeat></on>";
  CHECK(
      loss_on_ending(with("2", man("bea", "1,0") + countless_rolls)->battle(), first_team).units ==
      std::vector{UnitId(0)});

  const auto lucky = with("if(1d20 == 7, 0, 2)");
  CHECK(perils_text(lucky->battle()) == "ada -2!");
  CHECK_FALSE(loss_on_ending(lucky->battle(), first_team));
  CHECK(perils_text(with("if(1d20 == 7, 2, 0)")->battle()) == "ada -2!");
}

TEST_CASE("an announced strike is peril from its caster until the unit steps aside") {
  auto game = field(long_row, man("ada", "0,0") + R"(
    <ability id="boulder" aim="cell" range="9" cast-time="1 turn"><damage amount="12"/></ability>
    <unit-type id="troll" abilities="boulder"/><unit id="moss" type="troll" team="enemy" at="9,0"/>)");
  game.play("end\nuse moss boulder 0,0\nend");
  CHECK(perils_text(game->battle()) == "ada -10! moss");
  CHECK(loss_on_ending(game->battle(), first_team));
  game.play("move ada 1,0");
  CHECK(perils_text(game->battle()).empty());
  CHECK_FALSE(loss_on_ending(game->battle(), first_team));
}

TEST_CASE("one enemy's danger is its own part of the zone") {
  const auto game =
      field(long_row + "...", man("ada", "6,0") + man("orc", "0,0") + man("imp", "12,0"));
  CHECK(row_of(danger_to(game->battle(), first_team), 13) == "!!!!.....!!!!");
  CHECK(row_of(danger_from(game->battle(), first_team, UnitId(2)), 13) == ".........!!!!");
}

TEST_CASE("the danger zone obeys step rules") {
  const auto with = [](const std::string& rule) {
    const auto game = field(long_row, "<heights>0000000200</heights>" + rule + man("ada", "0,0") +
                                          man("orc", "9,0", "move='4'"));
    return row_of(danger_to(game->battle(), first_team), 10);
  };
  CHECK(with("") == "....!!!!!!");
  CHECK(with("<step if='to.height gt from.height' pass='false'/>") == ".......!!!");
  CHECK(with("<step if='to.height' stop='true'/>") == "......!!!!");
  CHECK(with("<step if='to.height' cost='2'/>") == ".....!!!!!");
}

TEST_CASE("where turns go by unit, danger and peril count each turn before the unit's next") {
  const auto with = [](const std::string& orc_speed, const std::string& orc_at = "9,0") {
    return field(long_row, "<turns rate='self.speed' order='-self.x'/>" + man("ada", "0,0") +
                               man("orc", orc_at, "speed='" + orc_speed + "'"));
  };
  CHECK(row_of(danger_to(with("40")->battle(), first_team), 10) == "..........");
  CHECK(row_of(danger_to(with("100")->battle(), first_team), 10) == "......!!!!");
  CHECK(row_of(danger_to(with("200")->battle(), first_team), 10) == "....!!!!!!");
  CHECK(perils_text(with("200", "4,0")->battle()) == "ada -3 orc");
  CHECK(perils_text(with("200", "2,0")->battle()) == "ada -6 orc");

  const UnitId ada(0), orc(1);
  CHECK(coming_turns(with("200")->battle(), 4) ==
        std::vector<ComingTurn>{
            {1, first_team, ada}, {1, TeamId(1), orc}, {1, TeamId(1), orc}, {2, first_team, ada}});

  // Bea moves before the orc does, and Ada only after it.
  const auto between =
      field(long_row, "<turns order='self.speed'/>" + man("ada", "0,0", "speed='9'") +
                          man("bea", "2,0", "speed='8'") + man("orc", "1,0", "speed='7'"));
  CHECK(perils_text(between->battle()) == "ada -3 orc");
}

TEST_CASE("where turns go by unit, an announcement counts its caster's turns") {
  auto game = field(long_row, "<turns order='-self.x'/>" + man("ada", "0,0") + R"(
    <ability id="boulder" aim="cell" range="9" cast-time="2 turns"><damage amount="4"/></ability>
    <unit-type id="troll" abilities="boulder"/><unit id="moss" type="troll" team="enemy" at="9,0"/>)");
  game.play("end\nuse moss boulder 0,0\nend");
  CHECK(announcements(game->battle()).at(0).turns == 2);
  CHECK(announcements(game->battle()).at(0).cells == std::vector<Cell>{{0, 0}});
  CHECK(perils_text(game->battle()).empty());
  game.play("end\nend");
  CHECK(announcements(game->battle()).at(0).turns == 1);
  CHECK(perils_text(game->battle()) == "ada -4 moss");
}

TEST_CASE("in fog an unseen enemy is no peril, and a kill is no victory") {
  const auto game = field(long_row, "<fog range='1'/>" + man("ada", "3,0") +
                                        man("orc", "4,0", "hp='3'") + man("imp", "1,0"));
  CHECK(perils_text(game->battle()) == "ada -3 orc");
  const auto last =
      field(long_row, "<fog range='1'/>" + man("ada", "3,0") + man("orc", "4,0", "hp='3'"));
  const Forecast kill = forecast(last->battle(), last.command("use ada strike orc"));
  CHECK((kill.units.at(0).death_odds == 1 && kill.endings.empty()));
}

TEST_CASE("a forecast tells a withdrawal from a death, and an ended turn from no effect") {
  const std::string units = man("ada", "0,0") + man("orc", "1,0", "", "poison") + man("imp", "5,0");
  const auto forecast_of = [&](const std::string& effects, const std::string& rest = "") {
    const auto game = field(long_row, units + rest, effects);
    return forecast(game->battle(), game.command("use ada strike orc"));
  };
  const UnitForecast banished = forecast_of("<if test='chance(25)'><withdraw/></if>").units.at(0);
  CHECK((banished.withdraw_odds == 0.25 && banished.death_odds == 0 && banished.loses.empty()));
  CHECK_FALSE(forecast_of("<end-turn/>", "<turns order='self.x % 5 == 0'/>").no_effect);
  CHECK(forecast_of("<heal amount='1'/>", "<facing/>").no_effect);
  CHECK(
      forecast_of("<ask><option id='o' if='false'/></ask>").no_effect.value_or(Futility()).cause ==
      Futility::Cause::nothing_offered);
  CHECK_FALSE(forecast_of("<face toward='imp'/>", "<facing/>").no_effect);

  const auto game = field("...\n...", man("ada", "0,0") + man("orc", "2,0") + "<facing/>");
  CHECK(forecast(game->battle(), game.command("move ada 1,1")).side_effects.empty());
}
