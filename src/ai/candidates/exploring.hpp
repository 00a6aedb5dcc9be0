#pragma once

#include <vector>

#include "gridstep/sim/query.hpp"

namespace gridstep::ai {

/// Where a side that sees no enemy should look for one, each place with how many steps further off
/// it should seem. First come the cells where it lost sight of one, then the parts of the map where
/// it has never been, and then those that it left longest ago. `battle` is as that side knows it.
std::vector<Destination> places_to_explore(const Query& battle, UnitId unit);

}  // namespace gridstep::ai
