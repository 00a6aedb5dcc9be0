#pragma once

#include "gridstep/sim/battle.hpp"

namespace gridstep {

/// Whether a command tells its side something that it could not have known, so that `undo="fair"`
/// may not take it back. `docs/fog.md` lists the ways. `battle` is as it was before the command.
bool would_teach(const Battle& battle, const Command& command);

}  // namespace gridstep
