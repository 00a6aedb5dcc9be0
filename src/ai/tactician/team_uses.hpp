#pragma once

#include <optional>

#include "play/computer/computer_phase.hpp"

namespace gridstep::ai {

/// The use of the deciding team's own abilities and cards that gains the most, if any gains. Each
/// ability has an equal share of the effort, and tries the aims nearest to the enemy first.
Thought best_team_use(const Battle& battle, PhaseNotes& notes);

}  // namespace gridstep::ai
