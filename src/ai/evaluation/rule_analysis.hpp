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
  explicit RuleAnalysis(const Query& battle);
  /// The same, made once for as long as a thread keeps to one set of rules.
  static std::shared_ptr<const RuleAnalysis> of(const Battle& battle);

  const HoldLengths& hold_lengths(AbilityId ability) const { return hold_lengths_[ability]; }
  /// Some cost is paid from this stat.
  bool is_resource(StatId stat) const { return resources_[stat] != 0; }
  /// The most that is known to be asked of a resource at once; at least 1.
  std::int32_t dearest_price(StatId stat) const { return prices_[stat]; }
  /// The stats besides hp that an attack or a modifier reads.
  const std::vector<StatId>& fighting_stats() const { return fighting_stats_; }
  const std::vector<EndingPart>& ending_parts() const { return ending_parts_; }

  /// Some trigger hears an event that comes while nobody gives a command.
  bool hears_time() const { return hears_time_; }
  /// Some trigger hears of walks.
  bool hears_walks() const { return hears_walks_; }

  /// Something may read how many moves or actions a unit has left.
  bool reads_spending() const { return rules_.uses.notices.has(Notices::spending); }
  /// Of a walk, only where it ends matters, and what it costs.
  bool only_arrival_matters() const { return rules_.uses.notices == Flags<Notices>(); }
  /// Nothing comes of a walk's ending that would not come of its passing through.
  bool stopping_is_silent() const { return !rules_.uses.notices.has(Notices::stops); }

 private:
  void read_costs(const Query& battle);
  void find_fighting_stats();

  const Rules& rules_;
  Table<AbilityId, HoldLengths> hold_lengths_;
  Table<StatId, char> resources_;
  Table<StatId, std::int32_t> prices_;
  std::vector<StatId> fighting_stats_;
  std::vector<EndingPart> ending_parts_;
  bool hears_time_ = false;
  bool hears_walks_ = false;
};

/// How many casts and triggers are waiting for a later turn.
std::ptrdiff_t count_pending_casts(const State& state);
/// Whether it may come out differently for where some unit stands.
bool reads_where_units_stand(const Rules& rules, const Expression& expression);

}  // namespace gridstep::ai
