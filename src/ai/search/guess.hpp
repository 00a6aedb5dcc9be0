#pragma once

#include <optional>

#include "gridstep/sim/battle.hpp"

namespace gridstep::ai {

/// One battle that agrees with all that the deciding side has observed: the enemies that it has
/// lately lost sight of stand on cells that it does not watch, near where they were last seen.
/// Nothing, if there are none such. `known` is the battle as that side knows it.
std::optional<Battle> guess_hidden(const Battle& known);

}  // namespace gridstep::ai
