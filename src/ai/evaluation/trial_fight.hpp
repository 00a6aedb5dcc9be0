#pragma once

#include <cstdint>
#include <map>

#include "ai/evaluation/utility.hpp"

namespace gridstep::ai {

/// Mixes a number into a hash.
constexpr std::uint64_t mixed(std::uint64_t hash, std::int64_t number) {
  hash = (hash ^ static_cast<std::uint64_t>(number)) * 0x9E3779B97F4A7C15;
  return hash ^ (hash >> 32U);
}

/// A hash of what makes a unit strong or weak: its type, states and stats, but for hp and what
/// costs are paid from.
std::uint64_t condition_of(const Query& battle, const RuleAnalysis& analysis, UnitId unit);

/// Finds out what a buff or a curse is worth, by having the unit trade blows with its nearest
/// enemy, first without it and then with it.
class TrialFight {
 public:
  TrialFight(const RuleAnalysis& analysis, const Utility& utility)
      : analysis_(analysis), utility_(utility) {}

  /// What the change in a unit's condition is worth to that unit.
  Value improvement(const Battle& before, const Battle& after, UnitId unit);
  Effort effort() const { return sandbox_ ? sandbox_->effort() : 0; }

 private:
  Value strength(const Battle& before, const Battle& battle, UnitId unit, UnitId foe);
  /// The most hp that one can take from the other in a turn.
  Value best_blow(const Battle& before, const Battle& battle, UnitId from, UnitId to);
  void set_up(const Battle& before, const Battle& battle, UnitId from, UnitId to, int sample);
  bool step_up(UnitId unit, Cell stand, Cell aim);
  bool strike(UnitId from, AbilityId ability, UnitId to);

  const RuleAnalysis& analysis_;
  const Utility& utility_;
  std::optional<Sandbox> sandbox_;
  std::map<std::uint64_t, Value> known_;
};

}  // namespace gridstep::ai
