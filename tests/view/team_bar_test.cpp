// A team's own abilities, its cards and its result, as a player meets them.
#include <fmt/core.h>

#include "support/catch.hpp"
#include "support/folder.hpp"
#include "view/battle_driver.hpp"
#include "view/shell_driver.hpp"

namespace gridstep::view {
namespace {

LoadedRules team_game(std::string_view contents, std::string_view attributes = "") {
  return parse_scenario(fmt::format(R"(<scenario format="1" {}>
    <terrain id="grass" glyph="."/><map>......</map>
    <unit-type id="post"><stats hp="9"/></unit-type>
    <ability id="bolt"><cost stat="mana" amount="2"/><damage amount="9"/></ability>
    {}
    <unit id="ada" name="Ada" type="post" team="player" at="0,0"/>
    <unit id="orc" name="Orc" type="post" team="enemy" at="5,0"/>
  </scenario>)",
                                    attributes, contents));
}

LoadedRules factory_game(std::string_view abilities) {
  return team_game(fmt::format(R"(
    <team id="player" control="human" abilities="{}"><stats mana="3"/></team>
    <team id="enemy" control="human"/>
    <cell at="2,0" owner="player"/>
    <ability id="build" aim="cell" requires="focus.owner == us and not focus.unit">
      <ask><option id="fence"><cost stat="mana" amount="1"/><spawn type="post"/></option></ask>
    </ability>
    <ability id="sell" aim="cell" requires="focus.owner == us"><own/></ability>)",
                               abilities));
}

LoadedRules card_game(std::string_view more = "") {
  return team_game(fmt::format(R"(
    <pile id="deck" secret="true" face-down="true"/>
    <pile id="hand" secret="true" lends="true"/>
    <pile id="spent"/>
    <team id="player" name="Dawn" control="human" abilities="swap">
      <stats mana="3"/><cards pile="deck" items="gem gem"/><cards pile="hand" items="spark spark comet{}"/>
    </team>
    <team id="enemy" name="Dusk" control="human"><cards pile="hand" items="curse curse"/></team>
    <ability id="zap"><cost stat="mana" amount="item.price"/><damage amount="item.power"/><pass pile="spent"/></ability>
    <ability id="swap" aim="self" cooldown="1 turn">
      <items pile="hand" priority="ask"><pass pile="spent"/><draw from="deck" to="hand"/></items>
    </ability>
    <item id="spark" abilities="zap"><stats price="1" power="2"/><badge value="item.power * 111"/></item>
    <item id="comet" abilities="zap"><stats price="77" power="8"/></item>
    <item id="curse" abilities="zap"/><item id="gem"/>
    <item id="a"/><item id="b"/><item id="c"/><item id="d"/><item id="e"/><item id="f"/>
    <item id="g"/><item id="h"/><item id="i"/><item id="j"/><item id="k"/><item id="l"/>)",
                               more));
}

TEST_CASE("teams: a click on a factory opens its menu, and going back costs nothing") {
  BattleDriver window(factory_game("build bolt"));
  const auto opening = window.hash();
  window.click_on({3, 0});
  CHECK(window.step() == "choose-unit");
  window.click_on({2, 0});
  window.rest();
  CHECK(window.playback().asked());
  window.key(SDLK_ESCAPE);
  window.rest();
  CHECK(window.hash() == opening);
  window.click_on({2, 0});
  window.rest();
  window.click("Fence");
  window.rest();
  CHECK(window.holds("cell(2,0).unit.team == player and player.mana == 2"));
  CHECK(window.shows("No target"));
}

TEST_CASE("teams: a cell with two uses offers both, by mouse and by gamepad") {
  BattleDriver window(factory_game("build sell bolt"));
  window.click_on({2, 0});
  CHECK(window.step() == "choose-use");
  CHECK(window.shows("Grass at 2,0: what will you do here?"));
  window.click_on({0, 0});
  CHECK(window.step() == "choose-action");
  window.click_on({2, 0});
  window.pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  window.pad(SDL_CONTROLLER_BUTTON_A);
  window.rest();
  CHECK(window.holds("not cell(2,0).owner"));
}

TEST_CASE("teams: an ability is used from its bar, and counts as something left to do") {
  BattleDriver window(factory_game("bolt"));
  CHECK(window.shows("your team can still act"));
  const std::string device = GENERATE("mouse", "keys", "gamepad", "finger");
  if (device == "mouse") window.click("Bolt"), window.click_on({5, 0});
  if (device == "keys") window.key(SDLK_1), window.key(SDLK_RETURN);
  if (device == "gamepad") window.pad(SDL_CONTROLLER_BUTTON_X), window.pad(SDL_CONTROLLER_BUTTON_A);
  if (device == "finger") {
    window.tap(window.place_of("Bolt"));
    for (int tap = 0; tap < 2; ++tap) window.tap(window.centre({5, 0}));
  }
  window.rest();
  CHECK(window.holds("not orc.alive and player.mana == 1"));
  CHECK(window.ui().skin().missing().empty());
}

TEST_CASE("teams: the unit whose turn it is stays chosen through its team's cast") {
  BattleDriver window(team_game(R"(
    <team id="player" control="human" abilities="bolt"><stats mana="2"/></team>
    <team id="enemy" control="human"/>
    <turns next='if(active, first(u: active == runner and u == ada), runner)'/>
    <unit id="runner" name="Runner" type="post" team="player" at="1,0"><stats move="2"/></unit>
    <unit id="imp" type="post" team="enemy" at="4,0"/>)"));
  CHECK(window.ui().find("turn of Ada"));
  window.click("Bolt");
  window.right_click();
  CHECK(window.step() == "choose-action");
  window.click("Bolt");
  window.click_on({5, 0});
  window.rest();
  window.click_on({2, 0});
  window.rest();
  CHECK(window.holds("not orc.alive and runner.x == 2"));
}

TEST_CASE("cards: the hand shows costs, counts and badges, and a click plays a card") {
  BattleDriver window(card_game());
  for (const char* const text : {"Spark", "×2", "222", "77"}) CHECK(window.shows(text));
  window.click("Comet");
  CHECK(window.shows("Needs 77 Mana"));
  CHECK(window.step() == "choose-unit");
  window.click("Spark");
  window.click_on({5, 0});
  window.rest();
  CHECK(window.holds("orc.hp == 7 and player.mana == 2"));
  CHECK(window.shows("Dawn plays Spark"));
  CHECK_FALSE(window.shows("×2"));
  CHECK(window.ui().skin().missing().empty());
}

TEST_CASE("cards: a question about the hand is answered with a card") {
  BattleDriver window(card_game());
  window.click("Swap");
  window.rest();
  REQUIRE(window.playback().asked());
  if (GENERATE(false, true)) {
    window.click("Comet");
  } else {
    window.key(SDLK_RIGHT);
    window.key(SDLK_RETURN);
  }
  window.rest();
  CHECK(window.holds("first(c in pile(player, 'spent'): true).type == 'comet'"));
  CHECK(window.shows("Dawn draws Gem"));
  window.click("Gem");
  CHECK(window.shows("That item cannot do this"));
}

TEST_CASE("cards: a pile opens as far as it may be seen, and a curtain hides the other hand") {
  BattleDriver window(card_game());
  window.click("Dawn: Deck");
  CHECK(window.shows("Gem"));
  CHECK(window.shows("It lies face down"));
  window.key(SDLK_ESCAPE);
  window.click("Dusk: Hand");
  CHECK(window.shows("only how many cards"));
  CHECK_FALSE(window.shows("Curse"));
  window.key(SDLK_ESCAPE);
  window.click("End turn");
  window.rest();
  CHECK_FALSE(window.shows("Curse"));
  window.click("Show the board");
  window.rest();
  CHECK(window.shows("Curse"));
  CHECK_FALSE(window.shows("Spark"));
}

TEST_CASE("cards: a large hand turns pages, and never covers the board") {
  const auto [width, height] =
      GENERATE(std::pair(1280, 720), std::pair(480, 800), std::pair(900, 300));
  BattleDriver window(card_game(" a b c d e f g h i j k l"), width, height);
  const Rect board = window.hud().layout().board;
  CHECK(board.h > window.ui().bounds().h / 2);
  CHECK_FALSE(window.ui().find("Spark").value().overlaps(board));
  for (int page = 0; page < 3 && !window.ui().find("L"); ++page) window.click("next_page");
  CHECK_FALSE(window.ui().find("L").value().overlaps(board));
}

TEST_CASE("sides: one that is out is told so, and the end names who has won") {
  BattleDriver window(team_game(R"(
    <team id="player" name="Red" control="human"/>
    <team id="enemy" name="Green" control="human" abilities="bolt"><stats mana="4"/></team>
    <team id="third" name="Blue" control="human"/>
    <unit id="imp" type="post" team="third" at="3,0"/>)",
                                R"(judge="all")"));
  window.click("End turn");
  window.rest();
  for (const Cell victim : {Cell(0, 0), Cell(3, 0)}) {
    window.click("Bolt");
    window.click_on(victim);
    window.rest();
    CHECK(window.shows("Red is out"));
  }
  CHECK(window.shows("Victory for Green"));
}

TEST_CASE("sides: a person who is not the first team goes by their own result") {
  BattleDriver window(team_game(R"(
    <team id="player" control="ai"/>
    <team id="enemy" control="human" abilities="bolt"><stats mana="2"/></team>
    <team id="third" control="ai"/>
    <unit id="imp" type="post" team="third" at="3,0"/>
    <win team="third" if="not ada.alive"/>)",
                                R"(judge="all")"));
  window.rest();
  window.click("Bolt");
  window.click_on({0, 0});
  window.rest();
  CHECK(window.holds("outcome == 'lost' and result(enemy) == 'lost'"));
  CHECK(window.shows("Defeat"));
  CHECK_FALSE(window.shows("Victory"));
}

TEST_CASE("the list of games leads to a game's second map") {
  const Folder home;
  ShellDriver window(home.path());
  for (const char* const name : {"battle", "second", "tests"})
    window.content.write(fmt::format("games/trek/{}.xml", name),
                         fmt::format(R"(<scenario format="1" name="Trek {}">
        <terrain id="grass" glyph="."/><map>..</map></scenario>)",
                                     name));
  window.click("Classic games");
  CHECK_FALSE(window.ui().find("Trek tests"));
  window.click("Trek second");
  CHECK(window.in_battle());
}

}  // namespace
}  // namespace gridstep::view
