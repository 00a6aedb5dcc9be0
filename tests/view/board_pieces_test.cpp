// Large units, edges, owners, badges and passengers, on the screen.
#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "io/used_files.hpp"
#include "support/catch.hpp"
#include "view/battle_driver.hpp"
#include "view/board/edges.hpp"
#include "view/board/figure.hpp"

using namespace gridstep;
using namespace gridstep::view;

namespace {

struct YardShape {
  std::string map;
  std::string giant;  ///< A size that such a map allows.
};
const std::vector<YardShape> yard_shapes{
    {"", "2"},
    {"view='isometric'", "2"},
    {"neighbours='6'", "1x2"},
    {"neighbours='6' stagger='odd-rows'", "2x1"},
    {"neighbours='6' stagger='even-rows' view='isometric'", "2x1"}};

const UnitId yard_giant(0), yard_ada(1), yard_cart(2);

/// A giant at 1,1, Ada at 4,3, her cart at 5,3 and an orc at 5,0.
LoadedRules yard(const std::string& more = "", const YardShape& shape = yard_shapes[0]) {
  return parse_scenario(fmt::format(R"(<scenario format="1">
    <team id="player" control="human" abilities="claim"/><team id="enemy" control="human"/>
    <terrain id="grass" glyph="." color="#808080" sprite="ground"/>
    <terrain id="brick" blocks="all" color="#ff0000"/>
    <ability id="claim" aim="cell"><own by="us"/></ability>
    <ability id="raze" aim="cell" sight="false" actions="0"><change-edge/></ability>
    <ability id="board" aim="ally"><withdraw who="self" into="target"/></ability>
    <ability id="leave" aim="self"><remove who="self"/></ability>
    <ability id="shrink" aim="self"><change-type who="self" to="man"/></ability>
    <ability id="unload" aim="cell"><targets shape="passengers"><place/></targets></ability>
    <ability id="wreck" aim="self"><damage who="self" amount="9"/></ability>
    <unit-type id="man" abilities="raze board leave unload wreck"><stats hp="9" move="3"/></unit-type>
    <unit-type id="giant" size="{}" abilities="shrink"><stats hp="37" move="3"/></unit-type>
    <map {}>
      ......
      ......
      ......
      ......
      ......
    </map>
    <unit id="og" type="giant" team="player" at="1,1"/>
    <unit id="ada" type="man" team="player" at="4,3"/>
    <unit id="cart" type="man" team="player" at="5,3"/>
    <unit id="orc" type="man" team="enemy" at="5,0"/>{}
  </scenario>)",
                                    shape.giant, shape.map, more));
}

Color yard_pixel(BattleDriver& window, Point point) {
  return window.app().display().pixel(window.ui().pixels(point.x), window.ui().pixels(point.y));
}

/// How many points of a box, in steps of two, pass the test.
int count_in(BattleDriver& window, Rect box, bool (*passes)(Color)) {
  int count = 0;
  for (int y = 0; y < static_cast<int>(box.h); y += 2)
    for (int x = 0; x < static_cast<int>(box.w); x += 2)
      if (passes(
              yard_pixel(window, {box.x + static_cast<float>(x), box.y + static_cast<float>(y)})))
        ++count;
  return count;
}
bool is_reddish(Color color) { return color.r > color.g + 70 && color.r > color.b + 70; }
bool is_bluish(Color color) { return color.b > color.r + 70; }
bool is_white(Color color) { return std::min({color.r, color.g, color.b}) > 235; }

auto times_drawn(BattleDriver& window, const std::string& text) {
  return std::ranges::count(window.ui().texts(), text);
}

/// Gives a command, and draws its events until all that they set in motion has come to rest.
void play_out(BattleDriver& window, const std::string& line) {
  INFO(line);
  const auto command = parse_command(window.playback().query(), line);
  REQUIRE(command);
  REQUIRE(window.playback().submit(*command));
  while (!window.playback().at_rest()) window.wait(200);
  window.wait(3000);
  window.wait(3000);
}

}  // namespace

TEST_CASE("a large unit is one figure in the middle of its cells, and any of them picks it") {
  const YardShape shape = GENERATE(from_range(yard_shapes));
  INFO(shape.map);
  BattleDriver window(yard("", shape));
  const Camera& camera = window.board().camera();
  const auto check_figure = [&] {
    const Query battle = window.playback().query();
    const Actor& actor = window.board().stage().actors()[yard_giant];
    Point sum;
    float count = 0;
    for (const Cell cell : battle.footprint(yard_giant)) {
      CHECK(battle.unit_at(camera.cell_at(camera.ground(cell))) == yard_giant);
      sum = sum + camera.projection().ground(cell), ++count;
    }
    CHECK((camera.projection().below(actor.place, actor.size) - sum * (1 / count)).length() < 1e-3);
    CHECK(battle.unit_at(camera.cell_at(camera.to_screen(actor.place))) == yard_giant);
    return camera.square(actor.place, actor.size).w / camera.cell_size();
  };
  CHECK(times_drawn(window, "37") == 1);
  CHECK(check_figure() > 1.25F);
  play_out(window, "move og 2,2");
  CHECK(check_figure() > 1.25F);
  play_out(window, "use og shrink");
  CHECK(check_figure() == 1);
}

TEST_CASE("a large figure stands on its highest cell, and only ground in front of it hides it") {
  const auto projection_with = [](const char* heights) {
    const Battle battle(*yard(fmt::format("<heights>{}</heights>", heights), yard_shapes[1]));
    return Projection(battle.query());
  };
  const Footprint giant({1, 1}, {2, 2});
  const Projection astride = projection_with("000000\n000000\n003000\n000000\n000000");
  CHECK(astride.lift(giant) == astride.lift({2, 2}));
  CHECK(astride.hiders(giant).empty());
  CHECK(projection_with("000000\n000000\n300000\n000000\n000000").hiders(giant).empty());
  CHECK(projection_with("000000\n000300\n000000\n000000\n000000").hiders(giant).size() == 1);
}

TEST_CASE("pixel art on a large unit is enlarged by a whole number, unless it was drawn large") {
  BattleDriver window(yard());
  const Camera& camera = window.board().camera();
  const auto cells_across = [&](int pixels, float span) {
    const auto sheet = std::make_shared<SpriteSheet>();
    sheet->span = span;
    sheet->is_pixel_art = true;
    sheet->body = {0, 0, static_cast<float>(pixels), static_cast<float>(pixels)};
    return sprite_square(window.ui(), camera, {.sheet = sheet}, Point(), {2, 2}).w /
           camera.cell_size();
  };
  CHECK(cells_across(16, 16) == 2);
  CHECK(cells_across(30, 16) == 1);
}

TEST_CASE("a wall is drawn on its edge and found under the pointer, until it is taken away") {
  const YardShape shape = GENERATE(from_range(yard_shapes));
  INFO(shape.map);
  BattleDriver window(yard("<edge between='4,3 3,3' terrain='brick'/>", shape));
  const Camera& camera = window.board().camera();
  const Border border{{3, 3}, {4, 3}};
  const Point middle = mix(camera.ground(border.a), camera.ground(border.b), 0.5F);
  const Rect near = Rect::around(middle, camera.cell_size() / 2, camera.cell_size() / 2);
  CHECK(count_in(window, near, is_reddish) > 5);
  CHECK(edge_at(camera, window.playback().query(), middle) == border);
  CHECK_FALSE(edge_at(camera, window.playback().query(), camera.ground(Cell(0, 4))));
  CHECK(border_at(camera, mix(camera.ground(Cell(0, 4)), camera.ground(Cell(1, 4)), 0.4F)) ==
        Border{{0, 4}, {1, 4}});

  play_out(window, "use ada raze 3,3");
  CHECK(count_in(window, near, is_reddish) == 0);
  CHECK_FALSE(edge_at(camera, window.playback().query(), middle));
}

TEST_CASE("an edge takes its shape from its name and from what it blocks") {
  const auto form = [](const char* id, int blocks) {
    Terrain terrain;
    terrain.id = id;
    terrain.blocks = static_cast<std::uint8_t>(blocks);
    return form_of(terrain);
  };
  CHECK(form("brick", Terrain::all) == EdgeForm::wall);
  CHECK(form("Iron_Door", Terrain::all) == EdgeForm::door);
  CHECK(form("gate_open", 0) == EdgeForm::doorway);
  CHECK(form("corrugated", Terrain::all) == EdgeForm::wall);
  CHECK(form("pane", Terrain::move | Terrain::shots) == EdgeForm::window);
  CHECK(form("rail", Terrain::walk) == EdgeForm::fence);
  CHECK(form("drape", Terrain::sight) == EdgeForm::curtain);
  CHECK(form("ditch", 0) == EdgeForm::ridge);
}

TEST_CASE("an owned cell shows its owner's colour and shape, and changes hands") {
  const YardShape shape = GENERATE(from_range(yard_shapes));
  INFO(shape.map);
  BattleDriver window(yard("<cell at='1,4' owner='enemy'/>", shape));
  const Camera& camera = window.board().camera();
  const Rect cell = Rect::around(camera.ground(Cell(1, 4)), camera.cell_size(), camera.cell_size());
  CHECK(count_in(window, cell, is_reddish) > 20);
  CHECK(count_in(window, cell, is_white) > 2);
  play_out(window, "use player claim 1,4");
  CHECK(count_in(window, cell, is_reddish) == 0);
  CHECK(count_in(window, cell, is_bluish) > 20);
}

TEST_CASE("badges show on units and cells while they apply, and one can stand in for hp") {
  BattleDriver window(yard(R"(
    <terrain id="mine"><stats ore="64"/><badge value="focus.ore" icon="coin"/></terrain>
    <ability id="dig" aim="cell" actions="0"><change-terrain to="mine"/></ability>
    <ability id="spend" aim="cell" actions="0"><set stat="ore" of="focus" value="63"/></ability>
    <ability id="bleed" aim="self"><damage who="self" amount="130"/></ability>
    <unit-type id="stack" abilities="dig spend bleed"><stats hp="470"/>
      <badge value="self.hp / 10" replaces="hp"/>
      <badge value="88" if="self.hp lt 400"/>
    </unit-type>
    <unit id="pikes" type="stack" team="player" at="0,4"/>)"));
  CHECK(times_drawn(window, "47") == 1);
  CHECK(times_drawn(window, "470") + times_drawn(window, "88") == 0);
  play_out(window, "use pikes dig 1,4");
  CHECK(times_drawn(window, "64") == 1);
  play_out(window, "use pikes spend 1,4");
  CHECK(times_drawn(window, "63") == 1);
  play_out(window, "use pikes bleed");
  CHECK(times_drawn(window, "34") == 1);
  CHECK(times_drawn(window, "88") == 1);
}

TEST_CASE("a badge's icon is one of the files that a game uses") {
  const LoadedRules rules =
      yard("<state id='armed'><badge value='1' icon='art/shell.svg'/></state>");
  REQUIRE(rules);
  CHECK(std::ranges::count_if(used_files(**rules), [](const UsedFile& file) {
          return file.kind == UsedFile::Kind::picture && file.path.filename() == "shell.svg";
        }) == 1);
}

TEST_CASE("a carrier shows its passenger, who leaves the stage and comes back") {
  BattleDriver window(yard());
  const auto& actors = window.board().stage().actors();
  const Rect cart = window.board().camera().square(Cell(5, 3));
  const Rect corner{cart.x, cart.centre().y, cart.w / 4, cart.h / 5};
  const auto is_dark = [](Color color) { return std::max({color.r, color.g, color.b}) < 45; };
  const int unloaded = count_in(window, corner, is_dark);
  play_out(window, "use ada board cart");
  CHECK_FALSE(actors[yard_ada].present);
  CHECK(actors[yard_ada].to == actors[yard_cart].to);
  CHECK(count_in(window, corner, is_dark) > unloaded + 20);

  play_out(window, "use cart unload 5,4");
  CHECK(actors[yard_ada].present);
  CHECK(actors[yard_ada].place == window.board().camera().place(Cell(5, 4)));
  CHECK(count_in(window, corner, is_dark) < unloaded + 20);
}

TEST_CASE("a passenger that dies with its carrier has no body on the board") {
  BattleDriver window(yard());
  const Stage& stage = window.board().stage();
  play_out(window, "use ada board cart");
  REQUIRE(window.playback().submit(*parse_command(window.playback().query(), "use cart wreck")));
  while (!window.playback().at_rest()) window.wait(50);
  REQUIRE(window.holds("not ada.alive"));
  CHECK(stage.actors()[yard_cart].fade.running(stage.now()));
  CHECK_FALSE(stage.actors()[yard_ada].fade.running(stage.now()));
}

TEST_CASE("a large unit that is lost in the fog is marked on all its cells") {
  BattleDriver window(yard(R"(<fog range="1"/>
    <unit id="troll" name="Troll" type="giant" team="enemy" at="2,3"/>)"));
  play_out(window, "move ada 4,1");
  play_out(window, "move og 1,0");
  REQUIRE_FALSE(window.board().stage().actors()[UnitId(4)].present);
  REQUIRE_FALSE(window.shows("Troll"));
  window.point_at({3, 4});
  CHECK(window.shows("Troll"));
}

TEST_CASE("a unit that is removed leaves the stage with its passengers") {
  BattleDriver window(yard());
  play_out(window, "use ada board cart");
  play_out(window, "use cart leave");
  CHECK_FALSE(window.board().stage().actors()[yard_cart].present);
  CHECK(times_drawn(window, "9") == 1);
}
