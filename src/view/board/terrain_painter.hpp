#pragma once

#include "view/board/art.hpp"
#include "view/board/brush.hpp"

// Square pictures of terrain, fitted to cells of any shape. `light` multiplies each.
namespace gridstep::view {

/// Lays a picture flat on a cell. With `ruled`, it gets the grid's lines.
void paint_top(const CellBrush& brush, Cell cell, const Sprite& sprite, Color light, bool ruled);
/// The grid's lines alone.
void paint_rules(const CellBrush& brush, Cell cell);
/// Lays a picture that was drawn for the top side along the side of that number.
void paint_edge(const CellBrush& brush, Cell cell, std::size_t side, const Sprite& sprite,
                Color light);
/// Darkens a cell softly along a side.
void paint_shadow(const CellBrush& brush, Cell cell, std::size_t side, Color color);
/// A thin line just inside a side.
void paint_rim(const CellBrush& brush, Cell cell, std::size_t side, Color color);
/// A band inside all its sides, which fades toward the middle.
void paint_border(const CellBrush& brush, Cell cell, Color color);

struct CliffArt {
  Tinted face;
  Tinted lip;  ///< The ground that hangs over its top, if any does.
};
/// The face under a side, down to the next cell.
void paint_cliff(const CellBrush& brush, Cell cell, std::size_t side, const CliffArt& art,
                 Color light);

}  // namespace gridstep::view
