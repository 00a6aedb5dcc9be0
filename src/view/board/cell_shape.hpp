#pragma once

#include <vector>

#include "gridstep/core/grid.hpp"
#include "view/kit/geometry.hpp"

namespace gridstep::view {

/// The top of a cell, as a convex polygon about 0,0: a square, a diamond or a hexagon.
class CellShape {
 public:
  struct Side {
    Point from;  ///< They run clockwise.
    Point to;
    Cell heading;  ///< To the cell on its other side.

    Point middle() const { return mix(from, to, 0.5F); }
    /// A cliff under it can be seen.
    bool faces_viewer() const { return to.x < from.x; }
    /// How far a point lies outside its line.
    float beyond(Point point) const;
  };

  static CellShape square(Point size);
  static CellShape diamond(Point size);
  /// `side` is the length of the two sides that are level, with `flat_top`, or else upright.
  static CellShape hexagon(Point size, float side, bool flat_top);

  CellShape scaled(float factor) const;

  Point size() const { return size_; }
  const std::vector<Side>& sides() const { return sides_; }
  bool is_square() const { return sides_.size() == 4 && across_.y == 0; }
  /// From a cell to the one at the end of a heading.
  Point way(Cell heading) const {
    return way(Point{static_cast<float>(heading.x), static_cast<float>(heading.y)});
  }
  Point way(Point heading) const { return across_ * heading.x + down_ * heading.y; }
  /// The inverse of that.
  Point heading(Point way) const;

  /// How far a point lies outside it; below 0 inside.
  float distance(Point point) const;
  /// How far it reaches above and below its middle, at an `x` within its width.
  float reach(float x) const;
  /// Where a point lies in a square picture that is laid on it, from 0 to 1.
  Point in_picture(Point point) const;

 private:
  CellShape(Point size, Point across, Point down, const std::vector<Point>& corners);

  Point size_;
  Point across_;
  Point down_;
  std::vector<Side> sides_;
};

float distance_to_segment(Point point, Point from, Point to);
/// The multiples of `first` and `second` that add up to `point`.
Point in_terms_of(Point point, Point first, Point second);

}  // namespace gridstep::view
