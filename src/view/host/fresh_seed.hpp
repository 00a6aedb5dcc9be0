#pragma once

#include "gridstep/sim/battle.hpp"

namespace gridstep::view {

/// A battle in which nothing has run, as a player begins it: with dice of its own, if the scenario
/// has `fresh-seed`.
Battle with_fresh_seed(Battle opening);

}  // namespace gridstep::view
