// Staged dialogue in the window, in a battle and between two.
#include <SDL_image.h>
#include <fmt/core.h>

#include <cstdint>
#include <vector>

#include "gridstep/io/scenario.hpp"
#include "support/catch.hpp"
#include "support/small_scenario.hpp"
#include "view/shell_driver.hpp"

using namespace gridstep;
using namespace gridstep::view;

namespace {

/// A battle whose portraits are each of one colour, so that they can be found on the screen.
class SceneDriver : public ScreenDriver {
 public:
  static constexpr std::uint32_t calm = 0xff00ff, angry = 0xffff00, radio = 0x00ffff,
                                 hall = 0x123456;

  explicit SceneDriver(const std::string& triggers, int width = 1280, int height = 720)
      : ScreenDriver(width, height) {
    app().handheld = height < 480;
    paint("ada.svg", calm), paint("ada-angry.svg", angry), paint("radio.svg", radio);
    paint("hall.svg", hall);
    art.write("broken.png", "not a picture");
    const Owned<SDL_Surface> two = make_surface(48, 32);
    const SDL_Rect second{24, 0, 24, 32};
    SDL_FillRect(two.get(), nullptr, 0xff000000 | calm);
    SDL_FillRect(two.get(), &second, 0xff000000 | angry);
    IMG_SavePNG(two.get(), (art.path() / "two.png").c_str());
    art.write("two.sheet", R"(<sheet picture="two.png" frames="2" pace="100">
        <tag name="glad" from="1" to="1"/><tag name="cross" from="2" to="2"/></sheet>)");
    std::string text = small::scenario(triggers, "<map>......</map>");
    text.insert(text.find(R"(id="ada")"), R"(portrait="ada.svg" )");
    const LoadedRules rules = load_scenario(art.write("battle.xml", text));
    if (!rules) throw std::runtime_error(to_string(rules.diagnostics()));
    open<HostScreen>(Game(*rules));
    wait(2000);
  }

  void paint(const std::string& name, std::uint32_t rgb) const {
    art.write(name, fmt::format("<svg xmlns='http://www.w3.org/2000/svg' width='30' height='40'>"
                                "<rect width='30' height='40' fill='#{:06x}'/></svg>",
                                rgb));
  }

  /// The rectangle that holds every pixel of that colour; empty if there is none.
  Rect place_of_color(std::uint32_t rgb) {
    const Point size = app().display().pixel_size();
    const auto width = static_cast<int>(size.x), height = static_cast<int>(size.y);
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(width) * height);
    SDL_RenderReadPixels(ui().renderer(), nullptr, SDL_PIXELFORMAT_ARGB8888, pixels.data(),
                         4 * width);
    int left = width, top = height, right = 0, bottom = 0;
    for (int at = 0; at < width * height; ++at) {
      if ((pixels[at] & 0xffffff) != rgb) continue;
      left = std::min(left, at % width), right = std::max(right, at % width + 1);
      top = std::min(top, at / width), bottom = std::max(bottom, at / width + 1);
    }
    if (right == 0) return {};
    return {ui().units(left), ui().units(top), ui().units(right - left), ui().units(bottom - top)};
  }
  bool has_color(std::uint32_t rgb) { return place_of_color(rgb).w > 0; }

  void read_on() { key(SDLK_RETURN), wait(2000); }
  void give(std::string_view line) {
    REQUIRE(selection().submit(*parse_command(playback().query(), line)));
    wait(2000), wait(2000);
  }
  bool in_history() { return dynamic_cast<BattleScreen*>(app().top()) == nullptr; }
  /// The texts that the history draws, with the screen under it left out.
  std::string history() {
    key(SDLK_BACKSPACE);
    REQUIRE(in_history());
    const std::vector<std::string>& texts = ui().texts();
    std::string read;
    for (auto text = std::ranges::find(texts.rbegin(), texts.rend(), "History").base();
         text != texts.end() && *text != ui().say("action.cancel") && *text != "Esc"; ++text)
      read += *text + ' ';
    key(SDLK_ESCAPE);
    return read;
  }

  Folder art;
};

std::string opening_with_looks(const std::string& looks) {
  return R"(<on event="battle-start">)" + looks + "</on>";
}

}  // namespace

TEST_CASE("portraits stand large on their sides, dim while another speaks, and leave") {
  const auto [width, height] = GENERATE(table<int, int>({{1280, 720}, {844, 390}}));
  SceneDriver window(opening_with_looks(R"(<scene backdrop="hall.svg">
      <say who="ada" side="right">One.</say><say name="Radio" portrait="radio.svg">Two.</say>
      <say who="ada" expression="angry">Three.</say><hide who="ada"/><say name="Radio">Four.</say>
      </scene>)"),
                     width, height);
  const Rect screen = window.ui().bounds(), ada = window.place_of_color(window.calm);
  CHECK(ada.h > screen.h / 2);
  CHECK(ada.x > screen.w / 2);
  CHECK(window.place_of_color(window.hall) == screen);
  const auto is_dimmed_ada = [&] {
    const Color dim = window.ui().color("listener");
    return window.has_color(dim.rgb() & window.calm);
  };

  window.read_on();
  CHECK(window.place_of_color(window.radio).right() < screen.w / 2);
  CHECK_FALSE(window.has_color(window.calm));
  CHECK(is_dimmed_ada());
  window.read_on();
  CHECK(window.place_of_color(window.angry) == ada);
  window.read_on();
  CHECK(window.has_color(window.radio));
  CHECK_FALSE(window.has_color(window.ui().color("listener").rgb() & window.angry));
  window.read_on();
  CHECK_FALSE(window.has_color(window.hall));
  CHECK(window.playback().ready());
}

TEST_CASE("a lone line shows an author's portrait large, and bad pictures give way") {
  SceneDriver window(opening_with_looks(R"(<say who="ada">One.</say><scene backdrop="broken.png">
      <say who="ada" portrait="broken.png" expression="none">Two.</say></scene>)"));
  CHECK(window.place_of_color(window.calm).h > 250);
  window.read_on();
  CHECK(window.shows("Two."));
  CHECK(window.place_of_color(window.calm).h > 250);
}

TEST_CASE("an expression picks a sheet's tag, and a sheet's tags do not run one into another") {
  SceneDriver window(opening_with_looks(R"(<scene><say name="Two" portrait="two.sheet">One.</say>
      <say name="Two" expression="cross">Two.</say></scene>)"));
  for (int frame = 0; frame < 4; ++frame) {
    window.wait(100);
    CHECK(window.has_color(window.calm));
  }
  window.read_on();
  const Rect cross = window.place_of_color(window.angry);
  CHECK(cross.h > 400);
  CHECK(window.ui().pixels(cross.w) % 24 == 0);
}

TEST_CASE("a long line takes a press for each page, however long it is") {
  const std::string speaker = GENERATE("ada", "orc");
  SceneDriver window(opening_with_looks(
      fmt::format("<say who='{}'>{}</say>", speaker, small::repeated("word{0} ", 500))));
  int presses = 0;
  for (; !window.playback().ready() && presses < 50; ++presses) window.read_on();
  CHECK(presses > 2);
  CHECK(window.playback().ready());
}

TEST_CASE("the history opens by every device, and does not go on to the next line") {
  SceneDriver window(opening_with_looks(
      "<scene><say>One.</say><say who='ada'>Two.</say><say>Three.</say></scene>"));
  window.read_on();
  const std::vector<std::function<void()>> ways{
      [&] { window.click("History"); }, [&] { window.wheel(1); }, [&] { window.key(SDLK_UP); },
      [&] { window.pad(SDL_CONTROLLER_BUTTON_DPAD_UP); },
      [&] { window.tap(window.place_of("History")); }};
  for (const auto& open_it : ways) {
    CAPTURE(&open_it - ways.data());
    window.point({400, 300});
    open_it();
    REQUIRE(window.in_history());
    window.key(SDLK_RETURN), window.click(Point{400, 400});
    window.key(SDLK_ESCAPE), window.wait(1000);
  }
  CHECK(window.history() == "One. Knight Two. ");
}

TEST_CASE("the history holds what was skipped, and follows undo and redo") {
  SceneDriver window(opening_with_looks("<say>One.</say><say>Two.</say>") + R"(<on event="stopped">
      <scene backdrop="hall.svg"><say>Three.</say></scene><say>Four.</say></on>)");
  window.click("Skip");
  window.wait(2000);
  CHECK(window.history() == "One. Two. ");
  window.give("move ada 1,0");
  CHECK(window.history() == "One. Two. Three. ");
  const bool under_backdrop = GENERATE(true, false);
  if (!under_backdrop) window.read_on();
  window.click("undo");
  window.wait(2000);
  CHECK_FALSE(window.has_color(window.hall));
  CHECK(window.history() == "One. Two. ");
  window.key(SDLK_r), window.wait(2000);
  CHECK(window.history() == "One. Two. Three. Four. ");
}

TEST_CASE(
    "the history opens at its end, scrolls to its start, and is whole in a game opened again") {
  SceneDriver window(opening_with_looks(small::repeated("<say>Line {0}.</say>", 60)));
  window.click("Skip");
  Game game(window.playback().battle().shared_rules());
  game.finish();
  window.app().pop();
  window.open<HostScreen>(std::move(game));
  window.wait(2000);
  window.key(SDLK_BACKSPACE);
  CHECK_FALSE(window.shows("Line 0."));
  window.point({600, 300});
  window.wheel(200);
  CHECK(window.shows("Line 0."));
  window.key(SDLK_PAGEDOWN);
  CHECK_FALSE(window.shows("Line 0."));
}

TEST_CASE(
    "a campaign's scenes come before a stage's text, and keep their place when it is edited") {
  const Folder home;
  ShellDriver window(home.path());
  window.edit("campaign.xml", "A wolf holds",
              "<scene><say who='ada'>One.</say><say>Two.</say></scene>"
              "<scene><say>Three.</say></scene>A wolf holds");
  window.edit("campaign.xml", "The road is open.", "<scene><say>Last.</say></scene>Open.");
  window.click("Campaign");
  CHECK(window.shows("One."));
  CHECK_FALSE(window.ui().find("To battle"));
  window.click("Next");
  window.edit("campaign.xml", "Two.", "Second.");
  CHECK(window.shows("Second."));
  window.click("Skip");
  CHECK(window.shows("A wolf holds"));
  window.click("action.history");
  CHECK(window.shows("Three."));
  window.key(SDLK_ESCAPE);
  window.click("To battle");
  CHECK(window.in_battle());
}
