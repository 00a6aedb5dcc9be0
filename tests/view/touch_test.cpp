#include "support/catch.hpp"
#include "view/battle_driver.hpp"
#include "view/shell/screens.hpp"

using namespace gridstep;
using namespace gridstep::view;

namespace {

class TouchDriver : public BattleDriver {
 public:
  TouchDriver() : BattleDriver(load_scenario("tests/ports/game/yard.xml")) {}

  /// As the web page reports it.
  void cancel_touch(Point at) {
    SDL_Event event{.type = SDL_WINDOWEVENT};
    event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
    SDL_PushEvent(&event);
    finger(SDL_FINGERUP, at);
  }
  void tap_cell(Cell cell) { tap(centre(cell)); }
  void tap_button(const std::string& name) { tap(place_of(name)); }
};

}  // namespace

TEST_CASE("a finger's first tap foresees, and its second confirms") {
  TouchDriver window;
  window.tap_cell({1, 1});
  REQUIRE(window.step() == "choose-action");
  window.tap_cell({2, 1});
  window.tap_cell({3, 1});
  CHECK(window.selection().cursor() == Cell(3, 1));
  CHECK(window.holds("ada.x == 1"));

  SECTION("again") {
    window.tap_cell({3, 1});
    window.rest();
    CHECK(window.holds("ada.x == 3"));
  }
  SECTION("at once, as a double tap") {
    window.hastily([&] { window.tap_cell({3, 1}); });
    window.rest();
    CHECK(window.holds("ada.x == 3"));
  }
  SECTION("a touch that is cancelled is no tap, and the next one is") {
    window.finger(SDL_FINGERDOWN, window.centre({3, 1}));
    window.cancel_touch(window.centre({3, 1}));
    window.rest();
    CHECK(window.holds("ada.x == 1"));
    window.tap_cell({3, 1});
    window.rest();
    CHECK(window.holds("ada.x == 3"));
  }
  SECTION("a drag from there is no tap") {
    window.finger(SDL_FINGERDOWN, window.centre({3, 1}));
    window.finger(SDL_FINGERMOTION, window.centre({4, 1}));
    window.finger(SDL_FINGERUP, window.centre({4, 1}));
    window.rest();
    CHECK(window.holds("ada.x == 1"));
  }
  SECTION("nor is a pinch, which zooms") {
    const float before = window.board().camera().cell_size();
    const Point at = window.centre({3, 1});
    window.finger(SDL_FINGERDOWN, at);
    window.finger(SDL_FINGERDOWN, at + Point{50, 0}, 1);
    window.finger(SDL_FINGERMOTION, at + Point{70, 0}, 1);
    window.finger(SDL_FINGERUP, at, 1);
    window.finger(SDL_FINGERUP, at);
    window.rest();
    CHECK(window.board().camera().cell_size() > before);
    CHECK(window.holds("ada.x == 1"));
  }
  SECTION("a button goes back") {
    window.tap_button("Back");
    CHECK(window.step() == "choose-unit");
  }
}

TEST_CASE("a finger that is held charges on the board, and may slide off a button") {
  TouchDriver window;
  window.tap_cell({1, 1});
  const Point draw = window.ui().find("Draw").value().centre();
  window.finger(SDL_FINGERDOWN, draw);
  window.wait(400);
  window.finger(SDL_FINGERMOTION, draw - Point{0, 100});
  window.finger(SDL_FINGERUP, draw);
  CHECK(window.step() == "choose-action");

  window.tap(draw);
  window.tap_cell({5, 1});
  window.finger(SDL_FINGERDOWN, window.centre({5, 1}));
  window.wait(400);
  window.wait(600);
  const bool cancelled = GENERATE(false, true);
  if (cancelled)
    window.cancel_touch(window.centre({5, 1}));
  else
    window.finger(SDL_FINGERUP, window.centre({5, 1}));
  window.rest();
  CHECK(window.host().game().position() == (cancelled ? 0 : 1));
  CHECK(window.holds("orc.hp == 5") != cancelled);
}

TEST_CASE("holding an answer shows it, and only a tap chooses it") {
  BattleDriver window(load_scenario("tests/view/market.xml"));
  window.selection().submit(*parse_command(window.playback().query(), "use ada shop"));
  window.rest();
  const Point answer = window.place_of("+2 armor");
  const int held_ms = GENERATE(400, 900);
  window.finger(SDL_FINGERDOWN, answer);
  window.wait(held_ms);
  CHECK(window.shows("Ada: Armor 0 → 2"));
  window.finger(SDL_FINGERUP, answer);
  window.rest();
  CHECK(window.holds(held_ms == 400 ? "ada.armor == 2" : "ada.armor == 0 and asking"));
}

TEST_CASE("a finger drags a slider, even the one that changes the layout under it") {
  Driver window;
  window.app().push(make_settings_screen(window.app()));
  window.wait(0);
  const auto drag_right = [&](const char* phrase) {
    // In shares of the window, which a finger keeps whatever the scale.
    const Point start = window.place_of(window.ui().say(phrase));
    const Point share{start.x / window.ui().bounds().w, start.y / window.ui().bounds().h};
    const auto at = [&](float further) {
      return Point{(share.x + further) * window.ui().bounds().w, share.y * window.ui().bounds().h};
    };
    window.finger(SDL_FINGERDOWN, at(0));
    for (const float further : {0.02F, 0.08F, 0.2F}) window.finger(SDL_FINGERMOTION, at(further));
    window.finger(SDL_FINGERUP, at(0.2F));
  };
  drag_right("settings.volume");
  CHECK(window.app().settings.volume == 1);
  drag_right("settings.text");
  CHECK(window.app().settings.text_size > Settings::largest_text - 0.01F);
  CHECK_FALSE(window.ui().dragging());
}

TEST_CASE("a finger drags along the timeline") {
  TouchDriver window;
  for (const char* line : {"move ada 2,1", "move ada 3,1"}) {
    REQUIRE(window.selection().submit(*parse_command(window.playback().query(), line)));
    window.rest();
  }
  window.key(SDLK_v);
  const Rect track = window.ui().find("timeline.track").value();
  const Point start{track.x + 1, track.centre().y};
  window.finger(SDL_FINGERDOWN, start + Point{track.w - 2, 0});
  window.finger(SDL_FINGERMOTION, track.centre());
  CHECK(window.holds("ada.x == 2"));
  window.finger(SDL_FINGERMOTION, start);
  window.finger(SDL_FINGERUP, start);
  CHECK(window.holds("ada.x == 1"));
}
