#include "ai/search/orders.hpp"

#include <algorithm>
#include <tuple>

namespace gridstep::ai {
namespace {

constexpr int most_strikes = 3;

/// A rough guess at how exposed a cell is. It only suggests cells; playing on is what judges them.
class RoughExposure {
 public:
  RoughExposure(const Query& battle, UnitId unit) : grid_(battle.rules().grid) {
    for (const UnitId id : battle.state().units.ids()) {
      if (!battle.alive(id) || !battle.enemies(unit, id)) continue;
      std::int64_t range = -grid_.area();
      for (const AbilityId ability : battle.abilities_of(id))
        if (battle.rules().abilities[ability].aim != Aim::ally)
          range = std::max<std::int64_t>(range, battle.range(id, ability).high);
      foes_.push_back({battle.unit(id).cell, range + battle.stat(id, stats::move)});
    }
  }

  /// How many enemies could reach it across open ground, and how far the nearest is.
  std::pair<int, int> of(Cell cell) const {
    int threats = 0, gap = grid_.area();
    for (const Foe& foe : foes_) {
      threats += grid_.distance(cell, foe.cell) <= foe.reach ? 1 : 0;
      gap = std::min(gap, grid_.distance(cell, foe.cell));
    }
    return {threats, gap};
  }

 private:
  struct Foe {
    Cell cell;
    std::int64_t reach;
  };
  Grid grid_;
  std::vector<Foe> foes_;
};

/// The move to the harmless free cell that comes first by some measure of its exposure.
std::optional<Command> best_move(Evaluator& evaluator, const Routes& routes, UnitId unit,
                                 auto&& measure) {
  const Query battle = evaluator.query();
  const RoughExposure exposure(battle, unit);
  const auto rank = [&](const Routes::Stop& stop) {
    const auto [threats, gap] = exposure.of(stop.cell);
    return measure(threats, gap);
  };
  const Routes::Stop* best = &routes.stops().front();
  auto first = rank(*best);
  for (const Routes::Stop& stop : routes.stops())
    if (!battle.unit_at(stop.cell) && stop.harm == 0 && rank(stop) < first &&
        evaluator.waiting(unit, stop.cell) >= 0)
      best = &stop, first = rank(stop);
  if (best->cost == 0) return std::nullopt;
  return routes.move_to(battle, *best);
}

std::pair<int, int> furthest(int threats, int gap) { return {threats, -gap}; }
std::pair<int, int> just_clear(int threats, int gap) { return {threats, gap}; }
std::pair<int, int> baiting(int threats, int gap) { return {std::abs(threats - 1), -gap}; }

}  // namespace

std::vector<UnitOrder> orders_for(PlanningTools& tools, UnitId unit) {
  constexpr Effort allowance = 2000;
  const Query battle = tools.evaluator.query();
  UnitOptions options;
  tools.finder.find(unit, allowance, false, options);
  std::vector<UnitOrder> orders;
  const auto add = [&](UnitOrder order) {
    const auto same = [&](const UnitOrder& other) {
      return !other.fights && other.commands == order.commands &&
             other.withdraws == order.withdraws;
    };
    if (std::ranges::none_of(orders, same)) orders.push_back(std::move(order));
  };
  if (options.all.size() > 1 && options.all[1].command >= 0)
    orders.push_back({unit, true, {}, true});
  for (const auto measure : {just_clear, furthest, baiting})
    if (const std::optional<Command> move = best_move(tools.evaluator, tools.routes, unit, measure))
      add({unit, false, {*move}});
  add({unit, false, {}});

  // The best way to use each ability on each defender.
  std::erase_if(options.all, [&](const UnitOption& option) {
    return option.command < 0 || (option.at.cost > 0 && battle.unit_at(option.at.cell));
  });
  std::ranges::stable_sort(options.all, std::greater<>(), [](const UnitOption& option) {
    return option.gain + option.cell_value;
  });
  std::vector<std::pair<AbilityId, UnitId>> taken;
  for (const UnitOption& option : options.all) {
    const Command& use = options.commands[option.command];
    if (std::ranges::count(taken, std::pair(use.ability, option.defender)) > 0) continue;
    taken.emplace_back(use.ability, option.defender);
    std::vector<Command> commands{use};
    if (option.at.cost > 0)
      commands.insert(commands.begin(),
                      tools.routes.move_to(battle, *tools.routes.find(option.at.cell)));
    add({unit, false, commands, false});
    if (option.at.cost < battle.moves_left(unit)) add({unit, false, commands, true});
    if (taken.size() == most_strikes) break;
  }
  return orders;
}

OrderRunner::OrderRunner(TeamOrders team_orders, std::shared_ptr<PhaseNotes> notes)
    : orders_(std::move(team_orders)), notes_(std::move(notes)) {
  tactician_.share(notes_);
}

std::optional<Command> OrderRunner::next(const Battle& battle, std::span<const UnitId> units) {
  const Query query = battle.query();
  if (!evaluator_ && !orders_.empty()) evaluator_.emplace(battle, query.active_team());
  if (evaluator_) evaluator_->look_at(battle);
  if (std::optional<Command> command = run_orders(battle)) return command;
  if (!fought_) {
    fighters_.assign(units.begin(), units.end());
    for (const UnitOrder& order : orders_)
      if (!order.fights) std::erase(fighters_, order.unit);
    if (!fighters_.empty())
      if (std::optional<Command> command = tactician_.next(battle, fighters_)) return command;
    fought_ = true;
  }
  for (UnitOrder& order : orders_) {
    if (!std::exchange(order.withdraws, false) || !query.alive(order.unit)) continue;
    routes_.explore(*evaluator_, order.unit, free_moves(query, order.unit));
    if (auto move = best_move(*evaluator_, routes_, order.unit, furthest)) return move;
  }
  return std::nullopt;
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
      const std::optional<TrialResult> result =
          evaluator_->use(command, {query.unit(order.unit).cell, 0});
      sound = result && result->gain > 0 && keeps_caps(*evaluator_, *notes_, order.unit);
      if (sound) record_attack(*evaluator_, *notes_, order.unit);
      if (sound && query.actions_left(order.unit) > 1) order.fights = true;
    }
    if (sound) return command;
    order.commands.clear();
    order.fights = true;
  }
  return std::nullopt;
}

}  // namespace gridstep::ai
