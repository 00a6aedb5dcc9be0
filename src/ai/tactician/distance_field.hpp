#pragma once

#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "gridstep/core/grid.hpp"

namespace gridstep::ai {

/// The walking distance from every cell of a map to the nearest of some goals.
class DistanceField {
 public:
  static constexpr std::int32_t unreached = std::numeric_limits<std::int32_t>::max();
  /// In place of a cost: a cell that cannot be walked on, and one whose corner cannot be cut
  /// either.
  static constexpr std::int16_t closed = 0, solid = -1;

  /// Every cell starts solid.
  explicit DistanceField(const Grid& grid);

  void set_cost(Cell cell, std::int16_t cost) { costs_[index(cell)] = cost; }
  /// Forgets the goals. Call it once the costs are set.
  void clear();
  /// A goal with a `handicap` counts as that much further off.
  void add_goal(Cell cell, std::int32_t handicap = 0);
  void fill();

  std::int32_t distance(Cell cell) const {
    const int at = index(cell);
    return costs_[at] <= 0 || totals_[at] == unreached ? unreached : totals_[at] - costs_[at];
  }

 private:
  /// A solid border spares the fill every test for the edge.
  int index(Cell cell) const { return (cell.y + 1) * stride_ + cell.x + 1; }
  template <bool Diagonals>
  void spread();

  int stride_;
  bool diagonals_;
  std::vector<std::int16_t> costs_;
  std::vector<std::int32_t> totals_;  ///< With the cell's own cost; 0 where it has none.
  std::vector<int> usual_;            ///< A queue of the cells reached at a cost of 1.
  std::vector<std::pair<std::int32_t, int>> dear_;  ///< A heap of the rest.
};

}  // namespace gridstep::ai
