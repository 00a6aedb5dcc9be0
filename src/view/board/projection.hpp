#pragma once

#include <vector>

#include "gridstep/sim/query.hpp"
#include "view/kit/geometry.hpp"

namespace gridstep::view {

/// Lays a map's cells out on a flat picture. No other code knows what shape they are.
///
/// A point of that picture is a *place*. Its unit is the width of a figure, and 0,0 is the
/// picture's top left. The camera only shifts and scales places.
class Projection {
 public:
  Projection() = default;
  explicit Projection(const Query& battle) : grid_(battle.rules().grid) {}

  /// Of the whole picture.
  Point size() const;
  /// Where a figure stands. The cell may be off the map.
  Point centre(Cell cell) const;
  /// The corners of a cell's top, clockwise.
  std::vector<Point> outline(Cell cell) const;
  /// The cell that is drawn at a place, or `nowhere`.
  Cell pick(Point place) const;
  /// The cells that may show in a part of the picture, from back to front.
  std::vector<Cell> cells_in(Rect part) const;
  /// Of two figures, the one with more of this is drawn later.
  float depth(Point place) const;

  /// The place so many cells along a line: on the true line, of which the cells are the nearest.
  Point along(const Line& line, float cells) const;
  /// The way that a heading points in the picture.
  Point way(Cell heading) const;
  /// Where an arrow key leads from a cell, or `nowhere`. The four of them reach every cell.
  Cell next_to(Cell from, Point arrow) const;

 private:
  Grid grid_;
};

}  // namespace gridstep::view
