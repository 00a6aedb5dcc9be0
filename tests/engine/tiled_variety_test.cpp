// Tiled's files as they come from real games: in JSON, with a project, and with objects anywhere.
#include <fmt/core.h>

#include <string>

#include "gridstep/io/save.hpp"
#include "gridstep/io/scenario.hpp"
#include "gridstep/io/tiled.hpp"
#include "io/save/saved_files.hpp"
#include "io/tiled/formats.hpp"
#include "io/tiled/tiled.hpp"
#include "platform/files.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"

using namespace gridstep;

namespace {

/// Each unit's id, cell and stats; or the faults.
std::string roll_call(const LoadedRules& loaded) {
  if (!loaded) return to_string(loaded.diagnostics());
  const Rules& rules = **loaded;
  std::string text;
  for (const Placement& unit : rules.placements) {
    text += fmt::format("{}@{} ", unit.id, to_string(unit.at));
    for (const auto& [stat, value] : unit.stats)
      if (rules.name(stat) != "max_hp") text += fmt::format("{}={} ", rules.name(stat), value);
  }
  return text;
}

LoadedRules follower_of(const Folder& folder, const std::string& map,
                        const std::string& more = "") {
  return load_scenario(folder.write(
      "s.xml",
      fmt::format("<scenario format='1'><unit-type id='orc'/>{}<map file='{}'/></scenario>", more,
                  map)));
}

std::string swapped(std::string text, std::string_view old, std::string_view with) {
  return text.replace(text.find(old), old.size(), with);
}

const std::string json_camp =
    R"({"type":"map", "width":3, "height":2, "tilewidth":16.0, "tileheight":16,
"tilesets":[{"firstgid":1, "source":"sets\\walls.tsx"}, {"firstgid":5, "source":"sets\/bog.tsj"}],
"layers":[{"type":"tilelayer", "data":[0, 1, 0,
  5, 0, 0], "width":3, "height":2},
{"type":"objectgroup", "name":"<!DOCTYPE", "objects":[
  {"id":1, "name":"R&D", "type":"orc", "x":0, "y":0, "properties":[
    {"name":"states", "type":"list", "value":[]},
    {"name":"stats", "type":"class", "value":{"hp":4, "flies":true}}]},
  {"id":2, "template":"sets\\boss.tj", "x":32, "y":32}]}]})";

void write_camp_sets(const Folder& folder) {
  folder.write("sets/walls.tsx", R"(<tileset><tile id="0" type="wall"><properties>
    <property name="blocks" value="all"/></properties></tile></tileset>)");
  folder.write("sets/bog.tsj", R"({"tilewidth":16, "tileheight":16, "tilecount":2, "columns":2,
    "image":"..\\art\\bog.png", "tiles":{"0":{"type":"bog"}, "1":{"type":"orc"}},
    "tileproperties":{"0":{"cost":3}}, "tilepropertytypes":{"0":{"cost":"int"}}})");
  folder.write("sets/boss.tj", R"({"type":"template", "tileset":{"firstgid":1, "source":"bog.tsj"},
    "object":{"gid":2, "name":"boss", "properties":[{"name":"hp", "type":"int", "value":30}]}})");
  folder.write("art/bog.png", "");
}

}  // namespace

TEST_CASE("an object on another or outside the map is left out with a warning") {
  const Folder folder;
  const auto map = folder.write("m.tmx", *read_file("tests/faults/tiled/two_on_a_cell.tmx"));
  const Result<Import> imported = import_tiled(map, folder.path() / "i.xml");
  REQUIRE(imported);
  CHECK(roll_call(load_scenario(folder.write("i.xml", imported->scenario))) == "first@1,0 ");
  const LoadedRules followed = follower_of(folder, "m.tmx");
  CHECK(roll_call(followed) == "first@1,0 ");
  for (const Diagnostics& told : {imported.diagnostics(), followed.diagnostics()}) {
    CHECK_THAT(to_string(told),
               Says("m.tmx:4: warning: the orc 'second' (object 2) is left out: it "
                    "is at 1,0, which is occupied by the orc 'first'"));
    CHECK_THAT(to_string(told), Says("m.tmx:5: warning: the orc 'stray' (object 3) is left out: it "
                                     "is outside the map, at 13,0"));
  }
  CHECK(roll_call(follower_of(folder, "m.tmx",
                              "<unit id='me' type='orc' team='player' at='1,0'/>")) == "me@1,0 ");
}

TEST_CASE("an object in a wall is left out, by the terrain that the scenario ends with") {
  const Folder folder;
  write_camp_sets(folder);
  folder.write("m.tmj", swapped(json_camp, R"("x":0)", R"("x":16)"));
  CHECK(roll_call(follower_of(folder, "m.tmj")) == "boss@2,1 hp=30 ");
  CHECK_THAT(roll_call(follower_of(folder, "m.tmj", "<terrain id='wall' blocks='walk'/>")),
             Says("R_D@1,0"));
  const LoadedRules solid =
      follower_of(folder, "m.tmj", "<terrain id='ground' blocks='sight, Move'/>");
  CHECK(roll_call(solid).empty());
  CHECK_THAT(to_string(solid.diagnostics()), Says("at 2,1, inside 'ground'"));
}

TEST_CASE("an object of a large type takes all its cells, or is left out") {
  const Folder folder;
  folder.write("m.tmx", R"(<map width="5" height="3" tilewidth="8" tileheight="8">
    <tileset firstgid="1" tilewidth="8" tileheight="8"><tile id="0" type="ogre"/></tileset>
    <objectgroup><object name="shape" type="ogre" width="16" height="16"/>
    <object name="under" type="orc" x="8" y="8"/>
    <object name="tile" gid="1" x="16" y="24" width="16" height="16"/>
    <object name="rim" type="ogre" x="32"/></objectgroup></map>)");
  const LoadedRules rules = follower_of(
      folder, "m.tmx", "<unit-type id='big' size='2'/><unit-type id='ogre' extends='big'/>");
  CHECK(roll_call(rules) == "shape@0,0 tile@2,1 ");
  CHECK_THAT(to_string(rules.diagnostics()), Says("is at 1,1, which is occupied by the ogre"));
  CHECK_THAT(to_string(rules.diagnostics()), Says("covers 5,0, which is outside the map"));
}

TEST_CASE("an object far out on an infinite map is left out") {
  const Folder folder;
  folder.write("m.tmx", R"(<map width="1" height="1" tilewidth="8" tileheight="8" infinite="1">
    <objectgroup><object name="a" type="orc"/><object name="far" type="orc" x="80000"/>
    <object name="b" type="orc" x="16"/></objectgroup></map>)");
  CHECK(roll_call(follower_of(folder, "m.tmx")) == "a@0,0 b@2,0 ");
}

TEST_CASE("hexes of odd sizes are spaced as the Tiled that saved them spaces them") {
  const Folder folder;
  const std::string map = *read_file("tests/faults/tiled/odd_hexes.tmx");
  const auto saved_by = [&](const std::string& version) {
    folder.write("m.tmx", swapped(map, "1.11.0", version));
    return roll_call(follower_of(folder, "m.tmx"));
  };
  for (const char* version : {"1.11.0", "1.10.1", ""})
    CHECK(saved_by(version) == "c2@2,0 c8@8,0 c14@14,0 c20@20,0 c26@26,0 ");
  for (const char* version : {"1.10.0", "1.9.2", "2018.05.01"})
    CHECK_THAT(saved_by(version), Says("c26@27,0"));

  folder.write("m.tmx", R"(<map orientation="hexagonal" width="3" height="30" tilewidth="29"
    tileheight="31" hexsidelength="15" staggeraxis="y"><objectgroup>
    <object name="r26" type="orc" x="42" y="613.5"/></objectgroup></map>)");
  CHECK(roll_call(follower_of(folder, "m.tmx")) == "r26@1,26 ");
}

TEST_CASE("Tiled's JSON and XML files mix, and a save opens without them") {
  const Folder folder;
  write_camp_sets(folder);
  folder.write("camp.json", "\uFEFF" + swapped(json_camp, "\n", "\r\n"));
  const LoadedRules loaded = follower_of(folder, "camp.json");
  const std::string units = "R_D@0,0 hp=4 flies=1 boss@2,1 hp=30 ";
  REQUIRE(roll_call(loaded) == units);
  const Rules& rules = **loaded;
  CHECK(rules.terrains[rules.map[1]].blocks == Terrain::all);
  CHECK(rules.terrains[rules.map[3]].cost == 3);
  CHECK(rules.picture_files == std::vector{(folder.path() / "art/bog.png").string()});
  CHECK(own_pictures(rules.sources) == std::vector{folder.path() / "art/bog.png"});

  Game game(*loaded);
  game.finish();
  const auto save = folder.write("save.xml", save_text(game));
  std::filesystem::remove(folder.path() / "camp.json");
  std::filesystem::remove_all(folder.path() / "sets");
  const Result<Game> reopened = load_game(save);
  REQUIRE(to_string(reopened.diagnostics()).empty());
  CHECK(reopened->battle().hash() == game.battle().hash());
  CHECK(reopened->rules().sources.at(1).text == json_camp);
}

TEST_CASE("a fault in a JSON map is told at its line") {
  const auto [old, with, words] = GENERATE(table<std::string, std::string, std::string>({
      {R"("width":3,)", R"("width":[3],)", ":1: error: 'width' must be a whole number"},
      {R"("width":3,)", R"("width":3, "width":4,)", ":1: error: 'width' is given twice"},
      {"bog.tsj", "boss.tj", ":2: error: "},
      {"bog.tsj", "boss.tj", "this is a Tiled template, not a tileset"},
      {"5, 0, 0]", "5, -1, 0]", ":4: error: '-1' is not a tile's number"},
      {"5, 0, 0]", "5, 0]", ":3: error: the layer's data holds 5 tiles"},
      {"5, 0, 0]", "5, null, 0, 0]", ":3: error: 'data' must be a list of numbers"},
      {"5, 0, 0]", "5, 0, 0,]", ":4: error: this is not well-formed JSON: unexpected ']'"},
      {"objectgroup", "things", ":5: error: a layer's 'type' must be"},
      {R"("objects":[)", R"("objects":[7,)", ":5: error: 'objects' must be a list of objects"},
      {R"("y":32})", "\n\"y\":1e12\n}", ":10: error: 'y' must be a number"},
      {R"("hp":4)", R"("hp":"many")", ":6: error: 'hp' must be a whole number"},
      {R"("value":[])", R"("value":)" + std::string(200, '['), ":7: error: the nesting is over"},
  }));
  const Folder folder;
  write_camp_sets(folder);
  folder.write("m.tmj", swapped(json_camp, old, with));
  CHECK_THAT(roll_call(follower_of(folder, "m.tmj")), Says(words));
}

TEST_CASE("a class's defaults come from the project, and yield to all else") {
  const Folder folder;
  folder.write("maps/m.tmx", R"(<map width="3" height="1" tilewidth="8" tileheight="8">
    <tileset firstgid="1"><tile id="0" type="Wall"/></tileset>
    <layer><data encoding="csv">0,0,1</data></layer>
    <objectgroup><properties><property name="team" value="player"/></properties>
      <object name="a" type="orc"/>
      <object name="b" type="orc" x="8"><properties><property name="hp" type="int" value="2"/>
        </properties></object></objectgroup></map>)");
  folder.write("game.tiled-project", R"({"propertyTypes":[
    {"type":"class", "name":"orc", "members":[{"name":"hp", "type":"int", "value":20},
      {"name":"move", "type":"int", "value":0}, {"name":"team", "type":"string", "value":"enemy"},
      {"name":"stats", "type":"class", "propertyType":"Stats", "value":{}}]},
    {"type":"class", "name":"Stats", "members":[{"name":"rage", "type":"int", "value":3}]},
    {"type":"class", "name":"Loop", "members":[
      {"name":"self", "type":"class", "propertyType":"Loop", "value":{}}]},
    {"type":"enum", "name":"Stops", "values":["all"]},
    {"type":"class", "name":"Wall", "members":[{"name":"blocks", "type":"string", "value":"all"}]}]})");
  CHECK(roll_call(follower_of(folder, "maps/m.tmx")) == "a@0,0 b@1,0 hp=2 ");
  const LoadedRules loaded =
      load_scenario(folder.write("s.xml", R"(<scenario format="1"><unit-type id="orc"/>
    <map file="maps/m.tmx" project="game.tiled-project"/></scenario>)"));
  const std::string units = "a@0,0 hp=20 rage=3 b@1,0 hp=2 rage=3 ";
  REQUIRE(roll_call(loaded) == units);
  const Rules& rules = **loaded;
  CHECK(rules.name(rules.placements[UnitId(0)].team) == "player");
  CHECK(rules.terrains[rules.map[2]].blocks == Terrain::all);
  CHECK_THAT(import_tiled(folder.path() / "maps/m.tmx", folder.path() / "i.xml",
                          folder.path() / "game.tiled-project")
                 ->scenario,
             Says(R"(hp="20")"));

  std::filesystem::remove(folder.path() / "game.tiled-project");
  CHECK(roll_call(load_scenario(rules.sources)) == units);
}
