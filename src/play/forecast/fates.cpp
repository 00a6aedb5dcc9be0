// What may become of each unit.
#include "play/forecast/fates.hpp"

#include <algorithm>
#include <optional>

#include "sim/battle_editor.hpp"

namespace gridstep {
namespace {

std::optional<int> badge_for_hp(const Query& battle, UnitId unit) {
  for (const BadgeReading& reading : battle.badges(unit))
    if (reading.badge->replaces == Badge::Replaces::hp) return reading.value;
  return std::nullopt;
}

/// Adds up one unit's outcomes. Until `finish`, its odds are weights.
class FateTally {
 public:
  FateTally(const Query& before, UnitId id) : spawned_(!before.state().units.has(id)) {
    fate_.unit = id;
    fate_.spawned = spawned_;
    if (spawned_) return;
    was_living_ = before.unit(id).is_living();
    was_placed_ = before.alive(id);
    fate_.hp_before = before.base_stat(id, stats::hp);
    fate_.from = before.unit(id).cell;
    if (!was_living_) return;
    had_ = before.states_of(id);
    carrier_ = before.carrier_of(id);
    badge_before_ = badge_for_hp(before, id);
  }

  void add(const Query& after, double weight) {
    const UnitId id = fate_.unit;
    total_ += weight;
    if (!after.state().units.has(id)) return;
    const Cell cell = after.unit(id).cell;
    if (spawned_ && fate_.hp_spread.empty()) fate_.from = cell;
    if (spawned_) fate_.spawn_odds += weight;
    if (!spawned_ && was_placed_ && cell != fate_.from && !after.unit(id).is_missing() &&
        !after.carrier_of(id))
      note(fate_.move_odds, weight);
    const bool is_removed = after.unit(id).away == Away::removed;
    if (was_living_ && is_removed) note(fate_.remove_odds, weight);
    add_hp(is_removed ? fate_.hp_before : after.base_stat(id, stats::hp), weight);
    const bool is_living = after.unit(id).is_living();
    if (badge_before_ && is_living)
      add_badge(badge_for_hp(after, id).value_or(*badge_before_));
    else if (badge_before_)
      add_badge(is_removed ? *badge_before_ : 0);
    if (is_living) add_states(after.states_of(id), weight);
    if (was_living_ && after.unit(id).is_dead()) note(fate_.death_odds, weight);
    if (was_placed_ && is_living && !after.alive(id)) note(fate_.withdraw_odds, weight);
    if (!was_placed_ && after.alive(id)) note(fate_.place_odds, weight);
  }

  /// Nothing, if nothing may happen to it.
  std::optional<UnitForecast> finish(const Query& likeliest) {
    if (!changes_ && !spawned_) return std::nullopt;
    const bool is_there = likeliest.state().units.has(fate_.unit);
    fate_.to = is_there ? likeliest.unit(fate_.unit).cell : fate_.from;
    if (likeliest.carrier_of(fate_.unit) != carrier_)
      fate_.carrier = likeliest.carrier_of(fate_.unit);
    fate_.hp_low = fate_.hp_spread.front().what;
    fate_.hp_high = fate_.hp_spread.back().what;
    for (double* odds : {&fate_.death_odds, &fate_.move_odds, &fate_.spawn_odds,
                         &fate_.withdraw_odds, &fate_.place_odds, &fate_.remove_odds})
      *odds /= total_;
    for (double& odds : fate_.gain_odds) odds /= total_;
    for (double& odds : fate_.loss_odds) odds /= total_;
    for (Chance<int>& hp : fate_.hp_spread) hp.odds /= total_;
    return std::move(fate_);
  }

 private:
  void note(double& sum, double weight) {
    sum += weight;
    changes_ = true;
  }
  void note(StateId state, std::vector<StateId>& states, std::vector<double>& sums, double weight) {
    const auto place = std::ranges::find(states, state) - states.begin();
    if (place == std::ssize(states)) {
      states.push_back(state);
      sums.push_back(0);
    }
    note(sums[place], weight);
  }

  void add_hp(int hp, double weight) {
    std::vector<Chance<int>>& spread = fate_.hp_spread;
    auto place = std::ranges::lower_bound(spread, hp, {}, &Chance<int>::what);
    if (place == spread.end() || place->what != hp) place = spread.insert(place, {hp});
    place->odds += weight;
    changes_ |= hp != fate_.hp_before;
  }

  void add_badge(int value) {
    if (!fate_.badge) fate_.badge = {badge_before_.value_or(0), value, value};
    fate_.badge->low = std::min(fate_.badge->low, value);
    fate_.badge->high = std::max(fate_.badge->high, value);
    changes_ |= value != badge_before_;
  }

  void add_states(const std::vector<Holding>& has, double weight) {
    for (const Holding& held : has) {
      const auto old = std::ranges::find(had_, held.state, &Holding::state);
      if (old == had_.end() || held.stacks > old->stacks)
        note(held.state, fate_.gains, fate_.gain_odds, weight);
    }
    for (const Holding& old : had_)
      if (std::ranges::count(has, old.state, &Holding::state) == 0)
        note(old.state, fate_.loses, fate_.loss_odds, weight);
  }

  UnitForecast fate_;
  bool spawned_;
  bool was_living_ = true;
  bool was_placed_ = true;
  bool changes_ = false;
  std::vector<Holding> had_;
  UnitId carrier_;
  std::optional<int> badge_before_;
  double total_ = 0;
};

}  // namespace

std::optional<int> badge_at(const Battle& battle, UnitId unit, int hp) {
  const std::optional<int> now = badge_for_hp(battle.query(), unit);
  if (!now) return now;
  if (hp <= 0) return 0;
  Battle changed = battle;
  BattleEditor(changed).set_stat(unit, stats::hp, hp);
  return badge_for_hp(changed.query(), unit).value_or(*now);
}

std::vector<UnitForecast> fates_of_units(const Battle& before, const OutcomeGraph& outcomes,
                                         const Battle& likeliest) {
  std::size_t units = 0;
  for (const CommandOutcome& outcome : outcomes.all)
    units = std::max(units, outcome.after.state().units.size());
  std::vector<UnitForecast> found;
  for (const UnitId id : IdRange<UnitId>{units}) {
    FateTally fate(before.query(), id);
    for (const CommandOutcome& outcome : outcomes.all)
      fate.add(outcome.after.query(), outcome.odds);
    if (std::optional<UnitForecast> told = fate.finish(likeliest.query()))
      found.push_back(std::move(*told));
  }
  return found;
}

}  // namespace gridstep
