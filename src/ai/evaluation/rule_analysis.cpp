#include "ai/evaluation/rule_analysis.hpp"

#include <algorithm>
#include <set>

#include "gridstep/model/registry.hpp"
#include "model/operations.hpp"
#include "play/trial/threats/kit.hpp"
#include "sim/traits.hpp"

namespace gridstep::ai {
namespace {

/// Where prices are worked out, a team is taken to begin with the means for so many purchases.
constexpr std::int32_t purchases_at_first = 4;

/// Whether some trigger hears an event for which that holds.
bool hears_any(const Rules& rules, const auto& is_wanted) {
  for (int at = 0; at <= static_cast<int>(Happening::signal); ++at) {
    const auto event = static_cast<Happening>(at);
    if ((rules.uses.events & bit(event)) != 0 && is_wanted(event)) return true;
  }
  return false;
}

bool is_about_walks(Happening event) {
  return noticed_by(event).has_any({Notices::route, Notices::stops});
}

}  // namespace

std::ptrdiff_t count_pending_casts(const State& state) {
  return std::ranges::count(state.calendar, Timer::Kind::wake, &Timer::kind);
}

bool reads_where_units_stand(const Rules& rules, const Expression& expression) {
  const auto asks = [&](const Expression::Instruction& next) {
    using enum Expression::Op;
    if (next.op == call) return rules.registry->functions()[next.a].reads.has(Reads::place);
    return next.op == x || next.op == y || next.op == cell || next.op == occupant ||
           next.op == entity_x || next.op == entity_y;
  };
  return expression.reads.has(Reads::place) &&
         (std::ranges::any_of(expression.code, asks) ||
          std::ranges::any_of(expression.callees, [&](const Expression::Callee& callee) {
            return reads_where_units_stand(rules, *callee.body);
          }));
}

std::shared_ptr<const RuleAnalysis> RuleAnalysis::of(const Battle& battle) {
  thread_local std::weak_ptr<const Rules> analysed;
  thread_local std::shared_ptr<const RuleAnalysis> analysis;
  if (analysed.lock() != battle.shared_rules()) {
    analysed = battle.shared_rules();
    analysis = std::make_shared<RuleAnalysis>(battle.query());
  }
  return analysis;
}

RuleAnalysis::RuleAnalysis(const Query& battle)
    : rules_(battle.rules()),
      hold_lengths_(find_hold_lengths(rules_)),
      ending_parts_(split_endings(rules_)),
      hears_time_(hears_any(rules_, comes_with_time)),
      hears_walks_(hears_any(rules_, is_about_walks)) {
  read_costs(battle);
  find_fighting_stats();
}

void RuleAnalysis::read_costs(const Query& battle) {
  resources_.resize(rules_.stats.size());
  prices_.resize(rules_.stats.size(), 1);
  const auto add_costs = [&](const auto& definitions) {
    for (const auto& definition : definitions)
      for (const Cost& cost : definition.costs) {
        resources_[cost.stat] = cost.stat != stats::hp;
        if (!cost.amount) continue;
        const Expression& amount = rules_.expressions[cost.amount.index];
        std::int32_t& price = prices_[cost.stat];
        if (amount.reads.is_within({}))
          price = std::max(price, battle.evaluate(cost.amount, {}));
        else
          for (const std::int32_t constant : amount.constants) price = std::max(price, constant);
      }
  };
  add_costs(rules_.abilities);
  add_costs(rules_.forms);
  add_costs(rules_.elements);
  add_costs(rules_.nodes);
  if (rules_.uses_stat) resources_[rules_.uses_stat] = 1;
  for (const Team& team : rules_.teams)
    for (const auto& [stat, value] : team.stats)
      prices_[stat] = std::max(prices_[stat], value / purchases_at_first);
}

void RuleAnalysis::find_fighting_stats() {
  std::set<StatId> found{stats::move};
  const auto note = [&](Expr expr) {
    if (!expr) return;
    for (const auto& [kind, index] : rules_.expressions[expr.index].mentions)
      if (kind == IdKind::stat) found.insert(StatId(index));
  };
  for (const NodeId id : rules_.nodes.ids()) {
    const Node &node = rules_.nodes[id], &root = rules_.nodes[rules_.root_of(id)];
    if (node.is_look || root.event || (root.ability && !is_attack(rules_, root.ability))) continue;
    std::ranges::for_each(node.expressions, note);
    std::ranges::for_each(node.arguments, note);
    note(node.binding);
  }
  for (const Ability& ability : rules_.abilities) {
    for (const Cost& cost : ability.costs) found.insert(cost.stat);
    for (const Expr part : {ability.min_range, ability.max_range}) note(part);
  }
  const auto note_modifiers = [&](const auto& definitions) {
    for (const auto& definition : definitions)
      for (const Modifier& modifier : definition.traits.modifiers)
        for (const Expr part : {modifier.add, modifier.percent}) note(part);
  };
  note_modifiers(rules_.unit_types);
  note_modifiers(rules_.item_types);
  found.erase(stats::hp);
  fighting_stats_.assign(found.begin(), found.end());
}

}  // namespace gridstep::ai
