// Step rules, facing, turns by unit and deployment, as a player meets them.
#include <fmt/core.h>

#include "support/catch.hpp"
#include "view/battle_driver.hpp"

namespace gridstep::view {
namespace {

LoadedRules meadow_with(std::string_view more) {
  return parse_scenario(fmt::format(R"(<scenario format="1">
    <terrain id="grass" glyph="."/>
    <ability id="strike"><damage amount="3"/></ability>
    <ability id="haste" aim="ally" range="1-5"><set stat="speed" value="9"/></ability>
    <unit-type id="man" abilities="strike haste"><stats hp="3" move="3" speed="1"/></unit-type>
    <map>
      ........
      ........
      ........
    </map>
    {}
  </scenario>)",
                                    more));
}

constexpr std::string_view two_foes =
    R"(<unit id="ada" name="Ada" type="man" team="player" at="1,1"/>
                                         <unit id="orc" name="Orc" type="man" team="enemy" at="7,1"/>)";

/// Ada, Bo and Cy may deploy on the left edge, but only two of them, and Ada must.
struct Mustering : BattleDriver {
  Mustering()
      : BattleDriver(meadow_with(R"(
    <deploy max="2" required="ada"><cell at="0,0"/><cell at="0,1"/><cell at="0,2"/></deploy>
    <unit id="ada" name="Ada" type="man" team="player"/><unit id="bo" name="Bo" type="man" team="player"/>
    <unit id="cy" name="Cy" type="man" team="player"/><unit id="orc" name="Orc" type="man" team="enemy" at="7,1"/>)")) {
  }

  void drag(Point from, Point to) {
    mouse(from, true);
    point(to);
    mouse(to, false);
  }
  Point entry(const std::string& name) { return ui().find(name).value().centre(); }
};

TEST_CASE("pointing at a cell that a step rule bars names the rule") {
  BattleDriver window(meadow_with(
      fmt::format(R"(<step name="The ward" if="to.x == 3" pass="false"/>{})", two_foes)));
  window.click_on({1, 1});
  window.point_at({3, 1});
  CHECK(window.shows("Barred: The ward"));
  window.point_at({2, 1});
  CHECK_FALSE(window.shows("Barred"));
}

TEST_CASE("facing is drawn, and is set by mouse or by keys") {
  BattleDriver window(meadow_with(fmt::format("<facing/>{}", two_foes)));
  const auto above_ada = [&] {
    const Point at = mix(window.centre({1, 1}), window.centre({1, 0}), 0.47F);
    return window.app().display().pixel(window.ui().pixels(at.x), window.ui().pixels(at.y));
  };
  window.click_on({1, 1});
  const Color before = above_ada();
  window.click("Face");
  window.click_on({1, 0});
  window.rest();
  CHECK(window.holds("side(ada, cell(1,0)) == 'front' and ada.actions_left == 1"));
  CHECK(above_ada() != before);

  window.key(SDLK_f);
  window.key(SDLK_DOWN);
  window.key(SDLK_DOWN);
  window.key(SDLK_RETURN);
  window.rest();
  CHECK(window.holds("side(ada, cell(1,2)) == 'front'"));
  CHECK(window.ui().skin().missing().empty());
}

TEST_CASE("the strip of turns shifts while a haste or a kill is pointed at") {
  BattleDriver window(meadow_with(R"(<turns order="self.speed"/>
    <unit id="ada" name="Ada" type="man" team="player" at="1,1"><stats speed="5"/></unit>
    <unit id="orc" name="Orc" type="man" team="enemy" at="2,1"><stats speed="4"/></unit>
    <unit id="imp" name="Imp" type="man" team="enemy" at="7,1"><stats speed="3"/></unit>
    <unit id="bo" name="Bo" type="man" team="player" at="0,1"/>)"));
  const auto place = [&](const std::string& name) {
    window.wait(2000);
    return window.ui().find("turn of " + name).value().x;
  };
  CHECK(window.shows("Ada to move"));
  CHECK(window.selection().choosing().unit() == window.playback().query().named("ada"));
  CHECK(place("Orc") < place("Imp"));
  CHECK(place("Imp") < place("Bo"));

  window.point_at({2, 1});
  CHECK(window.shows("After"));
  CHECK_FALSE(window.ui().find("turn of Orc"));

  window.click("Haste");
  window.point_at({0, 1});
  CHECK(place("Bo") < place("Orc"));
  window.click_on({0, 1});
  window.click("End turn");
  window.rest();
  CHECK(window.shows("Bo to move"));
  CHECK(window.ui().skin().missing().empty());
}

TEST_CASE("units are deployed by click and by drag") {
  Mustering window;
  CHECK(window.shows("Deployment"));
  CHECK(window.shows("2/2"));
  window.click_on({0, 0});
  window.click_on({0, 2});
  CHECK(window.holds("ada.y == 2"));
  window.drag(window.centre({0, 2}), window.centre({0, 1}));
  CHECK(window.holds("ada.y == 1 and bo.y == 2"));

  window.click("Cy");
  window.click_on({0, 0});
  CHECK(window.shows("No more can fight"));
  window.drag(window.entry("Cy"), window.centre({0, 2}));
  CHECK(window.holds("cy.y == 2 and not bo"));
  window.drag(window.centre({0, 2}), window.entry("Bo"));
  CHECK(window.shows("1/2"));
  window.click(window.centre({0, 1}), SDL_BUTTON_RIGHT);
  CHECK(window.shows("That unit must fight"));

  window.click("undo");
  window.click("Begin battle");
  window.rest();
  CHECK(window.holds("round == 1 and ada.alive and cy.alive and not bo"));
  CHECK(window.ui().skin().missing().empty());
}

TEST_CASE("a gamepad deploys units") {
  Mustering window;
  for (int press = 0; press < 2; ++press) window.pad(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
  window.pad(SDL_CONTROLLER_BUTTON_X);
  CHECK(window.holds("not bo"));
  for (int press = 0; press < 3; ++press) window.pad(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
  for (int press = 0; press < 2; ++press) window.pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  window.pad(SDL_CONTROLLER_BUTTON_A);
  window.pad(SDL_CONTROLLER_BUTTON_Y);
  window.rest();
  CHECK(window.holds("round == 1 and cy.alive and cy.y == 2"));
}

}  // namespace
}  // namespace gridstep::view
