#pragma once

#include "gridstep/core/result.hpp"
#include "gridstep/model/rules.hpp"

namespace gridstep {

/// The part of `check` that tells of sheets: those at fault, and tags that none has.
Diagnostics animation_faults(const Rules& rules);

}  // namespace gridstep
