#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "ai/evaluation/rule_analysis.hpp"
#include "ai/evaluation/sandbox.hpp"

namespace gridstep::ai {

/// How good something is for a side. It is an integer, so that every machine chooses alike.
using Value = std::int64_t;

/// The worth of being alive. The hp of the toughest unit comes to a little less.
constexpr Value life = Value{1} << 24;
constexpr Value victory = life << 12;
/// The least that is worth a command. A step of walking costs 1.
constexpr Value least_gain = 256;

/// What one side stands to win and lose: lives, hp, and whatever `<win>` and `<lose>` ask about.
class Utility {
 public:
  Utility(const Battle& battle, TeamId team, const RuleAnalysis& analysis, Sandbox& sandbox);

  Value value(const State& state) const;
  /// The difference in `value`, where of the earlier units only those in `changed` differ.
  Value change(const State& before, const State& after, std::span<const UnitId> changed) const;
  /// The part of `value` that is one unit's: above 0 for a friend, and below for a foe.
  Value value(const State& state, UnitId unit) const;
  /// Above 0 for a unit that this side would keep, and below for one that it would destroy.
  int weight_of(const State& state, UnitId unit) const {
    return weights_.has(unit) ? weights_[unit] : team_weights_[state.units[unit].team];
  }
  Value hp_worth() const { return life / top_hp_; }
  std::int32_t top_hp() const { return top_hp_; }

 private:
  /// How many more endings favour this side than go against it.
  int favour(const Query& battle) const;
  Value value_of_endings(const State& state) const;
  void weigh_named_unit(const Battle& battle, UnitId unit, Sandbox& sandbox);
  void weigh_var(const Battle& battle, VarId var, Sandbox& sandbox);

  const Rules& rules_;
  bool judged_;
  std::int32_t top_hp_ = 1;
  Table<TeamId, int> team_weights_;
  Table<UnitId, int> weights_;  ///< Of the units that were there at first.
  std::vector<std::pair<VarId, Value>> var_worths_;
};

}  // namespace gridstep::ai
