#include "view/board/projection.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gridstep::view {
namespace {

// In figure widths, chosen by eye.
constexpr Point diamond_size{1.5F, 0.75F};
constexpr float hex_width = 1.1F;  ///< Between two opposite sides.
constexpr Point slanted_hex_scale{1.2F, 0.74F};
constexpr float slanted_stature = 0.33F, hex_stature = 0.06F;
constexpr float slanted_base = 0.34F, hex_base = 0.13F;
constexpr float slanted_step = 0.26F, upright_step = 0.17F;
constexpr float wall_lift = 0.5F, water_lift = -0.09F;
/// The part of a figure that a click picks. It leaves the middle of the cell behind it free.
constexpr Rect figure_body{-0.24F, -0.38F, 0.48F, 0.78F};
/// A figure on a row of cells may be this much taller than the row, so that it looks large too.
constexpr float most_bulge = 0.3F;

/// From above, a cliff covers no more than this share of the cell behind it.
constexpr float most_hidden = 0.5F;
/// From the side, heights are scaled down to fit in so many figure widths.
constexpr float tallest_relief = 5;
/// Cells may be drawn this many times as wide as they are tall, or the other way round.
constexpr float most_stretch = 8;
constexpr float no_cell = std::numeric_limits<float>::lowest();

float real(int number) { return static_cast<float>(number); }
int whole(float length) { return static_cast<int>(std::floor(std::clamp(length, -1e4F, 1e4F))); }

/// A Tiled map's cells keep their proportions, so that its pictures do.
CellShape shape_of_pictures(const Rules& rules) {
  const PictureLayout& layout = rules.picture_layout;
  const float aspect = std::clamp(real(layout.cell_height) / real(layout.cell_width),
                                  1 / most_stretch, most_stretch);
  const Point unit = aspect < 1 ? Point{1 / aspect, 1} : Point{1, aspect};
  if (rules.grid.hexagonal()) {
    const Point size = unit * (hex_width / std::sqrt(std::max(unit.x, unit.y) / hex_width));
    return CellShape::hexagon(size, real(layout.hex_side) * size.x / real(layout.cell_width),
                              rules.grid.staggers_columns());
  }
  if (rules.view == MapView::flat) return CellShape::square(unit);
  return CellShape::diamond({diamond_size.x, diamond_size.x * aspect});
}

CellShape shape_of(const Rules& rules) {
  if (rules.picture_layout.cell_width > 0) return shape_of_pictures(rules);
  const bool slanted = rules.view == MapView::isometric;
  if (!rules.grid.hexagonal())
    return slanted ? CellShape::diamond(diamond_size) : CellShape::square({1, 1});
  const bool flat_top = rules.grid.staggers_columns();
  const float between_corners = hex_width * 2 / std::sqrt(3.F);
  Point size = flat_top ? Point{between_corners, hex_width} : Point{hex_width, between_corners};
  if (slanted) size = {size.x * slanted_hex_scale.x, size.y * slanted_hex_scale.y};
  return CellShape::hexagon(size, (flat_top ? size.x : size.y) / 2, flat_top);
}

/// It goes by the opening heights, so that the board does not shift as they change.
float step_of(const Rules& rules, const CellShape& shape, bool flattened) {
  const bool from_side = rules.view == MapView::isometric;
  if (const PictureLayout& layout = rules.picture_layout; layout.rise > 0 && !flattened)
    return layout.rise * shape.size().x / real(layout.cell_width);
  int steepest = 1, tallest = 1;
  for (int index = 0; index < std::ssize(rules.heights); ++index) {
    tallest = std::max<int>(tallest, rules.heights[index]);
    for (const CellShape::Side& side : shape.sides()) {
      const Cell next = rules.grid.shifted(rules.grid.cell(index), side.heading);
      if (side.faces_viewer() && rules.grid.contains(next))
        steepest = std::max(steepest, rules.heights[rules.grid.index(next)] - rules.heights[index]);
    }
  }
  const float hiding_little = most_hidden * shape.size().y / real(steepest);
  if (flattened) return std::min(upright_step, hiding_little) / 3;
  return from_side ? std::min(slanted_step, tallest_relief / real(tallest))
                   : std::min(upright_step, hiding_little);
}

}  // namespace

Projection::Projection(const Query& battle, const Table<TerrainId, Relief>& reliefs, bool flattened)
    : grid_(battle.rules().grid),
      shape_(shape_of(battle.rules())),
      slanted_(battle.rules().view == MapView::isometric),
      stature_(slanted_            ? slanted_stature
               : grid_.hexagonal() ? hex_stature
                                   : 0),
      step_(step_of(battle.rules(), shape_, flattened)) {
  if (battle.rules().pictures.empty() && !shape_.is_square())
    base_ = slanted_ ? slanted_base : hex_base;
  raise(battle, reliefs, flattened);
  measure(battle.rules());
  if (!slanted_) return;
  for (const UnitId unit : battle.state().units.ids()) {
    const Cell cell = battle.unit(unit).cell;
    if (battle.unit_at(cell) == unit) figures_.push_back(battle.footprint(unit));
  }
  // A small figure can be picked through a large one, which might leave nothing of it.
  std::ranges::sort(figures_, std::greater(),
                    [&](Footprint cells) { return std::pair(!cells.is_large(), depth(cells)); });
}

Point Projection::spread(Extent size) const {
  const Point across = way(Cell(size.columns - 1, 0)), down = way(Cell(0, size.rows - 1));
  return {1 + (std::abs(across.x) + std::abs(down.x)) / shape_.size().x,
          1 + (std::abs(across.y) + std::abs(down.y)) / shape_.size().y};
}

Rect Projection::figure(Point centre, Extent size) const {
  const auto [across, down] = spread(size);
  const float width = std::clamp(down, across, across + most_bulge);
  const float height = std::clamp(across, down, down + most_bulge);
  // From the side, cells that lie one behind another add nothing to its height.
  return Rect::around(centre, width, slanted_ ? std::min(width, height) : height);
}

float Projection::stature(Extent size) const {
  if (size == Extent()) return stature_;
  const float height = figure({}, size).h;
  return slanted_ ? stature_ * height : stature_ + (height - spread(size).y) / 2;
}

float Projection::overhang(Extent size) const {
  const auto top = [&](Extent of) {
    const Footprint cells({}, of);
    return figure(foot(cells) - Point{0, stature(of)}, of).y;
  };
  return std::max(0.F, top({}) - top(size));
}

float Projection::lift(Footprint cells) const {
  float highest = lift(cells.anchor);
  for (const Cell cell : cells) highest = std::max(highest, lift(cell));
  return highest;
}

void Projection::raise(const Query& battle, const Table<TerrainId, Relief>& reliefs,
                       bool flattened) {
  const Rules& rules = battle.rules();
  const bool moulded = slanted_ && rules.pictures.empty();
  if (!moulded && rules.heights.empty() && battle.state().heights.empty() &&
      std::ranges::count(reliefs, Relief::absent) == 0)
    return;
  lifts_.resize(grid_.area());
  lowest_ = std::numeric_limits<float>::max();
  for (int index = 0; index < grid_.area(); ++index) {
    const TerrainId terrain = battle.state().tiles[index].terrain;
    const Relief relief = reliefs.has(terrain) ? reliefs[terrain] : Relief::level;
    float& lift = lifts_[index];
    lift = relief == Relief::absent ? no_cell : step_ * real(battle.height(grid_.cell(index)));
    if (relief == Relief::absent) continue;
    if (moulded && relief == Relief::solid) lift += flattened ? step_ : wall_lift;
    if (moulded && relief == Relief::sunken && !flattened) lift += water_lift;
    lowest_ = std::min(lowest_, lift);
    highest_ = std::max(highest_, lift);
  }
  lowest_ = std::min(lowest_, highest_);
}

void Projection::measure(const Rules& rules) {
  Point least{1e9F, 1e9F}, most{-1e9F, -1e9F};
  const auto include = [&](Point from, Point to) {
    least = {std::min(least.x, from.x), std::min(least.y, from.y)};
    most = {std::max(most.x, to.x), std::max(most.y, to.y)};
  };
  const Point half = shape_.size() * 0.5F;
  const Point above{half.x, slanted_ ? std::max(half.y, stature_ + 0.6F) : half.y};
  for (int y = 0; y < grid_.height; ++y) {
    for (int x = 0; x < grid_.width; ++x) {
      // On a level board only the two outermost rows and columns can stick out.
      if (lifts_.empty() && y > 1 && y < grid_.height - 2 && x == 2)
        x = std::max(2, grid_.width - 2);
      if (is_drawn({x, y})) include(ground({x, y}) - above, foot({x, y}) + half + Point{0, base_});
    }
  }
  if (least.x > most.x) include({}, {1, 1});
  // Tall tiles in the back row get room, but a wide backdrop must not shrink the board.
  constexpr float most_overhang = 2;
  const float top = least.y - most_overhang;
  const float pixel = shape_.size().x / real(std::max(1, rules.picture_layout.cell_width));
  for (const TilePicture& picture : rules.pictures) {
    if (std::min(picture.cell.x, picture.cell.y) > 1 || picture.is_scenery) continue;
    const float reach = ground(picture.cell).y + (picture.down - picture.drawn_height / 2) * pixel;
    least.y = std::min(least.y, std::max(top, reach));
  }
  bounds_ = {least.x, least.y, most.x - least.x, most.y - least.y};
}

bool Projection::is_drawn(Cell cell) const {
  return grid_.contains(cell) && (lifts_.empty() || lifts_[grid_.index(cell)] != no_cell);
}

float Projection::altitude(Cell cell) const {
  return has_relief() ? (lift(cell) - lowest_) / (highest_ - lowest_) : 1;
}

float Projection::drop(Cell cell, const CellShape::Side& side) const {
  const Cell next = across(cell, side);
  return lift(cell) - (is_drawn(next) ? lift(next) : -base_);
}

/// Of a large one's cells, it gives the nearest.
Cell Projection::pick_figure(Point place) const {
  for (const Footprint cells : figures_) {
    const Rect box = figure(centre(cells), cells.size);
    const Point off = place - box.centre();
    if (!figure_body.contains({off.x / box.w, off.y / box.h})) continue;
    Cell nearest = cells.anchor;
    for (const Cell cell : cells)
      if ((ground(cell) - place).length() < (ground(nearest) - place).length()) nearest = cell;
    return nearest;
  }
  return nowhere;
}

Cell Projection::pick(Point place) const {
  if (const Cell cell = pick_figure(place); cell != nowhere) return cell;
  const std::vector<Cell> cells = cells_in({place.x, place.y, 0, 0});
  for (auto cell = cells.rbegin(); cell != cells.rend(); ++cell) {
    const Point from_top = place - ground(*cell);
    if (std::abs(from_top.x) > shape_.size().x / 2) continue;
    const float reach = shape_.reach(from_top.x);
    if (from_top.y >= -reach && from_top.y <= reach + lift(*cell) + base_) return *cell;
  }
  return nowhere;
}

std::vector<Cell> Projection::cells_in(Rect part) const {
  // Where the foot of such a column may be.
  Rect feet = part.inset(-shape_.size().x / 2, -shape_.size().y / 2);
  feet.y -= base_;
  feet.h += base_ + highest_;
  Cell first(grid_.width, grid_.height), last(-1, -1);
  for (const float x : {feet.x, feet.right()}) {
    for (const float y : {feet.y, feet.bottom()}) {
      const Point heading = shape_.heading(Point{x, y} - foot({}));
      const Cell near = grid_.shifted({}, {whole(heading.x), whole(heading.y)});
      first = {std::min<int>(first.x, near.x - 1), std::min<int>(first.y, near.y - 1)};
      last = {std::max<int>(last.x, near.x + 2), std::max<int>(last.y, near.y + 2)};
    }
  }
  std::vector<std::pair<float, Cell>> found;
  for (int y = std::max<int>(0, first.y); y <= std::min<int>(last.y, grid_.height - 1); ++y) {
    for (int x = std::max<int>(0, first.x); x <= std::min<int>(last.x, grid_.width - 1); ++x) {
      const Point at = foot({x, y});
      if (feet.contains(at) && is_drawn({x, y})) found.emplace_back(at.y, Cell(x, y));
    }
  }
  if (!shape_.is_square()) std::sort(found.begin(), found.end());
  std::vector<Cell> cells;
  cells.reserve(found.size());
  for (const auto& entry : found) cells.push_back(entry.second);
  return cells;
}

std::vector<Point> Projection::hiders(Footprint cells) const {
  std::vector<Point> tops;
  const float level = lift(cells);
  if (level >= highest_) return tops;
  constexpr float slack = 0.01F;
  const auto [across, down] = spread(cells.size);
  const Point size{shape_.size().x * across - slack, shape_.size().y * down - slack};
  const Point middle = ground(cells);
  for (const Cell other : cells_in(Rect::around(middle, size.x, size.y))) {
    if (lift(other) > level && depth(other) > depth(cells) + slack &&
        ground(other).y - size.y < middle.y)
      tops.push_back(ground(other));
  }
  return tops;
}

float skyline(const CellShape& shape, const std::vector<Point>& tops, float x) {
  float line = std::numeric_limits<float>::max();
  for (const Point top : tops)
    if (std::abs(x - top.x) <= shape.size().x / 2)
      line = std::min(line, top.y - shape.reach(x - top.x));
  return line;
}

Point Projection::along(const Line& line, float cells) const {
  const int length = std::max(1, line.length());
  const float share = cells / real(length);
  const int passed = whole(cells);
  float height = std::lerp(lift(line[passed]), lift(line[passed + 1]), cells - real(passed));
  // It flies straight to its aim, but never through a hill.
  if (share < 1) height = std::max(height, std::lerp(lift(line.start), lift(line[length]), share));
  return foot(line.start) + way(line.heading) * share - Point{0, height + stature_};
}

Cell Projection::next_to(Cell from, Point arrow) const {
  // The next column or row is a neighbour among hexes too.
  const Cell next = from + Cell(whole(arrow.x), whole(arrow.y));
  return grid_.contains(next) ? next : nowhere;
}

}  // namespace gridstep::view
