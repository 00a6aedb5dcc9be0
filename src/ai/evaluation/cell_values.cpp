// The half of `Evaluator` that is about cells: stepping onto them, and waiting on them.
#include <algorithm>

#include "ai/evaluation/evaluator.hpp"
#include "sim/traits.hpp"

namespace gridstep::ai {

/// The value of the battle after so many quiet rounds, with one unit moved to a cell.
Value Evaluator::undisturbed(UnitId unit, Cell cell, int rounds, int sample) {
  const Query now = query();
  if (!waiting_is_placed_) waiting_is_placed_ = analysis_.waiting_is_placed(now);
  const Cell home = now.unit(unit).cell;
  const bool moved =
      cell != home && (*waiting_is_placed_ || has_triggers(cell) || has_triggers(home));
  std::uint64_t key = rounds * SampleDice::samples + sample;
  if (moved) key |= (unit.index + 1ULL) << 8U | std::uint64_t(now.rules().grid.index(cell)) << 24U;
  const auto [entry, is_new] = futures_.try_emplace(key);
  if (is_new) {
    sandbox_.load(*battle_, sample);
    if (moved) sandbox_.place(unit, cell);
    sandbox_.pass_rounds(rounds);
    entry->second = {utility_.value(sandbox_.state()), sandbox_.rolled()};
  }
  rolled_ |= entry->second.rolled;
  return entry->second.value;
}

bool Evaluator::survives(const Command& move) {
  if ((battle_->rules().uses.events & bit(Happening::moved)) == 0) return true;
  return !is_deadly(mean([&](int sample) {
    sandbox_.load(*battle_, sample);
    if (!sandbox_.give(move)) return -victory;
    rolled_ = sandbox_.rolled();
    return utility_.value(sandbox_.state()) - utility_.value(battle_->state());
  }));
}

bool Evaluator::is_doomed(UnitId unit) {
  if (!analysis_.changes_with_time(battle_->state())) return false;
  if (over_budget()) return is_deadly(waiting_on_ground(unit, query().unit(unit).cell));
  if (!has_pending_casts(battle_->state()) && !has_triggers(query().unit(unit).cell)) return false;
  if (!doomed_) {
    sandbox_.load(*battle_, SampleDice::samples / 2);
    sandbox_.pass_rounds(1);
    doomed_.emplace();
    for (const UnitId id : battle_->state().units.ids())
      if (!sandbox_.query().alive(id)) doomed_->push_back(id);
  }
  return std::ranges::binary_search(*doomed_, unit);
}

bool Evaluator::has_triggers(Cell cell) const {
  const Query now = query();
  return !now.terrain(cell).traits.triggers.empty() || !marks_on(now, cell).empty();
}

std::uint64_t Evaluator::ground_key(UnitId unit, Cell cell) const {
  const Query now = query();
  std::uint64_t key = mixed(condition_of(now, analysis_, unit), now.base_stat(unit, stats::hp));
  key = mixed(mixed(key, utility_.weight_of(now.state(), unit)), now.tile(cell).terrain.index);
  for (const Holding& mark : marks_on(now, cell))
    key = mixed(mixed(mixed(key, mark.state.index), mark.stacks), mark.source.index);
  return key;
}

Value Evaluator::stepping(UnitId unit, Cell cell, bool exact) {
  if (exact && !over_budget()) return try_step(unit, cell);
  if ((battle_->rules().uses.events & bit(Happening::moved)) == 0 || !has_triggers(cell)) return 0;
  const auto [entry, is_new] = steps_.try_emplace(ground_key(unit, cell));
  if (is_new) entry->second = try_step(unit, cell);
  return entry->second;
}

Value Evaluator::try_step(UnitId unit, Cell cell) {
  const Query now = query();
  const Cell home = now.unit(unit).cell;
  Cell beside = nowhere;
  for (const Cell step : Grid().directions())
    if (!now.blocks(cell + step, Terrain::move) && (beside == nowhere || !now.unit_at(cell + step)))
      beside = cell + step;
  if (beside == nowhere) return 0;
  return mean([&](int sample) -> Value {
    sandbox_.load(*battle_, sample);
    sandbox_.place(unit, cell);
    if (const UnitId other = sandbox_.query().unit_at(beside);
        other && sandbox_.query().is_free(home))
      sandbox_.place(other, home);
    sandbox_.place(unit, beside);
    sandbox_.edit().units[unit].moves_spent = -now.terrain(cell).cost;
    if (!sandbox_.give(Command::move(unit, cell))) return 0;
    // What staying there would bring is another question.
    if (sandbox_.query().alive(unit)) sandbox_.place(unit, home);
    return weigh(unit, home, sample, false).gain;
  });
}

Value Evaluator::try_waiting(UnitId unit, Cell cell) {
  const Cell home = query().unit(unit).cell;
  return mean([&](int sample) {
    return undisturbed(unit, cell, 1, sample) - undisturbed(unit, home, 1, sample);
  });
}

Value Evaluator::waiting(UnitId unit, Cell cell) {
  if (!analysis_.changes_with_time(battle_->state())) return 0;
  if (!over_budget()) return try_waiting(unit, cell);
  return waiting_on_ground(unit, cell) - waiting_on_ground(unit, query().unit(unit).cell);
}

Value Evaluator::waiting_on_ground(UnitId unit, Cell cell) {
  if (!has_triggers(cell) || !analysis_.changes_with_time(battle_->state())) return 0;
  const auto [entry, is_new] = waits_.try_emplace(ground_key(unit, cell));
  if (!is_new) return entry->second;
  const Query now = query();
  Cell bare = now.unit(unit).cell;
  for (int at = 0; at < now.rules().grid.area() && has_triggers(bare); ++at)
    if (now.is_free(now.rules().grid.cell(at))) bare = now.rules().grid.cell(at);
  return entry->second = try_waiting(unit, cell) - try_waiting(unit, bare);
}

}  // namespace gridstep::ai
