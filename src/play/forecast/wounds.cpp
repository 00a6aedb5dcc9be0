#include "play/forecast/wounds.hpp"

#include <algorithm>

#include "play/forecast/held_rolls.hpp"

namespace gridstep {
namespace {

/// A hash of what could go on hurting a unit: its states, and the ground that it stands on.
std::uint64_t plight_of(const Query& battle, UnitId unit) {
  const Cell cell = battle.unit(unit).cell;
  const State& state = battle.state();
  std::uint64_t key = hash_with(unit.index, battle.tile(cell).terrain.index);
  key = hash_with(key, Entity(cell).code);
  for (const auto held :
       {state.states.of(unit.index), state.marks.of(battle.rules().grid.index(cell))})
    for (const Holding& each : held) key = hash_with(key + each.state.index, each.stacks);
  return key;
}

}  // namespace

UnitId aimed_unit(const Query& battle, const Command& use) {
  return use.target ? use.target : battle.unit_at(use.cell);
}

std::int64_t Wounds::note(const Battle& before, const Command& use, const Battle& after,
                          std::vector<Cell>& hurt) {
  const Query then = before.query(), now = after.query();
  const UnitId aimed = aimed_unit(then, use);
  const bool leaves_work = after.state().lanes.count() > before.state().lanes.count();
  std::int64_t total = 0;
  for (const UnitId id : before.state().on_board) {
    if (then.allies(unit_, id)) continue;
    const int had = then.base_stat(id, stats::hp);
    int lost = now.unit(id).is_dead() ? had : had - now.base_stat(id, stats::hp);
    if (watched_ && now.alive(id) && now.may_act(unit_) &&
        ((leaves_work && (id == aimed || lost > 0)) || plight_of(now, id) != plight_of(then, id)))
      lost += lingering_harm(before, after, id);
    if (watched_ && now.alive(id))
      for (const Holding& held : after.state().states.of(id.index))
        if (held.source == unit_ && held.stacks > then.stacks(id, held.state))
          afflictions_.emplace(id, held.state);
    if (lost <= 0 && id != aimed) continue;

    Places& places = places_[id];
    places.cells.insert(then.unit(unit_).cell);
    places.anywhere |= id != aimed || !use.recipe.empty() || !now.alive(unit_) ||
                       now.unit(unit_).cell != then.unit(unit_).cell ||
                       (now.may_act(unit_) && now.check_walker(unit_) && now.moves_left(unit_) > 0);
    if (lost <= 0) continue;
    int& most = harm_[{id, use.ability}];
    most = std::max(most, lost);
    hurt.push_back(then.unit(id).cell);
    total += lost;
  }
  return total;
}

int Wounds::lingering_harm(const Battle& before, const Battle& after, UnitId victim) {
  const auto idly = [&](const Battle& battle) {
    return idle_outcome(battle, watched_, Until::its_turn, budget_);
  };
  std::uint64_t key = hash_with(plight_of(after.query(), victim), after.state().lanes.count());
  key = hash_with(key, after.query().base_stat(victim, stats::hp));
  const auto [entry, is_new] = lingering_.try_emplace(key, 0);
  if (!is_new) return entry->second;
  const int with_the_blow = idly(after).fates[victim].most_harm;
  if (with_the_blow == 0) return 0;
  if (!without_a_blow_) without_a_blow_ = idly(before);
  const int anyway =
      without_a_blow_->fates.has(victim) ? without_a_blow_->fates[victim].most_harm : 0;
  return entry->second = std::max(with_the_blow - anyway, 0);
}

std::vector<UnitId> Wounds::victims() const {
  std::vector<UnitId> found;
  for (const auto& [blow, lost] : harm_)
    if (found.empty() || found.back() != blow.first) found.push_back(blow.first);
  return found;
}

/// It spends its actions on the blows that take most for each. One with a cooldown serves once.
std::int64_t Wounds::most_harm(const Rules& rules, UnitId victim, int actions) const {
  std::vector<std::pair<std::int64_t, const Ability*>> blows;
  for (const auto& [blow, lost] : harm_)
    if (blow.first == victim) blows.emplace_back(lost, &rules.abilities[blow.second]);
  std::ranges::stable_sort(blows, [](const auto& a, const auto& b) {
    return a.first * b.second->actions > b.first * a.second->actions;
  });
  std::int64_t total = 0, best_alone = 0;
  int left = actions;
  for (const auto& [lost, ability] : blows) {
    if (ability->actions <= actions) best_alone = std::max(best_alone, lost);
    const int affordable = ability->actions == 0 ? 1 : left / ability->actions;
    const int uses = ability->cooldown ? std::min(affordable, 1) : affordable;
    total += lost * uses;
    left -= uses * ability->actions;
  }
  return std::max(total, best_alone);
}

}  // namespace gridstep
