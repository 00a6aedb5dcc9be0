#include "view/board/marks.hpp"

#include <algorithm>
#include <cmath>

#include "view/board/brush.hpp"

namespace gridstep::view {
namespace {

void paint_tile(const CellBrush& brush, Cell cell, Color fill, Color edge, float width) {
  const float rounding = brush.unit() / 9;
  const Point size = brush.shape().size();
  // A smaller shape, grown again by the rounding, has round corners and leaves a gap.
  const float radius = -brush.shape().distance({});
  const CellShape core =
      brush.shape().scaled(1 - (rounding + std::min(size.x, size.y) / 20) / radius);
  brush.paint_sign(cell, "tile", fill,
                   [&](Point point) { return cover_at(core.distance(point) - rounding); });
  brush.paint_sign(cell, cache_key("tile edge", width), edge, [&](Point point) {
    return cover_at(std::abs(core.distance(point) - rounding + width / 2) - width / 2);
  });
}

/// A bit for each side of one of some cells that it shares with another of them.
unsigned inner_sides(const Projection& projection, Footprint cells, Cell cell) {
  const auto& sides = projection.shape().sides();
  unsigned inner = 0;
  for (std::size_t side = 0; side < sides.size(); ++side)
    if (cells.contains(projection.across(cell, sides[side]))) inner |= 1U << side;
  return inner;
}

/// One cell's part of a tile that goes on across its `inner` sides.
void paint_tile_part(const CellBrush& brush, Cell cell, unsigned inner, Color fill, Color edge,
                     float width) {
  const CellShape& shape = brush.shape();
  const float rounding = brush.unit() / 9, gap = std::min(shape.size().x, shape.size().y) / 20;
  const auto paint = [&](const std::string& key, Color color, auto&& cover) {
    brush.paint_sign(cell, key, color, [&](Point point) {
      float past_core = 0, within_cell = 1;
      for (std::size_t side = 0; side < shape.sides().size(); ++side) {
        const float beyond = shape.sides()[side].beyond(point);
        if ((inner >> side & 1U) != 0)
          within_cell *= cover_at(beyond);
        else
          past_core = std::hypot(past_core, std::max(0.F, beyond + gap + rounding));
      }
      return within_cell * cover(past_core - rounding);
    });
  };
  paint(cache_key("tile part", inner), fill, cover_at);
  paint(cache_key("tile part edge", inner, width), edge,
        [&](float outside) { return cover_at(std::abs(outside + width / 2) - width / 2); });
}

void paint_brackets(const CellBrush& brush, Cell cell, unsigned inner, Color color) {
  constexpr float arm = 0.24F;  // Of a side.
  const float width = std::max(2.F, brush.unit() / 20);
  const CellShape within = brush.shape().scaled(1 + (width + 0.5F) / brush.shape().distance({}));
  const auto& sides = within.sides();
  // They are never faint, so that the cursor can be followed behind a cliff.
  for (const bool shadow : {true, false}) {
    const auto color_at = [&](Point point) {
      float nearest = brush.unit();
      for (std::size_t side = 0; side < sides.size(); ++side) {
        const std::size_t next = (side + 1) % sides.size();
        if (((inner >> side | inner >> next) & 1U) != 0) continue;
        const Point corner = sides[side].to;
        for (const Point end : {sides[side].from, sides[next].to})
          nearest = std::min(nearest, distance_to_segment(point, corner, mix(corner, end, arm)));
      }
      return Color{}.faded(cover_at(nearest - width / 2 - (shadow ? 1.F : 0.F)));
    };
    brush.paint(brush.camera().projection().ground(cell), cache_key("brackets", shadow, inner),
                brush.box(), shadow ? brush.painter().color("halo") : color, color_at);
  }
}

}  // namespace

void draw_area(Painter& painter, const Camera& camera, std::span<const Cell> cells, Color fill,
               Color edge) {
  const CellBrush brush(painter, camera);
  const Projection& projection = camera.projection();
  const auto& sides = brush.shape().sides();
  const float width = std::max(1.F, std::round(brush.unit() / 30));
  for (const Cell cell : cells) {
    if (!camera.sees(cell)) continue;
    brush.paint_sign(cell, "area", fill,
                     [&](Point point) { return cover_at(brush.shape().distance(point)); });
    unsigned outer = 0;
    for (std::size_t side = 0; side < sides.size(); ++side)
      if (!std::binary_search(cells.begin(), cells.end(), projection.across(cell, sides[side])))
        outer |= 1U << side;
    if (outer == 0) continue;
    brush.paint_sign(cell, cache_key("area edge", outer), edge, [&](Point point) {
      float cover = 0;
      for (std::size_t side = 0; side < sides.size(); ++side)
        if ((outer >> side & 1U) != 0)
          cover = std::max(cover, cover_at(-sides[side].beyond(point) - width));
      return cover > 0 ? cover * cover_at(brush.shape().distance(point)) : 0;
    });
  }
}

void draw_hatched_area(Painter& painter, const Camera& camera, std::span<const Cell> cells,
                       Color color) {
  const CellBrush brush(painter, camera);
  const float period = std::max(3.F, brush.unit() / 4);
  for (const Cell cell : cells) {
    brush.paint_sign(cell, "stripes", color.faded(0.55F), [&](Point point) {
      const float from_stripe = std::abs(std::remainder(point.x + point.y, period)) - period / 5;
      return cover_at(std::max(from_stripe * 0.7F, brush.shape().distance(point)));
    });
  }
  draw_area(painter, camera, cells, color.faded(0.16F), color);
}

void draw_tiles(Painter& painter, const Camera& camera, std::span<const Cell> cells, Color color) {
  const CellBrush brush(painter, camera);
  for (const Cell cell : cells)
    if (camera.sees(cell))
      paint_tile(brush, cell, color.faded(0.31F), color.lighter(0.55F).faded(0.9F),
                 std::max(1.F, brush.unit() / 40));
}

void draw_tile(Painter& painter, const Camera& camera, Footprint cells, Color fill, Color edge,
               Point shift) {
  const CellBrush brush(painter, camera, shift);
  const float width = std::max(2.F, brush.unit() / 26);
  if (!cells.is_large()) return paint_tile(brush, cells.anchor, fill, edge, width);
  for (const Cell cell : cells)
    paint_tile_part(brush, cell, inner_sides(camera.projection(), cells, cell), fill, edge, width);
}

void draw_brackets(Painter& painter, const Camera& camera, Footprint cells, Color color) {
  const CellBrush brush(painter, camera);
  for (const Cell cell : cells)
    if (camera.sees(cell))
      paint_brackets(brush, cell, inner_sides(camera.projection(), cells, cell), color);
}

void draw_brackets(Painter& painter, Rect square, Color color) {
  const float width = std::max(2.F, square.w / 20);
  const float arm = square.w / 5;
  square = square.inset(width);
  for (const bool shadow : {true, false}) {
    for (const Point side : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
      const Point corner = square.centre() + side * (square.w / 2);
      for (const Point end : {corner - Point{side.x * arm, 0}, corner - Point{0, side.y * arm}}) {
        painter.line(corner, end, shadow ? width + 2 : width,
                     shadow ? painter.color("halo") : color);
      }
    }
  }
}

void draw_arrow(Painter& painter, Point from, Point to, float width, Color color) {
  constexpr float edge = 2.5F;
  const Point ahead = (to - from).unit();
  painter.arrow(from, to + ahead * (edge * 1.2F), width + edge, painter.color("halo"));
  painter.arrow(from, to, width, color);
}

void draw_dots(Painter& painter, Point from, Point to, float rise, Color color) {
  constexpr float spacing = 13;
  const int count = static_cast<int>((to - from).length() / spacing) + 1;
  const Color shadow = painter.color("halo");
  for (int number = 1; number <= count; ++number) {
    const float share = static_cast<float>(number) / static_cast<float>(count);
    const Point place = mix(from, to, share) - Point{0, rise * 4 * share * (1 - share)};
    if (!painter.clip().contains(place)) continue;
    painter.disc(place, 3.8F, shadow);
    painter.disc(place, 2.6F, color);
  }
}

Rect measure(Painter& painter, const Chip& chip) {
  const float height = painter.line_height({chip.font}) + 2;
  const float text = chip.text.empty() ? 0 : painter.text_width(chip.text, {chip.font}) + 4;
  const float width = static_cast<float>(chip.icons.size()) * (height - 2) + text + 6;
  return {0, 0, std::min(width, painter.size("tooltip.width")), height};
}

Rect draw_chip(Painter& painter, Point centre, const Chip& chip) {
  const Rect size = measure(painter, chip);
  const Rect box = Rect::around(centre, size.w, size.h).kept_in(painter.clip());
  const float radius = std::min(5.F, painter.size("radius"));
  painter.fill(box, painter.color("chip"), radius);
  painter.outline(box, chip.color.faded(0.7F), 1, radius);
  Rect row = box.inset(3, 0);
  for (const Sprite& icon : chip.icons) {
    painter.sprites().draw(icon, row.cut_left(box.h - 2).centred(box.h - 3, box.h - 3));
  }
  painter.label(row, chip.text, {.font = chip.font, .color = chip.color, .align = Align::centre});
  return box;
}

}  // namespace gridstep::view
