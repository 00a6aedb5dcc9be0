// Large units, passengers and badges, as a player meets them.
#include <fmt/core.h>

#include <set>

#include "play/anchors.hpp"
#include "support/catch.hpp"
#include "view/battle_driver.hpp"

namespace gridstep::view {
namespace {

LoadedRules giants_field(std::string_view contents) {
  return parse_scenario(fmt::format(R"(<scenario format="1">
    <team id="player" name="Blue" control="human"/><team id="enemy" name="Red" control="human"/>
    <terrain id="grass" glyph="."/><terrain id="wall" glyph="#" blocks="all"/>
    <terrain id="bog" glyph="b" cost="3"/>
    <map>
      ........
      ........
      ...#....
      .....b..
      ........
    </map>
    <ability id="strike"><damage amount="25"/></ability>
    <ability id="summon" aim="cell" range="9" sight="false"><spawn type="giant"/></ability>
    <ability id="leap" aim="cell" range="9" sight="false"><teleport/></ability>
    <ability id="board" aim="ally" range="1-1" requires="target.type == 'cart'">
      <withdraw who="self" into="target"/>
    </ability>
    <ability id="join" aim="ally" range="1-1" requires="target.type == self.type">
      <heal amount="self.hp"/><remove who="self"/>
    </ability>
    <ability id="mend" aim="ally" range="1-1"><heal amount="1"/></ability>
    <ability id="unload" aim="cell"><targets shape="passengers" priority="ask"><place/></targets></ability>
    <unit-type id="man" abilities="strike summon board join"><stats hp="100" move="3"/></unit-type>
    <unit-type id="nurse" abilities="board mend"><stats hp="9" move="3"/></unit-type>
    <unit-type id="cart" abilities="unload"><stats hp="9" move="3"/></unit-type>
    <unit-type id="giant" size="2" abilities="strike leap"><stats hp="100" move="4"/></unit-type>
    <unit-type id="mob"><stats hp="100"/><badge value="(self.hp + 9) / 10" replaces="hp"/></unit-type>
    {}
    <unit id="orc" type="man" team="enemy" at="7,0"/>
  </scenario>)",
                                    contents));
}

constexpr std::string_view lone_giant = R"(<unit id="gog" type="giant" team="player" at="0,0"/>)";

TEST_CASE("large: a click walks a giant just far enough to cover that cell") {
  BattleDriver window(giants_field(lone_giant));
  window.click_on({1, 1});
  CHECK(std::ranges::binary_search(window.selection().outlook().destinations, Cell(5, 1)));
  window.click_on({2, 0});
  window.rest();
  CHECK(window.holds("gog.cell == cell(1,0)"));
  window.click_on({0, 2});
  window.rest();
  CHECK(window.holds("gog.cell == cell(0,1)"));
  window.click_on({1, 1});
  CHECK(window.holds("gog.cell == cell(0,1)"));
  CHECK(window.step() == "choose-action");
}

TEST_CASE("large: every place that a giant can walk to has a cell to click") {
  const int x = GENERATE(0, 1, 4, 6), y = GENERATE(2, 3);
  const LoadedRules rules =
      giants_field(fmt::format(R"(<unit id="gog" type="giant" team="player" at="{},{}"/>)", x, y));
  Battle battle(*rules);
  battle.settle();
  const Query query = battle.query();
  const UnitId gog = query.named("gog");
  std::vector<Destination> places;
  query.destinations(gog, query.moves_left(gog), places);
  std::set<Cell> wanted, clicked;
  for (const Destination& place : places) wanted.insert(place.cell);
  Choosing choosing;
  choosing.select(gog);
  for (const auto& [cell, anchor] : walk_anchors(query, gog)) {
    CHECK(query.footprint(gog, anchor).contains(cell));
    clicked.insert(choosing.foresee(battle, cell).command.value().cell);
  }
  CHECK_FALSE(wanted.empty());
  CHECK(clicked == wanted);
}

TEST_CASE("large: a giant walks up and strikes, and is struck on any of its cells") {
  BattleDriver window(giants_field(R"(<unit id="gog" type="giant" team="player" at="1,0"/>)"));
  window.click_on({1, 0});
  window.click_on({7, 0});
  window.rest();
  CHECK(window.holds("gog.cell == cell(5,0) and orc.hp == 75"));
  window.click("End turn");
  window.rest();
  window.click_on({7, 0});
  CHECK(window.selection().outlook().targets == std::vector{Cell(5, 0)});
  window.click_on({5, 1});
  window.rest();
  CHECK(window.holds("gog.hp == 75"));
}

TEST_CASE("large: a summons or a leap into a corner is shifted to fit") {
  BattleDriver window(giants_field(
      fmt::format(R"({}<unit id="ada" type="man" team="player" at="4,0"/>)", lone_giant)));
  window.click_on({4, 0});
  window.click("Summon");
  window.click_on({7, 4});
  window.rest();
  CHECK(window.holds("cell(7,4).unit.cell == cell(6,3)"));
  window.click_on({0, 0});
  window.click("Leap");
  window.click_on({2, 2});
  window.rest();
  CHECK(window.holds("gog.cell == cell(1,2)"));
}

TEST_CASE("large: a giant is deployed over the cell that is clicked") {
  BattleDriver window(giants_field(R"(<unit id="gog" type="giant" team="player"/>
      <deploy><cell at="0,0"/><cell at="0,3"/></deploy>)"));
  window.click_on({1, 1});
  window.click_on({1, 4});
  window.rest();
  CHECK(window.holds("gog.cell == cell(0,3)"));
}

TEST_CASE("riding: one click walks up and boards, and the cart's card shows who is aboard") {
  BattleDriver window(giants_field(R"(<unit id="ada" name="Ada" type="man" team="player" at="0,0"/>
      <unit id="bea" name="Bea" type="man" team="player" at="3,1"><stats hp="7"/></unit>
      <unit id="wain" name="Wain" type="cart" team="player" at="3,0"/>)"));
  const auto opening = window.hash();
  for (const Cell rider : {Cell(0, 0), Cell(3, 1)}) {
    window.click_on(rider);
    window.click_on({3, 0});
    window.rest();
  }
  CHECK(window.holds("ada.carrier == wain and bea.carrier == wain"));
  CHECK(window.shows("Bea boards Wain"));
  window.click_on({3, 0});
  CHECK(window.shows("Aboard: Ada"));
  window.click("Unload");
  window.click_on({4, 0});
  window.rest();
  window.click("Bea");
  window.rest();
  CHECK(window.holds("cell(4,0).unit == bea and ada.carrier == wain"));
  for (int step = 0; step < 4; ++step) window.click("undo");
  CHECK(window.hash() == opening);
  CHECK(window.ui().skin().missing().empty());
}

TEST_CASE("riding: a click joins, but only chooses an ally for whom there is more to do") {
  BattleDriver window(giants_field(R"(<unit id="ada" name="Ada" type="man" team="player" at="0,0"/>
      <unit id="bea" type="man" team="player" at="3,0"><stats hp="7" max_hp="200"/></unit>
      <unit id="cal" type="nurse" team="player" at="0,4"/>
      <unit id="wain" type="cart" team="player" at="2,4"/>)"));
  window.click_on({0, 4});
  window.click_on({2, 4});
  CHECK(window.selection().choosing().unit() == window.playback().query().named("wain"));
  window.click_on({0, 0});
  window.click_on({3, 0});
  window.rest();
  CHECK(window.holds("not ada and bea.hp == 107 and cal.placed"));
  CHECK(window.shows("Ada leaves the battle for good"));
}

TEST_CASE("badges: a forecast and a floating number count heads, where those replace hp") {
  BattleDriver window(giants_field(R"(<unit id="ada" type="man" team="player" at="0,0"/>
      <unit id="crowd" type="mob" team="enemy" at="1,0"/>)"));
  window.click_on({0, 0});
  window.point_at({1, 0});
  CHECK(window.shows("10 → 8"));
  CHECK(window.shows("−2"));
  CHECK_FALSE(window.shows("−25"));
  window.click_on({1, 0});
  while (!window.holds("crowd.hp == 75")) window.wait(50);
  CHECK(window.shows("−2"));
  CHECK_FALSE(window.shows("−25"));
}

TEST_CASE("cells: a card names the owner, the stats and the edges, and the log their changes") {
  BattleDriver window(giants_field(R"(<terrain id="door" blocks="all"/>
      <ability id="storm" aim="cell" sight="false">
        <change-edge/><own by="us"/><set stat="walls" of="focus" value="1"/>
      </ability>
      <unit-type id="sapper" abilities="storm"><stats hp="9"/></unit-type>
      <cell at="1,0" owner="enemy"><stats walls="4"/></cell>
      <edge between="0,0 1,0" terrain="door"/>
      <unit id="ada" type="sapper" team="player" at="0,0"/>)"));
  window.point_at({1, 0});
  CHECK(window.shows("Owned by Red"));
  CHECK(window.shows("Walls"));
  CHECK(window.shows("Door toward 0,0"));
  window.click_on({0, 0});
  window.click("Storm");
  window.click_on({1, 0});
  window.rest();
  CHECK(window.shows("Owned by Blue"));
  CHECK(window.shows("Door between 0,0 and 1,0 is gone"));
  CHECK(window.shows("Blue takes Grass at 1,0"));
  CHECK(window.shows("Grass at 1,0: Walls 4 → 1"));
}

}  // namespace
}  // namespace gridstep::view
