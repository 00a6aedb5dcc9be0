#pragma once

#include "gridstep/sim/context.hpp"

namespace gridstep {

/// Takes a unit off the board, into a carrier if one is given.
void withdraw(Context& battle, UnitId unit, UnitId carrier);
/// Takes a living unit out of the battle, with all that it carries. No trigger hears of it.
void remove_for_good(Context& battle, UnitId unit);

}  // namespace gridstep
