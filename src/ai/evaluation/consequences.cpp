// The part of `Evaluator` that compares the trial with the battle.
#include <algorithm>
#include <cstring>
#include <utility>

#include "ai/evaluation/evaluator.hpp"

namespace gridstep::ai {
namespace {

/// Rounds that are let pass: for a state or a mark to show what it does, for a cast that waits (as
/// one wait may lead to another, in a channel), and at most.
constexpr int rounds_for_a_state = 2, rounds_for_a_wait = 3, farthest_foresight = 8;
/// What comes later is less sure, since the enemy will not really stand still.
constexpr Value quarters_for_later = 3;
/// Least of all a slow blow at the ground under one who can walk.
constexpr Value quarters_for_dodgeable = 1;
/// Mana and the like only break ties, however much is spent.
constexpr Value most_resource_counted = 64;
constexpr Value action_worth = life / 8;
/// Spending the price of the dearest thing counts for this part of what an income of it would, so
/// that a treasury is spent on whatever does any good.
constexpr Value parts_for_spending = 64;
/// Under `<turns>` each round takes a command for every unit.
constexpr int farthest_foresight_by_turns = 2;

bool same_holdings(std::span<const Holding> a, std::span<const Holding> b) {
  return std::ranges::equal(a, b, [](const Holding& x, const Holding& y) {
    return x.holder == y.holder && x.state == y.state && x.stacks == y.stacks;
  });
}

/// Its edges, and the owners and the stats of its cells.
bool same_ground(const State& a, const State& b) {
  const auto owner = [](const CellOwner& each) { return std::pair(each.cell, each.team); };
  const auto stat = [](const CellStat& each) { return std::pair(each.cell, each.value); };
  return a.edges == b.edges && std::ranges::equal(a.owners, b.owners, {}, owner, owner) &&
         std::ranges::equal(a.cell_stats, b.cell_stats, {}, stat, stat);
}

bool same_items(const State& a, const State& b) {
  return a.inventory == b.inventory &&
         std::ranges::equal(a.items, b.items, [](const Item& x, const Item& y) {
           return x.holder == y.holder && x.equipped == y.equipped;
         });
}

}  // namespace

/// Weighs what the trial has come to, and what will follow if everybody then stands still.
Evaluator::Consequences Evaluator::weigh(const Attempt& attempt) {
  const Query before = query(), after = trial_.query();
  Consequences found;
  find_changes();
  Value at_once = utility_.of_goals(after) - attempt.goals_before;
  for (const UnitId id : changed_)
    at_once += utility_.of_unit(after, id) - utility_.of_unit(before, id);
  for (auto at = std::ssize(before.state().units); at < std::ssize(after.state().units); ++at)
    at_once += utility_.of_unit(after, UnitId(at));
  note_harm(attempt.actor, found);
  found.prepares = changes_the_board(attempt.actor);

  found.gain =
      at_once + changes_of_condition(attempt, found) + changes_of_means(attempt.actor, found);
  if (attempt.actor) found.landing = after.unit(attempt.actor).cell;
  found.prepares |= attempt.actor && found.landing != attempt.cell;
  found.ends_turn = trial_.battle().ended_turn();
  found.ends_walk =
      attempt.could_walk && (found.ends_turn || free_moves(after, attempt.actor) == 0);
  found.may_pass = attempt.actor && !same_holdings(before.state().states.of(attempt.actor.index),
                                                   after.state().states.of(attempt.actor.index));
  rolled_ |= trial_.rolled();
  weigh_delayed(attempt, at_once, found);
  return found;
}

void Evaluator::weigh_delayed(const Attempt& attempt, Value at_once, Consequences& found) {
  const int rounds = rounds_to_foresee(attempt);
  if (rounds == 0) return;
  const Query after = trial_.query();
  int turns_busy = 1;
  const bool is_busy = attempt.actor && after.unit(attempt.actor).casts > 0;
  if (attempt.actor)
    for (const CastId cast : after.casts_of(attempt.actor))
      turns_busy = std::max(turns_busy, after.turns_to_wait(cast));
  const Value later = later_value(rounds);
  rolled_ |= trial_.rolled();
  Consequences delayed;
  find_changes();
  note_harm(attempt.actor, delayed);
  const Value follows =
      later - undisturbed(attempt.actor, attempt.cell, rounds, attempt.sample) - at_once;
  const bool may_step_away = follows > 0 && attempt.is_aimed_at_ground && delayed.defender &&
                             is_busy && query().stat(delayed.defender, stats::move) > 0;
  found.gain += follows * (may_step_away ? quarters_for_dodgeable : quarters_for_later) / 4 /
                (follows > 0 ? turns_busy : 1);
  if (follows < 0) found.hurts_friend |= delayed.hurts_friend;
  if (follows < 0) found.kills_actor |= delayed.kills_actor;
  if (follows > 0 && !found.defender) found.defender = delayed.defender;
}

void Evaluator::find_changes() {
  const State &then = battle_->state(), &now = trial_.state();
  const std::size_t width = battle_->rules().stats.size();
  const auto same_stats = [&](UnitId id) {
    return std::memcmp(&then.stats[id.index * width], &now.stats[id.index * width],
                       width * sizeof(std::int32_t)) == 0;
  };
  const bool same_states = same_holdings(then.states, now.states);
  changed_.clear();
  const bool items_changed = !same_items(then, now);
  const auto same_belongings = [&](UnitId id) {
    return !items_changed ||
           condition_of(query(), *analysis_, id) == condition_of(trial_.query(), *analysis_, id);
  };
  for (const UnitId id : then.on_board) {
    const Unit &was = then.units[id], &is = now.units[id];
    const bool same =
        is.alive && was.team == is.team && was.type == is.type && same_stats(id) &&
        same_belongings(id) &&
        (same_states || same_holdings(then.states.of(id.index), now.states.of(id.index)));
    if (!same) changed_.push_back(id);
  }
  if (now.on_board == then.on_board) return;
  for (const UnitId id : now.on_board)
    if (then.units.has(id) && !then.units[id].alive) changed_.push_back(id);
}

void Evaluator::note_harm(UnitId actor, Consequences& found) {
  const Query before = query(), after = trial_.query();
  for (const UnitId id : changed_) {
    const std::int32_t hp = before.base_stat(id, stats::hp);
    const std::int32_t left = after.unit(id).is_living() ? after.base_stat(id, stats::hp) : 0;
    if (left >= hp || !before.alive(id)) continue;
    const Value change = utility_.of_unit(after, id) - utility_.of_unit(before, id);
    if (id == actor)
      found.kills_actor = left == 0;
    else if (change < 0)
      found.hurts_friend = true;
    if (change <= 0) continue;
    if (before.type_of(id).slots) capped_victims_.push_back(id);
    if (change <= found.worst_loss) continue;
    found.worst_loss = change;
    found.defender = id;
    found.damage = hp - left;
    found.kills = left == 0;
    found.displaces = left > 0 && after.unit(id).cell != before.unit(id).cell;
  }
}

Value Evaluator::changes_of_condition(const Attempt& attempt, Consequences& found) {
  const Query before = query(), after = trial_.query();
  Value sum = 0;
  for (const UnitId id : changed_) {
    const int weight = utility_.weight_of(after, id);
    if (weight == 0) found.prepares |= !after.alive(id);
    // A weapon's last blow is no dearer than its first.
    const bool wore_out =
        id == attempt.actor && attempt.lender && !after.item(attempt.lender).holder &&
        same_holdings(before.state().states.of(id.index), after.state().states.of(id.index)) &&
        found.defender;
    if (!before.alive(id) || before.unit(id).team != after.unit(id).team || wore_out) continue;
    if (!after.alive(id) || weight == 0 || after.unit(id).casts > before.unit(id).casts ||
        condition_of(before, *analysis_, id) == condition_of(after, *analysis_, id))
      continue;
    const Value change = (weight > 0 ? 1 : -1) * trial_fight_.improvement(*battle_, trial_.battle(),
                                                                          id, attempt.is_exchange);
    if (change > 0 && weight < 0 && !found.defender) found.defender = id;
    if (change == 0 && attempt.is_exchange &&
        same_holdings(before.state().states.of(id.index), after.state().states.of(id.index)))
      continue;
    if (weight > 0 && (!found.helped || change > 0)) found.helped = id;
    found.prepares |= !attempt.is_exchange || id != attempt.actor;
    sum += change;
  }
  // Of two recruits, the one that fights better.
  const UnitId newcomer(std::ssize(before.state().units));
  if (after.state().units.has(newcomer) && after.alive(newcomer) && !over_budget() &&
      utility_.weight_of(after, newcomer) > 0)
    sum += trial_fight_.improvement(*battle_, trial_.battle(), newcomer);
  return sum;
}

/// What there is to spend: the actor's resources, and anybody's actions and moves.
Value Evaluator::changes_of_means(UnitId actor, Consequences& found) {
  const Query before = query(), after = trial_.query();
  Value sum = (utility_.of_treasuries(after) - utility_.of_treasuries(before)) / parts_for_spending;
  if (!actor) return sum;
  for (const StatId stat : before.rules().stats.ids())
    if (analysis_->is_resource(stat)) {
      const Value change = Value{after.base_stat(actor, stat)} - before.base_stat(actor, stat);
      sum += least_gain * std::clamp(change, -most_resource_counted, most_resource_counted);
      found.prepares |= change > 0;
    }
  if (before.rules().uses.items)
    for (const ItemId item : before.items_of(actor))
      for (const StatId stat : before.rules().stats.ids())
        if (analysis_->is_resource(stat) &&
            after.stat_of(item, stat) > before.stat_of(item, stat)) {
          sum +=
              least_gain * std::min(Value{after.stat_of(item, stat)} - before.stat_of(item, stat),
                                    most_resource_counted);
          found.prepares = true;
        }
  if (!trial_.battle().ended_turn() && after.actions_left(actor) > before.actions_left(actor))
    sum += action_worth;
  return sum;
}

/// Whether anything differs that could open a way for a later command.
bool Evaluator::changes_the_board(UnitId actor) const {
  const State &then = battle_->state(), &now = trial_.state();
  if (then.vars != now.vars || !same_holdings(then.marks, now.marks)) return true;
  for (const UnitId id : then.on_board) {
    const Unit &was = then.units[id], &is = now.units[id];
    if (is.actions_spent < was.actions_spent || is.moves_spent < was.moves_spent) return true;
    if (id != actor && was.cell != is.cell && utility_.weight_of(query(), id) <= 0) return true;
  }
  return false;
}

/// Their stats and states, and not where they stand or anything else on the board.
bool Evaluator::only_changes_units(const Attempt& attempt) const {
  const State &then = battle_->state(), &now = trial_.state();
  if (then.vars != now.vars || then.team_stats != now.team_stats ||
      then.units.size() != now.units.size() || !same_holdings(then.marks, now.marks) ||
      !same_ground(then, now) || trial_.battle().ended_turn())
    return false;
  for (const UnitId id : then.on_board)
    if (now.units[id].cell != (id == attempt.actor ? attempt.cell : then.units[id].cell))
      return false;
  return attempt.keeps_ground ||
         std::ranges::equal(then.tiles, now.tiles, {}, &Tile::terrain, &Tile::terrain);
}

int Evaluator::rounds_to_foresee(const Attempt& attempt) const {
  const State &then = battle_->state(), &now = trial_.state();
  if (trial_.battle().over() || meter_.runaways > 0) return 0;
  if (!analysis_->changes_with_time(now) && !analysis_->changes_with_time(then)) return 0;
  int rounds = 0;
  for (const State* state : {&then, &now})
    for (const Timer& timer : state->calendar)
      if (timer.kind == Timer::Kind::wake)
        rounds = std::max(rounds, timer.due.round - now.round + 1);
  const bool own_wait = now.casts.count() != then.casts.count();
  if (over_budget() && !own_wait) return 0;
  const auto in_states = [&](UnitId id) {
    return !then.states.of(id.index).empty() || !now.states.of(id.index).empty();
  };
  const bool sways_nothing =
      changed_.empty() ? !own_wait : rounds == 0 && std::ranges::none_of(changed_, in_states);
  if (sways_nothing && only_changes_units(attempt)) return 0;
  rounds = own_wait ? std::max(rounds, rounds_for_a_wait) : 1;
  if (!same_holdings(then.states, now.states) || !same_holdings(then.marks, now.marks))
    rounds = std::max(rounds, rounds_for_a_state);
  return std::min(rounds,
                  battle_->rules().turns ? farthest_foresight_by_turns : farthest_foresight);
}

}  // namespace gridstep::ai
