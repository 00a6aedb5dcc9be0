#include <fmt/core.h>

#include "gridstep/io/scenario.hpp"
#include "gridstep/io/tiled.hpp"
#include "gridstep/play/script.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"

using namespace gridstep;

namespace {

std::string fort(const std::string& hero_hp = "7") {
  return fmt::format(
      R"(<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
<tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="3" columns="3"><image source="tiles.png"/>
  <tile id="1" class="wall"><properties><property name="blocks" value="all"/></properties></tile>
  <tile id="2" type="Deep water"><properties><property name="cost" type="int" value="3"/></properties></tile>
</tileset>
<layer><data encoding="csv">1,2,1,1,3,1</data></layer>
<objectgroup>
  <object id="1" class="knight" name="Sir &lt;Ada&gt;" x="0" y="0" width="16" height="16"><properties>
    <property name="team" value="player"/><property name="hp" type="int" value="{}"/></properties></object>
  <object id="2" type="orc" gid="1" x="32" y="32" width="16" height="16"/>
</objectgroup></map>)",
      hero_hp);
}

std::string printed(const LoadedRules& rules, const std::string& expressions) {
  if (!rules) return to_string(rules.diagnostics());
  Game game(*rules);
  std::string text;
  const Status status = run_script(
      game, expressions, {"script", 1, [&](std::string_view line) { (text += line) += ' '; }});
  return text + to_string(status.diagnostics());
}

const std::string questions =
    "print terrain(0,0)\nprint terrain(1,0)\nprint terrain(1,1)\nprint Sir__Ada_.hp\nprint "
    "orc_2.y\nprint orc_2.team";

}  // namespace

TEST_CASE("an imported map stands by itself, and borrows its pictures") {
  const Folder folder;
  folder.write("maps/tiles.png", "");
  const Result<Import> imported =
      import_tiled(folder.write("maps/fort.tmx", fort()), folder.path() / "s.xml");
  REQUIRE(imported);
  CHECK(is_unedited_import(imported->scenario));
  CHECK_FALSE(is_unedited_import(" " + imported->scenario));
  const auto file = folder.write("s.xml", imported->scenario);
  CHECK((*load_scenario(file))->pictures.size() == 6);
  CHECK((*load_scenario(file))->placements[UnitId(0)].looks.name == "Sir <Ada>");
  std::filesystem::remove_all(folder.path() / "maps");
  CHECK(printed(load_scenario(file), questions) == "ground wall Deep_water 7 1 enemy ");
}

TEST_CASE("a followed map takes the scenario's definitions before its own") {
  const Folder folder;
  folder.write("fort.tmx", fort());
  const LoadedRules rules = load_scenario(folder.write("s.xml", R"(<scenario format="1">
    <terrain id="deep_water" blocks="walk"/><unit-type id="knight"/><unit-type id="orc"/>
    <map file="fort.tmx"/></scenario>)"));
  CHECK(printed(rules, questions) == "ground wall deep_water 7 1 enemy ");
  REQUIRE(rules);
  CHECK((*rules)->terrains[(*rules)->find<TerrainId>("wall")].blocks == Terrain::all);
  std::filesystem::remove(folder.path() / "fort.tmx");
  CHECK(printed(load_scenario((*rules)->sources), questions) == printed(rules, questions));
}

TEST_CASE("a fault in an imported unit is told at its line in the map") {
  const Folder folder;
  CHECK_THAT(to_string(import_tiled(folder.write("fort.tmx", fort("many")), "s.xml").diagnostics()),
             Says("fort.tmx:8: error: 'hp' must be a whole number"));
}
