#pragma once

#include "gridstep/sim/context.hpp"

namespace gridstep {

/// The link that the running step is part of; an empty one outside a spell.
SpellLink running_link(Context& battle);

}  // namespace gridstep
