#include "view/studio/map_screen.hpp"

#include <algorithm>
#include <utility>

#include "io/scenario/scenario.hpp"
#include "view/board/edges.hpp"

namespace gridstep::view {

namespace {

/// From the one to the other, close enough together that none skips a cell or a side.
std::vector<Point> points_along(const Camera& camera, Point from, Point to) {
  constexpr float samples_in_a_cell = 10;
  const int steps =
      1 + static_cast<int>((to - from).length() * samples_in_a_cell / camera.cell_size());
  std::vector<Point> points;
  for (int step = 0; step <= steps; ++step)
    points.push_back(mix(from, to, static_cast<float>(step) / static_cast<float>(steps)));
  return points;
}

/// It goes by cells, since a slanted board draws some ways shorter than others.
bool is_near_middle(const Camera& camera, Border border, Point point) {
  constexpr float share_of_side = 0.3F;
  const Projection& projection = camera.projection();
  const auto length = [&](Point way) { return projection.shape().heading(way).length(); };
  for (const auto& [cell, other] : {border, Border{border.b, border.a}})
    for (const CellShape::Side& side : projection.shape().sides())
      if (projection.across(cell, side) == other &&
          length(camera.to_place(point) - projection.ground(cell) - side.middle()) <
              share_of_side * length(side.to - side.from))
        return true;
  return false;
}

}  // namespace

Status MapScreen::load(const std::filesystem::path& file) {
  if (std::exchange(file_, file) != file) {
    panels_.clear();
    board_.reset();
    rules_.reset();
  }
  skin_of = file;
  app_.wear_skin_of(file);
  const LoadedRules loaded = load_draft(file);
  if (!loaded) return loaded.diagnostics();
  rules_ = *loaded;
  sketch({});
  return Done{};
}

void MapScreen::sketch(const std::vector<Stroke>& strokes) {
  if (strokes.empty())
    steady_.reset();
  else if (!steady_)
    steady_ = board().camera();

  const Battle& battle = battle_.emplace(sketch_of(app_.ui(), *rules_, strokes));
  if (board_) return board_->jump_to(battle);
  panels_ = board_panels(board_.emplace(app_, battle));
  panels_.emplace(Depth::highlights, make_map_marks(*board_, marks));
  frame();
  board_->camera().jump_to(board_->camera().projection().bounds().centre());
  frame();
}

std::vector<Cell> MapScreen::cells_along(Point from, Point to) {
  const Camera& camera = steady_camera();
  std::vector<Cell> cells;
  for (const Point point : points_along(camera, from, to)) {
    const Cell cell = camera.cell_at(point);
    if (cell != nowhere && (cells.empty() || cells.back() != cell)) cells.push_back(cell);
  }
  return cells;
}

std::optional<Border> MapScreen::border_under(Point point) {
  return border_at(steady_camera(), point);
}

std::vector<Border> MapScreen::borders_along(Point from, Point to) {
  const Camera& camera = steady_camera();
  std::vector<Border> borders;
  for (const Point point : points_along(camera, from, to))
    if (const std::optional<Border> border = border_at(camera, point);
        border && is_near_middle(camera, *border, point) &&
        std::ranges::count(borders, *border) == 0)
      borders.push_back(*border);
  return borders;
}

const Camera& MapScreen::steady_camera() {
  frame();
  return steady_ ? *steady_ : board().camera();
}

void MapScreen::frame() { board().frame(app_.ui().bounds().inset(4)); }

void MapScreen::draw(Ui& /*ui*/) {
  if (!board_) return;
  board_->camera().update(0, true);
  frame();
  board_->draw(panels_);
}

}  // namespace gridstep::view
