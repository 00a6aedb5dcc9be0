#include "support/catch.hpp"
#include "view/battle_driver.hpp"

using namespace gridstep;
using namespace gridstep::view;

namespace {

class TouchDriver : public BattleDriver {
 public:
  TouchDriver() : BattleDriver(load_scenario("tests/ports/game/yard.xml")) {}

  void finger(Uint32 type, Point at, SDL_FingerID id = 0) {
    SDL_Event event{.type = type};
    event.tfinger.fingerId = id;
    event.tfinger.x = at.x / ui().bounds().w;
    event.tfinger.y = at.y / ui().bounds().h;
    SDL_PushEvent(&event);
    wait(0);
  }
  void tap(Point at) {
    finger(SDL_FINGERDOWN, at);
    finger(SDL_FINGERUP, at);
  }
  void tap_cell(Cell cell) { tap(centre(cell)); }
  void tap_button(const std::string& name) { tap(ui().find(name).value().centre()); }
};

}  // namespace

TEST_CASE("a finger's first tap foresees, and its second confirms") {
  TouchDriver window;
  window.tap_cell({1, 1});
  REQUIRE(window.step() == "choose-action");
  window.tap_cell({2, 1});
  window.tap_cell({3, 1});
  CHECK(window.session().cursor() == Cell(3, 1));
  CHECK(window.holds("ada.x == 1"));

  SECTION("again") {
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
    const float before = window.session().camera().cell_size();
    const Point at = window.centre({3, 1});
    window.finger(SDL_FINGERDOWN, at);
    window.finger(SDL_FINGERDOWN, at + Point{50, 0}, 1);
    window.finger(SDL_FINGERMOTION, at + Point{70, 0}, 1);
    window.finger(SDL_FINGERUP, at, 1);
    window.finger(SDL_FINGERUP, at);
    window.rest();
    CHECK(window.session().camera().cell_size() > before);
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
  window.finger(SDL_FINGERUP, window.centre({5, 1}));
  window.rest();
  CHECK(window.holds("orc.hp == 5"));
}
