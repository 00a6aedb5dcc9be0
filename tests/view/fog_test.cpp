// Fog in the window: what is shown, and that nothing else is.
#include <fmt/core.h>

#include "support/catch.hpp"
#include "view/battle/cards/cards.hpp"
#include "view/battle_driver.hpp"

namespace gridstep::view {
namespace {

/// Ada, at 1,1, sees two cells. `hidden` stands beyond that.
LoadedRules foggy(std::string_view hidden, std::string_view enemy = "ai") {
  return parse_scenario(fmt::format(R"(<scenario format="1" undo="fair">
    <team id="player" control="human"/><team id="enemy" control="{}"/>
    <fog range="2"/>
    <terrain id="grass" glyph="."/>
    <state id="trap"/><item id="gem"/>
    <ability id="strike"><damage amount="1"/></ability>
    <unit-type id="knight" abilities="strike"><stats hp="9" move="3"/></unit-type>
    <unit-type id="ogre"><stats hp="9" move="0"/></unit-type>
    <ability id="howl" aim="self"><heal who="self" amount="1"/></ability>
    <unit-type id="wolf" extends="ogre" abilities="howl">
      <on event="turn-start"><damage who="self" amount="1"/><sound name="bump"/><popup text="Grr" who="self"/></on>
    </unit-type>
    <map>
      ............
      ............
      ............
    </map>
    <unit id="ada" name="Ada" type="knight" team="player" at="1,1"/>
    {}
  </scenario>)",
                                    enemy, hidden));
}

/// Every pixel and word that a player is shown over one round, with the danger zone on.
std::vector<std::string> watch_a_round(std::string_view hidden) {
  BattleDriver window(foggy(hidden), 480, 270);
  std::vector<std::string> seen;
  const auto look = [&] {
    if (!window.playback().reviewing()) window.rest();
    window.wait(5000);
    window.wait(100);
    std::uint64_t sum = 0;
    for (int y = 0; y < 270; y += 3)
      for (int x = 0; x < 480; x += 3) sum = sum * 31 + window.app().display().pixel(x, y).rgb();
    seen.push_back(std::to_string(sum));
    seen.insert(seen.end(), window.ui().texts().begin(), window.ui().texts().end());
  };
  window.key(SDLK_q);
  window.click_on({1, 1});
  window.point_at({4, 1});
  look();
  window.point_at({9, 1});
  look();
  window.click("End turn");
  look();
  window.key(SDLK_v);
  window.key(SDLK_LEFT);
  look();
  window.key(SDLK_ESCAPE);
  window.playback().review({});
  look();
  return seen;
}

TEST_CASE("what a side has never seen changes no pixel and no word") {
  const auto plain = watch_a_round(R"(<unit id="a" type="ogre" team="enemy" at="11,0"/>)");
  CHECK(watch_a_round(R"(<unit id="b" type="wolf" team="enemy" at="4,1"/>
                         <unit id="c" type="wolf" team="enemy" at="9,1" items="gem"/>
                         <heap at="7,2" items="gem"/>)") == plain);
  CHECK(watch_a_round(R"(<unit id="a" type="ogre" team="enemy" at="3,1"/>)") != plain);
}

TEST_CASE("unseen cells are shaded, and an enemy leaves a mark where it was last seen") {
  BattleDriver window(foggy(R"(<unit id="grub" name="Grub" type="ogre" team="enemy" at="6,1"/>)"));
  const auto brightness = [&](Cell cell) {
    const Point at = window.centre(cell);
    return window.app().display().pixel(window.ui().pixels(at.x), window.ui().pixels(at.y)).g;
  };
  CHECK(brightness({9, 0}) < brightness({1, 0}) * 2 / 3);
  const auto is_shown = [&] { return window.board().stage().actors()[UnitId(1)].present; };
  CHECK_FALSE(is_shown());
  const auto walk = [&](Cell from, Cell to) {
    window.click_on(from);
    window.click_on(to);
    window.rest();
  };
  walk({1, 1}, {4, 1});
  CHECK(is_shown());
  window.click("End turn");
  window.rest();
  walk({4, 1}, {1, 1});
  window.point_at({6, 1});
  CHECK_FALSE(is_shown());
  CHECK(window.shows("Grub was last seen here in round 2"));

  window.app().set_opened_by_author(true);
  window.key(SDLK_F8);
  CHECK(is_shown());
  CHECK(window.shows("Fog lifted"));
}

TEST_CASE("an enemy that is out of sight does not tick its objective") {
  BattleDriver window(foggy(R"(<unit id="grub" name="Grub" type="ogre" team="enemy" at="9,1"/>
                               <objective text="Slay Grub" done="not grub.alive"/>)"));
  const CardRows rows = objectives_card(window.ui(), window.playback().query(), {},
                                        window.playback().observation().objectives);
  CHECK(rows.back().text == "Slay Grub");
  CHECK(rows.back().color == "text");
}

TEST_CASE("the timeline does not go back past what fair undo keeps") {
  BattleDriver window(foggy(R"(<unit id="grub" name="Grub" type="ogre" team="enemy" at="9,1"/>)"));
  window.click_on({1, 1});
  window.click_on({4, 1});
  window.rest();
  window.key(SDLK_v);
  window.key(SDLK_LEFT);
  window.key(SDLK_e);
  CHECK(window.shows("does not let you undo"));
  CHECK(window.host().game().position() == 1);
}

TEST_CASE("a curtain hides the board while two players change seats") {
  BattleDriver window(
      foggy(R"(<unit id="grub" name="Grub" type="knight" team="enemy" at="9,1"/>)", "human"));
  window.click("End turn");
  window.rest();
  CHECK(window.shows("Pass the controls to Enemy"));
  CHECK_FALSE(window.playback().query().named("grub"));
  window.click("Show the board");
  CHECK(window.playback().query().named("grub"));
  CHECK_FALSE(window.playback().query().named("ada"));
}

}  // namespace
}  // namespace gridstep::view
