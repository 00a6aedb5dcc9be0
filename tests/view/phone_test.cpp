// What a phone's small screen and its fingers need.
#include <regex>

#include "support/catch.hpp"
#include "view/battle/cards/card.hpp"
#include "view/driver.hpp"
#include "view/shell/screens.hpp"

using namespace gridstep;
using namespace gridstep::view;

namespace {

struct PhoneDriver : Driver {
  PhoneDriver() : Driver(844, 390) { app().handheld = true; }
};

struct LongCard : Screen {
  using Screen::Screen;

  void draw(Ui& ui) override {
    CardRows rows{{.text = title}};
    for (int row = 1; row <= 30; ++row) rows.push_back({.text = "<" + std::to_string(row) + ">"});
    Rect room{0, 0, 300, 200};
    draw_card(ui, room, rows);
    ui.text_field({400, 0, 300, 40}, field, "Name");
  }

  std::string title = "Ada";
  TextField field;
};

}  // namespace

TEST_CASE("phone: a card with too little room can be read to its end") {
  PhoneDriver window;
  LongCard& screen = window.open<LongCard>();
  CHECK(window.shows("<1>"));
  CHECK_FALSE(window.shows("<30>"));

  SECTION("by a drag") {
    for (int drags = 0; drags < 4; ++drags) {
      window.finger(SDL_FINGERDOWN, {100, 150});
      window.finger(SDL_FINGERMOTION, {100, 10});
      window.finger(SDL_FINGERUP, {100, 10});
    }
    CHECK(window.shows("<30>"));
    screen.title = "Wren";
    window.wait(0);
    CHECK(window.shows("Wren"));
  }
  SECTION("by its button, which passes over no row") {
    int read = 0;
    for (int taps = 0; taps < 10; ++taps) {
      while (window.shows("<" + std::to_string(read + 1) + ">")) ++read;
      if (window.ui().find("Read on")) window.tap(window.place_of("Read on"));
    }
    CHECK(read == 30);
    window.tap(window.place_of("Back to the top"));
    CHECK(window.shows("Ada"));
  }
}

TEST_CASE("phone: each step of the text size changes the text") {
  PhoneDriver window;
  window.open<LongCard>();
  float before = 0;
  for (const float size : {0.8F, 1.F, 1.1F, 1.3F}) {
    window.app().settings.text_size = size;
    window.wait(0);
    const float pixels = window.ui().text_width("Objectives") * window.ui().scale();
    CHECK(pixels > before);
    before = pixels;
  }
}

TEST_CASE("phone: the host is told where the field in hand is") {
  PhoneDriver window;
  LongCard& screen = window.open<LongCard>();
  CHECK(window.ui().field_in_hand().value().field == &screen.field);
  CHECK(window.ui().field_in_hand().value().rect == Rect{400, 0, 300, 40});
  window.app().push(make_settings_screen(window.app()));
  window.wait(0);
  CHECK_FALSE(window.ui().field_in_hand());
}

TEST_CASE("phone: after a finger, no phrase speaks of the mouse") {
  PhoneDriver window;
  window.open<LongCard>();
  CHECK(window.ui().say("watch.prompt").find("Click") != std::string::npos);
  window.tap({800, 300});
  CHECK(window.ui().say("watch.prompt").find("Tap") != std::string::npos);

  const std::string text = *read_file(data_directory() / "ui/text.xml");
  const std::regex of_mouse(R"(id="([^"]+?)(\.mouse)?".*(click|mouse|wheel))", std::regex::icase);
  int found = 0;
  for (std::sregex_iterator phrase(text.begin(), text.end(), of_mouse), end; phrase != end;
       ++phrase, ++found) {
    INFO(phrase->str());
    CHECK(window.ui().skin().has_phrase(phrase->str(1) + ".touch"));
  }
  CHECK(found > 10);
}
