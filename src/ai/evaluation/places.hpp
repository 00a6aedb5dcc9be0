#pragma once

#include <algorithm>
#include <cstdint>

#include "gridstep/sim/query.hpp"

// Where a unit could stand, and how far that is from others, whatever their sizes.
namespace gridstep::ai {

/// The anchors at which the unit would cover one of those cells. Some may be off the map.
inline Footprint anchors_over(const Query& battle, UnitId unit, Footprint cells) {
  const Extent size = battle.type_of(unit).size;
  const Cell more(size.columns - 1, size.rows - 1);
  return {cells.anchor - more,
          {static_cast<std::int16_t>(cells.size.columns + more.x),
           static_cast<std::int16_t>(cells.size.rows + more.y)}};
}

/// Visits each footprint that the unit could have on the map, within a radius of some cells.
void for_each_stand(const Query& battle, UnitId unit, Footprint near, int radius, auto&& visit) {
  const Grid& grid = battle.rules().grid;
  grid.for_each_near(anchors_over(battle, unit, near), radius, [&](Cell anchor) {
    if (const Footprint stand = battle.footprint(unit, anchor); grid.contains_all(stand))
      visit(stand);
  });
}

/// The distance to the nearest unit that `counts`; more than any if there is none.
int gap_to_nearest(const Query& battle, Footprint from, const auto& counts) {
  int gap = battle.rules().grid.area();
  for (const UnitId id : battle.state().on_board)
    if (counts(id)) gap = std::min(gap, battle.distance(from, battle.footprint(id)));
  return gap;
}
inline int gap_to_enemy(const Query& battle, UnitId unit, Cell cell) {
  return gap_to_nearest(battle, battle.footprint(unit, cell),
                        [&](UnitId other) { return battle.enemies(unit, other); });
}

inline UnitId nearest_enemy(const Query& battle, UnitId unit) {
  UnitId nearest;
  for (const UnitId id : battle.state().on_board)
    if (battle.enemies(unit, id) &&
        (!nearest || battle.distance(unit, id) < battle.distance(unit, nearest)))
      nearest = id;
  return nearest;
}

/// The battle is as a side knows it, and there may be units in it that the side does not see.
inline bool is_in_fog(const Query& battle) { return battle.rules().fog && battle.state().known_to; }

}  // namespace gridstep::ai
