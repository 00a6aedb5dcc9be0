#pragma once

#include <cstdint>

#include "ai/evaluation/goals.hpp"

namespace gridstep::ai {

/// What a battle is worth to one team as it stands: lives, hp, its goals and the outcome.
class Utility {
 public:
  Utility(const Battle& battle, TeamId team, const RuleAnalysis& analysis, Meter& meter);

  Value value(const Query& battle) const {
    return of_units(battle) + of_goals(battle) + victory * result(battle);
  }
  /// 1 if the team has won, -1 if it has lost, and otherwise 0.
  int result(const Query& battle) const;
  Value of_units(const Query& battle) const;
  /// One unit's part of that: above 0 for a friend, and below for a foe.
  Value of_unit(const Query& battle, UnitId unit) const;
  /// How much less that part would be, whatever its sign, if the unit lost so much hp.
  Value of_wound(const Query& battle, UnitId unit, std::int64_t hp) const;
  /// How near the endings are, and the wishes.
  Value of_goals(const Query& battle) const { return of_endings(battle) + of_wishes(battle); }
  Value of_endings(const Query& battle) const {
    return goals_.endings(battle, true) + goals_.endings(battle, false);
  }
  /// What the teams have to spend: their gold and the like, and their cards. It is no part of
  /// `value`, as it is only of use once it is spent.
  Value of_treasuries(const Query& battle) const;

  /// Above 0 for a unit that this side would keep, and below for one that it would destroy. It is
  /// further from 0 for one on which an ending turns.
  int weight_of(const Query& battle, UnitId unit) const {
    return known_.has(unit) && known_[unit].weight != 0 ? known_[unit].weight
                                                        : team_weights_[battle.unit(unit).team];
  }
  /// For a unit that was there at first.
  void set_weight(UnitId unit, int weight) { known_[unit].weight = weight; }
  /// The percentage of a full worth that a unit has, for what it can do.
  int strength_of(UnitId unit) const {
    return known_.has(unit) ? known_[unit].strength : strength_of_unarmed;
  }
  void set_strength(UnitId unit, int percent) { known_[unit].strength = percent; }
  static constexpr int strength_of_unarmed = 60;

  const Goals& goals() const { return goals_; }
  /// One hp of a foe, on average over its life.
  Value hp_worth() const { return hp_worth_; }

 private:
  struct Known {
    int weight = 0;  ///< Its team's, if this is 0.
    int strength = 100;
  };

  Value of_body(const Query& battle, UnitId unit, std::int64_t hp) const;
  Value of_wishes(const Query& battle) const;

  const RuleAnalysis& analysis_;
  TeamId team_;
  Goals goals_;
  std::int32_t top_hp_ = 1;
  Value hp_worth_ = 1;
  Table<TeamId, int> team_weights_;
  Table<UnitId, Known> known_;  ///< The units that were there at first.
  std::vector<UnitId> living_;  ///< Those that lived then. Only they are looked for off the board.
};

/// Of a hoard, only so many items are looked at.
constexpr std::size_t most_items_weighed = 32;

/// The percentage at which a unit counts harm to itself.
int caution_of(const Query& battle, UnitId unit);
constexpr int usual_caution = 100;

}  // namespace gridstep::ai
