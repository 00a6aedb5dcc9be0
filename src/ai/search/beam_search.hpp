#pragma once

#include <span>
#include <vector>

#include "ai/candidates/candidates.hpp"
#include "ai/evaluation/play_out.hpp"

// Beam search over whole turns of units.
//
// Each level of the tree belongs to one unit, in the order in which they will act. `candidates`
// gives that unit's turns in each position of the beam, `PlayOut::value` says what the likeliest of
// them are worth, and the best few go on to the next level. Only the first unit's turn is then
// taken, since the dice will have their say before the next.
namespace gridstep::ai {

/// How much a player thinks. It is all counted work, so every machine chooses alike.
struct Budget {
  Effort phase;     ///< For all its units, if they are many;
  Effort decision;  ///< and the most for one turn of one of them, at each node of the tree.
  int play_outs;    ///< At each node, if the effort lasts.
  int repeats;      ///< Of the play-outs of the best turns.
  int samples;      ///< Of a turn with dice.
  int width;
  int depth;
  Value slip = 0;  ///< Its first guesses are out by up to so much, which makes for human mistakes.
};

/// Whose turn is to be chosen.
struct Decision {
  Entity actor;
  std::span<const Waiting> others;  ///< That are yet to act, in order.
  Effort effort = 0;
  bool may_only_walk = true;
};

/// The turns that were weighed, best first. Unless an answer must be given, one is to do nothing.
Sliced<std::vector<Turn>> beam_search(Survey& survey, PlayOut& play_out, const Battle& position,
                                      Decision decision, Budget budget);

}  // namespace gridstep::ai
