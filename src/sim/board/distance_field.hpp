#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <vector>

#include "sim/board/walk_search.hpp"

namespace gridstep {

/// One unit's walking distance, over any number of turns, from every cell to the nearest of some
/// goals. Other units are left out of the way, but for what `tolls` says of their cells.
class DistanceField {
 public:
  static constexpr std::int32_t unreached = std::numeric_limits<std::int32_t>::max();
  /// In place of a toll: never this cell.
  static constexpr std::int32_t closed = -1;

  /// The `cost` of a goal counts it as that much further off. `tolls` holds what each cell costs
  /// besides the step onto it, or is empty.
  void fill(const Query& battle, UnitId unit, std::span<const Destination> goals,
            std::span<const std::int32_t> tolls = {});

  std::int32_t distance(Cell cell) const {
    return static_cast<std::int32_t>(std::min<std::int64_t>(search_.total(cell), unreached));
  }

 private:
  WalkSearch search_;
};

/// The nearest so many cells that a unit could walk to over any number of turns, nearest first, its
/// own included. Units of no side stay where they are, and so bar the way, as does `is_closed`.
std::vector<Destination> cells_in_walking_reach(const Query& battle, UnitId unit, std::size_t most,
                                                const std::function<bool(Cell)>& is_closed);

}  // namespace gridstep
