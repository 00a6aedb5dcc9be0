#include "view/board/projection.hpp"

#include <algorithm>
#include <cmath>

namespace gridstep::view {
namespace {

Point corner_of(Cell cell) { return {static_cast<float>(cell.x), static_cast<float>(cell.y)}; }

int whole(float length) { return static_cast<int>(std::floor(length)); }

}  // namespace

Point Projection::size() const { return corner_of({grid_.width, grid_.height}); }

Point Projection::centre(Cell cell) const { return corner_of(cell) + Point{0.5F, 0.5F}; }

std::vector<Point> Projection::outline(Cell cell) const {
  const Point corner = corner_of(cell);
  return {corner, corner + Point{1, 0}, corner + Point{1, 1}, corner + Point{0, 1}};
}

Cell Projection::pick(Point place) const {
  const Rect picture{0, 0, size().x, size().y};
  return picture.contains(place) ? Cell(whole(place.x), whole(place.y)) : nowhere;
}

std::vector<Cell> Projection::cells_in(Rect part) const {
  const int right = std::min(whole(part.right()), grid_.width - 1);
  const int bottom = std::min(whole(part.bottom()), grid_.height - 1);
  std::vector<Cell> cells;
  for (int y = std::max(0, whole(part.y)); y <= bottom; ++y) {
    for (int x = std::max(0, whole(part.x)); x <= right; ++x) cells.emplace_back(x, y);
  }
  return cells;
}

float Projection::depth(Point place) const { return place.y; }

Point Projection::along(const Line& line, float cells) const {
  const float share = cells / static_cast<float>(std::max(1, line.length()));
  return centre(line.start) + way(line.heading) * share;
}

Point Projection::way(Cell heading) const { return corner_of(heading); }

Cell Projection::next_to(Cell from, Point arrow) const {
  const Cell next = from + Cell(whole(arrow.x), whole(arrow.y));
  return grid_.contains(next) ? next : nowhere;
}

}  // namespace gridstep::view
