#pragma once

#include <vector>

#include "gridstep/sim/context.hpp"

namespace gridstep {

// What each side remembers. All of this needs `Query::has_secrets`.

/// Brings the sightings up to date, and says whether that inserted any `spotted` triggers. `mover`
/// has just come from that cell.
bool judge_sight(Context& battle, UnitId mover = {}, Cell from = nowhere);
/// Nothing but a walker's steps, which are each judged, has happened since the battle last rested.
bool is_sight_current(Context& battle);
/// The enemies that a unit's side sees, in the order they joined; by the sightings, if `as_judged`.
std::vector<UnitId> enemies_in_view(const Query& battle, UnitId unit, bool as_judged);

/// The unit, if there is one, has closed a walker's way.
void note_bump(Context& battle, UnitId walker, UnitId unit);
/// The unit is about to die or to leave the board.
void note_departure(Context& battle, UnitId unit);
/// This one needs only `<fog>`.
void note_phase_end(Context& battle);

}  // namespace gridstep
