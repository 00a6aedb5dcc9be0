#pragma once

#include <optional>
#include <vector>

#include "play/trial/odds/every_roll.hpp"

// Finds the distribution of one expression by evaluating it for each way that its dice can fall,
// and merging the ways that give the same value. A held roll that it reads is split only into the
// groups of values for which the expression behaves differently.
namespace gridstep {

/// Part of how the dice fell on the way to a result.
struct RollNote {
  Distribution entries;  ///< Nothing, if this only narrows down the held roll.
  int entry = 0;
  std::optional<std::int32_t> held;  ///< The id of a roll that a later note may narrow down.
};
/// Rolls that bring about what the notes tell of, when the rules are run plainly.
Rolls rolls_of(const std::vector<RollNote>& notes);

/// One way in which evaluating an expression can go.
struct EvaluationWay {
  double odds = 1;
  std::int32_t value = 0;  ///< Or a token.
  std::optional<Fault> fault;
  HeldRolls held;  ///< Afterwards.
  std::vector<RollNote> notes;
};

/// An expression that a running step has asked for.
struct Evaluation {
  const Query& battle;
  const Expression& expression;
  const Scope& scope;
  bool kept = false;  ///< Its value is only stored.
};

/// The ways of an expression that the rest of the battle can tell apart. They are found by the real
/// evaluator, whose dice must meanwhile be `dice`.
std::vector<EvaluationWay> readings_of(const Evaluation& asked, const HeldRolls& held,
                                       EveryRoll& dice, Meter& meter);
/// The same for one that reads no local.
std::vector<RollValue> distribution_of(const Evaluation& asked, EveryRoll& dice, Meter& meter);

}  // namespace gridstep
