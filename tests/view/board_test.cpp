// Hexes, the isometric view and heights, on the screen.
#include <fmt/core.h>

#include <set>

#include "support/catch.hpp"
#include "view/battle_driver.hpp"

using namespace gridstep;
using namespace gridstep::view;

namespace {

const std::vector<std::string> board_shapes{"",
                                            "view='isometric'",
                                            "neighbours='6'",
                                            "neighbours='6' stagger='even-columns'",
                                            "neighbours='6' stagger='odd-rows'",
                                            "neighbours='6' stagger='even-rows' view='isometric'"};

/// A tower at 2,2. From the side it hides Ada, at 1,1.
LoadedRules tower_board(const std::string& shape, const std::string& more = "") {
  return parse_scenario(fmt::format(R"(<scenario format="1">
    <terrain id="grass" glyph="."/><unit-type id="knight"><stats hp="9" move="9"/></unit-type>
    <map {}>
      .....
      .....
      .....
      .....
    </map>
    <heights>
      00001
      00001
      00600
      00000
    </heights>
    <unit id="ada" type="knight" team="player" at="1,1"/>
    <unit id="orc" type="knight" team="enemy" at="4,3" ai="idle"/>{}
  </scenario>)",
                                    shape, more));
}

Color pixel_at(BattleDriver& window, Point point) {
  return window.app().display().pixel(window.ui().pixels(point.x), window.ui().pixels(point.y));
}

}  // namespace

TEST_CASE("cells that are neighbours in the rules share a side in the picture") {
  const std::string shape = GENERATE(from_range(board_shapes));
  INFO(shape);
  const Battle battle(*tower_board(shape));
  const Projection projection(battle.query());
  const Grid& grid = battle.rules().grid;
  const auto foot = [&](Cell cell) {
    return projection.ground(cell) + Point{0, projection.lift(cell)};
  };
  REQUIRE(projection.shape().sides().size() == grid.directions().size());
  for (int index = 0; index < grid.area(); ++index) {
    const Cell cell = grid.cell(index);
    for (const CellShape::Side& side : projection.shape().sides()) {
      const Cell next = projection.across(cell, side);
      REQUIRE(grid.distance(cell, next) == 1);
      REQUIRE((mix(foot(cell), foot(next), 0.5F) - foot(cell) - side.middle()).length() < 1e-4);
    }
  }
}

TEST_CASE("a click picks the cell that is drawn there, by its top, its cliff or its unit") {
  const std::string shape = GENERATE(from_range(board_shapes));
  INFO(shape);
  BattleDriver window(tower_board(shape));
  const Camera& camera = window.board().camera();
  const Projection& projection = camera.projection();
  const float cliff = projection.shape().reach(0) + projection.lift({2, 2}) * 0.8F;
  const Point on_cliff = camera.to_screen(projection.ground({2, 2}) + Point{0.01F, cliff});
  const Color earth = pixel_at(window, on_cliff);
  CHECK(earth.r > earth.g);
  window.point(on_cliff);
  CHECK(window.selection().cursor() == Cell(2, 2));

  window.click_on({1, 1});
  REQUIRE(window.selection().choosing().unit() == UnitId(0));
  window.click(on_cliff);
  window.rest();
  CHECK(window.holds("ada.x == 2 and ada.y == 2"));
  CHECK(camera.cell_at(camera.map_rect().corner() - Point{2, 2}) == nowhere);
}

TEST_CASE("with heights flattened, the mouse reaches every cell") {
  const std::string shape = GENERATE(from_range(board_shapes));
  INFO(shape);
  BattleDriver window(tower_board(shape));
  window.key(SDLK_b);
  const Camera& camera = window.board().camera();
  const Grid& grid = window.playback().rules().grid;
  for (int index = 0; index < grid.area(); ++index) {
    const Cell cell = grid.cell(index);
    REQUIRE(camera.cell_at(camera.ground(cell) - Point{camera.cell_size() * 0.3F, 0}) == cell);
  }
  CHECK(window.shows("6"));
}

TEST_CASE("arrow keys reach every cell, a neighbour at a time") {
  const std::string shape = GENERATE(from_range(board_shapes));
  const Battle battle(*tower_board(shape));
  const Projection projection(battle.query());
  std::vector<Cell> reached{{1, 1}};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const Point arrow : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
      const Cell cell = projection.next_to(reached[next], arrow);
      if (cell == nowhere || std::ranges::count(reached, cell) > 0) continue;
      REQUIRE(battle.rules().grid.distance(reached[next], cell) == 1);
      reached.push_back(cell);
    }
  }
  CHECK(reached.size() == 20);
}

TEST_CASE("a unit behind high ground shows through it, and the ground still shows") {
  const auto body_of = [](Cell ada, Cell looked_at) {
    BattleDriver window(tower_board("view='isometric'"));
    if (ada != Cell(1, 1)) REQUIRE(window.host().run_line("move ada " + to_string(ada), {}));
    window.wait(0);
    REQUIRE_FALSE(window.board().camera().projection().hiders({1, 1}).empty());
    return pixel_at(window, window.centre(looked_at) + Point{0, 8}).rgb();
  };
  const auto behind = body_of({1, 1}, {1, 1});
  CHECK(behind != body_of({0, 3}, {1, 1}));
  CHECK(behind != body_of({0, 3}, {0, 3}));
}

TEST_CASE("a shot's picture ends on the cell that it hits, at that cell's height") {
  const std::string shape = GENERATE(from_range(board_shapes));
  const Battle battle(*tower_board(shape));
  const Projection projection(battle.query());
  const Grid& grid = battle.rules().grid;
  const Line line = grid.line({0, 1}, grid.heading({0, 1}, {2, 2}));
  CHECK((projection.along(line, 0) - projection.centre({0, 1})).length() < 1e-4);
  CHECK((projection.along(line, static_cast<float>(line.length())) - projection.centre({2, 2}))
            .length() < 1e-4);
}
