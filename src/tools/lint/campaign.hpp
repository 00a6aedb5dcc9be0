#pragma once

#include "gridstep/play/campaign.hpp"

namespace gridstep {

/// Warns of each battle that is lost before its first command, with no way on, when it is reached
/// without units that could fall on the way.
Diagnostics find_dead_ends(const Campaign& campaign);

}  // namespace gridstep
