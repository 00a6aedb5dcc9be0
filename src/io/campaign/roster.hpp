#pragma once

#include <memory>

#include "gridstep/io/scenario.hpp"
#include "gridstep/play/campaign.hpp"

namespace gridstep {

/// A battle's rules with the journey's roster in their reserve. The roster is one more rule book,
/// so its units have ids as any others do, and a save holds them.
LoadedRules with_roster(const std::shared_ptr<const Rules>& rules, const Journey& journey);

}  // namespace gridstep
