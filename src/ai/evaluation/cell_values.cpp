// The part of `Evaluator` that is about cells: stepping onto them, and staying on them.
#include <algorithm>
#include <utility>

#include "ai/evaluation/evaluator.hpp"
#include "play/trial/hashing.hpp"
#include "sim/board/movement.hpp"
#include "sim/traits.hpp"

namespace gridstep::ai {

/// Lets rounds pass in the trial. Income counts too, since it will go on coming.
Value Evaluator::later_value(int rounds) {
  constexpr Value rounds_of_income = 3;
  const Query trial = trial_.query();
  const Value means = utility_.of_treasuries(trial);
  trial_.pass_rounds(rounds);
  return utility_.value(trial) +
         (utility_.of_treasuries(trial) - means) * rounds_of_income / rounds;
}

/// The value of the battle after so many quiet rounds, with one unit moved to a cell.
Value Evaluator::undisturbed(UnitId unit, Cell cell, int rounds, int sample) {
  const Query now = query();
  if (!waiting_is_placed_) waiting_is_placed_ = analysis_->waiting_is_placed(now);
  const Cell home = unit ? now.unit(unit).cell : cell;
  const bool moved =
      cell != home && (*waiting_is_placed_ || has_triggers(unit, cell) ||
                       has_triggers(unit, home) || utility_.goals().place_matters_to(now, unit));
  std::uint64_t key = mixed(mixed(1, rounds), sample);
  if (moved) key = mixed(mixed(key, unit.index), now.rules().grid.index(cell));
  const auto [entry, is_new] = futures_.try_emplace(key);
  if (is_new) {
    trial_.load(*battle_, TrialDice::stratified(sample));
    if (moved) trial_.edit().place(unit, cell);
    const Value answers = worth_of_first_answers();
    const Value later = later_value(rounds);
    entry->second = {later - answers, trial_.rolled()};
  }
  rolled_ |= entry->second.rolled;
  return entry->second.value;
}

bool Evaluator::survives(const Command& move) {
  if (!analysis_->walks_are_heard() || meter_.runaways > 0) return true;
  return !is_deadly(mean([&](int sample) {
    trial_.load(*battle_, TrialDice::stratified(sample));
    if (!trial_.give(move)) return -victory;
    rolled_ = trial_.rolled();
    const Value gain = utility_.value(trial_.query()) - utility_.value(query());
    return trial_.query().alive(move.unit) && !trial_.battle().over() ? 0 : gain;
  }));
}

bool Evaluator::is_doomed(UnitId unit) {
  if (!analysis_->changes_with_time(battle_->state())) return false;
  if (over_budget()) return is_deadly(waiting_on_ground(unit, query().unit(unit).cell));
  if (!has_pending_casts(battle_->state()) && !has_triggers(unit, query().unit(unit).cell))
    return false;
  if (!doomed_) {
    trial_.load(*battle_, TrialDice::stratified(TrialDice::strata / 2));
    trial_.pass_rounds(1);
    doomed_.emplace();
    for (const UnitId id : battle_->state().units.ids())
      if (trial_.query().unit(id).is_dead()) doomed_->push_back(id);
  }
  return std::ranges::binary_search(*doomed_, unit);
}

bool Evaluator::has_triggers(UnitId unit, Cell cell) const {
  const Query now = query();
  const Footprint cells = now.footprint(unit, cell);
  if (!now.rules().grid.contains_all(cells)) return false;
  for (const Cell under : cells)
    if (!now.terrain(under).traits.triggers.empty() || !marks_on(now, under).empty()) return true;
  return false;
}

std::uint64_t Evaluator::ground_key(UnitId unit, Cell cell) const {
  const Query now = query();
  std::uint64_t key = mixed(condition_of(now, *analysis_, unit), utility_.of_unit(now, unit));
  for (const Cell under : now.footprint(unit, cell)) {
    key = mixed(mixed(key, now.tile(under).terrain.index), now.owner(under).index);
    for (const Holding& mark : marks_on(now, under))
      key = mixed(mixed(mixed(key, mark.state.index), mark.stacks), mark.giver().code);
  }
  return key;
}

Value Evaluator::goals_now() {
  if (!goals_now_) goals_now_ = utility_.of_goals(query());
  return *goals_now_;
}

Toll Evaluator::stepping(UnitId unit, Cell cell, bool exact) {
  if (!analysis_->walks_are_heard() || meter_.runaways > 0) return {};
  if (exact && !over_budget()) return try_step(unit, cell);
  if (!has_triggers(unit, cell)) return {};
  const auto [entry, is_new] = steps_.try_emplace(ground_key(unit, cell));
  if (is_new) entry->second = try_step(unit, cell);
  return entry->second;
}

Toll Evaluator::try_step(UnitId unit, Cell cell) {
  const Query now = query();
  const Grid& grid = now.rules().grid;
  const Movement movement(now, unit, Movement::Units::ignored);
  const Cell home = now.unit(unit).cell;
  Cell beside = nowhere;
  for (const Cell direction : grid.directions()) {
    const Cell other = grid.shifted(cell, direction);
    if (!now.blocks(other, Terrain::move) && can_place(now, unit, other) &&
        (beside == nowhere || !now.unit_at(other)) && movement.step(other, cell))
      beside = other;
  }
  Toll result;
  if (beside == nowhere) return result;
  const Query trial = trial_.query();
  const Value goals_before = goals_now();
  result.gain = mean([&](int sample) -> Value {
    trial_.load(*battle_, TrialDice::stratified(sample));
    BattleEditor editor = trial_.edit();
    editor.place(unit, cell);
    if (const UnitId other = trial.unit_in_way(unit, beside); other && trial.is_free(home))
      editor.place(other, home);
    editor.place(unit, beside);
    editor.set_moves_spent(unit, -movement.step(beside, cell).price);
    if (!trial_.give(Command::move(unit, cell))) return 0;
    if (trial.alive(unit)) {
      result.displaces |= trial.unit(unit).cell != cell;
      // What staying there would bring is another question.
      editor.place(unit, home);
    }
    return weigh({.actor = unit, .cell = home, .sample = sample, .goals_before = goals_before})
        .gain;
  });
  // In steps: for any harm at all, for harm that comes to a life, and for being put somewhere else,
  // which may undo the whole walk.
  constexpr int least_detour = 4, detour_for_a_life = 32, detour_for_displacement = 64;
  const auto for_harm = static_cast<int>(std::min(-result.gain, life) * detour_for_a_life / life);
  result.detour = (result.displaces ? detour_for_displacement : 0) +
                  (result.gain < 0 ? least_detour + for_harm : 0);
  result.is_barred = is_deadly(result.gain);
  return result;
}

/// A search for routes cannot pause. So once it has had a slice, it is cut short by barring every
/// cell, and the next one is handed the tolls that have been found, in the order that it asks.
Sliced<> Evaluator::explore(Routes& routes, UnitId unit, int moves) {
  const bool exact = moves > 0 && analysis_->stepping_is_placed(query(), unit);
  std::vector<Toll> tolls;
  for (bool was_cut_short = true; std::exchange(was_cut_short, false);) {
    const Effort slice_end = effort() + slice_effort;
    std::size_t asked = 0;
    routes.explore(query(), unit, moves, [&](Cell cell) {
      if (asked < tolls.size()) return tolls[asked++];
      was_cut_short = effort() >= slice_end;
      if (was_cut_short) return Toll{.is_barred = true};
      ++asked;
      return tolls.emplace_back(stepping(unit, cell, exact));
    });
    co_yield lap();
  }
}

Value Evaluator::standing(UnitId unit, Cell cell) {
  const Query now = query();
  const Cell home = now.unit(unit).cell;
  if (cell == home || !utility_.goals().place_matters_to(now, unit)) return 0;
  if (!rearranged_) rearranged_ = *battle_;
  ++meter_.effort;
  BattleEditor editor(*rearranged_);
  editor.place(unit, cell);
  const Value there = utility_.of_goals(rearranged_->query());
  editor.place(unit, home);
  return there - goals_now();
}

Sliced<std::vector<std::pair<Cell, Value>>> Evaluator::errands_of(UnitId unit) {
  constexpr std::size_t most_places = 4, most_uses = 4;
  const Battle& real = *battle_;
  const Rules& rules = real.rules();
  std::vector<std::pair<Cell, Value>> errands;
  for (const AbilityId id : query().abilities_of(unit)) {
    const Ability& ability = rules.abilities[id];
    const bool is_near_aimed =
        ability.aim == Aim::self || (ability.aim == Aim::cell && query().range(unit, id).high <= 1);
    if (!ability.requirement || !is_near_aimed || over_budget() ||
        !rules.expressions[ability.requirement.index].reads.has(Reads::place))
      continue;
    Trial later(real, meter_);
    later.refresh(unit);
    const Query trial = later.query();
    const Cell home = trial.unit(unit).cell;
    std::vector<Cell> places;
    std::vector<Command> uses;
    for (int at = 0; at < rules.grid.area(); ++at) {
      const Cell cell = rules.grid.cell(at);
      if (!real.query().fits(unit, cell)) continue;
      later.edit().place(unit, cell);
      uses.clear();
      trial.list_uses(unit, id, uses);
      if (!uses.empty()) places.push_back(cell);
    }
    meter_.effort += rules.grid.area();
    // What can be done nearly anywhere is no reason to go anywhere.
    if (std::ssize(places) > rules.grid.area() / 2) continue;
    std::ranges::stable_sort(places, {},
                             [&](Cell cell) { return rules.grid.distance(home, cell); });
    places.resize(std::min(places.size(), most_places));
    for (const Cell cell : places) {
      later.edit().place(unit, cell);
      uses.clear();
      trial.list_uses(unit, id, uses);
      uses.resize(std::min(uses.size(), most_uses));
      look_at(later.battle());
      Value best = 0;
      for (const Command& command : uses) {
        if (const auto result = use(command, {cell, 0});
            result && !result->defender && !result->may_pass)
          best = std::max(best, result->gain);
        co_yield lap();
      }
      if (best > 0) errands.emplace_back(cell, best);
    }
    look_at(real);
  }
  co_return errands;
}

Value Evaluator::try_waiting(UnitId unit, Cell cell) {
  const Cell home = query().unit(unit).cell;
  const Value later = mean([&](int sample) {
    return undisturbed(unit, cell, 1, sample) - undisturbed(unit, home, 1, sample);
  });
  return later - standing(unit, cell);
}

Value Evaluator::waiting(UnitId unit, Cell cell) {
  if (!analysis_->changes_with_time(battle_->state())) return 0;
  if (!over_budget()) return try_waiting(unit, cell);
  return waiting_on_ground(unit, cell) - waiting_on_ground(unit, query().unit(unit).cell);
}

Value Evaluator::waiting_on_ground(UnitId unit, Cell cell) {
  if (!has_triggers(unit, cell) || !analysis_->changes_with_time(battle_->state()) ||
      meter_.runaways > 0)
    return 0;
  const std::uint64_t key = ground_key(unit, cell);
  if (const auto known = waits_.find(key); known != waits_.end()) return known->second;
  const Query now = query();
  Cell bare = now.unit(unit).cell;
  for (int at = 0; at < now.rules().grid.area() && has_triggers(unit, bare); ++at)
    if (now.fits(unit, now.rules().grid.cell(at))) bare = now.rules().grid.cell(at);
  const Value gain = try_waiting(unit, cell) - try_waiting(unit, bare);
  return waits_[key] = gain;
}

}  // namespace gridstep::ai
