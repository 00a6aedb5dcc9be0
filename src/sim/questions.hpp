#pragma once

#include <optional>

#include "gridstep/sim/context.hpp"

namespace gridstep {

/// Whether a `choose` answers the open question.
Verdict check_answer(const Query& battle, const Command& answer);
/// Closes the question, and leaves a legal answer for the step that asked.
void give_answer(Context& battle, const Command& answer);
/// The team that answers for a unit or a team; the first, if that is missing.
TeamId answering_team(const Query& battle, Entity chooser);

}  // namespace gridstep
