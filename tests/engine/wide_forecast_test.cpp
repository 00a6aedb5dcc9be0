// Looking ahead, scripts, seats and saves with large units, edges, cells, teams' casts, cards,
// passengers and several sides.
#include <fmt/format.h>

#include "gridstep/io/save.hpp"
#include "gridstep/play/forecast.hpp"
#include "gridstep/testing.hpp"
#include "io/save/checksum.hpp"
#include "support/catch.hpp"
#include "support/seats.hpp"

namespace gridstep {
namespace {

constexpr TeamId own_team(0), foe_team(1);

/// A man has 10 hp, walks 2 and strikes for 3. Ada is unit 0.
LoadedRules wide_rules(const std::string& map, const std::string& rest,
                       const std::string& own = "/>", const std::string& foe = "/>",
                       const std::string& attributes = "") {
  return parse_scenario(fmt::format(R"xml(<scenario format="1" {}>
    <team id="player" control="human" {}<team id="enemy" control="human" {}
    <terrain id="grass" glyph="."/><terrain id="wall" glyph="#" blocks="all"/><map>{}</map>
    <ability id="strike"><damage amount="3"/></ability>
    <ability id="board" aim="ally" range="1-1"><withdraw who="self" into="target"/></ability>
    <ability id="unload" aim="cell"><targets shape="passengers" priority="ask"><place/></targets></ability>
    <unit-type id="man" abilities="strike board unload"><stats hp="10" move="2"/></unit-type>
    <unit-type id="giant" extends="man" size="2"/>{}</scenario>)xml",
                                    attributes, own, foe, map, rest));
}

std::string body(std::string_view id, std::string_view at, std::string_view type = "man") {
  return fmt::format("<unit id='{}' type='{}' team='{}' at='{}'/>", id, type,
                     id == "ada" || id == "bea" ? "player" : "enemy", at);
}

std::string zone_text(const Battle& battle) {
  const Grid& grid = battle.rules().grid;
  std::string text(grid.area(), '.');
  for (const Cell cell : danger_to(battle, own_team).certain) text[grid.index(cell)] = '!';
  for (int row = grid.height - 1; row > 0; --row)
    text.insert(std::size_t{1} * row * grid.width, " ");
  return text;
}

Forecast foresee(const testing::TestGame& game, std::string_view line) {
  return forecast(game->battle(), game.command(line));
}

/// All of the board that a picture follows.
std::string whole_board(const Battle& battle) {
  std::string text = show(battle.query());
  for (const Unit& unit : battle.state().units)
    text += fmt::format("\n{} {}", word(unit.away), to_string(unit.cell));
  return text;
}

LoadedRules busy_rules() {
  return wide_rules(".....\n.....\n.....",
                    R"xml(<terrain id="mud" glyph="m"/><edge between="0,0 1,0" terrain="wall"/>
    <ability id="claim" aim="cell"><own by="us"/><set stat="ore" of="focus" value="4"/></ability>
    <ability id="flood" aim="cell"><change-terrain to="mud"/></ability>
    <ability id="breach" aim="self"><change-edge from="cell(0,0)" toward="cell(1,0)"/></ability>
    <ability id="banish" aim="unit"><remove/></ability>
    <ability id="grow" aim="unit"><change-type to="giant"/></ability>
    <ability id="shrink" aim="unit"><change-type to="man"/></ability>
    <team id="third" control="human"/>)xml" +
                        body("ada", "0,0") + body("bea", "0,1", "giant") + body("orc", "4,0") +
                        "<unit id='imp' type='man' team='third' at='4,2'/>",
                    "abilities='claim flood breach banish grow shrink'/>", "/>", "judge='all'");
}

}  // namespace

TEST_CASE("a large enemy threatens from all its cells, and only where it fits") {
  const auto with = [](const std::string& map) {
    return testing::TestGame(wide_rules(map, body("ada", "0,0") + body("orc", "6,0", "giant")));
  };
  CHECK(zone_text(with("........\n........\n########")->battle()) == "...!!!!! ...!!!!! ....!!!!");
  // Its own cells count once it has left them, and the wall leaves it no room to.
  CHECK(zone_text(with("........\n.....#..")->battle()).substr(0, 6) == ".....!");
}

TEST_CASE("a large unit is in peril on any of its cells") {
  const testing::TestGame game(
      wide_rules("......\n......", body("ada", "0,0", "giant") + body("orc", "4,1")));
  const std::vector<Peril> perils = perils_to(game->battle(), own_team);
  REQUIRE(perils.size() == 1);
  CHECK(perils[0].most_harm == 3);
  CHECK(perils[0].is_limit);
}

TEST_CASE("an edge keeps an enemy off") {
  const std::string units = body("ada", "0,0") + body("orc", "3,0");
  CHECK(perils_to(testing::TestGame(wide_rules("....", units))->battle(), own_team).size() == 1);
  const testing::TestGame walled(
      wide_rules("....", units + "<edge between='1,0 2,0' terrain='wall'/>"));
  CHECK(perils_to(walled->battle(), own_team).empty());
}

TEST_CASE("an enemy team's own casts add to a peril as often as it can pay, but not to the zone") {
  const testing::TestGame game(wide_rules(
      "........",
      "<ability id='bolt'><cost stat='mana' amount='2'/><damage amount='1d3'/></ability>" +
          body("ada", "0,0") + body("orc", "7,0"),
      "/>", "abilities='bolt'><stats mana='5'/></team>"));
  const std::vector<Peril> perils = perils_to(game->battle(), own_team);
  REQUIRE(perils.size() == 1);
  CHECK(perils[0].most_harm == 6);
  CHECK_FALSE(perils[0].is_limit);
  CHECK(perils[0].from.empty());
  CHECK(perils[0].from_teams == std::vector{foe_team});
  CHECK(zone_text(game->battle()).substr(0, 5) == "....!");
}

TEST_CASE("a team's slow cast is foretold, announced and in the zone") {
  testing::TestGame game(wide_rules("........",
                                    R"(<ability id="barrage" aim="cell" cast-time="1 turn">
      <targets shape="area"><damage amount="4"/></targets></ability>)" +
                                        body("ada", "0,0") + body("orc", "7,0"),
                                    "/>", "abilities='barrage'/>"));
  game.play("end");
  const Forecast ahead = foresee(game, "use enemy barrage 0,0");
  REQUIRE(ahead.later);
  CHECK(ahead.later->team == foe_team);
  CHECK(ahead.later->damage == std::vector{std::pair(UnitId(0), 4)});
  CHECK(ahead.side_effects.empty());
  game.play("use enemy barrage 0,0\nend");
  CHECK(zone_text(game->battle()).substr(0, 5) == "!!..!");
  CHECK(perils_to(game->battle(), own_team).at(0).most_harm == 4);
}

TEST_CASE("draws from a face-down pile have exact odds, and a shuffle adds no way") {
  testing::TestGame game(
      wide_rules("..",
                 R"(<pile id="deck" face-down="true"/><pile id="hand"/><item id="a"/><item id="b"/>
      <ability id="study" aim="self"><shuffle pile="deck"/><draw from="deck" to="hand" count="2"/></ability>)" +
                     body("ada", "0,0") + body("orc", "1,0"),
                 "abilities='study'><cards pile='deck' items='b a a a a b a a a a'/></team>"));
  const Forecast ahead = foresee(game, "use player study");
  CHECK(ahead.exact);
  REQUIRE(ahead.draws.size() == 1);
  const CardDraw& draw = ahead.draws[0];
  CHECK(draw.holder == Entity(own_team));
  CHECK(std::pair(draw.least, draw.most) == std::pair(2, 2));
  REQUIRE(draw.cards.size() == 2);
  CHECK(std::abs(draw.cards[0].odds - 44.0 / 45) < 1e-12);
  CHECK(std::abs(draw.cards[1].odds - 17.0 / 45) < 1e-12);
  CHECK(print(ahead.after.query(), "count(c in pile(player, 'hand'): c.type == 'a')")->at(0) ==
        '2');
  game.play(
      "odds 2.222% use player study then count(c in pile(player, 'hand'): c.type == 'b') == 2");
}

TEST_CASE("a forecast gives the change in a badge that replaces hp") {
  const testing::TestGame game(wide_rules("..", R"xml(
      <ability id="volley"><damage amount="roll(self.move, 6)"/></ability>
      <unit-type id="stack" extends="man" abilities="volley">
        <stats hp="12"/><badge replaces="hp" value="(self.hp + 2) / 3"/></unit-type>)xml" +
                                                    body("ada", "0,0", "stack") +
                                                    body("orc", "1,0", "stack")));
  const Forecast ahead = foresee(game, "use ada volley orc");
  REQUIRE(ahead.units.size() == 1);
  CHECK(ahead.units[0].badge == BadgeChange{.before = 4, .low = 0, .high = 4});
  CHECK(std::abs(ahead.units[0].death_odds - 1.0 / 36) < 1e-12);
  CHECK(badge_at(game->battle(), UnitId(1), 7) == 3);
}

TEST_CASE("a forecast tells who boards and who is removed, and what that decides") {
  testing::TestGame game(busy_rules());
  const Forecast boarding = foresee(game, "use ada board bea");
  REQUIRE(boarding.units.size() == 1);
  CHECK(boarding.units[0].carrier == UnitId(1));
  CHECK(boarding.units[0].move_odds == 0);

  game.play("use ada board bea");
  const Forecast gone = foresee(game, "use player banish bea");
  REQUIRE(gone.units.size() == 2);
  for (const UnitForecast& unit : gone.units) {
    CHECK(unit.remove_odds == 1);
    CHECK(unit.death_odds == 0);
    CHECK(unit.hp_low == 10);
  }
  CHECK(gone.endings.empty());
  REQUIRE(gone.results.size() == 1);
  CHECK(gone.results[0].what == Outcome::lost);
}

TEST_CASE("a forecast lists the owners, cells and edges that change") {
  const testing::TestGame game(busy_rules());
  const Forecast claim = foresee(game, "use player claim 3,0");
  REQUIRE(claim.side_effects.size() == 2);
  CHECK(claim.side_effects[0].what.as<events::OwnerChanged>() != nullptr);
  CHECK(claim.side_effects[1].what.as<events::OwnedStatChanged>() != nullptr);
  CHECK(foresee(game, "use player breach").side_effects.at(0).what.as<events::EdgeChanged>());
  CHECK(foresee(game, "use player shrink ada").no_effect);
}

TEST_CASE("ending the turn is a certain loss for a side that will be put out, passengers and all") {
  testing::TestGame game(
      wide_rules("....",
                 "<team id='third' control='human'/><lose team='enemy' if='round == 2'/>" +
                     body("ada", "0,0") + body("orc", "1,0") + body("imp", "2,0") +
                     "<unit id='elf' type='man' team='third' at='3,0'/>",
                 "/>", "/>", "judge='all'"));
  CHECK_FALSE(loss_on_ending(game->battle(), own_team));
  game.play("end\nuse orc board imp");
  const CertainLoss loss = loss_on_ending(game->battle(), foe_team);
  CHECK(loss.outcome == Outcome::lost);
  CHECK(loss.units == std::vector{UnitId(1), UnitId(2)});
}

TEST_CASE("the coming turns follow `next`") {
  const testing::TestGame game(
      wide_rules("...", "<turns next='if(not active, orc, if(active == orc, bea, ada.carrier))'/>" +
                            body("ada", "0,0") + body("bea", "1,0") + body("orc", "2,0")));
  CHECK(coming_turns(game->battle(), 3) == std::vector<ComingTurn>{{1, foe_team, UnitId(2)},
                                                                   {1, own_team, UnitId(1)},
                                                                   {2, foe_team, UnitId(2)}});
}

TEST_CASE("a picture follows footprints, passengers, edges, owners, cells and results") {
  SeatedGame seated(busy_rules());
  for (const char* line :
       {"use ada board bea", "move bea 1,1", "use player claim 3,0", "use player claim 2,0",
        "use player flood 3,0", "use player breach", "use player shrink bea", "use player grow bea",
        "use bea unload 0,1", "choose ada", "use player banish imp"}) {
    CAPTURE(line);
    const Battle before = seated.seat->observe().battle;
    REQUIRE(submit_line(*seated.seat, line));
    const std::vector<News> sent = all_news(seated.game, *seated.seat);
    REQUIRE(sent.size() == 1);
    const Result<News> news = parse_news(to_json(sent[0]), before.shared_rules());
    REQUIRE(to_string(news.diagnostics()).empty());
    Picture picture(before, news->after.battle);
    for (const Event& event : news->events) picture.show(event);
    if (!seated.known().question())
      CHECK(whole_board(picture.battle()) == whole_board(seated.game.battle()));
  }
}

TEST_CASE("`show` tells of sizes, passengers, edges, owners, cells and results") {
  testing::TestGame game(busy_rules());
  game.play("use ada board bea\nuse player claim 3,0\nuse player banish imp");
  CHECK(show(game->query()) == R"(round 1, player's phase
. . . . 3
2 2 . . .
2 2 . . .
2 bea (giant, player) at 0,1 hp 10/10 size 2x2 carries ada
3 orc (man, enemy) at 4,0 hp 10/10
wall between 0,0 and 1,0
3,0 is owned by player
3,0 has ore 4
side third: lost)");
}

TEST_CASE("a passenger with no id is written by its place") {
  testing::TestGame game(wide_rules("....",
                                    "<ability id='levy' aim='cell'><spawn type='man'/></ability>" +
                                        body("ada", "1,0") + body("bea", "0,0") +
                                        body("orc", "3,0"),
                                    "abilities='levy'/>"));
  game.play(
      "use player levy 2,0\nend\nend\nuse bea board ada\nuse 2,0 board ada\nuse ada unload 0,0");
  std::vector<Command> answers;
  game->query().list_commands(answers);
  REQUIRE(answers.size() == 2);
  CHECK(to_string(game->query(), answers[0]) == "choose bea");
  CHECK(to_string(game->query(), answers[1]) == "choose 2");
  game.play("choose 2\nexpect cell(0,0).unit and bea.carrier == ada");
}

TEST_CASE("a unit's id hides a team's, which is then written with `team=`") {
  testing::TestGame game(
      wide_rules("...", body("ada", "0,0") + body("player", "2,0"), "abilities='strike'/>"));
  CHECK(game.command("use player strike ada").unit == UnitId(1));
  const Command cast = Command::use(own_team, game->rules().find<AbilityId>("strike"), UnitId(1));
  CHECK(to_string(game->query(), cast) == "use team=player strike player");
  CHECK(game.command("use Team = player strike player") == cast);
  game.play("use team=player strike player\nexpect cell(2,0).unit.hp == 7");
}

TEST_CASE("a save or some news that is bent in its new parts is refused") {
  SeatedGame seated(busy_rules());
  seated.give({"use ada board bea", "use player claim 3,0", "use player banish imp"});
  const std::string save = save_text(seated.game);
  const auto bent = [](std::string text, std::string_view old, std::string_view with) {
    REQUIRE(text.rfind(old) != std::string::npos);
    return text.replace(text.rfind(old), old.size(), with);
  };
  for (const auto& [old, with] : std::vector<std::pair<std::string, std::string>>{
           {R"(b="1,0")", R"(b="3,2")"},
           {R"(cell="3,0" team="player")", R"(cell="9,0" team="player")"},
           {R"(cell="3,0" team="player")", R"(cell="3,0")"},
           {R"(cell="3,0" stat="ore")", R"(cell="3,7" stat="ore")"},
           {R"(carrier="bea")", R"(carrier="ada")"},
           {R"(passenger="ada")", R"(passenger="orc")"},
           {R"(side="third")", ""},
           {R"(type="man" team="enemy")", R"(type="giant" team="enemy")"}}) {
    CAPTURE(with);
    CHECK_FALSE(parse_save(with_checksum(bent(save, old, with))));
  }

  REQUIRE(submit_line(*seated.seat, "use player breach"));
  const std::string json = news_bytes(seated.game, *seated.seat);
  const auto& rules = seated.game.battle().shared_rules();
  CHECK(parse_news(json, rules));
  CHECK_FALSE(parse_news(bent(json, R"("b":[1,0])", R"("b":[3,2])"), rules));
  CHECK_FALSE(parse_news(bent(json, R"("carrier":"bea")", R"("carrier":"ada")"), rules));
}

}  // namespace gridstep
