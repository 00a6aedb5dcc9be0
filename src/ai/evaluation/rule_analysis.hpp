#pragma once

#include <initializer_list>
#include <vector>

#include "gridstep/sim/query.hpp"

namespace gridstep::ai {

bool has_op(const Expression& expression, std::initializer_list<Expression::Op> ops);

/// Which trials these rules make needless. It never says what a rule does, only that some result
/// cannot differ from another; what it does not know, such as a user's effect, it takes to matter.
class RuleAnalysis {
 public:
  explicit RuleAnalysis(const Rules& rules);

  /// Its own effects are the same wherever the caster stands.
  bool placeless(AbilityId ability) const { return !placed_[rules_.abilities[ability].effects]; }
  bool may_move_caster(AbilityId ability) const {
    return moving_[rules_.abilities[ability].effects] != 0;
  }
  /// Nothing in the battle but an ability's own effects cares where a caster stands.
  bool plain(const State& state) const { return plain_ && state.marks.empty(); }
  /// Some cost is paid from this stat.
  bool is_resource(StatId stat) const { return resources_[stat] != 0; }
  /// A `<win>` or a `<lose>` names this unit.
  bool is_named(const Query& battle, UnitId unit) const;
  const std::vector<UnitNameId>& named_units() const { return named_units_; }
  const std::vector<VarId>& named_vars() const { return named_vars_; }

  /// Something may happen while nobody gives a command.
  bool changes_with_time(const State& state) const;
  /// And it may matter where a unit waits, even on bare ground.
  bool waiting_is_placed(const Query& battle) const;
  /// Something may come of this unit's step onto a cell, even onto bare ground.
  bool stepping_is_placed(const Query& battle, UnitId unit) const;
  /// The same, for a reason that does not move about as units do.
  bool stepping_is_scripted(const Query& battle, UnitId unit) const;

 private:
  bool reads_place(const Expression& expression) const;
  void read_ending(const Expression& expression);
  bool is_placed(const Trigger& trigger) const;
  bool any_unit_has(const Query& battle, const auto& wanted) const;

  const Rules& rules_;
  Table<NodeId, char> placed_;  ///< For each root.
  Table<NodeId, char> moving_;  ///< The same.
  Table<StatId, char> resources_;
  std::vector<UnitNameId> named_units_;
  std::vector<VarId> named_vars_;
  bool rules_read_place_ = false;
  bool endings_read_place_ = false;
  bool plain_ = true;
};

/// Some cast or trigger is waiting for a later turn.
bool has_pending_casts(const State& state);

}  // namespace gridstep::ai
