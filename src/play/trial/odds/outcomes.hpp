#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gridstep/model/event.hpp"
#include "gridstep/sim/battle.hpp"
#include "play/trial/odds/readings.hpp"

namespace gridstep {

/// One battle that a command may come to, by whichever way.
struct CommandOutcome {
  Battle after;  ///< As it was before, if the command is refused.
  Verdict verdict;
  double odds = 0;
  int node = 0;
};

/// From one node at which dice are about to be rolled to the next, or to an outcome. Node 0 is
/// before the command.
struct OutcomeEdge {
  int from = 0;
  int to = 0;
  double odds = 1;  ///< Of going this way from there.
  std::vector<RollNote> notes;
  Events events;  ///< Without reasons, and without the paying of an ability's costs.
};

/// All that may come of a command. Ways that reach the same battle meet at one node, so the work
/// grows with the number of different battles, and not with the number of ways.
struct OutcomeGraph {
  std::vector<CommandOutcome> all;
  std::vector<OutcomeEdge> edges;  ///< Each comes after all those that lead to its start.
  int nodes = 1;
  bool exact = true;

  /// The chance that the command ends in an outcome for which `holds` is true.
  double odds_that(const auto& holds) const {
    double with = 0, total = 0;
    for (const CommandOutcome& outcome : all) {
      total += outcome.odds;
      if (holds(outcome)) with += outcome.odds;
    }
    return with / total;
  }
  /// The chance that it is taken, and goes by at least one of the marked edges.
  double odds_of_passing(const std::vector<bool>& marked) const;
  /// Of those that are allowed and equally likely, the one in the middle.
  const CommandOutcome& likeliest() const;
  /// Rolls that lead there, by the likeliest way.
  Rolls rolls_to(const CommandOutcome& outcome) const;
  /// Puts the edges in order and works out each outcome's odds. It fails if ways run in a
  /// circle.
  bool settle_odds();
};

/// Every outcome with its exact odds; or nothing, if that takes more than `allowance`. Without
/// `with_events`, edges have none. The battle is taken as it is, hiding nothing.
std::optional<OutcomeGraph> enumerate_outcomes(const Battle& battle, const Command& command,
                                               Effort allowance, Meter& meter,
                                               bool with_events = false);
/// The outcomes of some runs with random dice; and with no odds, of the lowest and the highest
/// dice.
OutcomeGraph sample_outcomes(const Battle& battle, const Command& command, Effort allowance);

/// What a forecast may spend on being exact. A round of blows takes a twentieth of it, and all of
/// it is a pause that is just noticed.
constexpr Effort forecast_effort = 50'000;

}  // namespace gridstep
