// What the window tells of what may come: chances, commands that do nothing, and danger.
#include <fmt/core.h>

#include "support/catch.hpp"
#include "view/battle_driver.hpp"

using namespace gridstep;
using namespace gridstep::view;

namespace {

/// Ada, at 0,0, has chosen `act` and points at the orc beside her.
struct Pointing : BattleDriver {
  explicit Pointing(std::string_view effects, std::string_view orc = "",
                    std::string_view orc_abilities = "")
      : BattleDriver(parse_scenario(fmt::format(R"(<scenario format="1">
          <terrain id="grass" glyph="."/><terrain id="ash" glyph="_"/>
          <state id="poison"/>
          <ability id="act">{0}</ability>
          <unit-type id="ada" abilities="act"><stats hp="10" move="0"/></unit-type>
          <unit-type id="orc" abilities="{2}"><stats hp="5" move="0"/>{1}</unit-type>
          <map>....</map>
          <unit id="ada" type="ada" team="player" at="0,0"/>
          <unit id="orc" type="orc" team="enemy" at="1,0"/>
        </scenario>)",
                                                effects, orc, orc_abilities))) {
    click_on({0, 0});
    click("Act");
    point_at({1, 0});
  }
};

}  // namespace

TEST_CASE("a state, a counter and an ending that the dice decide each carry their chance") {
  Pointing window(
      R"(<damage amount="1d4 + 2"/>)",
      R"(<on event="damaged"><damage who="other" amount="2"/><enter who="other" state="poison"/></on>)");
  CHECK(window.shows("Ada: +Poison (50%)"));
  CHECK(window.shows("Orc: 50% to fall"));
  CHECK(window.shows("Orc strikes back"));
  CHECK(window.shows("Ends the battle: Victory"));
  for (const char* bar : {"0 hp", "1 hp", "2 hp", "8 hp", "10 hp", "25%"}) CHECK(window.shows(bar));
  CHECK(window.ui().skin().missing().empty());
}

TEST_CASE("a hit and a push carry their chance, and what terrain becomes is named") {
  Pointing window(R"(<if test="1d10 le 7"><damage amount="1"/></if><change-terrain to="ash"/>
                     <if test="1d4 == 1"><push distance="1"/></if>)");
  CHECK(window.shows("Ada hits Orc"));
  CHECK(window.shows("70%"));
  CHECK(window.shows("moved (25%)"));
  CHECK(window.shows("Grass becomes Ash"));
}

TEST_CASE("a command that would do nothing says so, and why") {
  Pointing window(R"(<heal amount="3"/>)");
  CHECK(window.shows("No effect: Orc is not hurt"));
}

TEST_CASE("possible danger is drawn apart from certain reach, and no danger is said to be none") {
  BattleDriver window(parse_scenario(R"(<scenario format="1">
    <terrain id="grass" glyph="."/>
    <ability id="strike"><damage amount="3"/></ability>
    <unit-type id="man" abilities="strike"><stats hp="3" move="3"/></unit-type>
    <map>..........</map>
    <unit id="ada" type="man" team="player" at="0,0"/><unit id="bo" type="man" team="player" at="7,0"/>
    <unit id="orc" type="man" team="enemy" at="8,0"/><unit id="imp" type="man" team="enemy" at="9,0"/>
  </scenario>)"));
  const auto changed_pixels = [&](Cell cell) {
    const auto look = [&] {
      std::vector<Color> pixels;
      const Rect box = window.board().camera().square(cell).inset(2);
      for (int y = window.ui().pixels(box.y); y < window.ui().pixels(box.bottom()); ++y)
        pixels.push_back(window.app().display().pixel(window.ui().pixels(box.x + box.w / 16), y));
      window.key(SDLK_q);
      return pixels;
    };
    const std::vector<Color> before = look();
    return before != look();
  };
  CHECK(changed_pixels({5, 0}));
  CHECK_FALSE(changed_pixels({3, 0}));
  CHECK(window.shows("Dotted ones"));

  Pointing harmless("");
  harmless.key(SDLK_q);
  CHECK(harmless.shows("No enemy could strike"));
}

namespace {

/// Ada, at 0,0, has 5 hp. Two orcs, at 6,0 and 7,1, each walk two cells and strike for 3.
struct Ambushed : BattleDriver {
  Ambushed()
      : BattleDriver(parse_scenario(R"(<scenario format="1">
    <terrain id="grass" glyph="."/>
    <ability id="strike"><damage amount="3"/></ability>
    <unit-type id="knight" abilities="strike"><stats hp="5" move="5"/></unit-type>
    <unit-type id="orc" abilities="strike"><stats hp="3" move="2"/></unit-type>
    <map>
      .........
      .........
    </map>
    <unit id="ada" name="Ada" type="knight" team="player" at="0,0"/>
    <unit id="a" type="orc" team="enemy" at="6,0"/><unit id="b" type="orc" team="enemy" at="7,1"/>
  </scenario>)")) {}

  void rest_on(Cell cell) {
    point_at(cell);
    wait(100);
  }
  Color color_at(Cell cell) {
    return app().display().pixel(ui().pixels(centre(cell).x), ui().pixels(centre(cell).y));
  }
};

}  // namespace

TEST_CASE("the harm that a unit risks follows the cursor, with whom it could hit from there") {
  Ambushed window;
  window.click_on({0, 0});
  window.rest_on({1, 0});
  CHECK_FALSE(window.shows("May"));
  window.rest_on({3, 0});
  CHECK(window.shows("May lose 3 HP"));
  CHECK_FALSE(window.shows("from there"));
  window.rest_on({5, 0});
  CHECK(window.shows("May fall"));
  CHECK(window.shows("Orc ×2"));
  CHECK(window.shows("from there: Orc"));

  // The kill leaves only the other to fear.
  window.rest_on({6, 0});
  CHECK(window.shows("May lose 3 HP"));
  CHECK(window.ui().skin().missing().empty());
}

TEST_CASE("the red tags of a large battle take several frames, and then are complete") {
  std::string map, orcs;
  for (int y = 0; y < 20; ++y) {
    map += std::string(20, '.') + '\n';
    orcs += fmt::format(R"(<unit id="orc{0}" type="orc" team="enemy" at="6,{0}"/>)", y);
  }
  BattleDriver window(parse_scenario(fmt::format(R"(<scenario format="1">
    <terrain id="grass" glyph="."/>
    <ability id="strike"><damage amount="1"/></ability>
    <unit-type id="orc" abilities="strike"><stats hp="30" move="8"/></unit-type>
    <map>{}</map><unit id="ada" type="orc" team="player" at="0,0"/>{}</scenario>)",
                                                 map, orcs)));
  const std::vector<Peril>& shown = window.screen().selection().outlook().perils;
  int frames = 0;
  for (; shown.empty() && frames < 100; ++frames) window.wait(100);
  CHECK(frames > 1);
  CHECK(frames < 100);
  CHECK(shown == perils_to(window.playback().battle(), TeamId(0)));
}

TEST_CASE("pointing at an enemy shows where it can strike, and a click pins that") {
  Ambushed window;
  const Color struck = window.color_at({3, 0});
  const Color spared = window.color_at({2, 0});
  window.point_at({6, 0});
  CHECK(window.color_at({3, 0}) != struck);
  CHECK(window.color_at({2, 0}) == spared);
  window.point_at({0, 1});
  CHECK(window.color_at({3, 0}) == struck);

  for (const bool pinned : {true, false}) {
    window.click_on({6, 0});
    window.point_at({0, 1});
    CHECK((window.color_at({3, 0}) != struck) == pinned);
  }
}

TEST_CASE("an enemy that a blow will only probably kill is still counted as a threat") {
  for (const auto& [amount, feared] : {std::pair("1d20 + 1", true), std::pair("1d20 + 4", false)}) {
    Pointing window(fmt::format(R"(<damage amount="{}"/>)", amount), "", "act");
    window.wait(100);
    CHECK(window.shows("May fall") == feared);
  }
}

TEST_CASE("a command of a thousand casts is not shown a beat at a time") {
  BattleDriver window(parse_scenario(R"(<scenario format="1">
    <terrain id="grass" glyph="."/>
    <ability id="tap" aim="self"/>
    <unit-type id="man"><stats hp="3"/></unit-type>
    <unit-type id="drummer" extends="man">
      <on event="turn-start"><repeat times="1000"><use ability="tap"/></repeat></on>
    </unit-type>
    <map>...</map>
    <unit id="ada" type="man" team="player" at="0,0"/><unit id="orc" type="drummer" team="enemy" at="2,0"/>
  </scenario>)"));
  window.click("End turn");
  window.screen().update(15'000);
  CHECK(window.playback().all_shown());
}

TEST_CASE("a rule that runs away is refused with its cause and its line") {
  Pointing window(
      R"(<repeat times="2000000000"><background><wait for="1 turn"/></background></repeat>)");
  const auto before = window.hash();
  CHECK(window.shows(":4: "));
  window.click_on({1, 0});
  CHECK(window.hud().toasts().size() == 1);
  CHECK(window.hash() == before);
}
