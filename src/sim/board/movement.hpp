#pragma once

#include <cstdint>

#include "gridstep/sim/query.hpp"

namespace gridstep {

/// A cell of the map with its index, which a search then need not work out again.
struct Spot {
  Cell cell;
  std::int32_t index;
};

/// What one step comes to. It is false if the step is barred.
struct Passage {
  std::int32_t price = 0;
  bool stops = false;  ///< It takes all the moves that are left, so no path goes on from it.
  bool rests = true;   ///< A walk may end there, if the cell is free.
  explicit operator bool() const { return price > 0; }
};

/// How one unit moves. Every walk, highlight, slot and search goes by `step`.
class Movement {
 public:
  /// A plan for later turns leaves the other units out, since they will have moved.
  enum class Units : std::uint8_t { block, ignored };

  Movement(const Query& battle, UnitId unit, Units others = Units::block)
      : battle_(battle),
        tiles_(battle.state().tiles.data()),
        prices_(battle.rules().step_costs[battle.flies(unit) ? 1 : 0].data()),
        unit_(unit),
        diagonals_(battle.rules().grid.diagonals),
        blocked_by_units_(others == Units::block) {}

  /// A step onto or over a neighbouring cell.
  Passage step(Spot from, Spot to) const {
    const Tile tile = tiles_[to.index];
    if (tile.unit && is_in_the_way(tile.unit)) return {};
    if (diagonals_ && cuts_corner(from.cell, to.cell)) return {};
    return {prices_[tile.terrain.index]};
  }
  /// The same, where `to` may be off the map.
  Passage step(Cell from, Cell to) const {
    const Grid& grid = battle_.rules().grid;
    if (!grid.contains(to)) return {};
    return step({from, grid.index(from)}, {to, grid.index(to)});
  }
  /// Whether a dash can take that step. It minds neither corners nor units.
  bool can_dash(Cell /*from*/, Cell to) const { return can_tread(to); }
  /// Whether the cell's terrain is one that the unit walks on.
  bool can_tread(Cell cell) const {
    return battle_.rules().grid.contains(cell) && prices_[battle_.tile(cell).terrain.index] != 0;
  }

 private:
  bool is_in_the_way(UnitId other) const {
    return blocked_by_units_ && other != unit_ && !battle_.allies(unit_, other);
  }
  bool cuts_corner(Cell from, Cell to) const {
    return from.x != to.x && from.y != to.y &&
           (battle_.blocks({from.x, to.y}, Terrain::move) ||
            battle_.blocks({to.x, from.y}, Terrain::move));
  }

  const Query& battle_;
  const Tile* tiles_;
  const std::int32_t* prices_;  ///< For each terrain; 0 where it is barred.
  UnitId unit_;
  bool diagonals_;
  bool blocked_by_units_;
};

}  // namespace gridstep
