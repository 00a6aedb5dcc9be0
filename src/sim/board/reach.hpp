#pragma once

#include <vector>

#include "gridstep/sim/query.hpp"

namespace gridstep {

/// Writes the free cells that a unit can walk to with so many moves into `found`, from `count` on,
/// and gives the new count. `found` grows if it must, and never shrinks.
std::size_t find_reach(const Query& battle, UnitId unit, std::int32_t moves,
                       std::vector<Destination>& found, std::size_t count);

}  // namespace gridstep
