#include "ai/evaluation/trial_fight.hpp"

#include <algorithm>

#include "ai/evaluation/places.hpp"
#include "play/trial/hashing.hpp"
#include "sim/traits.hpp"

namespace gridstep::ai {
namespace {

/// Both get so many times the toughest unit's hp, so that no blow is cut short; within 32 bits.
constexpr std::int64_t padding = 8, most_padded_hp = 1 << 30;
/// A unit with more actions than this will run out of enemies in reach.
constexpr int most_uses = 8;
/// An ability with no range of its own is tried from these distances, until one works.
constexpr int unaimed_gaps[] = {6, 3, 2, 1};
/// What a unit deals counts double what it takes, as it chooses its fights and may not be the one
/// who is struck.
constexpr Value dealt_over_taken = 2;
/// One more cell of walking, up to more than a map's usual gap between the sides.
constexpr Value move_worth = life / 512, most_moves_counted = 20;
/// A change counts for this part while the enemy is more than a turn or so away.
constexpr int parts_when_far = 4, near_margin = 4;

/// Enough to tell a chance of 50% from one of 65%.
constexpr int blow_samples = 8;
/// A blow of many rolls evens out by itself, and is sampled only until it has made so many.
constexpr int enough_rolls = 12;

constexpr Value most_rate_counted = 100'000;

Value usual_rate(const Query& battle, UnitId unit) {
  return std::max(battle.evaluate(battle.rules().turns.value_or(TurnRules()).rate, {.self = unit}),
                  1);
}

/// In quarters of a turn's worth. Later turns count for less, as the battle may not need them.
int lasting_quarters(const Query& before, const Query& after, UnitId unit) {
  constexpr int quarters_by_turns[] = {6, 3, 5, 6};
  constexpr int longest = 3;
  int turns = 0;
  const auto add_changes = [&](const Query& with, const Query& without) {
    for (const Holding& held : with.state().states.of(unit.index))
      if (without.stacks(unit, held.state) != held.stacks)
        turns = std::max(turns, with.turns_left(unit, held.state).value_or(longest));
  };
  add_changes(after, before);
  add_changes(before, after);
  return quarters_by_turns[std::min(turns, longest)];
}

Value best_margin(const std::vector<TrialBlow>& blows) {
  Value best = 0;
  for (const TrialBlow& blow : blows) best = std::max(best, blow.dealt - blow.taken);
  return best;
}

}  // namespace

UnitId sparring_partner(const Query& battle, UnitId unit) {
  const auto rank = [&](UnitId other) {
    return std::pair(!battle.enemies(unit, other), battle.distance(unit, other));
  };
  UnitId nearest;
  for (const UnitId other : battle.state().on_board)
    if (other != unit && battle.side_of(other) && (!nearest || rank(other) < rank(nearest)))
      nearest = other;
  return nearest;
}

const std::vector<TrialBlow>& TrialFight::blows(const Battle& battle, UnitId from, UnitId to) {
  const Query query = battle.query();
  std::uint64_t key = mixed(cache_key(query, from), query.unit(from).team.index);
  key = mixed(mixed(key, cache_key(query, to)), query.tile(query.unit(to).cell).terrain.index);
  // A taunt, say, treats the one who applied it apart.
  for (const Holding& held : battle.state().states.of(from.index))
    key = mixed(key, held.source == to);
  const auto [entry, is_new] = blows_.try_emplace(key);
  if (is_new) entry->second = try_blows(battle, battle, from, to);
  return entry->second;
}

Value TrialFight::dealt_at(const Battle& battle, const Threat& threat, Cell cell) {
  const Query query = battle.query();
  std::uint64_t key = mixed(cache_key(query, threat.enemy), cache_key(query, threat.victim));
  key = mixed(mixed(key, threat.ability.index), shelter_of(query, cell, threat.from));
  const auto [entry, is_new] = placed_blows_.try_emplace(key, threat.harm);
  if (!is_new) return entry->second;
  Battle moved = battle;
  BattleEditor(moved).place(threat.victim, cell);
  Command use = Command::use(threat.enemy, threat.ability, threat.victim);
  use.item = threat.item;
  const TrialBlow there = try_blow(battle, moved, use, {.stand = threat.from});
  if (there.affects) entry->second = there.dealt;
  return entry->second;
}

Value TrialFight::improvement(const Battle& before, const Battle& after, UnitId unit,
                              bool in_passing) {
  const Query then = before.query(), now = after.query();
  const UnitId foe = sparring_partner(now, unit);
  if (!foe || after.over()) return 0;
  if (!before.state().units.has(unit))
    return std::clamp(strength(after, after, unit, foe), -life / 4, life);
  if (!before.state().units.has(foe) || !then.alive(foe)) return 0;
  const std::span<const StatId> left_out(idle_stats_.data(), in_passing ? idle_stats_.size() : 0);
  if (cache_key(then, unit, left_out) == cache_key(now, unit, left_out)) return 0;
  const Value change =
      strength(before, after, unit, foe, left_out) - strength(before, before, unit, foe, left_out);
  if (change == 0 && in_passing) note_idle_stats(then, now, unit);
  const int gap = then.distance(unit, foe);
  const bool far =
      !then.enemies(unit, foe) ||
      gap > std::int64_t{near_margin} + then.stat(unit, stats::move) + then.stat(foe, stats::move);
  const Value lasting = change * lasting_quarters(then, now, unit) / 4;
  const bool may_pass =
      !std::ranges::equal(then.state().states.of(unit.index), now.state().states.of(unit.index), {},
                          &Holding::state, &Holding::state);
  return std::clamp(far && may_pass ? lasting / parts_when_far : lasting, -life, life);
}

void TrialFight::note_idle_stats(const Query& before, const Query& after, UnitId unit) {
  for (const StatId stat : before.rules().stats.ids())
    if (before.base_stat(unit, stat) != after.base_stat(unit, stat) &&
        std::ranges::count(idle_stats_, stat) == 0)
      idle_stats_.push_back(stat);
}

Value TrialFight::strength(const Battle& before, const Battle& battle, UnitId unit, UnitId foe,
                           std::span<const StatId> left_out) {
  const Query query = battle.query();
  const std::uint64_t key = mixed(mixed(cache_key(query, unit, left_out), unit.index), foe.index);
  if (const auto known = strengths_.find(key); known != strengths_.end()) return known->second;
  const Value moves = query.check_walker(unit) ? query.stat(unit, stats::move) : 0;
  Value dealt = best_margin(try_blows(before, battle, unit, foe));
  if (const std::optional<TurnRules>& turns = battle.rules().turns; turns && turns->rate)
    dealt = dealt *
            std::clamp<Value>(query.evaluate(turns->rate, {.self = unit}), 0, most_rate_counted) /
            usual_rate(before.query(), unit);
  const Value margin = dealt_over_taken * dealt - best_margin(try_blows(before, battle, foe, unit));
  const Value worth = margin * utility_.hp_worth() / (dealt_over_taken * TrialBlow::parts_of_hp) +
                      std::clamp<Value>(moves, 0, most_moves_counted) * move_worth;
  return strengths_[key] = worth;
}

std::vector<TrialBlow> TrialFight::try_blows(const Battle& before, const Battle& battle,
                                             UnitId from, UnitId to) {
  if (!trial_) trial_.emplace(battle, meter_);
  std::vector<TrialBlow> found;
  for (const AbilityId ability : battle.query().abilities_of(from)) {
    const Aim aim = battle.rules().abilities[ability].aim;
    const bool unaimed = aim == Aim::self || aim == Aim::direction;
    // What is aimed at oneself and cannot harm, such as shopping, is no blow.
    const bool is_harmless = aim == Aim::self && !analysis_.may(ability).has(May::harm);
    if (aim == Aim::ally || is_harmless || meter_.runaways > 0) continue;
    for (Command use : unaimed_uses(battle.query(), from, ability))
      for (const int gap : unaimed_gaps) {
        if (gap > 1 && (!unaimed || analysis_.placeless(ability))) continue;
        use.target = to;
        const TrialBlow blow = try_blow(before, battle, use, {.gap = unaimed ? gap : 0});
        if (!blow.affects) continue;
        found.push_back(blow);
        break;
      }
  }
  return found;
}

TrialBlow TrialFight::try_blow(const Battle& before, const Battle& battle, const Command& use,
                               StrikerPlace place) {
  const Query trial = trial_->query();
  const Ability& ability = battle.rules().abilities[use.ability];
  const bool aimed = place.gap == 0;
  TrialBlow blow{.ability = use.ability,
                 .item = use.item,
                 .range = aimed ? battle.query().range(use) : Range{1, place.gap}};
  const Range range = aimed ? blow.range : Range{place.gap, place.gap};
  const auto hp = [&](UnitId unit) { return Value{trial.base_stat(unit, stats::hp)}; };
  int samples = 0, rolls = 0;
  do {
    trial_->load(battle, TrialDice::stratified(samples));
    set_up(before, use.unit, use.target);
    const Value own_hp = hp(use.unit), its_hp = hp(use.target);
    const std::uint64_t condition = cache_key(trial, use.target);
    const Value uses = ability.actions > 0
                           ? std::min(trial.actions_left(use.unit) / ability.actions, most_uses)
                           : 1;
    if (!strike(use, range, place.stand)) continue;
    const auto lost = [&](Value amount) {
      return uses * TrialBlow::parts_of_hp * std::clamp<Value>(amount, 0, utility_.top_hp());
    };
    blow.dealt += lost(its_hp - hp(use.target));
    blow.taken += lost(own_hp - hp(use.unit));
    const bool may_yet = trial_->rolled() || trial.unit(use.unit).casts > 0;
    blow.affects |= blow.dealt > 0 || condition != cache_key(trial, use.target) ||
                    trial.unit(use.target).cell != battle.query().unit(use.target).cell ||
                    (aimed && may_yet && analysis_.may(use.ability).has(May::harm));
    rolls += trial_->rolls();
  } while (++samples < blow_samples && trial_->rolled() &&
           (rolls < enough_rolls || samples % TrialDice::strata != 0));
  blow.dealt /= samples;
  blow.taken /= samples;
  return blow;
}

/// Leaves out what the command itself used up, which is not the condition's doing.
void TrialFight::set_up(const Battle& before, UnitId from, UnitId to) {
  trial_->refresh(from);
  BattleEditor editor = trial_->edit();
  const auto& teams = before.rules().teams;
  for (const TeamId team : teams.ids())
    if (teams[team].side && trial_->query().allies(from, to)) editor.set_team(to, team);
  const auto hp = static_cast<std::int32_t>(std::min(utility_.top_hp() * padding, most_padded_hp));
  for (const UnitId unit : {from, to}) {
    editor.set_stat(unit, stats::hp, hp);
    editor.set_stat(unit, stats::max_hp, hp);
    for (const StatId stat : before.rules().stats.ids())
      if (analysis_.is_resource(stat) && before.query().has_stat(unit, stat))
        editor.set_stat(unit, stat, before.query().base_stat(unit, stat));
  }
}

/// Says whether the trial then holds a result.
bool TrialFight::strike(Command use, Range range, Cell stand) {
  const Query trial = trial_->query();
  const Grid& grid = trial.rules().grid;
  const Ability& ability = trial.rules().abilities[use.ability];
  const Footprint aim = trial.footprint(use.target);
  if (stand == nowhere)
    for_each_stand(trial, use.unit, aim, std::max(range.low, 1), [&](Footprint cells) {
      const Cell cell = cells.anchor;
      const bool better = stand == nowhere || (!trial.is_free(stand) && trial.is_free(cell));
      if (better && !cells.overlaps(aim) && !trial.blocks(cell, Terrain::move) &&
          can_place(trial, use.unit, cell) &&
          (ability.aim != Aim::direction || grid.is_straight(grid.heading_between(cells, aim))) &&
          trial.check_reach(ability, range, cells, aim) == Refusal::none)
        stand = cell;
    });
  if (stand == nowhere) return false;
  trial_->edit().place(use.unit, stand);
  // The last step is really walked, so that whatever watches for walkers has its say.
  const bool is_watched = (trial.rules().uses.events_of_others & bit(Happening::moved)) != 0;
  if (is_watched && trial_->step_back(use.unit, [&](Cell cell) { return !aim.contains(cell); }) &&
      !trial_->give(Command::move(use.unit, stand)))
    return false;
  if (!trial.alive(use.unit) || !trial.alive(use.target)) return true;
  // Face to face, as a unit that has had its turn would be.
  if (trial.rules().facing) trial_->turn(use.target, stand);
  if (ability.aim == Aim::self) use.target = {};
  if (ability.composer) use.recipe = trial.recipes(use.ability, 1).front();
  return !trial.check(use) || trial_->give(use);
}

}  // namespace gridstep::ai
