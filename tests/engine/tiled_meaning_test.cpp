// What a Tiled map comes to as a scenario, whether it is followed or imported.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "gridstep/io/scenario.hpp"
#include "gridstep/io/tiled.hpp"
#include "gridstep/play/script.hpp"
#include "io/tiled/geometry.hpp"
#include "io/tiled/image_size.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"

using namespace gridstep;

namespace {

/// A map of 3 by 2 cells, with a tileset of four tiles and no pictures.
struct SmallMap {
  std::string tiles;
  std::string body;
  std::string header = "tilewidth='16' tileheight='16'";

  std::string text() const {
    return fmt::format(
        "<map width='3' height='2' {}><tileset firstgid='1' tilecount='4'>{}</tileset>{}</map>",
        header, tiles, body);
  }
};

std::string with(const std::string& properties) {
  return "<properties>" + properties + "</properties>";
}

std::string tile_layer(const std::string& tiles, const std::string& attributes = "",
                       const std::string& inside = "") {
  return fmt::format("<layer {}>{}<data encoding='csv'>{}</data></layer>", attributes, inside,
                     tiles);
}

std::string one_orc(const std::string& properties, const std::string& place = "") {
  return fmt::format("<objectgroup>{}<object name='gor' type='orc' {}>{}</object></objectgroup>",
                     with("<property name='team' value='enemy'/>"), place, with(properties));
}

const std::string wall_tile =
    "<tile id='1' class='wall'>" + with("<property name='blocks' value='all'/>") + "</tile>";

struct Imported {
  explicit Imported(const SmallMap& map) {
    const Result<Import> made =
        import_tiled(folder.write("m.tmx", map.text()), folder.path() / "s.xml");
    warnings = to_string(made.diagnostics());
    INFO(warnings);
    REQUIRE(made);
    text = made->scenario;
    rules = *load_scenario(folder.write("s.xml", text));
  }

  std::string print(const std::string& expression) const {
    Game game(rules);
    std::string value;
    const Status status = run_script(game, "print " + expression,
                                     {"script", 1, [&](std::string_view line) { value = line; }});
    return value + to_string(status.diagnostics());
  }

  Folder folder;
  std::string text, warnings;
  std::shared_ptr<const Rules> rules;
};

}  // namespace

TEST_CASE("a class's members never overwrite an object's own properties, or each other") {
  const auto item = [](const std::string& name, int hp) {
    return fmt::format("<property name='{}' type='class'>{}</property>", name,
                       with(fmt::format("<property name='hp' type='int' value='{}'/>", hp)));
  };
  const std::string own = "<property name='hp' type='int' value='30'/>";
  const Imported both({.body = one_orc(item("armour", 2) + own + item("weapon", 1))});
  CHECK(both.print("gor.hp") == "30");
  CHECK_THAT(both.warnings, Says("'weapon.hp' is not used"));
  CHECK(Imported({.body = one_orc(item("armour", 2) + item("weapon", 1))}).print("gor.hp") == "10");
  const Imported stats({.body = one_orc(item("stats", 7) + item("weapon", 1))});
  CHECK(stats.print("gor.hp") == "7");
  CHECK_THAT(Imported({.body = one_orc(item("body", 7))}).warnings, Says("taken as plain 'hp'"));
}

TEST_CASE("a list property gives all of its items") {
  const Imported map(
      {.tiles = "<tile id='1' class='wall'>" +
                with("<property name='blocks' type='list'><item value='walk'/><item "
                     "value='sight'/></property>") +
                "</tile>",
       .body = tile_layer("0,2,0,0,0,0") +
               one_orc("<property name='states' type='list'><item value='On fire'/></property>")});
  CHECK(map.rules->terrains[map.rules->map[1]].blocks == (Terrain::walk | Terrain::sight));
  CHECK(map.print("has(gor,'On_fire')") == "1");
}

TEST_CASE("a layer's offset moves its tiles only when it is over half a cell") {
  const auto walls = [](int offset) {
    return Imported({.tiles = wall_tile,
                     .body = tile_layer("2,2,2,0,0,0", fmt::format("offsety='{}'", offset))});
  };
  CHECK(walls(-8).print("terrain(1,0)") == "wall");
  CHECK(walls(8).print("terrain(1,0)") == "wall");
  CHECK(walls(9).print("terrain(1,1)") == "wall");
  CHECK_THAT(walls(-9).warnings, Says("off the map (3 of them)"));
}

TEST_CASE("whatever a Tiled map says in vain gets a warning") {
  const std::string any = with("<property name='music' value='3'/>");
  const auto [map, words] = GENERATE_COPY(table<SmallMap, std::string>({
      {{.body = one_orc("<property name='guards' type='object' value='7'/>")}, "another object"},
      {{.tiles = "<tile id='0'>" + with("<property name='blocks' value='walk'/>") + "</tile>",
        .body = tile_layer("1,1,1,1,1,1")},
       "'blocks' is not used: a tile needs a class"},
      {{.tiles = "<tile id='0'><objectgroup><object/></objectgroup></tile>",
        .body = tile_layer("1,1,1,1,1,1")},
       "collision shapes"},
      {{.tiles = "<tile id='0' class='bog'>" + any + "</tile>", .body = tile_layer("1,0,0,0,0,0")},
       "'music' is not used"},
      {{.tiles = any}, "'music' is not used"},
      {{.body = any}, "'music' is not used"},
      {{.body = tile_layer("0,0,0,0,0,0", "", any)}, "'music' is not used"},
      {{.body = tile_layer("0,0,0,0,0,0", "parallaxx='0.5'")}, "parallax"},
      {{.body = tile_layer("0,0,0,0,0,0", "mode='multiply'")}, "'multiply'"},
      {{.body = tile_layer("0,0,0,0,0,0", "tintcolor='red'")}, "'red'"},
      {{.body = "<objectgroup><object x='32' width='-16'/></objectgroup>"}, "left out (1 "},
      {{.header = "orientation='oblique' tilewidth='8' tileheight='8'"}, "oblique"},
  }));
  const Imported imported(map);
  CHECK_THAT(imported.warnings, Says(words));
  CHECK(imported.text.find("guards") == std::string::npos);
}

TEST_CASE("a team's name may hold spaces, and a shape's size may be negative") {
  const Imported map({.body = one_orc("<property name='team' value='Red Army'/>",
                                      "x='32' y='32' width='-16' height='-16'")});
  CHECK(map.print("gor.team") == "Red_Army");
  CHECK(map.rules->placements[UnitId(0)].at == Cell(1, 1));
}

TEST_CASE("a file property is taken from the file that holds it") {
  const Folder folder;
  folder.write("maps/sets/s.tsx",
               "<tileset><tile id='0' class='orc'>" +
                   with("<property name='sprite' type='file' value='a/o.png'/>") +
                   "</tile></tileset>");
  const auto map =
      folder.write("maps/m.tmx",
                   "<map width='1' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' "
                   "source='sets/s.tsx'/><objectgroup><object gid='1' y='8'/></objectgroup></map>");
  CHECK_THAT(import_tiled(map, folder.path() / "s.xml")->scenario,
             Says("sprite=\"maps/sets/a/o.png\""));
  const LoadedRules followed = load_scenario(folder.write(
      "f.xml", "<scenario format='1'><unit-type id='orc'/><map file='maps/m.tmx'/></scenario>"));
  CHECK((*followed)->placements[UnitId(0)].looks.sprite == "sets/a/o.png");
}

TEST_CASE("hexagonal and isometric maps keep their shape, and their units' cells") {
  const auto [header, place, tag] = GENERATE(table<std::string, std::string, std::string>({
      {"orientation='hexagonal' tilewidth='32' tileheight='28' hexsidelength='16' staggeraxis='x'",
       "x='40' y='66'", R"(neighbours="6" stagger="odd-columns")"},
      {"orientation='hexagonal' tilewidth='28' tileheight='32' hexsidelength='16' "
       "staggerindex='even'",
       "gid='1' x='28' y='56' width='28' height='32'", R"(stagger="even-rows")"},
      {"orientation='isometric' tilewidth='64' tileheight='32'",
       "x='32' y='32' width='32' height='32'", R"(view="isometric")"},
      {"orientation='isometric' tilewidth='64' tileheight='32'",
       "gid='1' x='64' y='64' width='64' height='96'", R"(view="isometric")"},
  }));
  const Imported map({.body = one_orc("", place), .header = header});
  CHECK_THAT(map.text, Says(tag));
  CHECK(map.rules->placements[UnitId(0)].at == Cell(1, 1));
  const LoadedRules followed = load_scenario(map.folder.write(
      "f.xml", "<scenario format='1'><unit-type id='orc'/><map file='m.tmx'/></scenario>"));
  CHECK((*followed)->grid.tiling == map.rules->grid.tiling);
  CHECK((*followed)->view == map.rules->view);
}

TEST_CASE("an infinite map of hexes that is cut at an odd line keeps its neighbours") {
  const Imported map(
      {.body = tile_layer("<chunk x='0' y='-1' width='1' height='2'>1,1</chunk>"),
       .header = "orientation='hexagonal' tilewidth='8' tileheight='8' infinite='1'"});
  CHECK(map.rules->grid.tiling == Tiling::even_rows);
}

TEST_CASE("a staggered map's diamonds are neighbours where they share a side") {
  const tiled::MapGeometry map{.orientation = tiled::Orientation::staggered,
                               .cell_width = 64,
                               .cell_height = 32,
                               .staggers_columns = GENERATE(false, true),
                               .staggers_even = GENERATE(false, true)};
  for (int y = -3; y < 4; ++y) {
    for (int x = -3; x < 4; ++x) {
      const tiled::Place next = map.restaggered(map.straightened({x, y}) + tiled::Place{1, 0});
      const tiled::Pixel way = map.middle(next) - map.middle({x, y});
      REQUIRE(std::pair(way.x, way.y) == std::pair(32., 16.));
      const tiled::Place found = map.place_at(map.middle({x, y}) + tiled::Pixel{-28, 1});
      REQUIRE(Cell(int(found.x), int(found.y)) == Cell(x, y));
    }
  }
  const Imported board({.header = "orientation='staggered' tilewidth='64' tileheight='32'"});
  CHECK(std::ranges::count(board.rules->map, board.rules->find<TerrainId>("ground")) == 6);
}

TEST_CASE("heights come from a tile's property, a layer's property, or a layer of their own") {
  const auto height = [](int level) {
    return with(fmt::format("<property name='Height' type='int' value='{}'/>", level));
  };
  const SmallMap map =
      GENERATE_COPY(SmallMap{.tiles = "<tile id='1'>" + height(3) +
                                      "</tile><tile id='2' class='hill'>" + height(1) + "</tile>",
                             .body = tile_layer("1,2,3,0,0,0")},
                    SmallMap{.body = tile_layer("0,1,1,0,0,0", "", height(1)) + "<group>" +
                                     height(3) + tile_layer("0,1,0,0,0,0") + "</group>"},
                    SmallMap{.body = tile_layer("1,4,2,0,0,0", "name='Heights' visible='0'")});
  const std::vector<std::uint8_t> wanted{0, 3, 1, 0, 0, 0};
  const Imported imported(map);
  CHECK(imported.rules->heights == wanted);
  CHECK_THAT(imported.warnings, !Says("is not used"));

  const auto follow = [&](const std::string& more) {
    return load_scenario(imported.folder.write(
        "f.xml", "<scenario format='1'><map file='m.tmx'/>" + more + "</scenario>"));
  };
  CHECK((*follow("<heights/>"))->heights == wanted);
  CHECK((*follow(""))->heights.empty());
  CHECK_THAT(to_string(follow("").diagnostics()), Says("add <heights/>"));
}

TEST_CASE("a picture's size is read from its header") {
  using namespace std::string_view_literals;
  const std::string_view header =
      GENERATE("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\x2c\0\0\0\x20"sv, "GIF89a\x2c\x01\x20\0"sv,
               "BM0123456789012345\x2c\x01\0\0\xe0\xff\xff\xff"sv,
               "\xff\xd8\xff\xe0\0\x04..\xff\xc0\0\x11\x08\0\x20\x01\x2c"sv);
  const auto size = tiled::image_size(header);
  REQUIRE(size);
  CHECK(std::pair(size->width, size->height) == std::pair(300, 32));
  CHECK_FALSE(tiled::image_size(header.substr(0, 7)));
}
