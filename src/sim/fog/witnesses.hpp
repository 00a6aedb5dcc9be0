#pragma once

#include "gridstep/model/event.hpp"
#include "gridstep/sim/query.hpp"

namespace gridstep {

/// Stamps an event with the sides that do not see it, or not all of it. `chosen` is the unit, if
/// there is one, that an aim or a pick singled out for the step that sends it. `team_aim` is where
/// the cast is aimed, if it is a team's.
void note_witnesses(const Query& battle, Event& event, UnitId chosen, Cell team_aim);

}  // namespace gridstep
