#include "ai/evaluation/appraiser.hpp"

#include <algorithm>

#include "play/trial/hashing.hpp"

namespace gridstep::ai {
namespace {

/// A unit's might is tried on so many kinds of enemy.
constexpr std::size_t most_partners = 3;
constexpr int most_neutrals = 32;
/// So many more moves or cells of range double a unit's might.
constexpr int reach_that_doubles = 8;
/// Means are only of use once they are spent, so spending them must seem nearly free.
constexpr int percent_of_unspent = 6;
/// The worth of a unit that can strike only by dying, as a bomb does.
constexpr int strength_of_spent = 5;

}  // namespace

Appraiser::Appraiser(const Battle& battle, TeamId team, Meter& meter, Effort budget)
    : team_(team),
      meter_(meter),
      analysis_(RuleAnalysis::of(battle)),
      utility_(battle, team, *analysis_, meter),
      blows_(battle, *analysis_, meter, meter.effort + budget),
      first_gear_{std::vector<std::uint64_t>(battle.state().units.size())} {}

Sliced<> Appraiser::take_stock(const Battle& battle) {
  const Query query = battle.query();
  std::vector<UnitId> units = battle.state().on_board;
  std::erase_if(units, [&](UnitId id) { return !first_gear_.has(id); });
  int neutrals = 0;
  first_items_.resize(first_gear_.size());
  for (const UnitId id : units) {
    if (query.side_of(id))
      top_might_ = std::max(top_might_, might_of(battle, id));
    else if (utility_.weight_of(query, id) == 0 && ++neutrals <= most_neutrals)
      weigh_neutral(battle, id);
    co_yield meter_.lap();
  }
  for (const UnitId id : units) {
    first_gear_[id] = blows_.gear_of(query, id);
    const std::span<const ItemId> held = query.items_of(id);
    first_items_[id].assign(held.begin(), held.begin() + std::min(held.size(), most_items_weighed));
    if (query.side_of(id)) utility_.set_strength(id, strength_of(battle, id));
  }
}

void Appraiser::weigh_neutral(const Battle& battle, UnitId unit) {
  Trial trial(battle, meter_);
  trial.edit().queue_deadly_blow(unit);
  if (!trial.settle()) return;
  const Value stake = utility_.of_goals(battle.query()) - utility_.of_goals(trial.query());
  if (stake != 0) utility_.set_weight(unit, stake > 0 ? 1 : -1);
}

std::int64_t Appraiser::might_of(const Battle& battle, UnitId unit) {
  const Query query = battle.query();
  std::vector<UnitTypeId> tried;
  std::int64_t sum = 0;
  for (const UnitId other : battle.state().on_board) {
    if (!query.enemies(unit, other) || std::ranges::count(tried, query.unit(other).type) > 0)
      continue;
    tried.push_back(query.unit(other).type);
    if (const std::span<const Blow> blows = blows_.between(battle, unit, other); !blows.empty()) {
      const Blow& hardest = blows.front();
      const bool is_suicide = battle.rules().abilities[hardest.use.ability].aim == Aim::self &&
                              hardest.backlash >= query.stat(unit, stats::hp) * Blow::parts_of_hp;
      if (is_suicide && blows.size() == 1) return -1;
      const int reach = std::clamp(query.stat(unit, stats::move), 0, 2 * reach_that_doubles) +
                        std::min(hardest.range.high, reach_that_doubles);
      sum += hardest.harm * (reach_that_doubles + reach);
    }
    if (tried.size() == most_partners) break;
  }
  return tried.empty() ? 0 : sum / std::ssize(tried);
}

int Appraiser::strength_of(const Battle& battle, UnitId unit) {
  const Query query = battle.query();
  const auto [known, is_new] =
      strengths_.try_emplace(mixed(blows_.gear_of(query, unit), query.unit(unit).team.index), 100);
  if (!is_new) return known->second;
  const std::int64_t might = might_of(battle, unit);
  constexpr int least = Utility::strength_of_unarmed;
  if (might < 0) return known->second = strength_of_spent;
  if (top_might_ == 0) return known->second = might > 0 ? 2 * 100 - least : 100;
  return known->second =
             least + static_cast<int>((100 - least) * std::min(might, 3 * top_might_) / top_might_);
}

bool Appraiser::has_handed_on(const Query& battle, UnitId unit) const {
  return first_items_.has(unit) && std::ranges::any_of(first_items_[unit], [&](ItemId item) {
           const Entity holder = battle.item(item).holder;
           return holder && holder != Entity(unit);
         });
}

Value Appraiser::worth(const Battle& battle) {
  const Query query = battle.query();
  meter_.spend_ticks(2 * std::ssize(battle.state().on_board));
  Value sum = utility_.value(query) + percent_of(utility_.of_treasuries(query), percent_of_unspent);
  if (battle.over() || query.question()) return sum;
  for (const UnitId id : battle.state().on_board) {
    // What a fight wears away is left out, or no last arrow would ever be shot.
    if (utility_.weight_of(query, id) <= 0 || !query.side_of(id) ||
        (first_gear_.has(id) && first_gear_[id] == blows_.gear_of(query, id)))
      continue;
    const int before = utility_.strength_of(id), now = strength_of(battle, id);
    if (now > before || has_handed_on(query, id)) sum += percent_of(life, now - before);
  }
  return sum;
}

Value Appraiser::material(const Query& battle) const {
  meter_.spend_ticks(std::ssize(battle.state().on_board));
  return utility_.of_units(battle) + foreseen_victory * utility_.result(battle);
}

bool Appraiser::is_prey(const Query& battle, UnitId attacker, UnitId defender) const {
  if (battle.side_of(defender)) return battle.enemies(attacker, defender);
  return utility_.weight_of(battle, attacker) * utility_.weight_of(battle, defender) < 0;
}

Strike Appraiser::strike_of(const Query& battle, UnitId attacker, UnitId defender,
                            const Blow& blow) const {
  const auto whole = [](std::int64_t parts) {
    return (parts + Blow::parts_of_hp / 2) / Blow::parts_of_hp;
  };
  const bool kills = whole(blow.harm) >= battle.base_stat(defender, stats::hp);
  const Value backlash = utility_.of_wound(battle, attacker, whole(blow.backlash));
  const Value harm = utility_.of_wound(battle, defender, whole(blow.harm));
  // The dead do not strike back, unless the trial was deadly too and they did, as a mine does.
  const bool is_spared = kills && whole(blow.harm) < battle.base_stat(defender, stats::max_hp);
  return {defender, &blow, harm + (blow.harm > 0 ? zeal : 1) - (is_spared ? 0 : backlash), kills};
}

void Appraiser::find_strikes(const Battle& battle, UnitId unit, int moves,
                             std::vector<Strike>& found) {
  const Query query = battle.query();
  found.clear();
  const int range = blows_.longest_range(query, unit);
  if (range < 0) return;
  const Footprint own = query.footprint(unit);
  meter_.spend_ticks(1 + std::ssize(battle.state().on_board) / 8);
  for (const UnitId other : battle.state().on_board) {
    const std::int64_t gap = query.distance(own, query.footprint(other));
    if (gap - moves > range || !is_prey(query, unit, other)) continue;
    for (const Blow& blow : blows_.between(battle, unit, other))
      if (gap - moves <= blow.range.high)
        if (const Strike strike = strike_of(query, unit, other, blow); strike.worth > 0)
          found.push_back(strike);
  }
  std::ranges::stable_sort(found, std::greater<>(), &Strike::worth);
}

}  // namespace gridstep::ai
