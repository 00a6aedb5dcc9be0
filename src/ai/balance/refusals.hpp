#pragma once

#include "gridstep/sim/battle.hpp"

namespace gridstep::ai {

/// Warnings of faults, such as a division by zero, that refuse a cast. A computer player passes
/// over such a cast in silence, so a broken ability would only look like a useless one. It tries
/// the casts on offer in the course of one battle between tacticians, for a bounded number of
/// steps.
Diagnostics find_refusing_faults(Battle battle);

}  // namespace gridstep::ai
