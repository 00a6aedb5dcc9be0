#pragma once

#include <memory>

#include "gridstep/play/campaign.hpp"

namespace gridstep {

/// Warns of each battle that is lost before its first command, with no way on, when it is reached
/// without units that could fall on the way.
Diagnostics find_dead_ends(const std::shared_ptr<const Campaign>& campaign);
/// Warns of each battle that cannot take a unit or an item that one before it in the file gives the
/// player, for want of its type.
Diagnostics find_lacking_types(const Campaign& campaign);
/// Warns of each `<next if>` that always faults, or reads what stands for nothing there.
Diagnostics advise_on_branches(const Campaign& campaign);
/// Warns of what its own scenes name that is not there, or could never be seen.
Diagnostics advise_on_scenes(const Campaign& campaign);

}  // namespace gridstep
