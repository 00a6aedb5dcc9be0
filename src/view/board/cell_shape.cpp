#include "view/board/cell_shape.hpp"

#include <limits>

namespace gridstep::view {

float distance_to_segment(Point point, Point from, Point to) {
  const Point way = to - from;
  if (way == Point{}) return (point - from).length();
  const float along = std::clamp(dot(point - from, way) / dot(way, way), 0.F, 1.F);
  return (point - from - way * along).length();
}

Point in_terms_of(Point point, Point first, Point second) {
  const float area = first.x * second.y - first.y * second.x;
  return {(point.x * second.y - point.y * second.x) / area,
          (first.x * point.y - first.y * point.x) / area};
}

float CellShape::Side::beyond(Point point) const {
  const Point along = (to - from).unit();
  return dot(point - from, {along.y, -along.x});
}

CellShape::CellShape(Point size, Point across, Point down, const std::vector<Point>& corners)
    : size_(size), across_(across), down_(down) {
  for (std::size_t at = 0; at < corners.size(); ++at) {
    Side side{corners[at], corners[(at + 1) % corners.size()]};
    // Cells that tile a plane by shifting meet at the middles of their sides.
    const Point next = heading(side.middle() * 2);
    side.heading = {static_cast<int>(std::lround(next.x)), static_cast<int>(std::lround(next.y))};
    sides_.push_back(side);
  }
}

CellShape CellShape::square(Point size) {
  const auto [x, y] = size * 0.5F;
  return {size, {size.x, 0}, {0, size.y}, {{-x, -y}, {x, -y}, {x, y}, {-x, y}}};
}

CellShape CellShape::diamond(Point size) {
  const auto [x, y] = size * 0.5F;
  return {size, {x, y}, {-x, y}, {{0, -y}, {x, 0}, {0, y}, {-x, 0}}};
}

CellShape CellShape::hexagon(Point size, float side, bool flat_top) {
  // Tiled allows hexes that are really diamonds or bricks, but each side needs some length.
  constexpr float least_share = 0.002F;
  const auto [x, y] = size * 0.5F;
  const float longest = flat_top ? x : y;
  const float half = std::clamp(side / 2, longest * least_share, longest * (1 - least_share));
  if (flat_top)
    return {size,
            {x + half, y},
            {0, size.y},
            {{-half, -y}, {half, -y}, {x, 0}, {half, y}, {-half, y}, {-x, 0}}};
  return {size,
          {size.x, 0},
          {x, y + half},
          {{0, -y}, {x, -half}, {x, half}, {0, y}, {-x, half}, {-x, -half}}};
}

CellShape CellShape::scaled(float factor) const {
  std::vector<Point> corners;
  corners.reserve(sides_.size());
  for (const Side& side : sides_) corners.push_back(side.from * factor);
  return {size_ * factor, across_ * factor, down_ * factor, corners};
}

Point CellShape::heading(Point way) const { return in_terms_of(way, across_, down_); }

float CellShape::distance(Point point) const {
  float outside = std::numeric_limits<float>::lowest();
  for (const Side& side : sides_) outside = std::max(outside, side.beyond(point));
  if (outside <= 0) return outside;
  float nearest = std::numeric_limits<float>::max();
  for (const Side& side : sides_)
    nearest = std::min(nearest, distance_to_segment(point, side.from, side.to));
  return nearest;
}

float CellShape::reach(float x) const {
  float least = size_.y / 2;
  for (const Side& side : sides_) {
    if (!side.faces_viewer()) continue;
    const float share = (x - side.from.x) / (side.to.x - side.from.x);
    least = std::min(least, std::lerp(side.from.y, side.to.y, share));
  }
  return least;
}

Point CellShape::in_picture(Point point) const {
  const Point from_middle =
      sides_.size() == 4 ? heading(point) : Point{point.x / size_.x, point.y / size_.y};
  return from_middle + Point{0.5F, 0.5F};
}

}  // namespace gridstep::view
