#include "view/board/marks.hpp"

#include <algorithm>

namespace gridstep::view {

void draw_area(Painter& painter, const Camera& camera, std::span<const Cell> cells, Color fill,
               Color edge) {
  const float width = painter.units(std::max(1, painter.pixels(camera.cell_size() / 30)));
  const auto outside = [&](Cell cell) {
    return !std::binary_search(cells.begin(), cells.end(), cell);
  };
  for (const Cell cell : cells) {
    if (!camera.sees(cell)) continue;
    Rect square = camera.square(cell);
    painter.fill(square, fill);
    if (outside(cell + Cell(0, -1))) painter.fill(square.cut_top(width), edge);
    if (outside(cell + Cell(0, 1))) painter.fill(square.cut_bottom(width), edge);
    if (outside(cell + Cell(-1, 0))) painter.fill(square.cut_left(width), edge);
    if (outside(cell + Cell(1, 0))) painter.fill(square.cut_right(width), edge);
  }
}

void draw_hatched_area(Painter& painter, const Camera& camera, std::span<const Cell> cells,
                       Color color) {
  for (const Cell cell : cells) {
    painter.hatch(camera.square(cell), color.faded(0.55F), camera.cell_size() / 4);
  }
  draw_area(painter, camera, cells, color.faded(0.16F), color);
}

void draw_tiles(Painter& painter, const Camera& camera, std::span<const Cell> cells, Color color) {
  const float size = camera.cell_size();
  for (const Cell cell : cells) {
    if (!camera.sees(cell)) continue;
    const Rect tile = camera.square(cell).inset(size / 20);
    painter.fill(tile, color.faded(0.3F), size / 9);
    painter.outline(tile, color.lighter(0.55F).faded(0.9F), std::max(1.F, size / 40), size / 9);
  }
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
  painter.fill(box, painter.color("chip"), 5);
  painter.outline(box, chip.color.faded(0.7F), 1, 5);
  Rect row = box.inset(3, 0);
  for (const Sprite& icon : chip.icons) {
    painter.sprites().draw(icon, row.cut_left(box.h - 2).centred(box.h - 3, box.h - 3));
  }
  painter.label(row, chip.text, {.font = chip.font, .color = chip.color, .align = Align::centre});
  return box;
}

}  // namespace gridstep::view
