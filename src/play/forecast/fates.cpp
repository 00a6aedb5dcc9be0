// What may become of each unit.
#include "play/forecast/fates.hpp"

#include <algorithm>

namespace gridstep {
namespace {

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
    if (was_living_) had_ = before.states_of(id);
  }

  void add(const Query& after, double weight) {
    const UnitId id = fate_.unit;
    total_ += weight;
    if (!after.state().units.has(id)) return;
    const Cell cell = after.unit(id).cell;
    if (spawned_ && fate_.hp_spread.empty()) fate_.from = cell;
    if (spawned_) fate_.spawn_odds += weight;
    if (!spawned_ && was_placed_ && cell != fate_.from && !after.unit(id).is_missing())
      note(fate_.move_odds, weight);
    add_hp(after.base_stat(id, stats::hp), weight);
    const bool is_living = after.unit(id).is_living();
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
    fate_.hp_low = fate_.hp_spread.front().what;
    fate_.hp_high = fate_.hp_spread.back().what;
    for (double* odds : {&fate_.death_odds, &fate_.move_odds, &fate_.spawn_odds,
                         &fate_.withdraw_odds, &fate_.place_odds})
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
  double total_ = 0;
};

}  // namespace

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
