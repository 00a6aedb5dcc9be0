#pragma once

#include <cstdint>
#include <vector>

#include "gridstep/sim/query.hpp"
#include "view/board/cell_shape.hpp"

namespace gridstep::view {

/// How a kind of terrain is drawn against its cell's height.
enum class Relief : std::uint8_t { level, solid, sunken, absent };

/// Lays a map's cells out on a flat picture, as columns that stand on a plane.
///
/// A point of that picture is a *place*, and its unit is the width of a figure. The camera only
/// shifts and scales places.
class Projection {
 public:
  Projection() = default;
  /// With `flattened`, heights are drawn so low that none hides a cell.
  explicit Projection(const Query& battle, const Table<TerrainId, Relief>& reliefs = {},
                      bool flattened = false);

  /// Of the whole picture.
  Rect bounds() const { return bounds_; }
  const CellShape& shape() const { return shape_; }
  /// It is seen from the side, so that figures stand up from the ground and overlap.
  bool slanted() const { return slanted_; }
  /// Some cells are higher than others.
  bool has_relief() const { return highest_ > lowest_; }
  /// How far one level of height raises a cell.
  float step() const { return step_; }

  /// The middle of a figure that stands there. The cell may be off the map.
  Point centre(Cell cell) const { return ground(cell) - Point{0, stature_}; }
  /// The middle of a cell's top.
  Point ground(Cell cell) const { return foot(cell) - Point{0, lift(cell)}; }
  /// The same two for a figure across several cells, which stands on the highest of them.
  Point centre(Footprint cells) const { return ground(cells) - Point{0, stature(cells.size)}; }
  Point ground(Footprint cells) const { return foot(cells) - Point{0, lift(cells)}; }
  /// The box that a figure fills about its middle.
  Rect figure(Point centre, Extent size) const;
  /// How much further that reaches above its cells than a small figure does.
  float overhang(Extent size) const;
  /// The ground under a figure.
  Point below(Point centre, Extent size) const { return centre + Point{0, stature(size)}; }
  /// How far a cell's top is above the plane.
  float lift(Cell cell) const {
    return is_drawn(cell) && !lifts_.empty() ? lifts_[grid_.index(cell)] : 0;
  }
  float lift(Footprint cells) const;
  /// From 0 for the lowest cell to 1 for the highest.
  float altitude(Cell cell) const;
  /// How far down the cliff under a side goes; below 0 where the next cell is higher.
  float drop(Cell cell, const CellShape::Side& side) const;
  Cell across(Cell cell, const CellShape::Side& side) const {
    return grid_.shifted(cell, side.heading);
  }
  bool is_drawn(Cell cell) const;

  /// The cell that is drawn at a place, by its top, its cliff or its figure; or `nowhere`.
  Cell pick(Point place) const;
  /// The cells whose columns may show in a part of the picture, from back to front.
  std::vector<Cell> cells_in(Rect part) const;
  /// Of two cells, the one with more of this is drawn later.
  float depth(Cell cell) const { return foot(cell).y; }
  float depth(Footprint cells) const { return foot(cells).y; }
  /// The tops of the higher cells in front that may hide some of a cell or its figure.
  std::vector<Point> hiders(Cell cell) const { return hiders(Footprint(cell)); }
  std::vector<Point> hiders(Footprint cells) const;

  /// The place so many cells along a line: on the true line, of which the cells are the nearest.
  Point along(const Line& line, float cells) const;
  /// The way that a heading points in the picture.
  Point way(Cell heading) const { return shape_.way(heading); }
  /// The same from the middle of some cells to that of others, whatever their heights.
  Point way(Footprint from, Footprint to) const { return foot(to) - foot(from); }
  /// Where an arrow key leads from a cell, or `nowhere`. The four of them reach every cell.
  Cell next_to(Cell from, Point arrow) const;

 private:
  Point foot(Cell cell) const { return shape_.size() * 0.5F + way(grid_.heading({}, cell)); }
  Point foot(Footprint cells) const { return mix(foot(cells.anchor), foot(cells.last()), 0.5F); }
  /// How many times as wide and as tall as one cell those cells are in the picture.
  Point spread(Extent size) const;
  /// How far a figure's middle is above the ground.
  float stature(Extent size) const;
  Cell pick_figure(Point place) const;
  void raise(const Query& battle, const Table<TerrainId, Relief>& reliefs, bool flattened);
  void measure(const Rules& rules);

  Grid grid_;
  CellShape shape_ = CellShape::square({1, 1});
  bool slanted_ = false;
  float stature_ = 0;
  float step_ = 0;
  float base_ = 0;            ///< How thick the board is, under the plane.
  std::vector<float> lifts_;  ///< Empty if all are 0.
  float lowest_ = 0;
  float highest_ = 0;
  std::vector<Footprint> figures_;  ///< Front first, on a slanted board.
  Rect bounds_;
};

/// The `y` below which columns with those tops hide what is behind them, at an `x`.
float skyline(const CellShape& shape, const std::vector<Point>& tops, float x);

}  // namespace gridstep::view
