#pragma once

#include <cstdint>
#include <vector>

#include "gridstep/model/rules.hpp"

namespace gridstep::ai {

/// The lengths of hold, besides the default, that the expressions of an ability may tell apart.
struct HoldLengths {
  std::vector<std::int32_t> millis;  ///< Shortest first.
  /// Any other length reads the same as one of these. That is known only where `held` is just
  /// compared with numbers.
  bool complete = true;
};

Table<AbilityId, HoldLengths> find_hold_lengths(const Rules& rules);

}  // namespace gridstep::ai
