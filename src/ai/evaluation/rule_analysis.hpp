#pragma once

#include <memory>
#include <vector>

#include "ai/evaluation/ending_parts.hpp"
#include "ai/evaluation/hold_lengths.hpp"
#include "gridstep/sim/battle.hpp"

namespace gridstep::ai {

/// Which trials these rules make needless. It never says what a rule does, only that some result
/// cannot differ from another. It goes by what elements, events, effects and functions declare of
/// themselves, and takes whatever declares nothing to read and do everything.
class RuleAnalysis {
 public:
  explicit RuleAnalysis(const Rules& rules);
  /// The same, made once for as long as a thread keeps to one set of rules.
  static std::shared_ptr<const RuleAnalysis> of(const Battle& battle);

  Flags<May> may(AbilityId ability) const {
    return rules_.nodes[rules_.abilities[ability].effects].tree_may;
  }
  /// Its own effects are the same wherever the caster stands.
  bool placeless(AbilityId ability) const { return !may(ability).has(May::read_place); }
  /// Nothing in the battle but an ability's own effects cares where a caster stands.
  bool only_effects_read_place(const State& state) const {
    return only_effects_read_place_ && state.marks.empty();
  }
  const HoldLengths& hold_lengths(AbilityId ability) const { return hold_lengths_[ability]; }
  /// Some cost is paid from this stat.
  bool is_resource(StatId stat) const { return resources_[stat] != 0; }
  /// Those that units have, but for hp, readiness and resources.
  const std::vector<StatId>& lasting_stats() const { return lasting_stats_; }
  /// The most that is known to be asked of a resource at once; at least 1.
  std::int32_t dearest_price(StatId stat) const { return prices_[stat]; }
  const std::vector<EndingPart>& ending_parts() const { return ending_parts_; }
  /// No ability is aimed further, before modifiers.
  int longest_range() const { return longest_range_; }

  /// Something that the unit does or sets off may set that var or stat, or apply that state.
  bool may_bring_about(const Query& battle, UnitId unit, AnyId wanted) const;

  /// Something may happen while nobody gives a command.
  bool changes_with_time(const State& state) const;
  /// And it may matter where a unit waits, even on bare ground.
  bool waiting_is_placed(const Query& battle) const;
  /// Something may come of this unit's step onto a cell, even onto bare ground.
  bool stepping_is_placed(const Query& battle, UnitId unit) const;
  /// The same, for a reason that does not move about as other units do.
  bool stepping_is_scripted(const Query& battle, UnitId unit) const;
  /// Some trigger hears of walks.
  bool walks_are_heard() const { return hears_walks_; }
  /// Some trigger hears that a walk has ended.
  bool stopping_is_heard() const;

  /// Something may read how many moves or actions a unit has left.
  bool reads_spending() const { return rules_.uses.notices.has(Notices::spending); }
  /// Of a walk, only where it ends matters, and what it costs.
  bool only_arrival_matters() const { return rules_.uses.notices == Flags<Notices>(); }
  /// Nothing comes of a walk's ending that would not come of its passing through.
  bool stopping_is_silent() const { return !rules_.uses.notices.has(Notices::stops); }

 private:
  void read_expressions();
  void read_costs();
  bool is_placed(const Trigger& trigger) const;
  bool hears_steps(const Trigger& trigger) const;
  bool any_unit_has(const Query& battle, const auto& wanted) const;

  const Rules& rules_;
  Table<AbilityId, HoldLengths> hold_lengths_;
  Table<StatId, char> resources_;
  std::vector<StatId> lasting_stats_;
  Table<StatId, std::int32_t> prices_;
  std::vector<EndingPart> ending_parts_;
  int longest_range_ = 1;
  bool rules_read_place_ = false;
  bool hears_time_ = false;
  bool hears_walks_ = false;
  bool only_effects_read_place_ = true;
};

/// Some cast or trigger is waiting for a later turn.
bool has_pending_casts(const State& state);

}  // namespace gridstep::ai
