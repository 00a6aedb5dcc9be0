// Giving orders with few clicks, and being stopped from a careless end of turn.
#include <fmt/core.h>

#include "io/save/saved_game.hpp"
#include "play/retrace.hpp"
#include "support/catch.hpp"
#include "view/battle_driver.hpp"

using namespace gridstep;
using namespace gridstep::view;

namespace {

/// Ada is at 0,1 and the orc at 3,1.
LoadedRules skirmish(std::string_view abilities, std::string_view more = "") {
  return parse_scenario(fmt::format(R"(<scenario format="1">
    <terrain id="grass" glyph="."/>
    <ability id="strike"><damage amount="4"/></ability>
    <ability id="slay"><damage amount="99"/></ability>
    <ability id="shoot" range="2"><damage amount="2"/></ability>
    <unit-type id="knight" abilities="{}"><stats hp="20" move="5"/></unit-type>
    <unit-type id="orc"><stats hp="10" move="0"/></unit-type>
    <map>
      .........
      .........
      .........
    </map>
    <unit id="ada" name="Ada" type="knight" team="player" at="0,1"/>
    <unit id="orc" type="orc" team="enemy" at="3,1"/>
    <unit id="far" type="orc" team="enemy" at="8,1"/>
    {}
  </scenario>)",
                                    abilities, more));
}

constexpr Cell walker{0, 1}, victim{3, 1};

}  // namespace

TEST_CASE("a click on a distant enemy walks and attacks, is forecast first, and is one undo") {
  BattleDriver window(skirmish("strike"));
  const auto opening = window.hash();
  window.click_on(walker);
  CHECK(window.selection().outlook().targets == std::vector{victim});
  window.point_at(victim);
  CHECK(window.shows("10 → 6"));
  window.click_on(victim);
  window.rest();
  CHECK(window.holds("ada.x == 2 and ada.y == 1 and orc.hp == 6"));
  window.click("undo");
  CHECK(window.hash() == opening);
  window.click("redo");
  CHECK(window.holds("orc.hp == 6"));
}

TEST_CASE("a walk and its attack stay one undo in a save, and after a live reload") {
  BattleDriver window(skirmish("strike"));
  const auto opening = window.hash();
  window.click_on(walker);
  window.click_on(victim);
  window.rest();
  const auto struck = window.hash();
  const bool undone = GENERATE(false, true);
  if (undone) window.click("undo");

  const Game& game = window.host().game();
  if (GENERATE(false, true)) {
    Result<Game> opened = reopen_history(game);
    REQUIRE(check_reopened(game, opened));
    window.host().replace_game(std::move(*opened));
  } else {
    window.host().replace_game(
        retrace(Game(*skirmish("strike")), game.records(), game.position()).game);
  }
  window.rest();
  if (undone) window.click("redo");
  CHECK(window.hash() == struck);
  window.click("undo");
  CHECK(window.hash() == opening);
}

TEST_CASE("a walk and an attack that were ordered apart are undone apart") {
  BattleDriver window(skirmish("strike"));
  window.click_on(walker);
  window.click_on(victim);
  window.rest();
  window.click("undo");
  window.click_on({2, 1});
  window.click_on(victim);
  window.rest();
  window.host().replace_game(std::move(*reopen_history(window.host().game())));
  window.click("undo");
  CHECK(window.holds("ada.x == 2 and orc.hp == 10"));
}

TEST_CASE(
    "the attack is made from the cell that the cursor came through, but an archer keeps off") {
  const bool archer = GENERATE(false, true);
  BattleDriver window(skirmish(archer ? "shoot" : "strike"));
  window.click_on(walker);
  window.point_at({3, 0});
  window.click_on(victim);
  window.rest();
  CHECK(window.holds(archer ? "ada.x == 1 and orc.hp == 8"
                            : "ada.x == 3 and ada.y == 0 and orc.hp == 6"));
}

TEST_CASE("a second click just after a kill does not walk onto the body") {
  BattleDriver window(skirmish("slay"));
  window.click_on(walker);
  window.hastily([&] {
    for (int click = 0; click < 3; ++click) window.click_on(victim);
  });
  window.rest();
  CHECK(window.holds("not orc.alive and ada.x == 2"));
  window.wait(1000);
  window.click_on(victim);
  window.rest();
  CHECK(window.holds("ada.x == 3"));
}

TEST_CASE("another unit may walk onto the body at once") {
  BattleDriver window(
      skirmish("slay", R"(<unit id="bors" type="knight" team="player" at="3,0"/>)"));
  window.click_on({3, 0});
  window.click_on(victim);
  window.click_on(walker);
  window.click_on(victim);
  window.rest();
  CHECK(window.holds("ada.x == 3 and ada.y == 1"));
}

TEST_CASE("a walk goes by its waypoints, and going back takes one away") {
  BattleDriver window(skirmish("strike"));
  window.click_on(walker);
  for (const Cell cell : {Cell(1, 2), Cell(0, 2)}) {
    window.point_at(cell);
    window.key(SDLK_g);
  }
  window.right_click();
  window.click_on({2, 0});
  window.rest();
  CHECK(window.host().game().records().back().command.via == std::vector{Cell(1, 2)});
  CHECK(window.holds("ada.x == 2 and ada.y == 0 and ada.moves_left == 0"));
}

TEST_CASE("End turn asks first about a unit that has not acted") {
  BattleDriver window(skirmish("strike"));
  window.app().settings.ask_to_end = true;
  window.click("End turn");
  CHECK(window.shows("Ada has not acted."));
  window.click("Not yet");
  CHECK(window.host().game().position() == 0);
  window.key(SDLK_e);
  window.key(SDLK_e);
  window.rest();
  CHECK(window.holds("round == 2"));

  window.click_on(walker);
  window.click_on(victim);
  window.click("End turn");
  window.rest();
  CHECK(window.holds("round == 3 and orc.hp == 6"));
}

TEST_CASE("End turn warns of what is sure to be lost, and not of what the dice may take") {
  const bool sure = GENERATE(true, false);
  BattleDriver window(skirmish(
      "strike", fmt::format(R"(<on event="round-end"><damage who="ada" amount="{}"/></on>)",
                            sure ? "20" : "1d20")));
  window.app().settings.ask_to_end = true;
  window.click("End turn");
  CHECK(window.shows("Ada will fall") == sure);
  CHECK(window.shows("The battle will be lost") == sure);
}

TEST_CASE("a map with no units can be looked at") {
  BattleDriver window(parse_scenario(
      R"(<scenario format="1"><terrain id="grass" name="Meadow" glyph="."/><map>...</map></scenario>)"));
  CHECK(window.shows("no units yet"));
  CHECK_FALSE(window.ui().find("Look at the board"));
  window.point_at({1, 0});
  CHECK(window.shows("Meadow"));
}

TEST_CASE("a click on an enemy steps up and strikes, rather than hook it from afar") {
  BattleDriver window(parse_scenario(R"(<scenario format="1">
    <terrain id="grass" glyph="."/>
    <ability id="strike"><damage amount="3"/></ability>
    <ability id="hook" range="2-3" cooldown="2 turns"><push distance="1"/></ability>
    <unit-type id="man" abilities="strike hook"><stats hp="9" move="2"/></unit-type>
    <map>......</map>
    <unit id="ada" type="man" team="player" at="0,0"/><unit id="orc" type="man" team="enemy" at="3,0"/>
  </scenario>)"));
  window.click_on({0, 0});
  window.point_at({1, 0});
  window.click_on({3, 0});
  window.rest();
  CHECK(window.holds("ada.x == 2 and orc.hp == 6"));
}

TEST_CASE("a click on an enemy does not throw the last of an item") {
  const int pots = GENERATE(1, 2);
  const std::string pot = fmt::format(R"(
    <ability id="hurl" range="1-4"><cost stat="uses" of="item" amount="1"/><damage amount="9"/></ability>
    <item id="pot" abilities="hurl"><stats uses="{}"/></item>
    <on event="battle-start"><give type="pot" to="ada"/></on>)",
                                      pots);
  BattleDriver window(skirmish("strike", pot));
  window.click_on(walker);
  window.click_on(victim);
  window.rest();
  CHECK(window.holds(pots == 1 ? "orc.hp == 6" : "orc.hp == 1"));
}

TEST_CASE("a toast moves the log aside, and covers none of it") {
  BattleDriver window(skirmish("strike"));
  window.click_on(walker);
  window.click_on(victim);
  window.rest();
  const Rect line = window.ui().find("Ada uses Strike").value();
  window.hud().toast("Saved.");
  window.wait(0);
  CHECK(window.ui().find("Ada uses Strike").value().y < line.y - line.h);
}

TEST_CASE("a forecast tells of a stat that grows twice as one change") {
  BattleDriver window(skirmish("strike", R"(<stat id="fame" name="Fame"/>
    <on event="damaged"><repeat times="2"><set who="ada" stat="fame" value="ada.fame + 1"/></repeat></on>)"));
  window.click_on(walker);
  window.point_at(victim);
  CHECK(window.shows("Fame 0 → 2"));
}
