#pragma once

#include "gridstep/sim/context.hpp"

namespace gridstep {

/// The Start of round 1, from which all other steps follow.
Step opening_step();
/// Inserts what a phase is made of, from `turn-start` to the judging after `turn-end`.
void insert_phase_stages(Context& battle);
/// Whether the main lane holds the rest of a phase, the later phases, and End.
bool holds_rest_of_round(const StepQueue<Step>& queue);
/// Whether it leads on to a next round, wherever in this one it stands.
bool ends_with_round(const StepQueue<Step>& queue);

}  // namespace gridstep
