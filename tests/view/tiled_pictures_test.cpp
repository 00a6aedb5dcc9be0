// Draws Tiled maps, and compares them with what Tiled's own `tmxrasterizer` draws.
#include <SDL_image.h>
#include <fmt/core.h>

#include <cstdlib>

#include "gridstep/io/scenario.hpp"
#include "gridstep/io/tiled.hpp"
#include "gridstep/sim/battle.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "view/board/landscape.hpp"
#include "view/driver.hpp"

using namespace gridstep;
using namespace gridstep::view;

namespace {

constexpr std::uint32_t magenta = 0xFFFF00FF;

/// Blocks of 8 pixels, each in a colour of its own, so that any shift, flip or wrong piece shows.
void write_blocks(const std::filesystem::path& file, int width, int height, bool with_magenta) {
  const auto surface = make_surface(width, height);
  auto* pixel = static_cast<std::uint32_t*>(surface->pixels);
  for (int at = 0; at < width * height; ++at) {
    const auto block = static_cast<std::uint32_t>(at % width / 8 + at / width / 8 * 17 + width);
    pixel[at] = with_magenta && block % 2 == 0 ? magenta : 0xFF000000 | block * 2'654'435'761U >> 8;
  }
  IMG_SavePNG(surface.get(), file.c_str());
}

struct DrawnMap {
  std::string name;
  std::string tileset;  ///< From 20 on. The first has six tiles of 16 by 16.
  std::string layers;   ///< Over a floor of the first tile.
  std::string header = "orientation='orthogonal' tilewidth='16' tileheight='16'";
  Point first_middle{8, 8};  ///< Of the cell 0,0, in Tiled's picture.
};

std::string sheet(const std::string& attributes, const std::string& inside) {
  return fmt::format("<tileset firstgid='20' name='b' {}>{}</tileset>", attributes, inside);
}

std::string one_tile(unsigned gid, const std::string& attributes = "") {
  return fmt::format(
      "<layer width='4' height='4' {}><data encoding='csv'>0,0,0,0,0,0,0,0,0,{},0,0,0,0,3,0</data>"
      "</layer>",
      attributes, gid);
}

std::string scenery(const std::string& objects, const std::string& attributes = "") {
  return fmt::format("<objectgroup {}>{}</objectgroup>", attributes, objects);
}

std::vector<DrawnMap> drawn_maps() {
  const std::string small = "tilewidth='16' tileheight='16'";
  const std::string tall = sheet("tilewidth='32' tileheight='48'", "<image source='tall.png'/>");
  const std::string image = "<image source='sheet.png' width='48' height='32'/>";
  const std::string hexes =
      "orientation='hexagonal' tilewidth='16' tileheight='16' hexsidelength='8' ";
  return {
      {"an image with no width", sheet(small, "<image source='sheet.png'/>"), one_tile(24)},
      {"margin and spacing",
       sheet("tilewidth='16' tileheight='16' margin='4' spacing='8'", "<image source='tall.png'/>"),
       one_tile(21)},
      {"opacity", "", one_tile(5, "opacity='0.5'")},
      {"tint, through a group", "",
       "<group tintcolor='#ff8040'>" + one_tile(5, "tintcolor='#80ffff'") + "</group>"},
      {"a transparent colour", sheet(small, "<image source='keyed.png' trans='ff00ff'/>"),
       one_tile(20)},
      {"a tile offset", sheet(small, "<tileoffset x='8' y='-12'/>" + image), one_tile(22)},
      {"a large tile", tall, one_tile(20)},
      {"a large tile, turned", tall, one_tile(0xA000'0000U + 20)},
      {"a small tile", sheet("tilewidth='8' tileheight='8'", image), one_tile(23)},
      {"flips", "", one_tile(0xC000'0002U) + one_tile(0x2000'0002U, "opacity='0.5'")},
      {"an animation's first frame",
       sheet(small, image + "<tile id='0'><animation><frame tileid='2' duration='100'/>"
                            "<frame tileid='4' duration='100'/></animation></tile>"),
       one_tile(20)},
      {"cells that are not square",
       sheet("tilewidth='32' tileheight='16'", image),
       "<layer width='4' height='4'><data encoding='csv'>20,20,20,20,20,20,20,20,20,20,20,20,20,20,"
       "20,20</data></layer>",
       "orientation='orthogonal' tilewidth='32' tileheight='16'",
       {16, 8}},
      {"the render order", tall,
       "<layer width='4' height='4'><data encoding='csv'>0,0,0,0,0,0,0,0,20,20,0,0,0,20,0,0</data>"
       "</layer>",
       "orientation='orthogonal' tilewidth='16' tileheight='16' renderorder='left-up'"},
      {"tile objects", tall,
       scenery("<object gid='20' x='4' y='60'/><object gid='2147483650' x='20' y='40' width='32' "
               "height='32'/><object gid='4' x='0' y='16' visible='0'/>")},
      {"a turned object", tall, scenery("<object gid='20' x='8' y='8' rotation='90'/>")},
      {"an image layer", "", "<imagelayer opacity='0.75'>" + image + "</imagelayer>"},
      {"isometric",
       tall,
       one_tile(20) + scenery("<object gid='2' x='56' y='24'/>"),
       "orientation='isometric' tilewidth='16' tileheight='8'",
       {32, 4}},
      {"staggered",
       "",
       one_tile(5),
       "orientation='staggered' tilewidth='16' tileheight='8' staggeraxis='y' staggerindex='odd'",
       {8, 4}},
      {"hexes in columns", "", one_tile(5), hexes + "staggeraxis='x' staggerindex='even'", {8, 16}},
      {"hexes in rows", "", one_tile(0x3000'0005U), hexes + "staggeraxis='y' staggerindex='odd'"},
  };
}

std::shared_ptr<const Rules> import_map(const Folder& folder, const DrawnMap& map) {
  write_blocks(folder.path() / "sheet.png", 48, 32, false);
  write_blocks(folder.path() / "tall.png", 32, 48, false);
  write_blocks(folder.path() / "keyed.png", 16, 16, true);
  const auto file = folder.write(
      "m.tmx",
      fmt::format("<map version='1.8' width='4' height='4' {}><tileset firstgid='1' name='a' "
                  "tilewidth='16' tileheight='16'><image source='sheet.png'/></tileset>{}"
                  "<layer width='4' height='4'><data encoding='csv'>1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1"
                  "</data></layer>{}</map>",
                  map.header, map.tileset, map.layers));
  const Result<Import> imported = import_tiled(file, folder.path() / "s.xml");
  REQUIRE(to_string(imported.diagnostics()).empty());
  return *load_scenario(folder.write("s.xml", imported->scenario));
}

/// The board alone, with no interface.
struct DrawnBoard {
  DrawnBoard(const std::shared_ptr<const Rules>& rules, std::int64_t now) {
    const Battle battle(rules);
    const Query query = battle.query();
    Ui& ui = window.ui();
    ui.begin_frame({640, 400}, 1);
    camera.fit(ui, ui.bounds(), query, 64);
    const auto note = [&](int ms) { changes_in = std::min(changes_in.value_or(ms), ms); };
    Landscape(ui, *rules)
        .draw({.painter = ui, .camera = camera, .battle = query, .now = now, .changes_in = note});
    SDL_RenderFlush(ui.renderer());
  }

  Color at(Point point) {
    return window.app().display().pixel(static_cast<int>(point.x), static_cast<int>(point.y));
  }

  Driver window{640, 400};
  Camera camera;
  std::optional<int> changes_in;
};

int difference(Color a, Color b) {
  return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

}  // namespace

TEST_CASE("a Tiled map is drawn as Tiled draws it") {
  const DrawnMap map = GENERATE(from_range(drawn_maps()));
  INFO(map.name);
  const Folder folder;
  const auto rules = import_map(folder, map);
  const std::string command = fmt::format(
      "cd '{}' && QT_QPA_PLATFORM=offscreen tmxrasterizer --no-smoothing m.tmx t.png 2>log",
      folder.path().string());
  REQUIRE(std::system(command.c_str()) == 0);
  const Owned<SDL_Surface> loaded(IMG_Load((folder.path() / "t.png").c_str()));
  Owned<SDL_Surface> picture(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_ARGB8888, 0));
  const Point size{static_cast<float>(picture->w), static_cast<float>(picture->h)};
  const Raster theirs(std::move(picture));

  DrawnBoard ours(rules, 0);
  const Cell first = map.name == "staggered" ? Cell(0, 3) : Cell(0, 0);
  const float zoom = ours.camera.projection().shape().size().x * ours.camera.cell_size() /
                     static_cast<float>(rules->picture_layout.cell_width);
  int compared = 0, wrong = 0;
  for (float y = 1.5F; y < size.y; y += 4) {
    for (float x = 1.5F; x < size.x; x += 4) {
      const Color wanted = theirs.at({x / size.x, y / size.y});
      if (wanted.a < 255) continue;
      const Color found =
          ours.at(ours.camera.ground(first) + (Point{x, y} - map.first_middle) * zoom);
      ++compared;
      // The grid's lines darken a pixel by up to a fifth.
      if (std::min(difference(found, wanted), difference(found, wanted.darker(0.15F))) > 20)
        ++wrong;
    }
  }
  CHECK(compared >= 60);
  CHECK(wrong == 0);
}

TEST_CASE("an animated tile shows each frame for its time") {
  const auto maps = drawn_maps();
  const Folder folder;
  const auto rules =
      import_map(folder, *std::ranges::find(maps, "an animation's first frame", &DrawnMap::name));
  const auto shown = [&](std::int64_t now) {
    DrawnBoard board(rules, now);
    return std::pair(board.at(board.camera.ground({1, 2}) + Point{8, 8}).rgb(), board.changes_in);
  };
  CHECK(shown(30).second == 70);
  CHECK(shown(30) == shown(230));
  CHECK(shown(30).first != shown(130).first);
}
