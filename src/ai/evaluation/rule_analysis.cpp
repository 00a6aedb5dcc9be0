#include "ai/evaluation/rule_analysis.hpp"

#include <algorithm>

#include "gridstep/model/registry.hpp"
#include "model/operations.hpp"
#include "sim/traits.hpp"

namespace gridstep::ai {
namespace {

using Op = Expression::Op;

constexpr std::string_view placeless_effects[] = {
    "damage", "heal", "set",    "enter", "exit",    "toggle",   "interrupt", "if",
    "else",   "wait", "repeat", "group", "channel", "parallel", "hold",      "background"};
constexpr std::string_view stationary_effects[] = {
    "targets", "cells", "projectile", "push", "mark", "unmark", "spawn", "change-terrain", "spell"};
constexpr std::string_view placeless_functions[] = {
    "min", "max", "abs", "clamp", "has", "stacks", "cooldown", "count", "tagged", "chance"};

constexpr std::uint32_t periodic_events = bit(Happening::round_start) | bit(Happening::round_end) |
                                          bit(Happening::turn_start) | bit(Happening::turn_end) |
                                          bit(Happening::ready) | bit(Happening::exited);

bool is_among(std::span<const std::string_view> words, std::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

bool hears_steps(const Trigger& trigger) { return trigger.event == Happening::moved; }

}  // namespace

bool has_op(const Expression& expression, std::initializer_list<Op> ops) {
  return std::ranges::any_of(expression.code, [&](const Expression::Instruction& next) {
    return std::ranges::find(ops, next.op) != ops.end();
  });
}

bool has_pending_casts(const State& state) {
  return std::ranges::count(state.calendar, Timer::Kind::wake, &Timer::kind) > 0;
}

RuleAnalysis::RuleAnalysis(const Rules& rules) : rules_(rules), plain_(!rules.uses.auras) {
  std::vector<char> is_goal(rules.expressions.size());
  for (const auto* endings : {&rules.wins, &rules.losses})
    for (const Ending& ending : *endings) {
      is_goal[ending.condition.index] = 1;
      read_ending(rules.expressions[ending.condition.index]);
    }
  for (const Objective& objective : rules.objectives)
    for (const Condition look : {objective.shown, objective.done})
      if (look) is_goal[look.index] = 1;
  for (std::size_t at = 0; at < is_goal.size() && !rules_read_place_; ++at)
    rules_read_place_ = is_goal[at] == 0 && reads_place(rules.expressions[at]);

  placed_.resize(rules.nodes.size()), moving_.resize(rules.nodes.size());
  for (const NodeId id : rules.nodes.ids()) {
    const Node& node = rules.nodes[id];
    if (!node.parent || node.is_look || is_among(placeless_effects, node.element)) continue;
    const NodeId root = rules.root_of(id);
    placed_[root] = 1;
    if (!is_among(stationary_effects, node.element)) moving_[root] = 1;
    if (rules.nodes[root].event) plain_ = false;
  }
  for (const Terrain& terrain : rules.terrains)
    plain_ &= terrain.traits.modifiers.empty() && terrain.traits.bans.empty() &&
              terrain.traits.triggers.empty();
  plain_ &= !rules_read_place_;

  resources_.resize(rules.stats.size());
  const auto add_costs = [&](const auto& definitions) {
    for (const auto& definition : definitions)
      for (const Cost& cost : definition.costs) resources_[cost.stat] = cost.stat != stats::hp;
  };
  add_costs(rules.abilities), add_costs(rules.forms), add_costs(rules.elements);
}

bool RuleAnalysis::reads_place(const Expression& expression) const {
  return has_op(expression, {Op::x, Op::y, Op::focus_x, Op::focus_y, Op::moves_left}) ||
         std::ranges::any_of(expression.code, [&](const Expression::Instruction& next) {
           return next.op == Op::call &&
                  !is_among(placeless_functions, rules_.registry->functions()[next.a].name);
         });
}

void RuleAnalysis::read_ending(const Expression& expression) {
  endings_read_place_ |= reads_place(expression);
  for (const Expression::Instruction& next : expression.code) {
    if (next.op == Op::named_unit && std::ranges::count(named_units_, UnitNameId(next.a)) == 0)
      named_units_.emplace_back(next.a);
    if (next.op == Op::var && std::ranges::count(named_vars_, VarId(next.a)) == 0)
      named_vars_.emplace_back(next.a);
  }
}

bool RuleAnalysis::is_named(const Query& battle, UnitId unit) const {
  return std::ranges::any_of(named_units_,
                             [&](UnitNameId name) { return battle.named(name) == unit; });
}

bool RuleAnalysis::is_placed(const Trigger& trigger) const {
  return (bit(trigger.event) & periodic_events) != 0 &&
         (rules_read_place_ || rules_.uses.auras || placed_[trigger.effects] != 0);
}

bool RuleAnalysis::any_unit_has(const Query& battle, const auto& wanted) const {
  const State& state = battle.state();
  const auto in_state = [&](const Holding& held) {
    return std::ranges::any_of(rules_.states[held.state].traits.triggers, wanted);
  };
  const auto in_type = [&](const Unit& unit) {
    return unit.alive && std::ranges::any_of(rules_.unit_types[unit.type].traits.triggers, wanted);
  };
  return std::ranges::any_of(state.states, in_state) || std::ranges::any_of(state.units, in_type);
}

bool RuleAnalysis::changes_with_time(const State& state) const {
  return (rules_.uses.events & periodic_events) != 0 || has_pending_casts(state);
}

bool RuleAnalysis::waiting_is_placed(const Query& battle) const {
  if (has_pending_casts(battle.state())) return true;
  if ((rules_.uses.events & periodic_events) == 0) return false;
  const auto placed = [&](const Trigger& trigger) { return is_placed(trigger); };
  const auto spreads = [&](const Holding& mark) {
    return std::ranges::any_of(rules_.states[mark.state].traits.triggers, placed);
  };
  return rules_.uses.auras || std::ranges::any_of(rules_.triggers, placed) ||
         any_unit_has(battle, placed) || std::ranges::any_of(battle.state().marks, spreads);
}

bool RuleAnalysis::stepping_is_scripted(const Query& battle, UnitId unit) const {
  return std::ranges::any_of(rules_.triggers, hears_steps) ||
         (endings_read_place_ && is_named(battle, unit));
}

bool RuleAnalysis::stepping_is_placed(const Query& battle, UnitId unit) const {
  return stepping_is_scripted(battle, unit) ||
         ((rules_.uses.events & bit(Happening::moved)) != 0 &&
          (rules_.uses.auras || any_unit_has(battle, hears_steps)));
}

}  // namespace gridstep::ai
