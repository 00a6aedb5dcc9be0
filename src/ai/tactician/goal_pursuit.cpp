#include "ai/tactician/goal_pursuit.hpp"

#include <algorithm>

#include "ai/tactician/reasons.hpp"
#include "gridstep/model/registry.hpp"

namespace gridstep::ai {
namespace {

/// For one search and for all of a phase's: some tens of milliseconds. A look ahead plays many
/// phases, so each of those gets only a part.
constexpr Effort search_allowance = 8000, phase_allowance = 20'000, parts_in_look_ahead = 8;
/// A unit takes so many steps of a plan in one phase: more than it has actions for.
constexpr int most_steps = 6;
/// A wish is gone after if it is worth an hp for every so many steps, or there is nobody to fight.
constexpr std::int64_t steps_for_an_hp_wished = 4;

std::string_view purpose_of(Sought sought) {
  switch (sought) {
    case Sought::own_ending: return "bring about an ending that wins";
    case Sought::enemy_ending: return "stand in the way of the enemy's ending";
    case Sought::wish: return "raise a wish";
    case Sought::first_blow: return "open a way to an enemy that it can hurt";
  }
  return {};
}

}  // namespace

Sliced<std::optional<GoalPlan>> GoalPursuit::search(const Battle& battle, UnitId unit,
                                                    Sought sought) {
  const Effort parts = notes_.in_look_ahead ? parts_in_look_ahead : 1;
  const Effort allowance = std::min(search_allowance, phase_allowance - spent_ * parts) / parts;
  if (allowance <= 0 || evaluator_.over_budget()) co_return std::nullopt;
  const Goals& goals = evaluator_.utility().goals();
  const bool may_serve =
      sought == Sought::wish
          ? goals.may_serve_wish(battle.query(), unit)
          : sought == Sought::first_blow ||
                goals.may_serve_ending(battle.query(), unit, sought == Sought::own_ending);
  if (!may_serve) co_return std::nullopt;
  const Effort before = evaluator_.effort();
  GoalSearch search(evaluator_, unit, sought);
  std::optional<GoalPlan> plan = co_await search.find(battle, allowance);
  spent_ += evaluator_.effort() - before;
  co_return plan;
}

/// Units that an ending names are asked first, in case the allowance runs out.
void GoalPursuit::ask_about(std::vector<UnitId> units, Sought sought) {
  const Query battle = evaluator_.query();
  // A different one goes first in each round, so that none is passed over for ever.
  if (!units.empty())
    std::rotate(units.begin(), units.begin() + battle.state().round % std::ssize(units),
                units.end());
  std::stable_partition(units.begin(), units.end(), [&](UnitId unit) {
    return evaluator_.utility().goals().place_matters_to(battle, unit);
  });
  asked_.assign(units.rbegin(), units.rend());
  scouted_ = sought;
  plans_.clear();
}

void GoalPursuit::ask_about_enemies() {
  const Query battle = evaluator_.query();
  std::vector<UnitId> enemies;
  if (evaluator_.utility().goals().needs_more_than_kills(false))
    for (const UnitId id : battle.state().on_board)
      if (evaluator_.is_foe(id) && battle.side_of(id)) enemies.push_back(id);
  ask_about(std::move(enemies), Sought::enemy_ending);
}

/// A step against an enemy is left to the whole team, which then counts that enemy for more.
bool GoalPursuit::is_a_fight(UnitId unit, const GoalStep& step) {
  const Query battle = evaluator_.query();
  const UnitId aimed = battle.unit_at(step.command.cell);
  if (!battle.enemies(unit, aimed) ||
      !evaluator_.analysis().may(step.command.ability).has(May::harm))
    return false;
  evaluator_.utility().single_out(aimed);
  return true;
}

void GoalPursuit::begin_scouting(std::span<const UnitId> units) {
  const Query battle = evaluator_.query();
  const auto& players = battle.rules().registry->players();
  free_.assign(units.begin(), units.end());
  std::erase_if(
      free_, [&](UnitId unit) { return players[notes_.kind_of(battle.unit(unit))].holds_ground; });
  ask_about(
      evaluator_.utility().goals().needs_more_than_kills(true) ? free_ : std::vector<UnitId>(),
      Sought::own_ending);
}

Sliced<bool> GoalPursuit::scout() {
  if (!asked_.empty()) {
    std::optional<GoalPlan> plan = co_await search(evaluator_.battle(), asked_.back(), scouted_);
    if (plan) plans_.emplace_back(asked_.back(), std::move(*plan));
    asked_.pop_back();
    co_return true;
  }
  std::ranges::stable_sort(
      plans_, {}, [](const auto& entry) { return std::pair(entry.second.length, entry.first); });
  if (scouted_ == Sought::own_ending) {
    co_await send_for_own_ending();
    for (const Pursuit& pursuit : pursuits_) std::erase(free_, pursuit.unit);
    ask_about_enemies();
    co_return true;
  }
  send_against_enemy_ending();
  std::ranges::reverse(pursuits_);
  co_return false;
}

/// The nearest goes, and each of the others only if there is still something for it to do then.
Sliced<> GoalPursuit::send_for_own_ending() {
  std::optional<Battle> after;
  for (auto& [unit, alone] : plans_) {
    if (after && (after->over() || !after->query().alive(unit))) continue;
    std::optional<GoalPlan> plan = std::move(alone);
    if (after) plan = co_await search(*after, unit, Sought::own_ending);
    if (!plan) continue;
    if (!is_a_fight(unit, plan->first))
      pursuits_.push_back({.unit = unit, .sought = Sought::own_ending, .step = plan->first});
    after = std::move(plan->after);
  }
}

/// The enemy that is nearest to its goal counts for more. If it could be there in its next turn or
/// the one after, whoever can takes the cell that it needs.
void GoalPursuit::send_against_enemy_ending() {
  const Query battle = evaluator_.query();
  if (plans_.empty()) return;
  const auto& [runner, plan] = plans_.front();
  evaluator_.utility().single_out(runner);
  const Destination needed = plan.first.at;
  const bool any_cell_will_do = plan.first.command.cell != nowhere;
  if (any_cell_will_do || needed.cost == 0 || needed.cost > 2LL * battle.stat(runner, stats::move))
    return;
  UnitId nearest;
  std::int32_t least = 0;
  for (const UnitId unit : free_) {
    const std::optional<Path> path = battle.path(unit, needed.cell, free_moves(battle, unit));
    if (!path || battle.unit_in_way(unit, needed.cell) || (nearest && path->cost >= least))
      continue;
    nearest = unit;
    least = path->cost;
  }
  if (nearest)
    pursuits_.push_back({.unit = nearest,
                         .sought = Sought::enemy_ending,
                         .step = GoalStep{.kind = GoalStep::Kind::stand, .at = needed}});
}

Sliced<bool> GoalPursuit::send_idle(UnitId unit) {
  if (steps_taken_.contains(unit)) co_return false;
  co_await approach_.prepare(unit);
  const bool cut_off = approach_.is_cut_off(unit);
  const Utility& utility = evaluator_.utility();
  for (const Sought sought : {Sought::wish, Sought::first_blow}) {
    if (sought == Sought::wish ? !utility.goals().has_wishes() || approach_.has_prizes(unit)
                               : !cut_off)
      continue;
    const std::optional<GoalPlan> plan = co_await search(evaluator_.battle(), unit, sought);
    if (!plan || is_a_fight(unit, plan->first)) continue;
    const bool has_nobody = cut_off || approach_.distance(unit) == DistanceField::unreached;
    if (!has_nobody && plan->worth * steps_for_an_hp_wished < plan->length * utility.hp_worth())
      continue;
    steps_taken_[unit] = 0;
    pursuits_.push_back({.unit = unit, .sought = sought, .step = plan->first});
    co_return true;
  }
  co_return false;
}

Thought GoalPursuit::next() {
  for (; !pursuits_.empty(); pursuits_.pop_back()) {
    std::optional<Command> command = co_await follow(pursuits_.back());
    if (!command) continue;
    give_purpose(notes_, purpose_of(pursuits_.back().sought));
    co_return command;
  }
  co_return std::nullopt;
}

Thought GoalPursuit::follow(Pursuit& pursuit) {
  const Query battle = evaluator_.query();
  const UnitId unit = pursuit.unit;
  while (battle.may_act(unit)) {
    if (!pursuit.step) {
      const bool goes_on =
          ++steps_taken_[unit] < most_steps && pursuit.sought != Sought::enemy_ending;
      if (!goes_on) break;
      const std::optional<GoalPlan> plan =
          co_await search(evaluator_.battle(), unit, pursuit.sought);
      if (!plan || is_a_fight(unit, plan->first)) break;
      pursuit = {.unit = unit, .sought = pursuit.sought, .step = plan->first};
    }
    const GoalStep step = *pursuit.step;
    const bool arrived = battle.unit(unit).cell == step.at.cell;
    std::optional<Command> move;
    if (!arrived && !std::exchange(pursuit.walked, true))
      move = co_await approach_.move_toward(unit, step.at.cell);
    if ((arrived || move) && std::ranges::count(pinned_, unit) == 0) pinned_.push_back(unit);
    if (move && move->cell == step.at.cell && step.kind == GoalStep::Kind::enter)
      answer_ = step.answer;
    if (!arrived) co_return move;
    if (step.kind == GoalStep::Kind::stand || step.kind == GoalStep::Kind::wait) break;
    if (step.kind == GoalStep::Kind::use && !battle.check(step.command)) break;
    pursuit.step.reset();
    std::erase(pinned_, unit);
    changed_ = true;
    answer_ = step.answer;
    if (step.kind == GoalStep::Kind::use) co_return step.command;
  }
  co_return std::nullopt;
}

}  // namespace gridstep::ai
