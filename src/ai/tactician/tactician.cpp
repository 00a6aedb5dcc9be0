#include "ai/tactician/tactician.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "ai/tactician/answering.hpp"
#include "ai/tactician/deployment.hpp"
#include "ai/tactician/facing.hpp"
#include "ai/tactician/reasons.hpp"

namespace gridstep::ai {
namespace {

/// Walking and sharing out slots take about as long as so many trials, for each command.
constexpr Effort trials_in_a_command = 10;
/// A cell that is this much better is walked to for its own sake.
constexpr Value worth_a_walk = life / 8;

/// Each new sight or new unit may change where the rest should go, but in a great army there are
/// hundreds. After so many, they keep to the line and the goals that they have.
constexpr int most_line_ups = 4;

/// The order in which a team's commands are given.
enum class Precedence : std::uint8_t {
  winning,
  helping,   ///< Before the blows that it helps.
  killing,   ///< Left to whoever has the least else to do.
  shooting,  ///< Before friends come into the way.
  striking,
  shoving,  ///< After those who need the defender where it is.
  ending,
};

bool is_free_action(const Rules& rules, const Command& command) {
  return !command.ability || rules.abilities[command.ability].actions <= 0;
}

/// Something that costs no action and no walk, such as taking a stance, comes before all else.
const UnitOption* free_opener_of(const Rules& rules, const UnitPlan& role) {
  const UnitOption* best = nullptr;
  for (const UnitOption& option : role.options.all)
    if (option.command >= 0 && option.at.cost == 0 && !option.defender && !option.ends_turn &&
        is_free_action(rules, role.options.commands[option.command]) &&
        (best == nullptr || option.worth() > best->worth()))
      best = &option;
  return best;
}

/// The lowest goes first.
std::pair<Precedence, Value> precedence(const RuleAnalysis& analysis, const UnitPlan& role) {
  const UnitOption& option = role.option();
  const Command* command = role.command();
  if (is_decisive(option.worth())) return {Precedence::winning, -option.gain};
  if (option.ends_turn) return {Precedence::ending, -option.gain};
  if (command == nullptr || !option.defender || option.follow_up > 0)
    return {Precedence::helping, -option.gain - option.follow_up};
  if (option.kills) return {Precedence::killing, second_best(role)};
  if (option.displaces) return {Precedence::shoving, -option.gain};
  const bool placeless = command->ability && analysis.placeless(command->ability);
  return {placeless ? Precedence::striking : Precedence::shooting, -option.gain};
}

}  // namespace

Thought Tactician::think(const Battle& battle, std::span<const UnitId> units) {
  if (!tools_) tools_ = std::make_unique<PlanningTools>(battle, *notes_);
  tools_->evaluator.look_at(battle);
  notes_->work.effort += trials_in_a_command * trial_effort(battle.state());
  if (battle.state().question) co_return co_await answer();
  answers_ = 0;
  if (battle.state().deploying) co_return deploy();
  if (activity_ == Activity::scouting_goals) tools_->pursuit.begin_scouting(units);
  if (is_in_fog(battle.query())) notice_enemies(units);
  for (;;) {
    std::optional<Command> command = co_await go_on(units);
    if (command || activity_ == Activity::done) co_return command;
    co_yield notes_->work.lap();
  }
}

std::optional<Command> Tactician::deploy() {
  if (!deployments_) deployments_ = plan_deployment(tools_->evaluator);
  if (deployments_->empty()) return std::nullopt;
  Command command = std::move(deployments_->front());
  deployments_->erase(deployments_->begin());
  give_purpose(*notes_, "field the strong, and put the tough in front");
  return command;
}

Sliced<Command> Tactician::answer() {
  const std::optional<Command> planned = tools_->pursuit.take_answer();
  if (!planned || !tools_->evaluator.query().check(*planned))
    co_return co_await best_answer(tools_->evaluator, *notes_, answers_++);
  give_purpose(*notes_, "answer as its plan for a goal needs");
  co_return *planned;
}

/// In fog, those near an enemy that has just come into view think again.
void Tactician::notice_enemies(std::span<const UnitId> units) {
  const Query battle = tools_->evaluator.query();
  seen_enemies_.resize(battle.state().units.size());
  for (const UnitId id : battle.state().on_board) {
    if (!tools_->evaluator.is_foe(id) || std::exchange(seen_enemies_[id], 1) != 0) continue;
    if (activity_ == Activity::scouting_goals) continue;
    activity_ = Activity::fighting;
    for (const UnitId unit : units)
      if (UnitPlan* role = tools_->plan.role_of(unit))
        role->stale |= is_within_reach(battle, unit, battle.unit(id).cell);
  }
}

/// Does one piece of thinking, which may come to a command.
Thought Tactician::go_on(std::span<const UnitId> units) {
  SlotPlan& plan = tools_->plan;
  GoalPursuit& pursuit = tools_->pursuit;
  if (activity_ == Activity::scouting_goals) {
    const bool has_more = co_await pursuit.scout();
    if (!has_more) activity_ = Activity::fighting;
    co_return std::nullopt;
  }
  if (plan.is_busy()) {
    co_await plan.work();
    co_return std::nullopt;
  }
  std::optional<Command> command = co_await pursuit.next();
  if (command) co_return command;
  if (plan.set_units(units, pursuit.pinned())) {
    activity_ = Activity::fighting;
  } else if (pursuit.take_changed() && activity_ == Activity::approaching) {
    fight_again();
  } else if (actor_) {
    co_return co_await follow_last_command();
  } else {
    co_return co_await carry_on(units);
  }
  co_return std::nullopt;
}

Thought Tactician::carry_on(std::span<const UnitId> units) {
  if (activity_ == Activity::fighting || activity_ == Activity::finishing)
    co_return co_await fight();
  if (activity_ == Activity::approaching) {
    if (!approachers_.empty() || leaper_) co_return co_await approach_next();
    take_up_what_was_put_off();
    co_return std::nullopt;
  }
  std::optional<Command> face = next_facing(tools_->evaluator.query(), units);
  if (face) give_purpose(*notes_, "face the enemy");
  if (!face) activity_ = Activity::done;
  co_return face;
}

/// A door is down or a bridge is built, and so there may be slots that there were not.
void Tactician::fight_again() {
  activity_ = Activity::fighting;
  for (UnitPlan* role : tools_->plan.roles())
    role->pinned = std::ranges::count(tools_->pursuit.pinned(), role->unit) > 0;
  tools_->plan.revise(tools_->plan.roles());
}

void Tactician::take_up_what_was_put_off() {
  std::vector<UnitPlan*> roles;
  for (UnitPlan* role : tools_->plan.roles()) {
    role->has_walked = role->options.put_off;
    if (role->has_walked) roles.push_back(role);
  }
  activity_ = roles.empty() ? Activity::facing : Activity::finishing;
  tools_->plan.revise(roles);
}

/// Lets the plan take in what the last command did. One that has walked to its slot acts at once.
Thought Tactician::follow_last_command() {
  SlotPlan& plan = tools_->plan;
  UnitPlan* actor = plan.role_of(std::exchange(actor_, {}));
  if (actor == nullptr) co_return std::nullopt;
  if (scene_ != nowhere)
    plan.react_to(scene_, *actor);
  else if (tools_->evaluator.query().unit(actor->unit).cell != actor->option().at.cell)
    plan.reject_choice(*actor);
  else if (actor->command() == nullptr)
    plan.revise(*actor);
  else
    co_return co_await act(*actor);
  co_return std::nullopt;
}

Thought Tactician::fight() {
  const Query battle = tools_->evaluator.query();
  UnitPlan* blocked = nullptr;
  UnitPlan* role = next_to_act(blocked);
  if (role == nullptr && blocked == nullptr) {
    std::vector<UnitPlan*> stale;
    for (UnitPlan* other : tools_->plan.roles())
      if (other->stale) stale.push_back(other);
    tools_->plan.revise(stale);
    if (stale.empty() && activity_ == Activity::finishing) activity_ = Activity::facing;
    if (stale.empty() && activity_ == Activity::fighting) co_await line_up_approachers();
    co_return std::nullopt;
  }
  if (role == nullptr && !blocked->stale) co_return co_await step_aside(*blocked);
  if (role == nullptr) role = blocked;
  if (role->stale) {
    tools_->plan.revise(*role);
    co_return std::nullopt;
  }
  const bool is_there = role->option().at.cell == battle.unit(role->unit).cell;
  if (is_there || free_opener_of(battle.rules(), *role) != nullptr) co_return co_await act(*role);
  co_return co_await walk(*role);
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
  std::pair<Precedence, Value> first;
  for (UnitPlan* role : tools_->plan.roles()) {
    if (role->options.all.size() == 1) continue;
    if (!role->stale && free_opener_of(battle.rules(), *role) != nullptr) return role;
    const Cell home = battle.unit(role->unit).cell, cell = role->option().at.cell;
    const bool must_go =
        cell != home && (tools_->plan.reserver(home) || role->option().cell_value > worth_a_walk);
    if (role->command() == nullptr && !must_go) continue;
    if (battle.unit_in_way(role->unit, cell)) {
      if (blocked == nullptr || leeway(*role) > leeway(*blocked)) blocked = role;
    } else if (const auto rank = precedence(analysis, *role); best == nullptr || rank < first) {
      best = role;
      first = rank;
    }
  }
  return best;
}

/// Gives the role's command from where it stands, if that is still a good one.
Thought Tactician::act(UnitPlan& role) {
  Evaluator& evaluator = tools_->evaluator;
  const Query battle = evaluator.query();
  const Cell home = battle.unit(role.unit).cell;
  const UnitOption* opener = role.option().at.cost > 0 && role.option().at.cell == home
                                 ? nullptr
                                 : free_opener_of(battle.rules(), role);
  const UnitOption& option = opener != nullptr ? *opener : role.option();
  const Command command = role.options.commands[option.command];
  std::optional<TrialResult> result = evaluator.use(command, {home, 0});
  if (result && result->rolled && result->gain + option.follow_up <= 0)
    result = co_await evaluator.use(command, {home, 0}, Evaluator::Odds::exact);
  if (!result || result->gain + option.follow_up <= 0 ||
      !keeps_caps(evaluator, *notes_, role.unit)) {
    ++role.failures;
    tools_->plan.revise(role);
    co_return std::nullopt;
  }
  record_attack(evaluator, *notes_, role.unit);
  explain_options(evaluator, *notes_, role.unit, role.options, option);
  if (is_free_action(battle.rules(), command)) ++role.free_actions;
  if (result->defender) role.engaged = true;
  const UnitId affected = result->defender ? result->defender : command.target;
  actor_ = role.unit;
  scene_ = affected ? battle.unit(affected).cell : home;
  co_return command;
}

Thought Tactician::walk(UnitPlan& role) {
  const Query battle = tools_->evaluator.query();
  co_await tools_->evaluator.explore(tools_->routes, role.unit, free_moves(battle, role.unit));
  if (const Routes::Stop* stop = tools_->routes.find(role.option().at.cell)) {
    Command move = tools_->routes.move_to(battle, *stop);
    if (tools_->evaluator.survives(move)) {
      explain_options(tools_->evaluator, *notes_, role.unit, role.options, role.option());
      actor_ = role.unit;
      scene_ = nowhere;
      co_return move;
    }
  }
  tools_->plan.reject_choice(role);
  co_return std::nullopt;
}

/// Breaks a ring of units that want each other's cells, by way of a cell that nobody wants.
Thought Tactician::step_aside(UnitPlan& role) {
  const Query battle = tools_->evaluator.query();
  const int moves = free_moves(battle, role.unit);
  const bool in_the_way = static_cast<bool>(tools_->plan.reserver(battle.unit(role.unit).cell));
  co_await tools_->evaluator.explore(tools_->routes, role.unit, in_the_way ? moves : 0);
  for (const Routes::Stop& stop : tools_->routes.stops()) {
    if (!is_vacant(battle, role.unit, stop.cell) || tools_->plan.reserver(stop.cell) ||
        stop.harm > 0)
      continue;
    Command move = tools_->routes.move_to(battle, stop);
    if (!battle.path(role.unit, role.option().at.cell, moves, {stop.cell})) continue;
    give_purpose(*notes_, "step aside, so that it and a friend can change places");
    role.options.all.front().at.cell = stop.cell;
    ++role.failures;
    co_return move;
  }
  tools_->plan.reject_choice(role);
  co_return std::nullopt;
}

/// Those in front go first, so that those behind can take their places.
Sliced<> Tactician::line_up_approachers() {
  const Query battle = tools_->evaluator.query();
  activity_ = Activity::approaching;
  if (++line_ups_ > most_line_ups) co_return;
  tools_->approach.forget();
  std::vector<std::pair<std::int32_t, UnitId>> order;
  for (const UnitPlan* role : tools_->plan.roles()) {
    if (role->asleep || role->pinned || role->has_walked ||
        (role->engaged && free_moves(battle, role->unit) <= 0))
      continue;
    if (!role->engaged) co_await tools_->approach.prepare(role->unit);
    order.emplace_back(role->engaged ? 0 : tools_->approach.distance(role->unit), role->unit);
  }
  std::ranges::sort(order, std::greater<>());
  approachers_.clear();
  for (const auto& entry : order) approachers_.push_back(entry.second);
}

/// One unit's move or leap, if it has one.
Thought Tactician::approach_next() {
  if (const UnitId unit = std::exchange(leaper_, {}))
    co_return tools_->evaluator.query().may_act(unit) ? tools_->approach.leap(unit) : std::nullopt;
  UnitPlan* role = tools_->plan.role_of(approachers_.back());
  const bool advance = role != nullptr && !role->engaged;
  // It keeps its place in the line, in case it finds that it cannot get on.
  bool is_sent = false;
  if (advance) is_sent = co_await tools_->pursuit.send_idle(role->unit);
  if (is_sent) co_return std::nullopt;
  approachers_.pop_back();
  if (role == nullptr || std::ranges::count(tools_->pursuit.pinned(), role->unit) > 0)
    co_return std::nullopt;
  if (advance) leaper_ = role->unit;
  std::optional<Command> move = co_await tools_->approach.move(role->unit, advance);
  if (move) tools_->plan.note_walk(*role, move->cell);
  co_return move;
}

}  // namespace gridstep::ai
