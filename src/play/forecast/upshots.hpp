#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gridstep/model/event.hpp"
#include "gridstep/sim/battle.hpp"
#include "play/forecast/readings.hpp"

namespace gridstep {

/// One battle that a command may come to, by whichever way.
struct Upshot {
  Battle after;  ///< As it was before, if the command is refused.
  Verdict verdict;
  double odds = 0;
  int point = 0;
};

/// From one point at which dice are about to be rolled to the next, or to an upshot. Point 0 is
/// before the command.
struct Stretch {
  int from = 0;
  int to = 0;
  double odds = 1;  ///< Of going this way from there.
  std::vector<RollNote> notes;
  Events events;  ///< Without reasons, and without the paying of an ability's costs.
};

/// All that may come of a command. Ways that reach the same battle meet at one point, so the work
/// grows with the number of different battles, and not with the number of ways.
struct Upshots {
  std::vector<Upshot> all;
  std::vector<Stretch> stretches;  ///< Each comes after all those that lead to its start.
  int points = 1;
  bool exact = true;

  /// The chance that the command ends in an upshot for which `holds` is true.
  double odds_that(const auto& holds) const {
    double with = 0, total = 0;
    for (const Upshot& upshot : all) {
      total += upshot.odds;
      if (holds(upshot)) with += upshot.odds;
    }
    return with / total;
  }
  /// The chance that it is taken, and goes by at least one of the marked stretches.
  double odds_of_passing(const std::vector<bool>& marked) const;
  /// Of those that are allowed and equally likely, the one in the middle.
  const Upshot& likeliest() const;
  /// Rolls that lead there, by the likeliest way.
  Rolls rolls_to(const Upshot& upshot) const;
  /// Puts the stretches in order and works out each upshot's odds. It fails if ways run in a
  /// circle.
  bool settle_odds();
};

/// Every upshot with its exact odds; or nothing, if the budget runs out first. Without
/// `with_events`, stretches have none. The battle is taken as it is, hiding nothing.
std::optional<Upshots> reckon_upshots(const Battle& battle, const Command& command, Budget& budget,
                                      bool with_events = false);
/// The upshots of some runs with random dice; and with no odds, of the lowest and the highest dice.
Upshots sample_upshots(const Battle& battle, const Command& command, Budget& budget);

/// What a forecast may spend on being exact. A round of blows takes a twentieth of it, and all of
/// it is a pause that is just noticed.
constexpr std::int64_t forecast_work = 600'000;

}  // namespace gridstep
