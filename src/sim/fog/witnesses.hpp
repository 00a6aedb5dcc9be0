#pragma once

#include "gridstep/model/event.hpp"
#include "gridstep/sim/query.hpp"

namespace gridstep {

/// Stamps an event with the sides that do not see it, or not all of it.
void note_witnesses(const Query& battle, Event& event);

}  // namespace gridstep
