#include "ai/search/orders.hpp"

#include <algorithm>
#include <tuple>

#include "ai/tactician/reasons.hpp"

namespace gridstep::ai {
namespace {

constexpr Effort options_allowance = 3000;
/// Each order costs a look ahead, so a unit gets so many uses of an ability, each from so many
/// cells.
constexpr std::size_t most_uses = 6, most_cells_for_a_use = 2;

/// The move to the harmless free cell that comes first by some rank; none if that is its own.
std::vector<Command> best_move(PlanningTools& tools, UnitId unit, auto&& rank) {
  const Query battle = tools.evaluator.query();
  const auto rank_of = [&](const Routes::Stop& stop) {
    return rank(tools.threats.at(stop.cell).loss, gap_to_enemy(battle, unit, stop.cell));
  };
  const Routes::Stop* best = &tools.routes.stops().front();
  auto first = rank_of(*best);
  for (const Routes::Stop& stop : tools.routes.stops()) {
    if (!is_vacant(battle, unit, stop.cell) || stop.detour > 0 || rank_of(stop) >= first ||
        tools.evaluator.waiting(unit, stop.cell) < 0)
      continue;
    best = &stop;
    first = rank_of(stop);
  }
  if (best->cost == 0) return {};
  return {tools.routes.move_to(battle, *best)};
}

using Rank = std::pair<Value, Value>;
Rank just_clear(Value loss, int gap) { return {loss, gap}; }
Rank furthest(Value loss, int gap) { return {loss, -gap}; }
Rank baiting(Value loss, int gap) { return {loss == 0 ? victory : loss, -gap}; }
Rank nearest(Value loss, int gap) { return {gap, loss}; }

}  // namespace

Sliced<std::vector<UnitOrder>> orders_for(PlanningTools& tools, UnitId unit) {
  const Query battle = tools.evaluator.query();
  UnitOptions options;
  const OptionRequest request{
      .unit = unit, .allowance = options_allowance, .free_actions = true, .dares_all = true};
  co_await tools.rater.rate(request, options);
  tools.threats.look_from(unit, free_moves(battle, unit));
  std::vector<UnitOrder> orders;
  const auto add = [&](std::vector<Command> commands, bool fights) {
    UnitOrder order{.unit = unit, .commands = std::move(commands), .fights = fights};
    if (std::ranges::count(orders, order) == 0) orders.push_back(std::move(order));
  };
  add(best_move(tools, unit, just_clear), false);

  std::erase_if(options.all, [&](const UnitOption& option) {
    return option.command < 0 || battle.unit_in_way(unit, option.at.cell);
  });
  std::ranges::stable_sort(options.all, std::greater<>(), &UnitOption::worth);
  std::vector<std::tuple<AbilityId, UnitId, UnitId>> taken;
  std::size_t uses = 0;
  for (const UnitOption& option : options.all) {
    const Command& use = options.commands[option.command];
    const std::tuple kind(use.ability, option.defender, option.helped);
    const auto alike = static_cast<std::size_t>(std::ranges::count(taken, kind));
    if (alike >= most_cells_for_a_use || (alike == 0 && ++uses > most_uses)) continue;
    taken.push_back(kind);
    std::vector<Command> commands;
    if (option.at.cost > 0)
      commands.push_back(tools.routes.move_to(battle, *tools.routes.find(option.at.cell)));
    commands.push_back(use);
    add(commands, true);
    if (alike == 0 && option.at.cost < battle.moves_left(unit)) add(commands, false);
  }
  // One that is in no danger never goes back, or it would undo in one round the last round's
  // progress.
  const Cell home = battle.unit(unit).cell;
  const bool may_go_back = tools.threats.at(home).loss > 0;
  for (const auto rank : {furthest, baiting, nearest})
    if (std::vector<Command> move = best_move(tools, unit, rank);
        move.empty() || may_go_back ||
        gap_to_enemy(battle, unit, move.front().cell) < gap_to_enemy(battle, unit, home))
      add(std::move(move), false);
  add({}, false);
  co_return orders;
}

OrderRunner::OrderRunner(TeamOrders orders, std::shared_ptr<PhaseNotes> notes)
    : orders_(std::move(orders)), notes_(std::move(notes)) {
  tactician_.share(notes_);
}

Thought OrderRunner::think(const Battle& battle, std::span<const UnitId> units) {
  if (battle.state().question || battle.state().deploying)
    co_return co_await tactician_.think(battle, units);
  if (std::optional<Command> command = run_orders(battle)) {
    give_purpose(*notes_, "follow the orders that went best when the next rounds were played out");
    co_return command;
  }
  fighters_.assign(units.begin(), units.end());
  for (const UnitOrder& order : orders_)
    if (!order.fights) std::erase(fighters_, order.unit);
  if (fighters_.empty()) co_return std::nullopt;
  co_return co_await tactician_.think(battle, fighters_);
}

/// A unit whose order has gone wrong, as by the dice, joins the fight.
std::optional<Command> OrderRunner::run_orders(const Battle& battle) {
  const Query query = battle.query();
  for (UnitOrder& order : orders_) {
    if (order.commands.empty()) continue;
    Command command = std::move(order.commands.front());
    order.commands.erase(order.commands.begin());
    bool sound = static_cast<bool>(query.check(command));
    if (sound && command.verb != Command::Verb::move) {
      if (!evaluator_) evaluator_.emplace(battle, query.deciding_team(), notes_->work);
      evaluator_->look_at(battle);
      const std::optional<TrialResult> result =
          evaluator_->use(command, {query.unit(order.unit).cell, 0});
      sound = result && (result->gain > 0 || result->prepares) &&
              keeps_caps(*evaluator_, *notes_, order.unit);
      if (sound) record_attack(*evaluator_, *notes_, order.unit);
    }
    if (sound) return command;
    order.commands.clear();
    order.fights = true;
  }
  return std::nullopt;
}

}  // namespace gridstep::ai
