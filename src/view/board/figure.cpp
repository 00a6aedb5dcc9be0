#include "view/board/figure.hpp"

#include <algorithm>
#include <cmath>

#include "view/board/art.hpp"

namespace gridstep::view {

Rect sprite_square(Painter& painter, const Camera& camera, const Sprite& sprite, Point place,
                   Extent size) {
  const Rect box = camera.square(place, size);
  if (size == Extent()) return box;
  // It stands on the foot of a wide box, and in the middle of a tall one.
  const auto floor_for = [&](float height) {
    return box.centre().y + std::min(box.h, std::max(box.w, height)) / 2;
  };
  if (!sprite.sheet) {
    const float aspect = painter.sprites().aspect(sprite);
    const float width = std::min(box.w, box.h / aspect), height = width * aspect;
    return {box.centre().x - width / 2, floor_for(height) - height, width, height};
  }
  // A sheet has a size of its own, and may have been drawn as large as it should be.
  const SpriteSheet& sheet = *sprite.sheet;
  const float cell = camera.cell_size();
  const float across = std::max(1.F, sheet.body.w / sheet.span) * cell;
  const float tall = sheet.body.h / sheet.span * cell;
  // As on one cell, it may be half as tall again as its box.
  float times = std::min(box.w / across, 1.5F * box.h / std::max(1.F, tall));
  if (sheet.is_pixel_art) times = std::floor(times + 0.25F);
  times = std::max(1.F, times);
  const float side = cell * times;
  return {box.centre().x - side / 2, floor_for(tall * times) - side, side, side};
}

void draw_figure(Painter& painter, const Camera& camera, const Sprite& sprite, Footprint cells,
                 const SpriteStyle& style) {
  painter.sprites().place(
      sprite, sprite_square(painter, camera, sprite, camera.place(cells), cells.size), style);
}

void draw_ghost(Painter& painter, const Camera& camera, const Query& battle, UnitId unit,
                Cell anchor, float opacity, bool faces_left) {
  draw_figure(painter, camera, sprite_of(painter, battle, unit), battle.footprint(unit, anchor),
              {.tint = Color{}.faded(opacity),
               .team = color_of(painter, battle.rules(), battle.unit(unit).team),
               .flip_x = faces_left});
}

}  // namespace gridstep::view
