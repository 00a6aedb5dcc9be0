#pragma once

#include <vector>

#include "gridstep/sim/context.hpp"

namespace gridstep {

// What each side remembers. All of this needs `<fog>`.

/// Whether sight is judged as the battle runs. In a forecast it is only if a trigger would notice.
bool judges_sight(const Query& battle);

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
void note_departure(Context& battle, UnitId unit, bool withdraws);
/// The unit has just left a side, which saw it until now.
void note_desertion(Context& battle, UnitId unit, TagId side);
void note_phase_end(Context& battle);

}  // namespace gridstep
