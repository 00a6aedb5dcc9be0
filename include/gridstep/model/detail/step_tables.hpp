#pragma once

#include <cstdint>
#include <vector>

#include "gridstep/core/ids.hpp"

namespace gridstep {

/// What the step rules have said of one step so far.
struct StepTerms {
  std::int32_t price = 1;
  bool open = true;
  bool stops = false;
  bool rests = true;
  bool through = false;
};

/// All that can be worked out beforehand of how one unit type moves, on foot or in flight.
struct StepTable {
  Table<TerrainId, StepTerms> terms;      ///< Empty, if there would be too many tables to keep.
  Table<TerrainId, std::int32_t> prices;  ///< The same, as 0 where it is barred.
  bool prices_say_all = true;
  std::vector<std::int32_t>
      other_rules;  ///< In `Rules::step_rules`: those that are left to each step.
};

}  // namespace gridstep
