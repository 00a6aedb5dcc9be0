// One press does one thing: double clicks, double taps, and keys that are held or struck twice.
#include <fmt/core.h>

#include "support/catch.hpp"
#include "view/battle_driver.hpp"
#include "view/shell_driver.hpp"

namespace gridstep::view {
namespace {

/// Ada is at 0,0, and the enemy does nothing.
LoadedRules quiet_field(std::string_view more = "", std::string_view enemy = "ai") {
  return parse_scenario(fmt::format(R"(<scenario format="1">
    <team id="player" control="human"/><team id="enemy" control="{}"/>
    <terrain id="grass" glyph="."/>
    <unit-type id="man" ai="idle"><stats hp="5" move="5"/></unit-type>
    <map>.......</map>
    <unit id="ada" name="Ada" type="man" team="player" at="0,0"/>
    <unit id="orc" type="man" team="enemy" at="6,0"/>
    {}
  </scenario>)",
                                    enemy, more));
}

void order_each(BattleDriver& window, std::initializer_list<std::string_view> lines) {
  for (const std::string_view line : lines) {
    REQUIRE(window.selection().submit(*parse_command(window.playback().query(), line)));
    window.rest();
  }
}

/// One button, which becomes another each time that it is pressed.
struct ChangingButton : Screen {
  using Screen::Screen;

  void draw(Ui& ui) override {
    ui.button({0, 0, 400, 100},
              {.label = std::to_string(presses), .on_press = [this] { ++presses; }});
  }

  int presses = 0;
};

TEST_CASE("a control that takes another's place waits for a pause, or for the pointer to move") {
  Driver window;
  const ChangingButton& screen = window.open<ChangingButton>();
  window.hastily([&] {
    for (int click = 0; click < 5; ++click) window.click(Point{50, 50}), window.wait(400);
    CHECK(screen.presses == 1);
    window.wait(100);
    window.click(Point{50, 50});
    CHECK(screen.presses == 2);
    window.click(Point{80, 50});
    CHECK(screen.presses == 3);
    window.tap({300, 50});
    window.tap({325, 60});
    CHECK(screen.presses == 4);
  });
}

TEST_CASE("a slow frame does not part a double click, and a sleep does") {
  Driver window;
  const ChangingButton& screen = window.open<ChangingButton>();
  const auto click_at = [&](std::int64_t clock_ms) {
    for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
      SDL_Event event{.type = type};
      event.button.button = SDL_BUTTON_LEFT;
      event.button.x = event.button.y = 20;
      SDL_PushEvent(&event);
      window.app().tick(clock_ms);
    }
  };
  click_at(0);
  click_at(2000);
  CHECK(screen.presses == 1);
  std::int64_t clock_ms = 2000;
  while (clock_ms < 2000 + PressGuard::double_click_ms) clock_ms += window.app().tick(clock_ms);
  CHECK(clock_ms == 2000 + PressGuard::double_click_ms);
  window.app().tick(clock_ms);
  click_at(clock_ms + 1);
  CHECK(screen.presses == 2);
}

TEST_CASE("quick presses of Undo all count, through turns and questions") {
  BattleDriver window(load_scenario("tests/view/market.xml"));
  const auto opening = window.hash();
  order_each(window, {"move ada 2,1", "end", "use ada shop", "choose axe"});
  const int device = GENERATE(0, 1, 2);
  const Point undo = window.place_of("undo");
  window.hastily([&] {
    for (int press = 0; press < 4; ++press) {
      if (device == 0) window.click(undo);
      if (device == 1) window.tap(undo);
      if (device == 2) window.key(SDLK_u);
    }
  });
  CHECK(window.hash() == opening);
}

TEST_CASE("a double press buys once, and a second press buys again") {
  BattleDriver window(load_scenario("tests/view/market.xml"));
  order_each(window, {"use ada shop"});
  const int device = GENERATE(0, 1, 2, 3);
  const Point axe = window.place_of("Axe");
  const auto buy = [&] {
    if (device == 0) window.click(axe);
    if (device == 1) window.tap(axe);
    if (device == 2) window.key(SDLK_1);
    if (device == 3) window.pad(SDL_CONTROLLER_BUTTON_A);
    window.rest();
  };
  buy();
  window.hastily(buy);
  CHECK(window.holds("player.gold == 7"));
  buy();
  CHECK(window.holds("player.gold == 2"));
}

TEST_CASE("a double press of End turn leaves its question open") {
  BattleDriver window(quiet_field());
  window.app().settings.ask_to_end = true;
  if (GENERATE(false, true))
    window.double_click(window.place_of("End turn"));
  else
    window.hastily([&] { window.key(SDLK_e), window.key(SDLK_e); });
  CHECK(window.shows("Ada has not acted."));
  CHECK(window.host().game().position() == 0);
}

TEST_CASE("a double click on End turn does not end the next player's turn too") {
  BattleDriver window(quiet_field("", "human"));
  const Point end = window.place_of("End turn");
  window.click(end);
  window.rest();
  window.hastily([&] { window.click(end); });
  CHECK(window.host().game().position() == 1);
}

TEST_CASE("tapping through dialogue, at any pace, gives no order") {
  const LoadedRules rules = quiet_field(
      R"(<on event="battle-start"><say>One.</say><say>Two.</say><say>Three.</say></on>)");
  Driver window;
  HostScreen& screen = window.open<HostScreen>(Game(*rules));
  window.wait(500);
  REQUIRE(window.shows("One."));
  const int pace_ms = GENERATE(200, 450, 800);
  // A quick pace is safe even for a player who has turned End turn's question off.
  window.app().settings.ask_to_end = pace_ms > PressGuard::double_click_ms;
  const Point next = window.place_of("Next");
  window.hastily([&] {
    for (int tap = 0; tap < 12; ++tap) window.tap(next), window.wait(pace_ms);
  });
  CHECK(screen.playback().ready());
  CHECK(screen.host().game().position() == 0);
}

TEST_CASE("a double click on the board that ends a line of dialogue does not move a unit") {
  BattleDriver window(quiet_field(R"(<on event="moved"><say>Halt.</say></on>)"));
  window.click_on({0, 0});
  window.click_on({1, 0});
  window.wait(2000);
  REQUIRE(window.shows("Halt."));
  window.double_click(window.centre({3, 0}));
  CHECK_FALSE(window.ui().find("Next"));
  CHECK(window.host().game().position() == 1);
}

TEST_CASE("a double click on Earlier battles only opens the list") {
  const Folder home;
  ShellDriver window(home.path());
  window.click("Campaign");
  window.click("To battle");
  window.give({"use ada loot", "use ada strike grey"});
  window.click("Continue");
  window.click("To battle");
  window.settle();
  window.key(SDLK_p);
  window.click("Earlier battles");
  const Rect row = window.ui().find("The ford").value();
  window.key(SDLK_ESCAPE);
  window.key(SDLK_p);
  const Rect button = window.ui().find("Earlier battles").value();
  REQUIRE(button.overlaps(row));
  window.double_click(button.intersection(row).centre());
  CHECK(window.shows("Go back to the start of a battle"));
}

TEST_CASE("a restart takes other dice only where the scenario asks for that") {
  const bool is_fresh = GENERATE(false, true);
  BattleDriver window(parse_scenario(
      std::string("<scenario format='1' seed='7' fresh-seed='") + (is_fresh ? "yes" : "no") +
          R"('><terrain id="grass" glyph="."/><unit-type id="pawn"/><map>..</map>
      <unit id="ada" type="pawn" team="player" at="0,0"/>
      <unit id="orc" type="pawn" team="enemy" at="1,0"/></scenario>)",
      "dice.xml"));
  window.key(SDLK_p), window.click("Restart battle");
  CHECK((window.host().game().battle().state().seed != 7) == is_fresh);
}

TEST_CASE("Restart asks first, once there are moves to lose") {
  BattleDriver window(quiet_field());
  const auto restart = [&] { window.key(SDLK_p), window.click("Restart battle"); };
  restart();
  CHECK(window.app().depth() == 1);
  window.rest();
  order_each(window, {"move ada 1,0"});
  restart();
  window.click("Back");
  CHECK(window.holds("ada.x == 1"));
  restart();
  window.click("Restart battle");
  CHECK(window.holds("ada.x == 0"));
  CHECK(window.ui().skin().missing().empty());
}

}  // namespace
}  // namespace gridstep::view
