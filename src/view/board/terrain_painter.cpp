#include "view/board/terrain_painter.hpp"

#include <numbers>

namespace gridstep::view {
namespace {

using Side = CellShape::Side;

/// Tops and faces overlap by so many pixels, so that no crack shows between them.
constexpr float bleed = 0.6F;
/// How far an edge and a shadow reach, as shares of the way across the cell.
constexpr float edge_depth = 0.5F, shadow_depth = 0.26F;
constexpr Color clear{0, 0, 0, 0};

/// Reads a sprite at the size of a cell. It is rasterised only if something is read.
class Sampler {
 public:
  Sampler(const CellBrush& brush, const Sprite& sprite) : brush_(brush), sprite_(sprite) {}

  Color operator()(Point share) {
    if (!raster_) {
      const Point size = brush_.shape().size();
      const float side = brush_.shape().is_square() ? size.x : brush_.unit() * 1.1F;
      raster_ = brush_.painter().sprites().raster(sprite_, static_cast<int>(std::ceil(side)));
    }
    return raster_->at(share);
  }

 private:
  const CellBrush& brush_;
  const Sprite& sprite_;
  std::shared_ptr<const Raster> raster_;
};

float top_cover(const CellShape& shape, Point point) {
  return shape.is_square() ? 1 : cover_at(shape.distance(point) - bleed);
}

/// The lines lie along the back sides only, so that two cells share one.
float rule_cover(const CellShape& shape, Point point) {
  const float width = shape.is_square() ? 1 : 1.3F;
  float cover = 0;
  for (const Side& side : shape.sides()) {
    const bool behind = side.from.x == side.to.x ? side.from.x < 0 : !side.faces_viewer();
    if (behind) cover = std::max(cover, cover_at(-side.beyond(point) - width));
  }
  return cover;
}

Color rule_color(const CellBrush& brush) {
  return brush.painter().color(brush.shape().is_square() ? "grid" : "grid.slanted");
}

/// Along a side in `x`, and across the cell in `y`, each from 0 to 1.
Point from_side(const Side& side, Point point) {
  return in_terms_of(point - side.from, side.to - side.from, side.middle() * -2);
}

/// Round the part of a cell that is within a share of the way from a side.
Rect band_of(const CellBrush& brush, const Side& side, float depth) {
  const Point inward = side.middle() * (-2 * depth), spread = (side.to - side.from) * depth;
  Point least = side.from, most = side.from;
  for (const Point corner : {side.to, side.from + inward - spread, side.to + inward + spread}) {
    least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
    most = {std::max(most.x, corner.x), std::max(most.y, corner.y)};
  }
  return Rect{least.x, least.y, most.x - least.x, most.y - least.y}.inset(-1).intersection(
      brush.box());
}

float wrapped(float share) { return share - std::floor(share); }

Point ground_of(const CellBrush& brush, Cell cell) {
  return brush.camera().projection().ground(cell);
}

}  // namespace

void paint_top(const CellBrush& brush, Cell cell, const Sprite& sprite, Color light, bool ruled) {
  const CellShape& shape = brush.shape();
  Sampler picture(brush, sprite);
  // A line one screen pixel wide would look like a seam between tiles of pixel art.
  const bool tiles_plainly = sprite.is_pixel_art() && shape.is_square();
  const Color rule = ruled && !tiles_plainly ? rule_color(brush) : clear;
  const auto color_at = [&](Point point) {
    const float cover = top_cover(shape, point);
    if (cover == 0) return clear;
    const Color color = picture(shape.in_picture(point));
    const float lined = rule_cover(shape, point) * static_cast<float>(rule.a) / 255;
    return mix(color, {rule.r, rule.g, rule.b, color.a}, lined).faded(cover);
  };
  brush.paint(ground_of(brush, cell), cache_key(sprite.key(), 't', ruled), brush.box(), light,
              color_at);
}

void paint_rules(const CellBrush& brush, Cell cell) {
  const CellShape& shape = brush.shape();
  brush.paint_sign(cell, "rules", rule_color(brush), [&](Point point) {
    return rule_cover(shape, point) * cover_at(shape.distance(point));
  });
}

void paint_edge(const CellBrush& brush, Cell cell, std::size_t side, const Sprite& sprite,
                Color light) {
  const CellShape& shape = brush.shape();
  const Side& along = shape.sides()[side];
  Sampler picture(brush, sprite);
  const auto color_at = [&](Point point) {
    const Point share = from_side(along, point);
    if (share.y > edge_depth) return clear;
    const Color color = picture({wrapped(share.x), share.y});
    return color.a == 0 ? clear : color.faded(top_cover(shape, point));
  };
  brush.paint(ground_of(brush, cell), cache_key(sprite.key(), 'e', side),
              band_of(brush, along, edge_depth), light, color_at);
}

void paint_shadow(const CellBrush& brush, Cell cell, std::size_t side, Color color) {
  const CellShape& shape = brush.shape();
  const Side& along = shape.sides()[side];
  const auto color_at = [&](Point point) {
    const float near = std::clamp(1 - from_side(along, point).y / shadow_depth, 0.F, 1.F);
    return Color{}.faded(near * near * cover_at(shape.distance(point)));
  };
  brush.paint(ground_of(brush, cell), cache_key("shadow", side),
              band_of(brush, along, shadow_depth), color, color_at);
}

void paint_rim(const CellBrush& brush, Cell cell, std::size_t side, Color color) {
  const CellShape& shape = brush.shape();
  const Side& along = shape.sides()[side];
  const float width = std::max(1.F, brush.unit() / 40);
  const auto color_at = [&](Point point) {
    return Color{}.faded(cover_at(-along.beyond(point) - width) * top_cover(shape, point));
  };
  brush.paint(ground_of(brush, cell), cache_key("rim", side), band_of(brush, along, shadow_depth),
              color, color_at);
}

void paint_border(const CellBrush& brush, Cell cell, Color color) {
  const float width = std::max(1.F, std::round(brush.unit() / 24));
  const auto color_at = [&](Point point) {
    const float inside = -brush.shape().distance(point);
    const float glow = std::clamp(1 - inside / (brush.unit() * 0.2F), 0.F, 1.F);
    return Color{}.faded(cover_at(-inside) * std::max(cover_at(inside - width), 0.5F * glow));
  };
  brush.paint(ground_of(brush, cell), "border", brush.box(), color, color_at);
}

void paint_cliff(const CellBrush& brush, Cell cell, std::size_t side, const CliffArt& art,
                 Color light) {
  const Projection& projection = brush.camera().projection();
  const Side& top = brush.shape().sides()[side];
  const float unit = brush.unit();
  const float length = std::round(projection.drop(cell, top) * unit);
  const float level = projection.step() * unit;
  const Point along = top.from - top.to;
  // Light comes from the left.
  const float shade = 0.2F - 0.17F * along.unit().y / std::sqrt(0.2F);
  Sampler face(brush, art.face.sprite), lip(brush, art.lip.sprite);

  const auto color_at = [&](Point point) {
    const float x = (point.x - top.to.x) / along.x;
    const float y = point.y - top.to.y - along.y * x;
    const float cover = cover_at(std::max(-y - 1, y - length - 1)) *
                        cover_at((std::abs(x - 0.5F) - 0.5F) * along.x - bleed);
    if (cover == 0) return clear;
    Color color = multiplied(face({x, wrapped(std::max(y, 0.F) / unit)}), art.face.tint);
    // A seam at each level lets the eye count them.
    const float past_level = wrapped(y / level + 0.5F) - 0.5F;
    if (level > 5 && y > level / 2)
      color = color.darker(0.25F * cover_at(std::abs(past_level) * level - 0.6F));
    if (art.lip.sprite) {
      const float wave = std::sin(x * 6 * std::numbers::pi_v<float>) +
                         0.6F * std::sin(x * 10 * std::numbers::pi_v<float> + 1);
      const float hang = std::min(unit * 0.065F, length * 0.3F) * (1 + 0.25F * wave);
      color = color.darker(0.3F * cover_at(y - hang * 1.5F));
      color = mix(color, multiplied(lip({x, 0.97F}), art.lip.tint), cover_at(y - hang));
    }
    const float near_foot = std::clamp(1 - (length - y) / (unit * 0.25F), 0.F, 1.F);
    return color.darker(std::clamp(shade, 0.F, 0.45F) + 0.2F * near_foot * near_foot).faded(cover);
  };
  const Rect area =
      Rect{top.to.x, std::min(top.from.y, top.to.y), along.x, std::abs(along.y) + length};
  brush.paint(ground_of(brush, cell),
              cache_key(art.face.sprite.key() + art.lip.sprite.key(), side, length, level,
                        art.face.tint.rgb(), art.lip.tint.rgb()),
              area.inset(brush.shape().is_square() ? 0 : -1, -1), light, color_at);
}

}  // namespace gridstep::view
