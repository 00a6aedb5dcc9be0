#include "io/tiled/tiled.hpp"

#include <fmt/core.h>

#include <map>

#include "support/catch.hpp"

using namespace gridstep;

namespace {

// Tiles 1 to 4 are grass, a wall, a flower with no class and a knight. Any file will do as the
// picture, since it is only looked for.
const std::string tileset =
    R"(<tileset tilewidth="16" tileheight="16" tilecount="4" columns="2" margin="1" spacing="2">
  <image source="LICENSE"/>
  <tile id="0" type="grass"/>
  <tile id="1" class="wall"><properties><property name="blocks" value="all"/></properties></tile>
  <tile id="3" type="knight"><properties>
    <property name="hp" type="int" value="7"/><property name="move" type="int" value="2"/>
  </properties></tile>
</tileset>)";

/// A map of 3 by 2 cells whose `body` starts on line 2.
std::string tmx(const std::string& body, const std::string& attributes = "") {
  return fmt::format(
      R"(<map width="3" height="2" tilewidth="16" tileheight="16" {}><tileset firstgid="1" source="set.tsx"/>
{}</map>)",
      attributes, body);
}

std::string csv(const std::string& tiles, const std::string& attributes = "") {
  return fmt::format(R"(<layer {}><data encoding="csv">{}</data></layer>)", attributes, tiles);
}

std::string packed(const std::string& compression, const std::string& text) {
  return fmt::format("<layer><data encoding='base64' compression='{}'>\t{} </data></layer>",
                     compression, text);
}

std::string objects(const std::string& list) { return "<objectgroup>" + list + "</objectgroup>"; }

Result<TiledMap> read(const std::string& map, std::map<std::string, std::string> files = {}) {
  files.emplace("m.tmx", map);
  files.emplace("set.tsx", tileset);
  return read_tiled("m.tmx", [&](const std::filesystem::path& path) -> Result<XmlDocument> {
    auto file = files.extract(path.string());  // So a second reading fails.
    if (!file) return Diagnostic{path.string(), 0, "no such file"};
    return parse_xml(file.mapped(), path.string());
  });
}

/// The first letter of each cell's class, or the faults.
std::string drawn(const Result<TiledMap>& map) {
  if (!map) return to_string(map.diagnostics());
  std::string text;
  for (std::size_t i = 0; i < map->cells.size(); ++i) {
    if (i > 0 && i % map->width == 0) text += '/';
    text += (map->terrains[map->cells[i]].name + '.').front();
  }
  return text;
}

std::string listed(const TiledProperties& properties) {
  std::string text;
  for (const TiledProperty& property : properties)
    text += fmt::format("{}={}@{} ", property.name, property.value, property.origin.file);
  return text;
}

}  // namespace

TEST_CASE("every encoding of a Tiled layer gives the same map") {
  const std::string layer = GENERATE(
      csv("\r\n1,2147483650,0,\r\n3, 1,2\r\n"),
      std::string(
          R"(<layer><data><tile gid="1"/><tile gid="2147483650"/><tile/><tile gid="3"/><tile gid="1"/><tile gid="2"/></data></layer>)"),
      packed("", "AQAAAAIAAIAAAAAAAwAAAAEAAAACAAAA"),
      packed("zlib", "eJxjZGBgYGJgaABSDMxAzAjhMwAACQwAig=="),
      packed("gzip", "H4sIAAAAAAACA2NkYGBgYmBoAFIMzEDMCOEzAACGCJtDGAAAAA=="),
      packed("zstd", "KLUv/QRYwQAAAQAAAAIAAIAAAAAAAwAAAAEAAAACAAAABjSm5w=="));
  const auto map = read(tmx(layer));
  REQUIRE(drawn(map) == "gw./.gw");
  CHECK(map.diagnostics().empty());
  CHECK(map->pictures.at(1).flip_horizontal);
  CHECK(map->notes.at(0).find("open ground") != std::string::npos);
}

TEST_CASE("the topmost classed tile wins, through groups and hidden layers") {
  const auto map =
      read(tmx(csv("1,1,1,1,1,2") + "<group><group visible='0'>" + csv("0,2,0,0,0,1") + "</group>" +
               csv("3,3,0,0,0,0") + "</group>" + csv("2,0,0,0,0,2", "offsety='16'")));
  REQUIRE(drawn(map) == "gwg/wgg");
  CHECK(map->pictures.size() == 10);
}

TEST_CASE("a tile's picture is cut from its sheet, with its flips") {
  const auto map = read(
      tmx(csv(fmt::format("{},{},{},{},0,0", 0x8000'0001, 0x4000'0002, 0x2000'0003, 0x1000'0004))));
  REQUIRE(drawn(map) == "gw./k..");
  std::string text;
  for (const TilePicture& tile : map->pictures)
    text += fmt::format("{},{} {:d}{:d}{:d}; ", tile.x, tile.y, tile.flip_horizontal,
                        tile.flip_vertical, tile.flip_diagonal);
  CHECK(text == "1,1 100; 19,1 010; 1,19 001; 19,19 000; ");
}

TEST_CASE("a sheet has all the tiles that fit in it, though its count is out of date") {
  const std::string grown = R"(<tileset firstgid="5" tilewidth="16" tileheight="16" tilecount="1">
    <image source="LICENSE" width="32" height="32"/></tileset>)";
  CHECK(drawn(read(tmx(grown + csv("8,1,0,0,0,0")))) == ".g./...");
  CHECK_THAT(drawn(read(tmx(grown + csv("9,1,0,0,0,0")))), Says("no tileset has the tile 9"));
}

TEST_CASE("a tileset may have a file for each tile, and a missing one is a warning") {
  const auto map =
      read(tmx(R"(<tileset firstgid="5" source="art/loose.tsx"/>)" + csv("5,14,14,0,0,1")),
           {{"art/loose.tsx", R"(<tileset tilecount="2">
      <tile id="0" type="rock" x="4" width="8"><image source="../LICENSE" width="20" height="30"/></tile>
      <tile id="9"><image source="gone.png"/></tile></tileset>)"}});
  REQUIRE(drawn(map) == "r../..g");
  CHECK(map->picture_files == std::vector<std::string>{"LICENSE"});
  CHECK(map->pictures.at(0).x == 4);
  CHECK(map->pictures.at(0).width == 8);
  CHECK(map->pictures.at(0).height == 30);
  REQUIRE(map.diagnostics().size() == 1);
  CHECK(to_string(map.diagnostics())
            .starts_with("art/loose.tsx:3: warning: the picture 'art/gone.png'"));
}

TEST_CASE("an infinite map is cut down to its tiles, and its units move with it") {
  const auto map =
      read(tmx(csv(R"(<chunk x="-2" y="-2" width="2" height="2">0,0,0,2</chunk>
                                   <chunk x="0" y="0" width="2" height="2">0,1,0,0</chunk>
                                   <chunk x="9000" y="0" width="1" height="1">0</chunk>)") +
                   csv("") + objects(R"(<object type="imp" x="-0.5" y="3"><point/></object>)"),
               "infinite='1'"));
  REQUIRE(drawn(map) == "w../..g");
  CHECK(map->units.at(0).at == Cell(0, 1));
}

TEST_CASE("an object stands on the cell where Tiled shows it") {
  const std::string object = GENERATE(
      R"(x="16" y="16" width="16" height="16")", R"(x="31.9" y="16")",
      R"(x="13" y="18.5" width="16" height="16")",
      R"(gid="3" x="16" y="32" width="16" height="16")", R"(gid="2147483651" x="16" y="32")",
      R"(gid="3" x="16" y="32" width="32" height="48")",
      R"(gid="3" x="16" y="16" width="16" height="16" rotation="90")",
      R"(gid="5" x="24" y="24" width="16" height="16")");
  const auto map =
      read(tmx(R"(<tileset firstgid="5" objectalignment="center"><tile id="0"/></tileset>)" +
               objects("<object class='imp' " + object + "/>")));
  INFO(object);
  CHECK(map->units.at(0).at == Cell(1, 1));
}

TEST_CASE("an object inherits from its layer, its tile and its template, in that order") {
  const auto map = read(tmx(R"(<group offsetx="16"><objectgroup offsety="16">
      <properties><property name="Team" value="player"/><property name="depth" value="3"/></properties>
      <object template="units/ada.tx" x="0" y="16"><properties>
        <property name="stats" type="class"><properties><property name="mana" type="int" value="1"/></properties></property>
      </properties></object>
      <object template="units/ada.tx" name="Bors" type="squire" x="16" y="16"/>
      <object name="no class"/><object type="zone"><polygon points="0,0 9,9 0,9"/></object>
    </objectgroup></group>)"),
                        {{"units/ada.tx", R"(<template><tileset firstgid="11" source="../set.tsx"/>
      <object name="Ada" gid="14"><properties><property name="move" type="int" value="5"/></properties></object></template>)"}});
  REQUIRE(drawn(map) == ".../...");
  REQUIRE(map->units.size() == 2);
  CHECK(map->units[0].name + map->units[0].type == "Adaknight");
  CHECK(map->units[0].at == Cell(1, 1));
  CHECK(listed(map->units[0].properties) ==
        "team=player@m.tmx hp=7@set.tsx move=5@units/ada.tx mana=1@m.tmx ");
  CHECK(map->units[1].name + map->units[1].type == "Borssquire");
}

TEST_CASE("a fault in a Tiled map is reported once, at its line") {
  const auto [body, words] = GENERATE(table<std::string, std::string>({
      {csv("1,1,1,1,1"), "holds 5 tiles"},
      {csv("1,1,1,1,1,1,1"), "more tiles"},
      {csv("1,1,-1,1,1,1"), "'-1'"},
      {csv("1,1,4294967296,1,1,1"), "'4294967296'"},
      {csv("1,1,1,1,5,5"), "tile 5, at 1,1"},
      {csv("1", "width='100000' height='100000'"), "limit of 512"},
      {packed("", "AA*A"), "base64"},
      {packed("", "AAAA"), "middle of a tile"},
      {packed("lzma", "AAAA"), "'lzma'"},
      {packed("zlib", "eJxjZGBgYGJgaABSDMxAzAjhMwAACQ=="), "damaged"},
      {packed("zstd", "AAAA"), "damaged"},
      {packed("zlib", "eJztwTEBAAAAwqD1T20MH6AAAACAtwEPoAAB"), "more tiles"},
      {packed("zstd", "KLUv/QRYVAAAEAAAAQD7/znAAgIAEAACABAAA9QAANrKoMI="), "more tiles"},
      {"<tileset firstgid='5' source='gone.tsx'/>" + csv("9,9,9,9,9,9"), "'gone.tsx'"},
      {objects("<object template='gone.tx'/><object template='gone.tx'/>"), "'gone.tx'"},
      {objects("<object type='imp' x='1,5'/>"), "'1,5'"},
      {objects("<object gid='77'/>"), "'77'"},
  }));
  const auto map = read(tmx(body));
  INFO(drawn(map));
  CHECK(map.diagnostics().size() == 1);
  CHECK(drawn(map).starts_with("m.tmx:2: error: "));
  CHECK(drawn(map).find(words) != std::string::npos);
}

TEST_CASE("a Tiled map that is past a limit, or of an unknown orientation, is refused by name") {
  const auto times = [](int count, const std::string& text) {
    std::string all;
    for (int i = 0; i < count; ++i) all += text;
    return all;
  };
  const auto refused = [](const std::string& map, const std::string& words) {
    return drawn(read(map)).find(words) != std::string::npos;
  };
  CHECK(refused(tmx("", "orientation='conical'"), "'conical'"));
  CHECK(refused("<map width='513' height='1' tilewidth='8' tileheight='8'/>", "limit of 512x512"));
  CHECK(refused(tmx(csv(R"(<chunk x="-2000000000" y="0" width="1" height="1">1</chunk>
                           <chunk x="2000000000" y="0" width="1" height="1">1</chunk>)"),
                    "infinite='1'"),
                "4000000001x1"));
  CHECK(refused(tmx(objects(times(4097, "<object type='imp'/>"))), "limit of 4096 units"));
  CHECK(refused(tmx(times(17, csv("", "width='512' height='512'"))), "limit of 4194304 cells"));
}
