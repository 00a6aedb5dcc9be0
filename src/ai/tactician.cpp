#include "ai/tactician.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace gridstep::ai {
namespace {

bool is_free_action(const Rules& rules, const Command& command) {
  return !command.ability || rules.abilities[command.ability].actions <= 0;
}

/// Something that costs no action and no walk, such as taking a stance, comes before all else.
const Option* prelude_of(const Rules& rules, const Role& role) {
  const Option* best = nullptr;
  for (const Option& option : role.options.all)
    if (option.command >= 0 && option.at.cost == 0 && !option.defender &&
        is_free_action(rules, role.options.commands[option.command]) &&
        (best == nullptr || option.gain > best->gain))
      best = &option;
  return best;
}

/// Lowest goes first. Help comes before the blows that it helps. A kill is left to whoever has the
/// least else to do. Shots and blasts go before friends come into their way, and a shove goes
/// after those who need the defender where it is.
auto precedence(const Survey& survey, const Role& role) {
  const Option& option = role.option();
  const Command* command = role.command();
  if (option.gain + option.footing > victory / 8) return std::pair(0, Value{0});
  if (command == nullptr || !option.defender) return std::pair(1, -option.gain);
  if (option.kills) return std::pair(2, second_best(role));
  if (option.displaces) return std::pair(5, -option.gain);
  return std::pair(command->ability && survey.placeless(command->ability) ? 4 : 3, -option.gain);
}

}  // namespace

std::optional<Command> Tactician::next(const Battle& battle, std::span<const UnitId> units) {
  if (!staff_) staff_ = std::make_unique<Staff>(battle, *briefing_);
  staff_->judge.look_at(battle);
  const Effort before = staff_->judge.effort();
  std::optional<Command> command = decide(units);
  // Walking and sharing out slots take about as long as ten trials.
  briefing_->effort += staff_->judge.effort() - before + 10 * trial_effort(battle.state());
  return command;
}

std::optional<Command> Tactician::decide(std::span<const UnitId> units) {
  Plan& plan = staff_->plan;
  plan.enlist(units);
  if (Role* actor = plan.role_of(std::exchange(actor_, {}))) {
    const Cell cell = staff_->judge.query().unit(actor->unit).cell;
    if (scene_ != nowhere)
      plan.react_to(scene_, *actor);
    else if (cell != actor->option().at.cell)
      plan.set_back(*actor);
    else if (actor->command() == nullptr)
      plan.revise({actor});
    else if (std::optional<Command> command = act(*actor))
      return command;
  }
  if (!marchers_)
    if (std::optional<Command> command = fight()) return command;
  return march();
}

std::optional<Command> Tactician::fight() {
  const Query battle = staff_->judge.query();
  for (;;) {
    Role* blocked = nullptr;
    Role* role = next_to_act(blocked);
    if (role == nullptr && blocked == nullptr) {
      std::vector<Role*> stale;
      for (Role* other : staff_->plan.roles())
        if (other->stale) stale.push_back(other);
      if (stale.empty()) return std::nullopt;
      staff_->plan.revise(std::move(stale));
      continue;
    }
    std::optional<Command> command;
    if (role == nullptr && blocked->stale) role = blocked;
    if (role == nullptr)
      command = step_aside(*blocked);
    else if (role->stale)
      staff_->plan.revise({role});
    else if (role->option().at.cell == battle.unit(role->unit).cell ||
             prelude_of(battle.rules(), *role) != nullptr)
      command = act(*role);
    else
      command = walk(*role);
    if (command) return command;
  }
}

/// The role to go next among those whose cell is free. If there is none, `blocked` may wait for
/// one.
Role* Tactician::next_to_act(Role*& blocked) {
  const Query battle = staff_->judge.query();
  const Survey& survey = staff_->judge.survey();
  const auto leeway = [&](const Role& role) {
    return std::tuple(role.stale,
                      static_cast<bool>(staff_->plan.reserver(battle.unit(role.unit).cell)),
                      battle.moves_left(role.unit) - role.option().at.cost);
  };
  Role* best = nullptr;
  std::pair<int, Value> first;
  for (Role* role : staff_->plan.roles()) {
    if (role->options.all.size() == 1) continue;
    if (!role->stale && prelude_of(battle.rules(), *role) != nullptr) return role;
    const Cell home = battle.unit(role->unit).cell, cell = role->option().at.cell;
    const bool must_go =
        cell != home && (staff_->plan.reserver(home) || role->option().footing > life / 8);
    if (role->command() == nullptr && !must_go) continue;
    if (cell != home && battle.unit_at(cell)) {
      if (blocked == nullptr || leeway(*role) > leeway(*blocked)) blocked = role;
    } else if (const auto rank = precedence(survey, *role); best == nullptr || rank < first) {
      best = role, first = rank;
    }
  }
  return best;
}

/// Gives the role's command from where it stands, if that is still a good one.
std::optional<Command> Tactician::act(Role& role) {
  Judge& judge = staff_->judge;
  const Query battle = judge.query();
  const Cell home = battle.unit(role.unit).cell;
  const Option* prelude = role.option().at.cost > 0 && role.option().at.cell == home
                              ? nullptr
                              : prelude_of(battle.rules(), role);
  const Command command =
      role.options.commands[(prelude != nullptr ? *prelude : role.option()).command];
  const std::optional<Finding> finding = judge.use(command, {home, 0});
  if (!finding || finding->gain <= 0 || !keeps_caps(judge, *briefing_, role.unit)) {
    ++role.setbacks;
    staff_->plan.revise({&role});
    return std::nullopt;
  }
  record_attack(judge, *briefing_, role.unit);
  if (is_free_action(battle.rules(), command)) ++role.free_actions;
  if (finding->defender) role.engaged = true;
  const UnitId affected = finding->defender ? finding->defender : command.target;
  actor_ = role.unit;
  scene_ = affected ? battle.unit(affected).cell : home;
  return command;
}

std::optional<Command> Tactician::walk(Role& role) {
  const Query battle = staff_->judge.query();
  staff_->reach.explore(staff_->judge, role.unit, free_moves(battle, role.unit));
  if (const Reach::Stop* stop = staff_->reach.find(role.option().at.cell)) {
    Command move = staff_->reach.move_to(battle, *stop);
    if (staff_->judge.survives(move)) {
      actor_ = role.unit, scene_ = nowhere;
      return move;
    }
  }
  staff_->plan.set_back(role);
  return std::nullopt;
}

/// Breaks a ring of units that want each other's cells, by way of a cell that nobody wants.
std::optional<Command> Tactician::step_aside(Role& role) {
  const Query battle = staff_->judge.query();
  const int moves = free_moves(battle, role.unit);
  const bool in_the_way = static_cast<bool>(staff_->plan.reserver(battle.unit(role.unit).cell));
  staff_->reach.explore(staff_->judge, role.unit, in_the_way ? moves : 0);
  for (const Reach::Stop& stop : staff_->reach.stops()) {
    if (battle.unit_at(stop.cell) || staff_->plan.reserver(stop.cell) || stop.harm > 0) continue;
    Command move = staff_->reach.move_to(battle, stop);
    if (!battle.path(role.unit, role.option().at.cell, moves, {stop.cell})) continue;
    role.options.all.front().at.cell = stop.cell;
    ++role.setbacks;
    return move;
  }
  staff_->plan.set_back(role);
  return std::nullopt;
}

/// Those in front go first, so that those behind can take their places.
std::optional<Command> Tactician::march() {
  const Query battle = staff_->judge.query();
  if (!marchers_) {
    staff_->approach.forget();
    std::vector<std::pair<std::int32_t, UnitId>> order;
    for (const Role* role : staff_->plan.roles())
      if (!role->asleep && (!role->engaged || free_moves(battle, role->unit) > 0))
        order.emplace_back(role->engaged ? 0 : staff_->approach.distance(role->unit), role->unit);
    std::ranges::sort(order, std::greater<>());
    marchers_.emplace();
    for (const auto& entry : order) marchers_->push_back(entry.second);
  }
  while (!marchers_->empty() || leaper_) {
    if (const UnitId unit = std::exchange(leaper_, {})) {
      if (!battle.alive(unit)) continue;
      if (std::optional<Command> leap = staff_->approach.leap(unit)) return leap;
      continue;
    }
    const Role* role = staff_->plan.role_of(marchers_->back());
    marchers_->pop_back();
    if (role == nullptr) continue;
    const bool advance = !role->engaged || staff_->approach.races(role->unit);
    if (advance) leaper_ = role->unit;
    if (std::optional<Command> move = staff_->approach.move(role->unit, advance)) return move;
  }
  return std::nullopt;
}

}  // namespace gridstep::ai
