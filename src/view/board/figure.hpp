#pragma once

#include "view/board/camera.hpp"

// A unit's picture on the board. A large unit has one, across all its cells.
namespace gridstep::view {

/// What to give `Sprites::place`, so that a sprite fills the box of a figure at that place.
Rect sprite_square(Painter& painter, const Camera& camera, const Sprite& sprite, Point place,
                   Extent size);
/// Stands a sprite on some cells.
void draw_figure(Painter& painter, const Camera& camera, const Sprite& sprite, Footprint cells,
                 const SpriteStyle& style);
/// A pale copy of a unit, as it would stand there.
void draw_ghost(Painter& painter, const Camera& camera, const Query& battle, UnitId unit,
                Cell anchor, float opacity, bool faces_left);

}  // namespace gridstep::view
