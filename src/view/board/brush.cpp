#include "view/board/brush.hpp"

#include <SDL_surface.h>

#include <cmath>

namespace gridstep::view {
namespace {

constexpr float hidden_sign_opacity = 0.2F;
/// A slanting skyline is followed in steps of so many pixels.
constexpr int strip_width = 2;

/// So that a length that is whole but for rounding stays whole.
constexpr float rounding_slack = 0.01F;

}  // namespace

CellBrush::CellBrush(Painter& painter, const Camera& camera, Point shift)
    : painter_(painter),
      camera_(camera),
      shift_(shift),
      unit_(std::round(camera.cell_size() * painter.scale())),
      shape_(camera.projection().shape().scaled(unit_)),
      shape_key_(cache_key("cell", shape_.size().x, shape_.size().y, shape_.sides()[1].from.x,
                           shape_.sides()[1].from.y)) {}

Rect CellBrush::box() const {
  return Rect::around({}, shape_.size().x, shape_.size().y).inset(shape_.is_square() ? 0 : -1);
}

void CellBrush::paint(Point ground, const std::string& key, Rect area, Color tint,
                      const std::function<Color(Point)>& color_at) const {
  // Pixels are counted from the corner of the cell's box, which is whole on a square board.
  const Point half = shape_.size() * 0.5F;
  const Point first{std::floor(area.x + half.x + rounding_slack),
                    std::floor(area.y + half.y + rounding_slack)};
  const Texture& texture = painter_.textures().get(shape_key_ + key, [&] {
    auto surface = make_surface(
        static_cast<int>(std::ceil(area.right() + half.x - first.x - rounding_slack)),
        static_cast<int>(std::ceil(area.bottom() + half.y - first.y - rounding_slack)));
    if (!surface) return surface;
    auto* pixel = static_cast<std::uint32_t*>(surface->pixels);
    for (int y = 0; y < surface->h; ++y) {
      for (int x = 0; x < surface->w; ++x) {
        const Point middle{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
        const Color color = color_at(first - half + middle);
        *pixel++ = static_cast<std::uint32_t>(color.a) << 24U | color.rgb();
      }
    }
    return surface;
  });
  const Point corner = camera_.to_screen(ground + shift_) * painter_.scale() - half + first;
  painter_.stamp(texture, static_cast<int>(std::floor(corner.x + 0.5F + rounding_slack)),
                 static_cast<int>(std::floor(corner.y + 0.5F + rounding_slack)), tint);
}

void CellBrush::paint_sign(Cell cell, std::string key, Color color,
                           const std::function<float(Point)>& cover) const {
  const Projection& projection = camera_.projection();
  if (!camera_.sees(cell) || !projection.is_drawn(cell)) return;
  const Point ground = projection.ground(cell);
  std::vector<Point> tops = projection.hiders(cell);
  for (Point& top : tops) {
    top = (top - ground) * unit_;
    key = cache_key(key, std::lround(top.x), std::lround(top.y));
  }
  paint(ground, key, box(), color, [&](Point point) {
    const float opacity = cover(point);
    if (opacity <= 0 || tops.empty()) return Color{}.faded(std::max(0.F, opacity));
    const float shown = cover_at(point.y - skyline(shape_, tops, point.x));
    return Color{}.faded(opacity * std::lerp(hidden_sign_opacity, 1.F, shown));
  });
}

void draw_behind_ground(Painter& painter, const Camera& camera, Footprint cells, Rect box,
                        const std::function<void(bool hidden)>& draw) {
  const Projection& projection = camera.projection();
  const std::vector<Point> tops = projection.hiders(cells);
  if (tops.empty()) return draw(false);
  box = box.inset(-painter.units(1));
  const auto line_at = [&](int pixel) {
    const float x = camera.to_place({painter.units(pixel + strip_width / 2), 0}).x;
    const float line = std::min(skyline(projection.shape(), tops, x), projection.bounds().bottom());
    return painter.pixels(std::clamp(camera.to_screen({0, line}).y, box.y, box.bottom()));
  };
  const int end = painter.pixels(box.right());
  for (int left = painter.pixels(box.x), right = left; left < end; left = right) {
    const int line = line_at(left);
    while (right < end && line_at(right) == line) right += strip_width;
    Rect below{painter.units(left), box.y, painter.units(right - left), box.h};
    const Rect above = below.cut_top(painter.units(line) - box.y);
    for (const auto& [part, hidden] : {std::pair(above, false), std::pair(below, true)}) {
      // To SDL, an empty clip is none at all.
      const Rect shown = part.intersection(painter.clip());
      if (std::min(shown.w, shown.h) < painter.units(1)) continue;
      const Canvas::Clip clip(painter, part);
      draw(hidden);
    }
  }
}

}  // namespace gridstep::view
