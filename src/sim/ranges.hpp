#pragma once

#include "gridstep/sim/query.hpp"
#include "model/operations.hpp"

namespace gridstep {

/// The next member of what a loop with `in` goes through, or nothing at its end. `slots` are its
/// `range_slots` values on the stack, which keep its place.
Entity next_member(const Query& battle, LoopRange range, std::int32_t* slots);

}  // namespace gridstep
