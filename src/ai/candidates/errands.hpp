#pragma once

#include <cstdint>
#include <functional>
#include <unordered_map>
#include <vector>

#include "ai/candidates/approach.hpp"
#include "ai/evaluation/turn_trials.hpp"

namespace gridstep::ai {

/// How strongly one unit is drawn to each cell by what it could do somewhere besides fighting.
class Pull {
 public:
  Pull() = default;
  /// `errands` are cells, each with what there is to gain on it.
  Pull(const Query& battle, UnitId unit, std::span<const std::pair<Cell, Value>> errands,
       std::span<const std::int32_t> tolls);

  /// Half of the best errand's gain, and half as much again for every two turns of walking to it.
  Value at(Cell cell) const;

 private:
  DistanceField field_;
  Value best_ = 0;
  int steps_that_halve_ = 1;
};

/// Finds errands by putting a unit on each kind of ground that it could walk to, and trying what it
/// can do there. It knows nothing of towns, shops, doors or thrones.
class Errands {
 public:
  Errands(Appraiser& appraiser, const Battle& battle)
      : appraiser_(appraiser), probe_(battle, appraiser.meter()) {}

  /// If no walk leads to the unit's prey, this also tells `trials` what it is worth to open a way.
  Sliced<Pull> pull_on(const Battle& battle, UnitId unit, const Approach& approach,
                       TurnTrials& trials);

 private:
  /// What is to be tried on a cell.
  struct Search {
    const Battle& battle;
    UnitId unit;
    TurnTrials& trials;
    std::vector<AbilityId> abilities;
    bool tries_plain_cells = false;
  };

  Value gain_of_arriving(const Search& search, Cell cell);
  Value gain_of_using(const Search& search, Cell cell, Cell aim);
  bool stand_on(const Search& search, Cell cell);

  Appraiser& appraiser_;
  Trial probe_;
  std::unordered_map<std::uint64_t, Value> known_;  ///< By kind of unit and of ground.
};

}  // namespace gridstep::ai
