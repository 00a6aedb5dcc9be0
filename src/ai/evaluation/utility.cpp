#include "ai/evaluation/utility.hpp"

#include <algorithm>

namespace gridstep::ai {
namespace {

constexpr int vital_weight = 2;

}  // namespace

Utility::Utility(const Battle& battle, TeamId team, const RuleAnalysis& analysis, Sandbox& sandbox)
    : rules_(battle.rules()), judged_(rules_.teams[team].side == rules_.judged_side) {
  const Query query = battle.query();
  for (const Team& other : rules_.teams)
    team_weights_.push_back(!other.side ? 0 : other.side == rules_.teams[team].side ? 1 : -1);
  for (const UnitId id : battle.state().units.ids()) {
    weights_.push_back(team_weights_[query.unit(id).team]);
    if (query.alive(id) && weights_[id] != 0)
      top_hp_ = std::max(top_hp_, query.base_stat(id, stats::max_hp));
  }
  for (const UnitNameId name : analysis.named_units())
    if (query.alive(query.named(name))) weigh_named_unit(battle, query.named(name), sandbox);
  for (const VarId var : analysis.named_vars()) weigh_var(battle, var, sandbox);
}

int Utility::favour(const Query& battle) const {
  const auto holds = [&](const Ending& ending) { return battle.holds(ending.condition); };
  const auto margin =
      std::ranges::count_if(rules_.wins, holds) - std::ranges::count_if(rules_.losses, holds);
  return static_cast<int>(judged_ ? margin : -margin);
}

/// A unit whose death would decide the battle counts for more, whatever its team.
void Utility::weigh_named_unit(const Battle& battle, UnitId unit, Sandbox& sandbox) {
  sandbox.load(battle);
  sandbox.edit().units[unit].alive = false;
  sandbox.stat(unit, stats::hp) = 0;
  if (const int change = favour(sandbox.query()) - favour(battle.query()); change != 0)
    weights_[unit] = change < 0 ? vital_weight : -vital_weight;
}

/// Looks for the nearest value of a var that would decide the battle.
void Utility::weigh_var(const Battle& battle, VarId var, Sandbox& sandbox) {
  constexpr std::int64_t farthest = 1 << 16;
  sandbox.load(battle);
  const int now = favour(battle.query());
  for (std::int64_t gap = 1; gap <= farthest; gap += 1 + gap / 16)
    for (const std::int64_t shift : {gap, -gap}) {
      sandbox.edit().vars[var] = static_cast<std::int32_t>(battle.state().vars[var] + shift);
      if (const int change = favour(sandbox.query()) - now; change != 0) {
        var_worths_.emplace_back(var, (change > 0 ? 2 : -2) * life / shift);
        return;
      }
    }
}

Value Utility::value(const State& state, UnitId unit) const {
  if (!state.units[unit].alive) return 0;
  const Value hp = std::clamp<Value>(
      state.stats[unit.index * rules_.stats.size() + stats::hp.index], 0, Value{top_hp_} * 16);
  // The last hp count for the most, so blows gather on the weak and healing goes to them.
  const Value share = hp * life / top_hp_, full = std::min(share, life);
  const Value health = full - full * full / (4 * life) + (share - full) / 2;
  const int weight = weight_of(state, unit);
  // A summons is worth less than a kill.
  if (!weights_.has(unit)) return weight * (life + health) / 2;
  // A friend's hp is risked readily, and its life is not.
  return weight * (weight > 0 ? life * 3 / 2 + health * 3 / 4 : life + health);
}

Value Utility::value(const State& state) const {
  Value sum = value_of_endings(state);
  for (const UnitId id : state.units.ids()) sum += value(state, id);
  return sum;
}

Value Utility::change(const State& before, const State& after,
                      std::span<const UnitId> changed) const {
  Value sum = value_of_endings(after) - value_of_endings(before);
  for (const UnitId id : changed) sum += value(after, id) - value(before, id);
  for (auto spawned = std::ssize(before.units); spawned < std::ssize(after.units); ++spawned)
    sum += value(after, UnitId(spawned));
  return sum;
}

Value Utility::value_of_endings(const State& state) const {
  Value sum = 0;
  for (const auto& [var, worth] : var_worths_) sum += state.vars[var] * worth;
  if (state.outcome == Outcome::won || state.outcome == Outcome::lost)
    sum += (state.outcome == Outcome::won) == judged_ ? victory : -victory;
  return sum;
}

}  // namespace gridstep::ai
