#include "view/board/solid.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include "view/board/brush.hpp"

namespace gridstep::view {
namespace {

/// In pixels. Faces overlap a little, so that no crack shows between them.
constexpr float outline_width = 0.9F, face_overlap = 0.15F;

bool runs_clockwise(const std::vector<Point>& corners) {
  const Point first = corners[1] - corners[0], second = corners[2] - corners[1];
  return first.x * second.y > first.y * second.x;
}

Color laid_over(Color under, Color over) {
  const float top = static_cast<float>(over.a) / 255;
  const float both = top + static_cast<float>(under.a) / 255 * (1 - top);
  if (both <= 0) return under;
  Color color = mix(under, over, top / both);
  color.a = static_cast<std::uint8_t>(std::lround(both * 255));
  return color;
}

}  // namespace

Rect bounds_of(const std::vector<Point>& points) {
  Point least = points.front(), most = least;
  for (const Point point : points) {
    least = {std::min(least.x, point.x), std::min(least.y, point.y)};
    most = {std::max(most.x, point.x), std::max(most.y, point.y)};
  }
  return {least.x, least.y, most.x - least.x, most.y - least.y};
}

void Solid::add(std::vector<Point> base, float bottom, float top, Color color) {
  if (!runs_clockwise(base)) std::ranges::reverse(base);
  const Point low{0, -bottom}, high{0, -top};
  std::vector<std::pair<std::vector<Point>, Color>> faces;
  std::vector<Point> lid;
  for (std::size_t at = 0; at < base.size(); ++at) {
    const Point right = base[at], left = base[(at + 1) % base.size()];
    lid.push_back(right + high);
    if (top <= bottom || right.x - left.x < 0.1F) continue;
    faces.push_back({{left + high, right + high, right + low, left + low},
                     color.darker(std::clamp(0.24F - 0.28F * (right - left).unit().y, 0.F, 0.4F))});
  }
  faces.emplace_back(std::move(lid), color.lighter(0.15F));
  if (color.a == 255)
    for (const auto& face : faces) add_face(face.first, color.darker(0.72F), outline_width);
  for (const auto& [corners, shade] : faces) add_face(corners, shade, face_overlap);
}

void Solid::add_face(const std::vector<Point>& corners, Color color, float grown) {
  Face face{.bounds = bounds_of(corners).inset(-grown - 0.5F), .color = color, .grown = grown};
  for (std::size_t at = 0; at < corners.size(); ++at) {
    const Point along = (corners[(at + 1) % corners.size()] - corners[at]).unit();
    face.lines.push_back({corners[at], {along.y, -along.x}});
  }
  faces_.push_back(std::move(face));
}

Color Solid::at(Point point) const {
  Color color{0, 0, 0, 0};
  for (const Face& face : faces_) {
    if (!face.bounds.contains(point)) continue;
    float outside = -1;
    for (const Face::Line& line : face.lines)
      outside = std::max(outside, dot(point - line.from, line.outward));
    color = laid_over(color, face.color.faded(cover_at(outside - face.grown)));
  }
  return color;
}

}  // namespace gridstep::view
