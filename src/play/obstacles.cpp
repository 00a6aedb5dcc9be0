#include "play/obstacles.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "model/compiler.hpp"
#include "play/clauses.hpp"
#include "sim/fog/knowledge.hpp"
#include "sim/legality.hpp"
#include "sim/payments.hpp"
#include "sim/traits.hpp"

namespace gridstep {
namespace {

/// Nothing, if it depends on the aim.
std::optional<std::int32_t> unaimed_value(const Query& battle, std::string_view text,
                                          const Scope& scope) {
  const Result<Expression> value = compile(battle.rules(), text, {.warnings = false});
  if (!value || value->reads.has(Reads::aim)) return std::nullopt;
  return battle.evaluate(*value, scope);
}

/// For a clause that fails. It names the stat that falls short, if the clause does.
Verdict blame_clause(const Query& battle, std::string_view clause, const Scope& scope,
                     Location where) {
  const Rules& rules = battle.rules();
  if (scope.self && spelled_out(clause).starts_with("self . actions_left") &&
      battle.actions_left(scope.self) == 0)
    return Refusal::no_actions;
  Verdict verdict(Refusal::requirement, std::string(clause), where);
  const std::optional<Threshold> threshold = threshold_in(clause);
  if (!threshold || threshold->subject.find('.') == std::string_view::npos) return verdict;
  const auto stat = rules.find<StatId>(threshold->name);
  const std::int32_t bound = unaimed_value(battle, threshold->bound, scope).value_or(-1);
  if (!stat || !battle.holds(rules.stats[stat].shown, scope) || bound < 0 ||
      bound == std::numeric_limits<std::int32_t>::max())
    return verdict;
  verdict.lacking = stat;
  verdict.price = bound + (threshold->is_strict ? 1 : 0);
  return is_currency(rules, stat) ? too_dear(rules, stat, verdict.price) : verdict;
}

/// What each option costs, if the ability is one question, and no answer to it is free.
std::vector<std::vector<Payment>> price_list(const Query& battle, const Command& use) {
  const Rules& rules = battle.rules();
  const NodeId effects = rules.abilities[use.ability].effects;
  const NodeId ask = effects ? rules.nodes[effects].first_child : NodeId();
  if (!ask || rules.nodes[ask].next || !rules.nodes[ask].may.has(May::ask)) return {};
  const auto needs_aim = [&](const Cost& cost) {
    return reads_aim(rules, cost.amount) || reads_aim(rules, cost.of);
  };
  std::vector<std::vector<Payment>> prices;
  for (NodeId option = rules.nodes[ask].first_child; option; option = rules.nodes[option].next) {
    const std::vector<Cost>& costs = rules.nodes[option].costs;
    if (costs.empty() || std::ranges::any_of(costs, needs_aim)) return {};
    prices.push_back(sum_costs(battle, costs, scope_of(battle, use)));
  }
  return prices;
}

}  // namespace

bool is_currency(const Rules& rules, StatId stat) {
  const auto is_paid_in_it = [&](const auto& bought) {
    return std::ranges::count(bought.costs, stat, &Cost::stat) > 0;
  };
  return std::ranges::any_of(rules.abilities, is_paid_in_it) ||
         std::ranges::any_of(rules.nodes, is_paid_in_it);
}

std::optional<Payment> least_price(const Query& battle, const Command& use) {
  std::optional<Payment> least;
  for (const std::vector<Payment>& price : price_list(battle, use)) {
    if (least && least->stat != price.front().stat) return std::nullopt;
    if (!least || price.front().amount < least->amount) least = price.front();
  }
  return least;
}

Verdict check_prospects(const Query& battle, const Command& use) {
  if (battle.has_secrets()) return check_prospects(KnownBattle(battle).query(), use);
  const Rules& rules = battle.rules();
  const Query holding = battle.equipping(battle.lender(use));
  if (const Condition requirement = rules.abilities[use.ability].requirement) {
    const Expression& whole = rules.expressions[requirement.index];
    const Scope scope = scope_of(holding, use);
    for (const std::string_view clause : clauses_of(rules, whole.text, "and"))
      if (unaimed_value(holding, clause, scope) == 0)
        return blame_clause(holding, clause, scope, whole.where);
  }
  Verdict cheapest;
  for (const std::vector<Payment>& price : price_list(holding, use)) {
    const Payment* const dear = find_shortfall(holding, price);
    if (dear == nullptr) return {};
    if (cheapest || dear->amount < cheapest.price)
      cheapest = too_dear(rules, dear->stat, dear->amount);
  }
  return cheapest;
}

}  // namespace gridstep
