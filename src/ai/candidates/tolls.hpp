#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "ai/evaluation/appraiser.hpp"
#include "sim/board/routes.hpp"

namespace gridstep::ai {

/// The same for cells with the same terrain, marks, owner and items.
std::uint64_t ground_of(const Query& battle, Cell cell);

/// What it costs each kind of unit to cross each kind of ground, as found by stepping onto it.
class Tolls {
 public:
  Tolls(Appraiser& appraiser, const Battle& battle)
      : appraiser_(appraiser), trial_(battle, appraiser.meter()) {}

  Toll of(const Battle& battle, UnitId unit, Cell cell);
  /// Finds the least harmful way to each cell that the unit can walk to now.
  void explore(const Battle& battle, UnitId unit, int moves, Routes& routes);
  /// For a `DistanceField`. Units of no side close their cells, and enemies are gone round.
  std::vector<std::int32_t> for_all_cells(const Battle& battle, UnitId unit);

 private:
  bool may_be_heard(const Query& battle, UnitId unit, Cell cell) const;
  Toll try_step(const Battle& battle, UnitId unit, Cell cell);

  Appraiser& appraiser_;
  Trial trial_;
  std::unordered_map<std::uint64_t, Toll> known_;
};

}  // namespace gridstep::ai
