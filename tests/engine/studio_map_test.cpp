// The studio's edits of a map, and its tools.
#include "gridstep/io/scenario.hpp"
#include "support/edited_project.hpp"
#include "tools/test_runner.hpp"

namespace gridstep::editing {
namespace {

std::string battle_on(const std::string& map) {
  return "<scenario format=\"1\">\n"
         "  <terrain id=\"grass\" glyph=\".\"/><terrain id=\"wall\" glyph=\"#\" blocks=\"all\"/>\n"
         "  <terrain id=\"less\" glyph=\"&lt;\"/><terrain id=\"ice\"/><unit-type id=\"pawn\"/>\n "
         " " +
         map + "\n</scenario>";
}

std::string hex_field(std::string_view stagger) {
  return battle_on("<map neighbours=\"6\" stagger=\"" + std::string(stagger) + "\">\n" +
                   ".#....\n#&lt;#...\n.#....\n......\n......\n......\n</map>");
}

constexpr std::string_view all_staggers[] = {"odd-columns", "even-columns", "odd-rows",
                                             "even-rows"};

TEST_CASE("painting finds its cells however the rows are written") {
  EditedProject project(battle_on("<include file=\"map.xml\"/>"));
  project.write(
      "map.xml",
      "<rules format='1'><map>.&lt;. <!-- a\n. -->. .<!--b-->.\n<![CDATA[..<]]></map></rules>");
  project.edit(Paint{Layer::terrain, {{2, 0}, {1, 1}, {0, 2}, {3, 0}, {-1, 0}}, "LESS"},
               Paint{Layer::terrain, {{1, 0}, {2, 2}}, "ice"});
  CHECK(
      project.bytes("map.xml") ==
      "<rules format='1'><map>.i&lt; <!-- a\n. -->. &lt;<!--b-->.\n<![CDATA[<.i]]></map></rules>");
  CHECK_THAT(project.bytes(), Says(R"(<terrain id="ice" glyph="i"/>)"));
  CHECK(project.errors().empty());
  CHECK_THAT(project.attempt({Paint{Layer::terrain, {{0, 0}}, "lava"}}), Says("no terrain 'lava'"));
}

TEST_CASE("a map gains heights when some of it is first raised") {
  EditedProject project(
      battle_on("<map>\n    ..\n    ..\n  </map>\n  <unit id=\"has an error\"/>"));
  project.edit(Paint{Layer::height, {{0, 0}}, "0"});
  CHECK(project.last.changes.empty());
  project.edit(Paint{Layer::height, {{1, 0}, {5, 5}}, "11"});
  CHECK_THAT(project.bytes(), Says("</map>\n  <heights>\n    0b\n    00\n  </heights>\n"));
  CHECK_THAT(project.attempt({Paint{Layer::height, {{0, 0}}, "36"}}), Says("from 0 to 35"));
}

TEST_CASE("a terrain's new glyph is written into its maps") {
  EditedProject project(battle_on("<map>.#.</map>"));
  project.edit(SetAttribute{project.the("wall"), "glyph", "&"});
  CHECK_THAT(project.bytes(), Says("<map>.&amp;.</map>"));
  CHECK_THAT(project.attempt({SetAttribute{project.the("wall"), "glyph", "."}}),
             Says("already stands for 'grass'"));
  CHECK_THAT(project.attempt({SetAttribute{project.the("wall"), "glyph", {}}}),
             Says("is on a map"));
}

TEST_CASE("a map that follows Tiled takes units, but no paint") {
  EditedProject project(
      R"(<scenario format="1"><map file="field.tmx"/><unit-type id="pawn"/></scenario>)");
  project.write("field.tmx",
                R"(<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="1"><tile id="0" class="wall">
<properties><property name="blocks" value="all"/></properties></tile></tileset>
<layer name="a" width="2" height="1"><data encoding="csv">1,0</data></layer></map>)");
  CHECK_THAT(project.attempt({Paint{Layer::terrain, {{0, 0}}, "wall"}}), Says("follows field.tmx"));
  CHECK_THAT(project.attempt({Resize{0, 0, -1, 0}}), Says("follows field.tmx"));
  project.edit(Create{project.at(), {"unit"}});
  CHECK(project.element(project.last.element.value()).get("at") == "1,0");
  CHECK(project.errors().empty());
}

TEST_CASE("the tools cover lines, rectangles and regions of the map") {
  EditedProject project(battle_on("<map neighbours=\"8\">\n..#.\n.#..\n#...\n</map>"));
  using Cells = std::vector<Cell>;
  const auto covered = [&](Tool tool, Cell from, Cell to) {
    Cells cells = *shape(project.workspace, project.path(), tool, Layer::terrain, from, to);
    std::ranges::sort(cells);
    return cells;
  };
  CHECK((covered(Tool::line, {-1, -1}, {2, 2}) == Cells{{0, 0}, {1, 1}, {2, 2}}));
  CHECK((covered(Tool::rectangle, {9, 2}, {3, 1}) == Cells{{3, 1}, {3, 2}}));
  CHECK((covered(Tool::fill, {}, {0, 0}) == Cells{{0, 0}, {1, 0}, {0, 1}}));
  CHECK(covered(Tool::fill, {}, {9, 9}).empty());

  for (const std::string_view stagger : all_staggers) {
    project.write("battle.xml", hex_field(stagger));
    const Grid grid = (*load_scenario(project.path()))->grid;
    CHECK(std::ssize(covered(Tool::line, {1, 1}, {4, 5})) == grid.distance({1, 1}, {4, 5}) + 1);
  }
}

TEST_CASE("what is pasted on hexes keeps its shape and its heights") {
  for (const std::string_view stagger : all_staggers) {
    INFO(stagger);
    EditedProject project(hex_field(stagger));
    project.edit(Paint{Layer::height, {{1, 1}}, "4"});
    const auto before = *load_scenario(project.path());
    const Grid grid = before->grid;
    const Clip clip = *copy(project.workspace, project.path(), {2, 2}, {0, 0});
    const std::vector<Cell> cells = *covers(project.workspace, project.path(), clip, {3, 3});
    project.edit(Paste{clip, {3, 3}});
    const auto after = *load_scenario(project.path());
    CHECK(cells.size() >= 7);
    for (const Cell cell : cells) {
      const int source = grid.index(grid.shifted({0, 0}, grid.heading({3, 3}, cell)));
      CHECK(after->map[grid.index(cell)] == before->map[source]);
      CHECK(after->heights[grid.index(cell)] == before->heights[source]);
    }
  }
}

TEST_CASE("hexes keep their neighbours when the map grows") {
  for (const std::string_view stagger : all_staggers) {
    EditedProject project(hex_field(stagger));
    const Grid before = (*load_scenario(project.path()))->grid;
    project.edit(Resize{1, 3, 0, 0, "grass"});
    const Grid after = (*load_scenario(project.path()))->grid;
    for (const Cell cell : {Cell(0, 1), Cell(1, 0), Cell(3, 2)})
      CHECK((after.heading({1, 3}, cell + Cell(1, 3)) == before.heading({0, 0}, cell)));
  }
}

TEST_CASE("all that names a cell moves with the ground") {
  const std::string before = battle_on(R"(<map>
    . # <!-- top -->
    . . <!-- bottom -->
  </map>
  <heights>12
34</heights>
  <facing/><item id="gem"/><heap at="1,1" items="gem"/><deploy><cell at="0,1"/></deploy>
  <unit id="a" name="Ada" type="pawn" team="player" at="0, 0" facing="1,0"/>
  <on event="moved" if="focus == cell(1, 1) and max(1,1) > 0"><at x="1" y="0"/></on>
  <win if="a.x == 1 and (a.y gt 0) and a.x - a.y lt 2 and a.x == 2 * a.y"/>
  <test>move a 0,1</test>)");
  const std::string after = battle_on(R"(<map>
    # # # #
    # # # #
    # . # # <!-- top -->
    # . . # <!-- bottom -->
    # # # #
  </map>
  <heights>0000
0000
0120
0340
0000</heights>
  <facing/><item id="gem"/><heap at="2,3" items="gem"/><deploy><cell at="1,3"/></deploy>
  <unit id="a" name="Ada" type="pawn" team="player" at="1, 2" facing="2,2"/>
  <on event="moved" if="focus == cell(2, 3) and max(1,1) > 0"><at x="2" y="2"/></on>
  <win if="a.x == 2 and (a.y gt 2) and a.x - a.y lt 2 and a.x == 2 * a.y"/>
  <test>move a 1,3</test>)");
  EditedProject project(before);
  project.edit(Resize{1, 2, 1, 1, "wall"});
  CHECK(project.bytes() == after);
  project.edit(Resize{-1, -2, -1, -1});
  CHECK(project.bytes() == before);

  CHECK_THAT(project.attempt({Resize{0, -1, 0, 0}}), Says("cut off the unit Ada, at 0,0"));
  CHECK_THAT(project.attempt({Resize{0, 0, -1, 0}}), Says("cut off a heap, at 1,1"));
  CHECK_THAT(project.attempt({Resize{-1, 0, 0, 0}}), Says("cut off a deployment cell, at 0,1"));
  CHECK_THAT(project.attempt({Resize{-2, 0, 5, 0, "wall"}}), Says("must stay"));
  CHECK_THAT(project.attempt({Resize{0, 0, 511, 0, "wall"}}), Says("at most 512"));
}

TEST_CASE("edges are drawn, redrawn and removed, however their cells were written") {
  const std::string map = "<map>...\n...</map>\n  ";
  EditedProject project(battle_on(map + "<edge terrain='ice' between='1, 0; 0,0'/>"));
  project.edit(
      PaintEdges{{{{0, 0}, {1, 0}}, {{2, 1}, {2, 0}}, {{2, 0}, {2, 1}}, {{2, 0}, {3, 0}}}, "wall"});
  CHECK(project.bytes() == battle_on(map + "<edge terrain='wall' between='1, 0; 0,0'/>\n"
                                           "  <edge between=\"2,0 2,1\" terrain=\"wall\"/>"));
  CHECK(project.errors().empty());
  project.edit(PaintEdges{{{{0, 0}, {1, 0}}, {{0, 1}, {1, 1}}}, ""});
  CHECK(project.bytes() == battle_on(map + "<edge between=\"2,0 2,1\" terrain=\"wall\"/>"));
  CHECK_THAT(project.attempt({PaintEdges{{{{0, 0}, {1, 1}}}, "wall"}}), Says("share a side"));
  CHECK_THAT(project.attempt({PaintEdges{{{{0, 0}, {1, 0}}}, "lava"}}), Says("no terrain 'lava'"));
}

TEST_CASE("a hex takes an edge on each of its six sides") {
  for (const std::string_view stagger : all_staggers) {
    EditedProject project(hex_field(stagger));
    PaintEdges around{.terrain = "wall"};
    for (const Cell cell : Footprint({2, 2}, {3, 3})) around.borders.push_back({{3, 3}, cell});
    project.edit(around);
    CHECK((*load_scenario(project.path()))->edges.size() == 6);
  }
}

TEST_CASE("owners are painted and filled, and a cell that loses one keeps its stats") {
  const std::string map = "<map>..#.</map>\n  <deploy><cell at=\"0,0\"/></deploy>\n  ";
  const std::string stats = "><stats loyalty=\"2\"/></cell>";
  EditedProject project(battle_on(map + "<cell at=\"1,0\"" + stats));
  const auto filled = [&] {
    return *shape(project.workspace, project.path(), Tool::fill, Layer::owner, {}, {0, 0});
  };
  CHECK(filled().size() == 2);
  project.edit(Paint{Layer::owner, {{0, 0}, {9, 0}}, "player"},
               Paint{Layer::owner, {{1, 0}}, "enemy"});
  CHECK(project.bytes() == battle_on(map + "<cell at=\"1,0\" owner=\"enemy\"" + stats +
                                     "\n  <cell at=\"0,0\" owner=\"player\"/>"));
  CHECK(filled().size() == 1);
  project.edit(Paint{Layer::owner, {{0, 0}, {1, 0}, {2, 0}}, ""});
  CHECK(project.bytes() == battle_on(map + "<cell at=\"1,0\"" + stats));
  CHECK_THAT(project.attempt({Paint{Layer::owner, {{0, 0}}, "gods"}}), Says("no team 'gods'"));
}

TEST_CASE("a new large unit goes where all of it fits") {
  EditedProject project(battle_on(R"(<map>.#.......
.........</map><edge between="2,1 3,1" terrain="wall"/>
  <unit-type id="big" size="2"/><unit-type id="ogre" extends="BIG"/>)"));
  project.edit(Create{project.at(), {"unit", {{"type", "ogre"}}}});
  const Ref first = project.last.element.value();
  CHECK(project.element(first).get("at") == "3,0");
  project.edit(Duplicate{first}, Duplicate{first});
  CHECK(project.errors().empty());
  CHECK_THAT(project.attempt({Duplicate{first}}), Says("no room"));
  CHECK_THAT(project.attempt({Resize{0, 0, -1, 0}}), Says("cut off the unit"));
}

TEST_CASE("edges and owners move with the ground") {
  const auto battle = [](const char* row, const char* between, const char* at) {
    return battle_on(std::string("<map>") + row + "</map><edge between='" + between +
                     "' terrain='wall'/><cell at='" + at + "' owner='enemy'/><on event='moved'>" +
                     "<spawn team='enemy' type='{cell(" + at + ").unit.type}'/></on>");
  };
  EditedProject project(battle("...", "1,0; 0, 0", "2,0"));
  CHECK_THAT(project.attempt({Resize{-1, 0, 0, 0}}), Says("cut off an edge, at 0,0"));
  CHECK_THAT(project.attempt({Resize{0, 0, -1, 0}}), Says("cut off a cell that has an owner"));
  project.edit(Resize{2, 1, 0, 0, "grass"});
  CHECK(project.bytes() == battle(".....\n.....", "3,1; 2, 1", "4,1"));
  CHECK(project.errors().empty());
}

TEST_CASE("the template's test still passes on a larger map") {
  EditedProject project;
  project.start("template");
  project.edit(Resize{3, 2, 1, 0, "water"});
  const auto rules = *load_scenario(project.path());
  CHECK(to_string(TestRunner().run(rules, rules->tests.at(0)).diagnostics()).empty());
}

TEST_CASE("deployment cells bring their element, and take it away") {
  const std::string before = battle_on("<map>..#</map>");
  EditedProject project(before);
  project.edit(Deploy{{{0, 0}, {2, 0}, {7, 0}}}, Deploy{{{0, 0}, {1, 0}}});
  CHECK_THAT(project.bytes(),
             Says("  <deploy>\n    <cell at=\"0,0\"/>\n    <cell at=\"1,0\"/>\n  </deploy>\n"));
  CHECK_THAT(project.attempt({Deploy{{{2, 0}}}}), Says("No unit can stand there"));
  project.edit(Create{project.at(), {"unit", {{"team", "player"}}}});
  CHECK(project.element(project.last.element.value()).attribute("at") == nullptr);
  project.edit(Remove{project.last.element.value()}, Deploy{{{0, 0}}, false},
               Deploy{{{1, 0}}, false});
  CHECK(project.bytes() == before);
}

}  // namespace
}  // namespace gridstep::editing
