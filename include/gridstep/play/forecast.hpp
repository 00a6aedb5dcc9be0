#pragma once

#include <vector>

#include "gridstep/model/event.hpp"
#include "gridstep/sim/battle.hpp"

// Looking ahead by running the real rules on a copy. None of this sees the real next roll.
namespace gridstep {

/// What may become of one unit.
struct UnitForecast {
  UnitId unit;
  int hp_before = 0;
  int hp_low = 0;
  int hp_high = 0;
  double death_odds = 0;
  Cell from;
  Cell to;  ///< In the likeliest result.
  bool spawned = false;
  std::vector<StateId> gains;  ///< States and further stacks, in any result.
  std::vector<StateId> loses;
};

struct Forecast {
  Verdict verdict;
  bool dice = false;  ///< There is more than one possible result.
  /// Every roll was tried. If there were too many, the odds are from a sample, and the ranges from
  /// that sample with the lowest and the highest dice.
  bool exact = true;
  std::vector<UnitForecast> units;  ///< Only those that something may happen to.
  Events events;                    ///< Of the likeliest result.
  Battle after;                     ///< The likeliest result.
};

/// What a command will do by the time the battle next settles.
Forecast forecast(const Battle& battle, const Command& command);

/// A cast in progress, and what it will do if nobody does anything more.
struct Announcement {
  UnitId caster;
  AbilityId ability;
  int turns = 0;  ///< Until it next does something.
  std::vector<Cell> cells;
  std::vector<std::pair<UnitId, int>> damage;  ///< With middling dice.
};
std::vector<Announcement> announcements(const Battle& battle);

/// The cells that a team's enemies could strike in their next phase, in reading order.
std::vector<Cell> danger_zone(const Battle& battle, TeamId team);

}  // namespace gridstep
