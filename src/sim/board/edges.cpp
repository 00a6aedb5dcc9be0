// What stands on the sides that cells share.

#include "sim/board/crossing.hpp"

namespace gridstep {
namespace {

/// Two cells that share a side. It is open and plain if no edge is there.
Crossing over_side(const Query& battle, Cell a, Cell b, Travel kind) {
  const TerrainId edge = battle.edge(a, b);
  if (!edge) return open_way;
  // A flood runs through any terrain, but not through a wall between cells.
  return crossing_onto(battle.rules().terrains[edge], kind == Travel::flood ? Travel::push : kind);
}

Crossing worse_of(Crossing a, Crossing b) {
  return {.open = a.open && b.open, .solid = a.solid || b.solid};
}

}  // namespace

Crossing crossing_edges(const Query& battle, Cell from, Cell to, Travel kind) {
  if (from.x == to.x || from.y == to.y || battle.rules().grid.hexagonal())
    return over_side(battle, from, to, kind);
  const auto round = [&](Cell corner) {
    return worse_of(over_side(battle, from, corner, kind), over_side(battle, corner, to, kind));
  };
  const Crossing one_way = round({to.x, from.y});
  // A line is thin enough to take either way.
  if (one_way && (kind == Travel::sight || kind == Travel::shot)) return one_way;
  const Crossing other_way = round({from.x, to.y});
  return kind == Travel::sight || kind == Travel::shot ? other_way : worse_of(one_way, other_way);
}

bool Query::is_divided(Footprint cells) const {
  if (state_.edges.empty()) return false;
  for (const Cell cell : cells)
    for (const Cell next : {cell + Cell(1, 0), cell + Cell(0, 1)})
      if (cells.contains(next) && !over_side(*this, cell, next, Travel::push)) return true;
  return false;
}

}  // namespace gridstep
