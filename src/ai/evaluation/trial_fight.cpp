#include "ai/evaluation/trial_fight.hpp"

#include <algorithm>

#include "sim/traits.hpp"

namespace gridstep::ai {
namespace {

/// Both get so many times the toughest unit's hp, so that no blow is cut short.
constexpr std::int64_t padding = 8;

UnitId nearest_enemy(const Query& before, const Query& after, UnitId unit) {
  const auto gap = [&](UnitId other) {
    return before.rules().grid.distance(before.unit(unit).cell, before.unit(other).cell);
  };
  UnitId nearest;
  for (const UnitId other : before.state().units.ids())
    if (after.alive(other) && before.enemies(unit, other) &&
        (!nearest || gap(other) < gap(nearest)))
      nearest = other;
  return nearest;
}

/// In quarters of a turn's worth. Later turns count for less, as the battle may not need them.
int lasting_quarters(const Query& before, const Query& after, UnitId unit) {
  constexpr int longest = 3;
  int turns = 0;
  const auto add_changes = [&](const Query& with, const Query& without) {
    for (const Holding& held : with.state().states.of(unit.index))
      if (without.stacks(unit, held.state) != held.stacks)
        turns = std::max(turns, with.turns_left(unit, held.state).value_or(longest));
  };
  add_changes(after, before), add_changes(before, after);
  return turns == 1 ? 3 : turns == 2 ? 5 : 6;
}

}  // namespace

std::uint64_t condition_of(const Query& battle, const RuleAnalysis& analysis, UnitId unit) {
  std::uint64_t hash = mixed(1, battle.unit(unit).type.index);
  for (const StatId stat : battle.rules().stats.ids())
    if (stat != stats::hp && !analysis.is_resource(stat))
      hash = mixed(hash, battle.base_stat(unit, stat));
  for (const Holding& held : battle.state().states.of(unit.index))
    hash = mixed(mixed(hash, held.state.index), held.stacks);
  return hash;
}

Value TrialFight::improvement(const Battle& before, const Battle& after, UnitId unit) {
  const Query then = before.query(), now = after.query();
  const UnitId foe = nearest_enemy(then, now, unit);
  if (!foe || after.over()) return 0;
  if (!sandbox_) sandbox_.emplace(before);
  const Value change = strength(before, after, unit, foe) - strength(before, before, unit, foe);
  const int gap = before.rules().grid.distance(then.unit(unit).cell, then.unit(foe).cell);
  const bool far =
      gap > std::int64_t{4} + then.stat(unit, stats::move) + then.stat(foe, stats::move);
  return std::clamp(change * lasting_quarters(then, now, unit) / (far ? 16 : 4), -life, life);
}

Value TrialFight::strength(const Battle& before, const Battle& battle, UnitId unit, UnitId foe) {
  const Query query = battle.query();
  const std::uint64_t key =
      mixed(mixed(condition_of(query, analysis_, unit), unit.index), foe.index);
  const auto [entry, is_new] = known_.try_emplace(key);
  if (is_new) {
    const Value moves = query.check_walker(unit) ? query.stat(unit, stats::move) : 0;
    const Value blows =
        2 * best_blow(before, battle, unit, foe) - best_blow(before, battle, foe, unit);
    entry->second = blows * std::max<Value>(utility_.hp_worth(), 1) * 3 / 8 +
                    std::clamp<Value>(moves, 0, 20) * life / 512;
  }
  return entry->second;
}

Value TrialFight::best_blow(const Battle& before, const Battle& battle, UnitId from, UnitId to) {
  Value best = 0;
  for (const AbilityId ability : battle.query().abilities_of(from)) {
    if (battle.rules().abilities[ability].aim == Aim::ally) continue;
    Value sum = 0;
    int samples = 0;
    do {
      set_up(before, battle, from, to, samples);
      const Value own_hp = sandbox_->stat(from, stats::hp), hp = sandbox_->stat(to, stats::hp);
      const int actions = battle.rules().abilities[ability].actions;
      const Value uses =
          actions > 0 ? std::min(sandbox_->query().actions_left(from) / actions, 8) : 1;
      if (strike(from, ability, to))
        sum += uses *
               (hp - sandbox_->stat(to, stats::hp) - (own_hp - sandbox_->stat(from, stats::hp)));
    } while (++samples < SampleDice::samples && sandbox_->rolled());
    best = std::max(best, sum / samples);
  }
  return best;
}

/// Leaves out what the command itself used up, which is not the condition's doing.
void TrialFight::set_up(const Battle& before, const Battle& battle, UnitId from, UnitId to,
                        int sample) {
  sandbox_->load(battle, sample);
  sandbox_->hand_to(battle.state().units[from].team);
  std::erase_if(sandbox_->edit().calendar,
                [](const Timer& timer) { return timer.kind == Timer::Kind::cooldown; });
  const auto hp = static_cast<std::int32_t>(std::min(utility_.top_hp() * padding, life * 64));
  for (const UnitId unit : {from, to}) {
    sandbox_->stat(unit, stats::hp) = sandbox_->stat(unit, stats::max_hp) = hp;
    for (const StatId stat : battle.rules().stats.ids())
      if (analysis_.is_resource(stat))
        sandbox_->stat(unit, stat) = before.query().base_stat(unit, stat);
  }
}

/// The last step is really walked, so that whatever watches for walkers has its say.
bool TrialFight::step_up(UnitId unit, Cell stand, Cell aim) {
  const Query ring = sandbox_->query();
  sandbox_->place(unit, stand);
  if ((ring.rules().uses.events_of_others & bit(Happening::moved)) == 0 ||
      !ring.check_walker(unit) || ring.blocks(stand, Terrain::walk) ||
      ring.moves_left(unit) < ring.terrain(stand).cost)
    return true;
  for (const Cell step : Grid().directions())
    if (stand + step != aim && ring.is_free(stand + step)) {
      sandbox_->place(unit, stand + step);
      return sandbox_->give(Command::move(unit, stand));
    }
  return true;
}

bool TrialFight::strike(UnitId from, AbilityId id, UnitId to) {
  const Query ring = sandbox_->query();
  const Ability& ability = ring.rules().abilities[id];
  const bool ranged = ability.aim != Aim::self && ability.aim != Aim::direction;
  const Range range = ranged ? ring.range(from, id, to) : Range{1, 1};
  const Cell aim = ring.unit(to).cell;
  Cell stand = nowhere;
  ring.rules().grid.for_each_within(aim, std::max(range.low, 1), [&](Cell cell) {
    if (stand == nowhere && cell != aim && !ring.blocks(cell, Terrain::move) &&
        ring.check_reach(ability, range, cell, aim) == Refusal::none)
      stand = cell;
  });
  if (stand == nowhere) return false;
  if (!step_up(from, stand, aim)) return false;
  if (!ring.alive(from)) return true;
  Command use = Command::use(from, id, ability.aim == Aim::self ? nowhere : aim);
  if (ability.composer) use.recipe = ring.recipes(id, 1).front();
  return !ring.check(use) || sandbox_->give(use);
}

}  // namespace gridstep::ai
