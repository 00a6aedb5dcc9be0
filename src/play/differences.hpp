#pragma once

#include <string>

#include "gridstep/model/rules.hpp"
#include "gridstep/model/state.hpp"

namespace gridstep {

/// The first few fields that differ, as in `units.1.cell is 3,4, not 3,5`; or an empty string.
std::string differences(const Rules& rules, const State& expected, const State& found);

}  // namespace gridstep
