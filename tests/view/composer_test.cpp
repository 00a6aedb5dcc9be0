#include "support/catch.hpp"
#include "view/battle_driver.hpp"

using namespace gridstep;
using namespace gridstep::view;

namespace {

LoadedRules study() {
  return parse_scenario(R"(<scenario format="1">
    <terrain id="grass" glyph="."/>
    <form id="ball">
      <cost stat="mana" amount="1"/>
      <emission id="dir"><projectile range="6"><touch/><next/></projectile></emission>
    </form>
    <form id="burst">
      <cost stat="mana" amount="1"/>
      <emission id="dir"><cells shape="cone" range="2"><touch/></cells><next/></emission>
      <emission id="area"><cells shape="area"><touch/></cells><next/></emission>
    </form>
    <element id="fire"><cost stat="mana" amount="2"/><damage amount="3"/></element>
    <element id="ice"><cost stat="mana" amount="1"/><damage amount="1"/></element>
    <ability id="weave" aim="cell" range="4">
      <spell forms="ball burst" elements="fire ice" links="2"/>
    </ability>
    <unit-type id="mage" abilities="weave"><stats hp="5" mana="5" max_mana="5"/></unit-type>
    <unit-type id="orc" ai="idle"><stats hp="10"/></unit-type>
    <map>
      .......
      .......
      .......
    </map>
    <unit id="mia" type="mage" team="player" at="0,1"/>
    <unit id="orc" type="orc" team="enemy" at="4,1"/>
  </scenario>)");
}

struct Composing : BattleDriver {
  Composing() : BattleDriver(study()) {
    click_on({0, 1});
    click("Weave");
  }

  void pick(std::initializer_list<const char*> names) {
    for (const char* name : names) click(name);
  }
  void hover(const char* name) {
    point(ui().find(name).value().centre());
    wait(0);
  }
  std::string recipe() {
    return to_string(playback().rules(), selection().choosing().draft().recipe);
  }
};

}  // namespace

TEST_CASE("a spell is composed part by part, with its cost and forecast following") {
  Composing window;
  window.pick({"Directed", "Ball"});
  window.hover("Fire");
  CHECK(window.shows("Costs 3 of 5 Mana"));
  CHECK(window.shows("10 → 7"));
  window.hover("Ice");
  CHECK(window.shows("Costs 2 of 5 Mana"));
  CHECK(window.shows("10 → 9"));

  window.pick({"Fire", "Chain on", "Area"});
  CHECK_FALSE(window.ui().find("Ball"));
  window.pick({"Burst", "Ice"});
  CHECK(window.recipe() == "dir/ball/fire+area/burst/ice");
  CHECK_FALSE(window.ui().find("Chain on"));
  window.click_on({4, 1});
  window.rest();
  CHECK(window.holds("orc.hp == 6 and mia.mana == 0"));
  CHECK(window.ui().skin().missing().empty());
}

TEST_CASE("cancel goes back one part at a time") {
  Composing window;
  window.pick({"Directed", "Ball", "Fire", "Chain on"});
  for (const char* offered : {"Chain on", "Ice", "Burst", "Area", "Weave"}) {
    window.key(SDLK_ESCAPE);
    CHECK(window.ui().find(offered));
  }
  CHECK(window.step() == "choose-action");
}

TEST_CASE("a spell that is too dear is refused with the reason") {
  Composing window;
  const auto opening = window.hash();
  window.pick({"Directed", "Ball", "Fire", "Chain on", "Area", "Burst"});
  CHECK(window.shows("Needs 6 Mana"));
  window.pick({"Fire", "Cast"});
  window.rest();
  CHECK(window.hash() == opening);
  CHECK(window.step() == "choose-target");
}

TEST_CASE("a gamepad composes and casts") {
  BattleDriver window(study());
  window.pad(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
  window.pad(SDL_CONTROLLER_BUTTON_X);
  window.pad(SDL_CONTROLLER_BUTTON_A);
  window.pad(SDL_CONTROLLER_BUTTON_A);
  window.pad(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
  window.pad(SDL_CONTROLLER_BUTTON_A);
  CHECK(window.shows("Directed · Ball · Ice"));
  window.pad(SDL_CONTROLLER_BUTTON_A);
  window.rest();
  CHECK(window.holds("orc.hp == 9"));
}

TEST_CASE("a named recipe stays on the action bar until it is forgotten") {
  Composing window;
  window.pick({"Area", "Burst", "Ice"});
  // A real key also types its character, which must not land in the name.
  window.key_down(SDLK_3);
  window.type("3");
  window.key_up(SDLK_3);
  window.type("Иней {x}");
  window.key(SDLK_RETURN);

  window.host().replace_game(Game(*study()));
  window.rest();
  window.click_on({0, 1});
  window.click("Иней {x}");
  CHECK(window.recipe() == "area/burst/ice");
  window.click("Cast");
  window.rest();
  CHECK(window.holds("orc.hp == 9"));

  window.key(SDLK_u);
  window.pick({"Иней {x}", "Forget", "Forget"});
  window.key(SDLK_ESCAPE);
  CHECK(window.ui().find("Weave"));
  CHECK_FALSE(window.ui().find("Иней {x}"));
}

TEST_CASE("a double click on a saved spell does not forget it, and Forget asks first") {
  BattleDriver window(study());
  window.app().settings.recipes = {{"Spark", "weave", "dir/ball/fire"}};
  window.click_on({0, 1});
  window.double_click(window.place_of("Spark"));
  CHECK(window.app().depth() == 1);
  CHECK(window.host().game().position() == 0);
  window.double_click(window.place_of("Forget"));
  CHECK(window.shows("name it again"));
  window.key(SDLK_RETURN);
  CHECK(window.app().depth() == 1);
  CHECK(window.app().settings.recipes.size() == 1);
}

TEST_CASE("a key that is held does not type into the field that it opened") {
  Composing window;
  window.pick({"Area", "Burst", "Ice"});
  window.key_down(SDLK_3);
  for (int repeat = 0; repeat < 3; ++repeat) {
    window.type("3");
    window.wait(400);
    window.key_repeat(SDLK_3);
  }
  window.type("3");
  window.key_up(SDLK_3);
  window.key_down(SDLK_o);
  window.type("o");
  window.key_repeat(SDLK_o);
  window.type("o");
  window.key(SDLK_RETURN);
  CHECK(window.app().settings.recipes.at(0).name == "oo");
}

TEST_CASE("a kept recipe is not offered where its parts are lacking") {
  BattleDriver window(study());
  window.app().settings.recipes = {{"No such form", "weave", "dir/beam/fire"},
                                   {"No such emission", "weave", "area/ball/fire"},
                                   {"Another ability", "hex", "dir/ball/fire"},
                                   {"Sound", "weave", "dir/ball/fire"}};
  window.click_on({0, 1});
  const auto offers = window.selection().offers();
  REQUIRE(offers.size() == 2);
  CHECK(offers.back().name == "Sound");
}
