#pragma once

#include <vector>

#include "gridstep/sim/query.hpp"

namespace gridstep {

/// Adds one `face` for each direction that the unit can turn to, in the grid's order.
void list_turns(const Query& battle, UnitId unit, std::vector<Command>& found);

}  // namespace gridstep
