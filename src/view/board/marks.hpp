#pragma once

#include <span>
#include <string>
#include <vector>

#include "view/board/camera.hpp"

// The signs that panels draw on the board.
namespace gridstep::view {

/// Tints cells, which are in reading order, and draws a line round the area that they make.
void draw_area(Painter& painter, const Camera& camera, std::span<const Cell> cells, Color fill,
               Color edge);
/// The same with stripes.
void draw_hatched_area(Painter& painter, const Camera& camera, std::span<const Cell> cells,
                       Color color);
/// A tile on each cell, with the ground showing between them.
void draw_tiles(Painter& painter, const Camera& camera, std::span<const Cell> cells, Color color);
/// One of those across all of some cells, in colours of its own. `shift` is in figure widths.
void draw_tile(Painter& painter, const Camera& camera, Footprint cells, Color fill, Color edge,
               Point shift = {});
/// The corners of a cell, or of a large unit's cells.
void draw_brackets(Painter& painter, const Camera& camera, Footprint cells, Color color);
/// The corners of a box.
void draw_brackets(Painter& painter, Rect square, Color color);
/// With a dark edge, so that it shows on any ground. `from` and `to` are on the screen.
void draw_arrow(Painter& painter, Point from, Point to, float width, Color color);
/// Dots along a line that bows upwards by `rise`.
void draw_dots(Painter& painter, Point from, Point to, float rise, Color color);

/// A small dark label, of icons and then text.
struct Chip {
  std::vector<Sprite> icons;
  std::string text;
  Color color;
  std::string_view font = "caption";
};
Rect measure(Painter& painter, const Chip& chip);
/// Kept inside the painter's clip. Returns where it was drawn.
Rect draw_chip(Painter& painter, Point centre, const Chip& chip);

}  // namespace gridstep::view
