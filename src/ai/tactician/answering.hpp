#pragma once

#include "ai/evaluation/evaluator.hpp"
#include "play/computer/computer_phase.hpp"

namespace gridstep::ai {

/// The answer to the open question from which the most follows. `earlier` counts the answers that
/// have come straight before it.
Sliced<Command> best_answer(Evaluator& evaluator, const PhaseNotes& notes, int earlier);

}  // namespace gridstep::ai
