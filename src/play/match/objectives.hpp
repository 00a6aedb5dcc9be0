#pragma once

#include <vector>

#include "gridstep/play/match.hpp"

namespace gridstep {

/// The objectives that are on show, in a battle as a side knows it.
std::vector<ObjectiveStatus> objectives_in(const Battle& known);

}  // namespace gridstep
