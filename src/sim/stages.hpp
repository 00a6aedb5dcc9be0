#pragma once

#include "gridstep/sim/context.hpp"

namespace gridstep {

/// The step from which all others follow: the Start of round 1, or the muster before it.
Step opening_step(const Rules& rules);
/// Whether it is one of those.
bool is_opening_step(const Step& step);
void insert_first_round(Context& battle);
/// Leaves the last phase or turn behind.
void close_phase(Context& battle);
/// Inserts what a phase is made of, from `turn-start` to the judging after `turn-end`.
void insert_phase_stages(Context& battle);
/// The same for a team that is out, whose phase only runs its timers.
void insert_idle_phase(Context& battle);
/// Whether the main lane holds the rest of a phase, the later phases, and End.
bool holds_rest_of_round(const StepQueue<Step>& queue);
/// Whether it leads on to a next round, wherever in this one it stands.
bool ends_with_round(const StepQueue<Step>& queue);

}  // namespace gridstep
