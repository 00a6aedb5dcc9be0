// Scripts, keyboard layouts and input methods other than English ones.
#include "support/catch.hpp"
#include "view/driver.hpp"
#include "view/kit/bidi.hpp"

using namespace gridstep;
using namespace gridstep::view;

namespace {

std::vector<std::string> left_to_right(std::string_view line) {
  std::vector<std::string> parts;
  for (const DirectedText& part : visual_order(line))
    parts.push_back((part.leftward ? "<" : ">") + std::string(part.text));
  return parts;
}

/// Remembers the actions that it is given, and may have a text field.
struct Listener : Screen {
  Listener(App& app, bool with_field) : Screen(app), has_field(with_field) {}

  void input(const Input& input) override {
    if (input.kind == Input::Kind::press) actions.push_back(input.action);
  }
  void draw(Ui& ui) override {
    if (has_field) ui.text_field({40, 40, 400, 40}, field, "Name", [this] { entered = true; });
  }

  bool has_field;
  bool entered = false;
  TextField field;
  std::vector<std::string> actions;
};

/// As a real keyboard does: the key, and straight after it what it types.
void strike(Driver& window, SDL_Keysym key, const char* types = nullptr) {
  SDL_Event event{.type = SDL_KEYDOWN};
  event.key.keysym = key;
  SDL_PushEvent(&event);
  if (types != nullptr) window.type(types);
  event.type = SDL_KEYUP;
  SDL_PushEvent(&event);
  window.wait(0);
}

void compose(Driver& window, const char* text) {
  SDL_Event event{.type = SDL_TEXTEDITING};
  SDL_strlcpy(event.edit.text, text, sizeof event.edit.text);
  SDL_PushEvent(&event);
  window.wait(0);
}

}  // namespace

TEST_CASE("leftward text has its words and digits in order") {
  using Parts = std::vector<std::string>;
  CHECK(left_to_right("round 12") == Parts{">round 12"});
  CHECK(left_to_right("סיבוב 12 מתוך 30") == Parts{">30", "< מתוך ", ">12", "<סיבוב "});
  CHECK(left_to_right("مرحبا Ada!") == Parts{"<!", ">Ada", "<مرحبا "});
  // A name does not turn round the sentence that it begins.
  CHECK(left_to_right(isolated("דנה") + " takes 3") == Parts{"<דנה", "> takes 3"});
  CHECK(without_direction_marks(isolated("דנה")) == "דנה");
}

TEST_CASE("a leftward paragraph stays so when a later line begins in Latin") {
  Driver window;
  Fonts& fonts = window.ui().fonts();
  const auto& lines = fonts.wrap({}, "שלום שלום Ada שלום", fonts.width({}, "שלום שלום Ad"), 5);
  REQUIRE(lines.size() == 2);
  CHECK(left_to_right(lines[1]).back() == ">Ada");
  CHECK(fonts.caret({}, "שלום", 0) == fonts.width({}, "שלום"));
  CHECK(fonts.caret({}, "שלום", 8) == 0);
}

TEST_CASE("the zoom keys and the digits work on French and Swiss layouts") {
  Driver window;
  const Listener& screen = window.open<Listener>(false);
  strike(window, {SDL_SCANCODE_6, SDLK_6, KMOD_NONE}, "-");
  strike(window, {SDL_SCANCODE_6, SDLK_6, KMOD_LSHIFT}, "6");
  strike(window, {SDL_SCANCODE_1, SDLK_AMPERSAND, KMOD_NONE}, "&");
  strike(window, {SDL_SCANCODE_1, SDLK_1, KMOD_LSHIFT}, "+");
  CHECK(screen.actions ==
        std::vector<std::string>{"zoom_out", "ability_6", "ability_1", "zoom_in"});
}

TEST_CASE("Ctrl+V pastes on a Russian layout") {
  SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
  REQUIRE(SDL_InitSubSystem(SDL_INIT_VIDEO) == 0);  // For a clipboard.
  {
    Driver window;
    const Listener& screen = window.open<Listener>(true);
    SDL_SetClipboardText("огонь");
    strike(window, {SDL_SCANCODE_V, U'м', KMOD_LCTRL});
    CHECK(screen.field.text == "огонь");
  }
  SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

TEST_CASE("a text field shows a composition at its caret, and keeps only what is committed") {
  Driver window;
  const Listener& screen = window.open<Listener>(true);
  window.type("ab");
  window.key(SDLK_LEFT);
  const Rect caret = window.ui().caret().value();
  compose(window, "ほのお");
  CHECK(window.shows("aほのおb"));
  CHECK(std::abs(window.ui().caret()->x - caret.x) < 2);
  window.key(SDLK_RETURN);
  CHECK_FALSE(screen.entered);
  CHECK(screen.field.text == "ab");
  window.type("炎");
  CHECK(window.shows("a炎b"));
  CHECK(screen.field.text == "a炎b");
}
