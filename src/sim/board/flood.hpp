#pragma once

#include "sim/board/movement.hpp"

namespace gridstep {

/// `Movement` by its older name, until its last users have gone.
class Walker : public Movement {
 public:
  Walker(const Query& battle, UnitId unit) : Movement(battle, unit), battle_(battle), unit_(unit) {}
  std::int32_t cost(const Tile& tile) const {
    if (tile.unit && tile.unit != unit_ && !battle_.allies(unit_, tile.unit)) return 0;
    return battle_.rules().step_costs[battle_.flies(unit_) ? 1 : 0][tile.terrain];
  }
  std::int32_t cost(Cell from, Cell to) const { return step(from, to).price; }
  static bool cuts_corner(const Query& battle, Cell from, Cell to) {
    return from.x != to.x && from.y != to.y &&
           (battle.blocks({from.x, to.y}, Terrain::move) ||
            battle.blocks({to.x, from.y}, Terrain::move));
  }

 private:
  const Query& battle_;
  UnitId unit_;
};

}  // namespace gridstep
