#include <fstream>

#include "driver.hpp"
#include "support/catch.hpp"
#include "view/kit/bidi.hpp"

using namespace gridstep;
using namespace gridstep::view;

namespace {

namespace fs = std::filesystem;

/// One of each widget.
struct SampleForm : Screen {
  using Screen::Screen;

  void draw(Ui& ui) override {
    Rect column{40, 40, 420, 600};
    std::vector<Button> items;
    items.reserve(6);
    for (int i = 0; i < 6; ++i) {
      items.push_back({.label = "Item " + std::to_string(i),
                       .on_press = [this, i] { chosen = i; },
                       .enabled = i != 1});
    }
    ui.menu(column.cut_top(ui.menu_height(3), 6), std::move(items), scroll);
    ui.slider(column.cut_top(40, 6), {.label = "Volume",
                                      .value = volume,
                                      .most = 10,
                                      .step = 1,
                                      .on_change = [this](float value) { volume = value; }});
    ui.toggle(column.cut_top(40, 6), "Sound", sound);
    ui.text_field(column.cut_top(40, 6), name, "Name", [this] { entered = name.text; });
  }
  void input(const Input& input) override {
    if (input.cancels()) app_.pop();
  }

  int chosen = -1;
  int scroll = 0;
  float volume = 5;
  bool sound = false;
  TextField name;
  std::string entered;
};

/// A copy of the shipped XML in which one file is replaced.
Result<Skin> skin_with(const std::string& file, const std::string& text) {
  const fs::path folder =
      fs::temp_directory_path() / ("gridstep-skin-" + std::to_string(SDL_GetPerformanceCounter()));
  fs::copy(data_directory() / "ui", folder);
  std::ofstream(folder / file) << text;
  auto skin = Skin::load(folder);
  fs::remove_all(folder);
  return skin;
}

}  // namespace

TEST_CASE("widgets answer the mouse") {
  Driver window;
  const SampleForm& form = window.open<SampleForm>();
  window.click("Item 1");
  CHECK(form.chosen == -1);
  window.click("Item 2");
  CHECK(form.chosen == 2);
  window.wheel(-9);
  CHECK(form.scroll == 3);
  window.click("Item 5");
  CHECK(form.chosen == 5);

  window.mouse({400, 200}, true);
  window.point({900, 500});
  window.mouse({900, 500}, false);
  CHECK(form.volume == 10);
  window.click("Sound");
  CHECK(form.sound);
  window.click({900, 500}, SDL_BUTTON_RIGHT);
  CHECK(window.app().depth() == 0);
}

TEST_CASE("widgets answer the keyboard, and typed letters are no commands") {
  Driver window;
  const SampleForm& form = window.open<SampleForm>();
  for (int i = 0; i < 4; ++i) window.key(SDLK_DOWN);
  window.key(SDLK_RETURN);
  CHECK(form.chosen == 4);
  CHECK(form.scroll == 2);
  window.key(SDLK_TAB);
  window.key(SDLK_TAB);
  window.key(SDLK_LEFT);
  CHECK(form.volume == 4);

  window.key(SDLK_DOWN);
  window.key(SDLK_DOWN);
  window.type("Жук {0}я");
  window.key(SDLK_SPACE);
  CHECK(form.entered.empty());
  window.key(SDLK_BACKSPACE);
  window.key(SDLK_HOME);
  window.key(SDLK_DELETE);
  window.key(SDLK_RETURN);
  CHECK(form.entered == "ук {0}");
}

TEST_CASE("widgets answer a gamepad, whose stick repeats") {
  Driver window;
  const SampleForm& form = window.open<SampleForm>();
  window.pad_axis(SDL_CONTROLLER_AXIS_LEFTY, 30'000);
  window.wait(400);
  window.pad_axis(SDL_CONTROLLER_AXIS_LEFTY, 0);
  window.pad(SDL_CONTROLLER_BUTTON_A);
  CHECK(form.chosen == 2);

  for (int i = 0; i < 3; ++i) window.pad(SDL_CONTROLLER_BUTTON_DPAD_UP);
  for (const auto button :
       {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
        SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A}) {
    window.pad(button);
  }
  CHECK(form.entered == "ba");
  CHECK_FALSE(window.app().sleep_ms());
  CHECK(window.ui().skin().missing().empty());
}

TEST_CASE("text wraps within its width in any script, and ends in an ellipsis when cut") {
  Driver window;
  Fonts& fonts = window.ui().fonts();
  const std::string text =
      GENERATE("a few short words that need several lines", "Überlängenwortohnejedelückedarinnen",
               "Съешь же ещё этих мягких булок", "いろはにほへとちりぬるをわかよたれそつねならむ",
               "שלום עולם שלום עולם שלום עולם");
  std::string joined;
  for (const std::string& line : fonts.wrap({}, text, 90, 99)) {
    CHECK(fonts.width({}, line) <= 90);
    joined += line;
  }
  std::string letters = text;
  std::erase(letters, ' ');
  std::erase(joined, ' ');
  CHECK(without_direction_marks(joined) == letters);
  const auto cut = fonts.wrap({}, text, 90, 1);
  REQUIRE(cut.size() == 1);
  CHECK(cut[0].ends_with("…"));
  CHECK(fonts.width({}, cut[0]) <= 91);
}

TEST_CASE("a phrase's values stay text") {
  const auto skin =
      skin_with("text.xml", "<text><phrase id='Hit'>{b} hits\n  { A }</phrase></text>");
  REQUIRE(skin);
  CHECK(skin->say("hit", {{"a", "{b}"}, {"b", "%s {}"}}) == "%s {} hits {b}");
}

TEST_CASE("a fault in a ui file is reported with its line") {
  const auto [file, element, word] = GENERATE(table<std::string, std::string, std::string>({
      {"theme.xml", "<color id='a' value='red'/>", "not a colour"},
      {"theme.xml", "<color id='a' valeu='#fff'/>", "did you mean 'value'"},
      {"theme.xml", "<font id='a' size='12' face='wavy'/>", "bold"},
      {"layout.xml", "<size id='a' value='1,5'/>", "whole number"},
      {"layout.xml", "<color id='a' value='#fff'/>", "does not belong"},
      {"text.xml", "<phrase id='a'/><phrase id='A'/>", "twice"},
      {"keys.xml", "<bind action='a' keys='Ctrl+Whoosh'/>", "not a key"},
      {"keys.xml", "<bind action='a' pad='a'/><bind action='b' pad='A'/>", "already bound"},
  }));
  const auto skin = skin_with(file, "<ui>\n" + element + "</ui>");
  REQUIRE_FALSE(skin);
  const std::string message = to_string(skin.diagnostics());
  INFO(message);
  CHECK(message.find(file + ":2: error: ") != std::string::npos);
  CHECK(message.find(word) != std::string::npos);
}

TEST_CASE("every action has a name to show") {
  Driver window;
  const Skin& skin = window.ui().skin();
  for (const std::string& action : skin.bindings().actions()) {
    INFO(action);
    CHECK(skin.has_phrase("action." + action));
  }
}

TEST_CASE("a window opens no larger than the screen") {
  SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);  // Its screen is 1024 by 768.
  const auto display = Display::open_window(1280, 720);
  REQUIRE(display);
  CHECK((*display)->pixel_size().x == 1024);
  CHECK((*display)->pixel_size().y == 720);
}
