#include "ai/tactician/tactician.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace gridstep::ai {
namespace {

bool is_free_action(const Rules& rules, const Command& command) {
  return !command.ability || rules.abilities[command.ability].actions <= 0;
}

/// Something that costs no action and no walk, such as taking a stance, comes before all else.
const UnitOption* free_opener_of(const Rules& rules, const UnitPlan& role) {
  const UnitOption* best = nullptr;
  for (const UnitOption& option : role.options.all)
    if (option.command >= 0 && option.at.cost == 0 && !option.defender &&
        is_free_action(rules, role.options.commands[option.command]) &&
        (best == nullptr || option.gain > best->gain))
      best = &option;
  return best;
}

/// Lowest goes first. Help comes before the blows that it helps. A kill is left to whoever has the
/// least else to do. Shots and blasts go before friends come into their way, and a shove goes
/// after those who need the defender where it is.
auto precedence(const RuleAnalysis& analysis, const UnitPlan& role) {
  const UnitOption& option = role.option();
  const Command* command = role.command();
  if (option.gain + option.cell_value > victory / 8) return std::pair(0, Value{0});
  if (command == nullptr || !option.defender) return std::pair(1, -option.gain);
  if (option.kills) return std::pair(2, second_best(role));
  if (option.displaces) return std::pair(5, -option.gain);
  return std::pair(command->ability && analysis.placeless(command->ability) ? 4 : 3, -option.gain);
}

}  // namespace

std::optional<Command> Tactician::next(const Battle& battle, std::span<const UnitId> units) {
  if (!tools_) tools_ = std::make_unique<PlanningTools>(battle, *notes_);
  tools_->evaluator.look_at(battle);
  const Effort before = tools_->evaluator.effort();
  std::optional<Command> command = decide(units);
  // Walking and sharing out slots take about as long as ten trials.
  notes_->effort += tools_->evaluator.effort() - before + 10 * trial_effort(battle.state());
  return command;
}

std::optional<Command> Tactician::decide(std::span<const UnitId> units) {
  SlotPlan& plan = tools_->plan;
  plan.set_units(units);
  if (UnitPlan* actor = plan.role_of(std::exchange(actor_, {}))) {
    const Cell cell = tools_->evaluator.query().unit(actor->unit).cell;
    if (scene_ != nowhere)
      plan.react_to(scene_, *actor);
    else if (cell != actor->option().at.cell)
      plan.reject_choice(*actor);
    else if (actor->command() == nullptr)
      plan.revise({actor});
    else if (std::optional<Command> command = act(*actor))
      return command;
  }
  if (!approachers_)
    if (std::optional<Command> command = fight()) return command;
  return approach_next();
}

std::optional<Command> Tactician::fight() {
  const Query battle = tools_->evaluator.query();
  for (;;) {
    UnitPlan* blocked = nullptr;
    UnitPlan* role = next_to_act(blocked);
    if (role == nullptr && blocked == nullptr) {
      std::vector<UnitPlan*> stale;
      for (UnitPlan* other : tools_->plan.roles())
        if (other->stale) stale.push_back(other);
      if (stale.empty()) return std::nullopt;
      tools_->plan.revise(std::move(stale));
      continue;
    }
    std::optional<Command> command;
    if (role == nullptr && blocked->stale) role = blocked;
    if (role == nullptr)
      command = step_aside(*blocked);
    else if (role->stale)
      tools_->plan.revise({role});
    else if (role->option().at.cell == battle.unit(role->unit).cell ||
             free_opener_of(battle.rules(), *role) != nullptr)
      command = act(*role);
    else
      command = walk(*role);
    if (command) return command;
  }
}

/// The role to go next among those whose cell is free. If there is none, `blocked` may wait for
/// one.
UnitPlan* Tactician::next_to_act(UnitPlan*& blocked) {
  const Query battle = tools_->evaluator.query();
  const RuleAnalysis& analysis = tools_->evaluator.analysis();
  const auto leeway = [&](const UnitPlan& role) {
    return std::tuple(role.stale,
                      static_cast<bool>(tools_->plan.reserver(battle.unit(role.unit).cell)),
                      battle.moves_left(role.unit) - role.option().at.cost);
  };
  UnitPlan* best = nullptr;
  std::pair<int, Value> first;
  for (UnitPlan* role : tools_->plan.roles()) {
    if (role->options.all.size() == 1) continue;
    if (!role->stale && free_opener_of(battle.rules(), *role) != nullptr) return role;
    const Cell home = battle.unit(role->unit).cell, cell = role->option().at.cell;
    const bool must_go =
        cell != home && (tools_->plan.reserver(home) || role->option().cell_value > life / 8);
    if (role->command() == nullptr && !must_go) continue;
    if (cell != home && battle.unit_at(cell)) {
      if (blocked == nullptr || leeway(*role) > leeway(*blocked)) blocked = role;
    } else if (const auto rank = precedence(analysis, *role); best == nullptr || rank < first) {
      best = role, first = rank;
    }
  }
  return best;
}

/// Gives the role's command from where it stands, if that is still a good one.
std::optional<Command> Tactician::act(UnitPlan& role) {
  Evaluator& evaluator = tools_->evaluator;
  const Query battle = evaluator.query();
  const Cell home = battle.unit(role.unit).cell;
  const UnitOption* opener = role.option().at.cost > 0 && role.option().at.cell == home
                                 ? nullptr
                                 : free_opener_of(battle.rules(), role);
  const Command command =
      role.options.commands[(opener != nullptr ? *opener : role.option()).command];
  const std::optional<TrialResult> result = evaluator.use(command, {home, 0});
  if (!result || result->gain <= 0 || !keeps_caps(evaluator, *notes_, role.unit)) {
    ++role.failures;
    tools_->plan.revise({&role});
    return std::nullopt;
  }
  record_attack(evaluator, *notes_, role.unit);
  if (is_free_action(battle.rules(), command)) ++role.free_actions;
  if (result->defender) role.engaged = true;
  const UnitId affected = result->defender ? result->defender : command.target;
  actor_ = role.unit;
  scene_ = affected ? battle.unit(affected).cell : home;
  return command;
}

std::optional<Command> Tactician::walk(UnitPlan& role) {
  const Query battle = tools_->evaluator.query();
  tools_->routes.explore(tools_->evaluator, role.unit, free_moves(battle, role.unit));
  if (const Routes::Stop* stop = tools_->routes.find(role.option().at.cell)) {
    Command move = tools_->routes.move_to(battle, *stop);
    if (tools_->evaluator.survives(move)) {
      actor_ = role.unit, scene_ = nowhere;
      return move;
    }
  }
  tools_->plan.reject_choice(role);
  return std::nullopt;
}

/// Breaks a ring of units that want each other's cells, by way of a cell that nobody wants.
std::optional<Command> Tactician::step_aside(UnitPlan& role) {
  const Query battle = tools_->evaluator.query();
  const int moves = free_moves(battle, role.unit);
  const bool in_the_way = static_cast<bool>(tools_->plan.reserver(battle.unit(role.unit).cell));
  tools_->routes.explore(tools_->evaluator, role.unit, in_the_way ? moves : 0);
  for (const Routes::Stop& stop : tools_->routes.stops()) {
    if (battle.unit_at(stop.cell) || tools_->plan.reserver(stop.cell) || stop.harm > 0) continue;
    Command move = tools_->routes.move_to(battle, stop);
    if (!battle.path(role.unit, role.option().at.cell, moves, {stop.cell})) continue;
    role.options.all.front().at.cell = stop.cell;
    ++role.failures;
    return move;
  }
  tools_->plan.reject_choice(role);
  return std::nullopt;
}

/// Those in front go first, so that those behind can take their places.
std::optional<Command> Tactician::approach_next() {
  const Query battle = tools_->evaluator.query();
  if (!approachers_) {
    tools_->approach.forget();
    std::vector<std::pair<std::int32_t, UnitId>> order;
    for (const UnitPlan* role : tools_->plan.roles())
      if (!role->asleep && (!role->engaged || free_moves(battle, role->unit) > 0))
        order.emplace_back(role->engaged ? 0 : tools_->approach.distance(role->unit), role->unit);
    std::ranges::sort(order, std::greater<>());
    approachers_.emplace();
    for (const auto& entry : order) approachers_->push_back(entry.second);
  }
  while (!approachers_->empty() || leaper_) {
    if (const UnitId unit = std::exchange(leaper_, {})) {
      if (!battle.alive(unit)) continue;
      if (std::optional<Command> leap = tools_->approach.leap(unit)) return leap;
      continue;
    }
    const UnitPlan* role = tools_->plan.role_of(approachers_->back());
    approachers_->pop_back();
    if (role == nullptr) continue;
    const bool advance = !role->engaged || tools_->approach.races(role->unit);
    if (advance) leaper_ = role->unit;
    if (std::optional<Command> move = tools_->approach.move(role->unit, advance)) return move;
  }
  return std::nullopt;
}

}  // namespace gridstep::ai
