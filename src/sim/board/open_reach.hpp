#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sim/board/movement.hpp"

namespace gridstep {

/// Where a walk can get to from one cell with nobody in the way. Trials and batches ask that again
/// and again, so answers are kept. Each holds all that its search read, and is checked against
/// that whenever it is used, so it cannot go stale.
class OpenReach {
 public:
  /// Longer walks are seldom asked for twice, and would take much room.
  static constexpr std::int32_t most_moves = 8;

  /// Writes the free cells from `found` on, in the order of the search, and gives their end; or
  /// null if somebody is in the way. The movement must not be ruled.
  static Destination* find(const Query& battle, const Movement& movement, Cell from,
                           std::int32_t moves, Destination* found);

 private:
  struct Reached {
    Destination destination;
    std::int32_t index;
    Tile vacant;  ///< Its terrain, with nobody on it.
  };
  /// The start, or a cell that was looked at and may not have been reached.
  struct Bound {
    std::int32_t index;
    TerrainId terrain;
  };
  /// What the search took a terrain to be.
  struct Going {
    TerrainId terrain;
    std::int32_t price;
    bool is_solid;  ///< No corner is cut past it.
  };

  bool is_about(const Grid& grid, Cell from, std::int32_t moves) const;
  bool has_bounds_of(const Query& battle, const Movement& movement) const;
  void search(const Query& battle, const Movement& movement, Cell from, std::int32_t moves);

  Grid grid_;
  Cell from_ = nowhere;
  std::int32_t moves_ = 0;
  std::vector<Reached> reached_;
  std::vector<Bound> bounds_;
  /// Kept in place, which spares a miss of the cache. A search that meets more is not used again.
  std::array<Going, 8> terrains_{};
  std::size_t terrain_count_ = 0;
};

}  // namespace gridstep
