// How sheets are drawn and played. Each frame is of one colour, so a pixel tells which is shown.
#include <SDL_image.h>
#include <fmt/core.h>

#include <functional>

#include "support/catch.hpp"
#include "support/folder.hpp"
#include "view/battle_driver.hpp"
#include "view/board/art.hpp"
#include "view/kit/bitmaps.hpp"
#include "view/shell_driver.hpp"

using namespace gridstep;
using namespace gridstep::view;

namespace {

void write_art(const std::filesystem::path& file, int width, int height,
               const std::function<std::uint32_t(int, int)>& argb_at) {
  const auto surface = make_surface(width, height);
  for (int at = 0; at < width * height; ++at)
    pixels_in(*surface)[at] = argb_at(at % width, at / width);
  IMG_SavePNG(surface.get(), file.c_str());
}

/// Red tells the frame, and a pixel of no frame has some green or blue.
std::uint32_t color_of_frame(int frame) { return 0xFF00'0000U | (frame + 1) * 0x10'0000U; }

enum HeroFrame {
  idle_0,
  idle_1,
  walk_0,
  walk_up_0,
  swing_0,
  swing_1,
  swing_2,
  hurt_0,
  die_0,
  die_1,
  chant_0,
  hero_frames
};

struct ArtFolder : Folder {
  ArtFolder() {
    write_art(path() / "hero.png", 8 * hero_frames, 16,
              [](int x, int) { return color_of_frame(x / 8); });
    write_art(path() / "tile.png", 8, 8,
              [](int x, int y) { return (x + y) % 2 == 0 ? 0xFF20'8020U : 0xFF40'A040U; });
    write("hero.sheet", R"(<sheet frame-size="8x16" pace="300">
      <tag name="Idle" from="1" to="2"/><tag name="walk" from="3"/><tag name="walk_up" from="4"/>
      <tag name="attack" from="5" to="7" blow="3"/><tag name="hurt" from="8"/>
      <tag name="die" from="9" to="10"/><tag name="chant" from="11"/></sheet>)");
    write("still.sheet", "<sheet picture='hero.png' frame-size='8x16' frames='1'/>");
  }

  /// Ada is on 0,2, beside an orc with 2 hp. `middle` is the glyph of 2,1.
  LoadedRules battle(const std::string& more = {}, const std::string& sprite = "hero.sheet",
                     char middle = '.') const {
    return load_scenario(write("a.xml", fmt::format(R"(<scenario format="1">
      <terrain id="moss" glyph="." sprite="tile.png"/><map>
        ....
        ..{}.
        ....</map>
      <ability id="jab" actions="0"><damage amount="1"/></ability>
      <unit-type id="man" sprite="{}" abilities="jab"><stats hp="2" move="3"/></unit-type>
      <unit id="ada" type="man" team="player" at="0,2"/>
      <unit id="orc" type="man" team="enemy" at="1,2"/>
      <unit id="imp" type="man" team="enemy" at="3,0"/>{}</scenario>)",
                                                    middle, sprite, more)));
  }
};

struct SheetDriver : BattleDriver {
  explicit SheetDriver(const LoadedRules& rules, int width = 640, int height = 400)
      : BattleDriver(rules, width, height) {
    wait(6000);
    wait(6000);
  }

  Color at(Point point) {
    return app().display().pixel(ui().pixels(point.x), ui().pixels(point.y));
  }
  /// By the side of its head, in the cell above, where no word floats. -1 if no frame is there.
  int frame_of(int unit) {
    const Point place = board().stage().actors()[UnitId(unit)].place;
    const Color color = at(board().camera().to_screen(place + Point{0.35F, -1.3F}));
    return color.g + color.b == 0 && color.r % 16 == 0 ? color.r / 16 - 1 : -1;
  }
  int shown_hp(int unit) { return board().stage().actors()[UnitId(unit)].hp; }
  void give(std::string_view line) {
    REQUIRE(selection().submit(*parse_command(playback().query(), line)));
    wait(0);
  }
};

}  // namespace

TEST_CASE("sprite sheets: a trimmed and a turned frame are put back as they were drawn") {
  const Folder folder;
  write_art(folder.path() / "a.png", 3, 2, [](int x, int y) { return color_of_frame(x + 3 * y); });
  Driver window(64, 64);
  const Sprite sprite = window.ui().sprites().own(folder.write("a.json", R"({"frames": [
    {"frame": {"x": 0, "y": 0, "w": 2, "h": 3}, "rotated": true, "trimmed": true,
     "spriteSourceSize": {"x": 1, "y": 1, "w": 2, "h": 3}, "sourceSize": {"w": 4, "h": 4}}]})"));
  const auto drawn = window.ui().sprites().rasterise(sprite, 4, 4, {});
  REQUIRE(drawn);
  std::string frames;
  for (const std::uint32_t pixel : pixels_in(*drawn))
    frames += pixel == 0 ? "." : std::to_string((pixel >> 20U & 15U) - 1);
  CHECK(frames == ".....25..14..03.");
}

TEST_CASE("sprite sheets: bitmaps take team colours, from the blues or a palette of their own") {
  const Folder folder;
  const std::vector<std::uint32_t> colors{0xFF3d7fe0, 0x802a569c, 0xFF808080, 0xFF404040};
  write_art(folder.path() / "a.png", 4, 1, [&](int x, int) { return colors[x]; });
  Driver window(64, 64);
  const auto in_red = [&](const std::filesystem::path& file) {
    Sprites& sprites = window.ui().sprites();
    const auto drawn = sprites.rasterise(sprites.own(file), 4, 1, {.team = Color{200, 0, 0}});
    return std::vector(pixels_in(*drawn).begin(), pixels_in(*drawn).end());
  };
  CHECK(in_red(folder.path() / "a.png") ==
        std::vector{0xFFc80000, 0x80890000, colors[2], colors[3]});
  CHECK(in_red(folder.write("a.sheet", "<sheet team-colors='#808080 #404040'/>")) ==
        std::vector{colors[0], colors[1], 0xFFc80000, 0xFF640000});
}

TEST_CASE("sprite sheets: the window sleeps but for the frames of idle clips") {
  const ArtFolder art;
  CHECK_FALSE(SheetDriver(art.battle("", "still.sheet")).app().sleep_ms());

  SheetDriver window(art.battle());
  CHECK(window.frame_of(0) == idle_0);
  REQUIRE(window.app().sleep_ms() == 300);
  window.wait(310);
  CHECK(window.frame_of(0) == idle_1);
  CHECK(window.app().sleep_ms() == 290);
  window.app().settings.reduced_motion = true;
  window.wait(0);
  CHECK(window.frame_of(0) == idle_0);
  CHECK_FALSE(window.app().sleep_ms());
}

TEST_CASE("sprite sheets: the blow waits for its frame at any speed, and dying plays out") {
  const ArtFolder art;
  SheetDriver window(art.battle());
  const int speed = GENERATE(1, 2);
  window.app().settings.animation_speed = static_cast<float>(speed);
  const auto pass = [&](int ms) { window.wait(ms / speed); };
  window.give("use ada jab orc");
  CHECK(window.frame_of(0) == swing_0);
  pass(580);
  CHECK(window.frame_of(0) == swing_1);
  CHECK(window.shown_hp(1) == 2);
  pass(40);
  CHECK(window.frame_of(0) == swing_2);
  CHECK(window.shown_hp(1) == 1);
  CHECK(window.frame_of(1) == hurt_0);
  pass(3000);

  window.give("use ada jab orc");
  pass(700);
  CHECK(window.frame_of(1) == die_0);
  pass(400);
  CHECK(window.frame_of(1) == die_1);
  window.selection().undo();
  window.wait(1200);
  CHECK((window.frame_of(1) == idle_0 || window.frame_of(1) == idle_1));
  CHECK(window.shown_hp(1) == 1);
}

TEST_CASE("sprite sheets: walking, a named tag and a counter within one cast each have a clip") {
  const ArtFolder art;
  SheetDriver window(art.battle(R"(
    <ability id="hex" range="9" cast-time="900ms" cast-animation="CHANT" release-animation="walk_up">
      <damage amount="1"/></ability>
    <unit-type id="witch" extends="man" abilities="hex"/>
    <unit id="eve" type="witch" team="player" at="3,2"/>)"));
  window.give("use eve hex orc");
  window.wait(800);
  CHECK(window.frame_of(3) == chant_0);
  window.wait(200);
  CHECK(window.frame_of(3) == walk_up_0);
  window.wait(3000);
  window.give("move ada 0,1");
  window.wait(50);
  CHECK(window.frame_of(0) == walk_up_0);
  window.wait(3000);

  Event counter{events::Damaged{UnitId(0), UnitId(1), 1, 1}};
  counter.ability = AbilityId(0);
  CHECK_FALSE(window.board().lead_up_to(counter));
  window.wait(599);
  CHECK_FALSE(window.board().lead_up_to(counter));
  window.wait(1);
  CHECK(window.board().lead_up_to(counter));
  CHECK(window.frame_of(1) == swing_2);
}

TEST_CASE("sprite sheets: an impact plays once, and terrain loops") {
  const ArtFolder art;
  art.write("boom.sheet", "<sheet picture='hero.png' frame-size='8' frames='3' pace='200'/>");
  SheetDriver window(art.battle(R"(
    <terrain id="pool" glyph="~" sprite="boom.sheet"/>
    <ability id="bomb" aim="cell" range="9" sprite="boom.sheet"><damage amount="1"/></ability>
    <unit-type id="sapper" abilities="bomb"/><unit id="eve" type="sapper" team="player" at="3,2"/>)",
                                "pawn", '~'));
  const auto red_on = [&](Cell cell) { return window.at(window.centre(cell)).r / 16 - 1; };
  CHECK(red_on({2, 1}) == 0);
  REQUIRE(window.app().sleep_ms() == 200);
  window.wait(200);
  CHECK(red_on({2, 1}) == 1);
  window.give("use eve bomb 3,0");
  window.wait(400);
  CHECK(window.at(window.centre({3, 0})) == Color::from_rgb(color_of_frame(1)));
  window.wait(600);
  CHECK(window.at(window.centre({3, 0})).g > 0);
}

TEST_CASE("sprite sheets: a tall sprite has room above the board, and takes no click") {
  const ArtFolder art;
  SheetDriver window(art.battle(R"(<unit id="eve" type="man" team="player" at="3,1"/>)"));
  const Camera& camera = window.board().camera();
  CHECK(camera.square(Cell(3, 0)).y - camera.cell_size() >= camera.view().y);
  CHECK(window.frame_of(2) == idle_0);
  CHECK(camera.cell_at(window.centre({0, 1})) == Cell(0, 1));
}

TEST_CASE("sprite sheets: pixel art is even and has no seam, at each zoom and size of window") {
  const ArtFolder art;
  SheetDriver window(art.battle(), GENERATE(640, 811), GENERATE(400, 733));
  Camera& camera = window.board().camera();
  for (const int steps : {0, 1, -1}) {
    camera.zoom(steps, window.centre({1, 0}));
    camera.jump_to(camera.place({1, 0}));
    window.wait(0);
    const Rect first = camera.square(Cell(0, 0));
    const int side = window.ui().pixels(first.w), pixel = side / 8;
    REQUIRE(side % 8 == 0);
    int wrong = 0;
    for (int x = 0; x < 2 * side; ++x) {
      const Color color = window.app().display().pixel(window.ui().pixels(first.x) + x,
                                                       window.ui().pixels(first.y));
      wrong += color.rgb() != (x / pixel % 2 == 0 ? 0x20'8020U : 0x40'A040U) ? 1 : 0;
    }
    CHECK(wrong == 0);
  }
}

TEST_CASE("sprite sheets: the window tells of one at fault, and follows it as it is mended") {
  const Folder home;
  ShellDriver window(home.path());
  std::filesystem::copy("tests/faults/looks", window.content.path() / "looks",
                        std::filesystem::copy_options::recursive);
  window.drop(window.content.path() / "looks/bad_art.xml");
  CHECK(window.shows("hero.json:1: the sheet's picture 'hero.png' is missing"));
  write_art(window.content.path() / "looks/art/hero.png", 192, 32,
            [](int x, int) { return color_of_frame(x / 32); });
  window.shell.look_for_changes(), window.shell.look_for_changes();
  window.wait(0);
  CHECK_FALSE(window.shows("hero.json"));
  CHECK(sprite_of(window.ui(), window.playback().query(), UnitId(1)).has("attack"));
}
