#pragma once

#include <cstdint>
#include <vector>

#include "gridstep/model/rules.hpp"

namespace gridstep::ai {

/// The lengths of hold, besides the default, that may change what an ability does.
struct HoldLengths {
  std::vector<std::int32_t> millis;  ///< Shortest first.
  /// Any other length does the same as one of these. That is known only where `held` is just
  /// compared with numbers.
  bool complete = true;
};

HoldLengths holds_that_matter(const Rules& rules, AbilityId ability);

}  // namespace gridstep::ai
