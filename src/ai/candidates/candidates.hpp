#pragma once

#include <optional>
#include <vector>

#include "ai/candidates/blocks.hpp"
#include "ai/candidates/errands.hpp"
#include "ai/candidates/slot_plan.hpp"

namespace gridstep::ai {

/// What one team learns of a battle in the course of a phase, and uses for each of its units.
struct Survey {
  Survey(const Battle& battle, PhaseNotes& phase, Effort budget)
      : notes(phase),
        appraiser(battle, battle.query().deciding_team(), phase.work, budget),
        tolls(appraiser, battle),
        approaches(appraiser, tolls, phase),
        errands(appraiser, battle) {}

  PhaseNotes& notes;
  Appraiser appraiser;
  Tolls tolls;
  Approaches approaches;
  Errands errands;
  SlotPlan plan;
  std::optional<Battle> observed;  ///< Without the units that are only guessed at, if any are.
  Blocks blocks;
  int heed = 100;  ///< The percentage at which the enemy's reply counts.
};

/// How hard to look for turns.
struct Thoroughness {
  Effort effort = 0;
  int samples = 0;        ///< Of a turn with dice.
  std::size_t walks = 0;  ///< That come with no use.
  bool may_only_walk = true;
};

/// The turns that a unit or a team could take, or the answers to the open question, each with a
/// first guess at its worth. The first is to do nothing, unless an answer must be given.
///
/// They come from the true lists of legal commands. The rules of thumb here only say which to try
/// first: every ability that can be used is tried, whatever the effort allowed.
Sliced<std::vector<Turn>> candidates(Survey& survey, const Battle& position, Entity actor,
                                     Thoroughness thoroughness);

}  // namespace gridstep::ai
