#pragma once

#include <cstdint>

#include "ai/evaluation/goals.hpp"

namespace gridstep::ai {

/// What a battle is worth to one team: lives, hp, its goals and the outcome.
class Utility {
 public:
  Utility(const Battle& battle, TeamId team, const RuleAnalysis& analysis, Meter& meter);

  Value value(const Query& battle) const;
  /// The part of `value` that is one unit's: above 0 for a friend, and below for a foe.
  Value of_unit(const Query& battle, UnitId unit) const {
    if (battle.alive(unit)) return of_unit_with(battle, unit, battle.base_stat(unit, stats::hp));
    return battle.unit(unit).away == Away::withdrawn ? of_withdrawn(battle, unit) : 0;
  }
  /// The same, if it were alive with that hp.
  Value of_unit_with(const Query& battle, UnitId unit, std::int64_t hp) const;
  /// The part of `value` that is no unit's.
  Value of_goals(const Query& battle) const { return of_endings(battle) + of_wishes(battle); }
  Value of_endings(const Query& battle) const;
  Value of_wishes(const Query& battle) const;
  /// What the teams have to spend, such as gold, at one `life` for the dearest thing that it buys.
  /// It is no part of `value`, as it is only of use once it is spent.
  Value of_treasuries(const Query& battle) const;

  /// Above 0 for a unit that this side would keep, and below for one that it would destroy. It is
  /// further from 0 for one on which an ending turns.
  int weight_of(const Query& battle, UnitId unit) const {
    return vital_.has(unit) && vital_[unit] != 0 ? vital_[unit]
                                                 : team_weights_[battle.unit(unit).team];
  }
  int weight_of(TeamId team) const { return team_weights_[team]; }
  /// Counts an enemy as one on which an ending turns.
  void single_out(UnitId enemy);

  const Goals& goals() const { return goals_; }
  /// One hp of a foe, on average over its life.
  Value hp_worth() const { return hp_worth_; }
  std::int32_t top_hp() const { return top_hp_; }

 private:
  Value of_withdrawn(const Query& battle, UnitId unit) const;

  const RuleAnalysis& analysis_;
  TeamId team_;
  std::vector<UnitId> living_;  ///< At first. Only these are looked for off the board.
  Goals goals_;
  std::int32_t top_hp_ = 1;
  Value hp_worth_ = 1;
  Table<TeamId, int> team_weights_;
  Table<UnitId, int> vital_;  ///< A weight, or 0, for each unit that was there at first.
};

/// The percentage at which a unit counts harm to itself.
int caution_of(const Query& battle, UnitId unit);
constexpr int usual_caution = 100;

}  // namespace gridstep::ai
