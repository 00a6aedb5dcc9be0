#pragma once

#include <memory>
#include <vector>

#include "gridstep/model/rules.hpp"
#include "model/operations.hpp"
#include "sim/traits.hpp"

/// Makes each loop look at every unit, and each step rule run at every step.
inline void drop_filters(gridstep::Expression& expression) {
  using gridstep::Expression;
  expression.needs.reset();
  for (Expression::Instruction& next : expression.code)
    if (next.op == Expression::Op::next_unit) next.b = -1;
  for (Expression::Callee& callee : expression.callees) {
    const auto body = std::make_shared<Expression>(*callee.body);
    drop_filters(*body);
    callee.body = body;
    callee.repeats = false;
  }
}

/// The same rules without what the loader found out to spare work. They must play the same.
inline std::shared_ptr<const gridstep::Rules> without_shortcuts(const gridstep::Rules& loaded) {
  using namespace gridstep;
  const auto rules = std::make_shared<Rules>(loaded);
  rules->uses = {.heights = true,
                 .edges = loaded.uses.edges,
                 .secrets = loaded.uses.secrets,
                 .muster = loaded.uses.muster,
                 .team_stats = loaded.uses.team_stats,
                 .last_cell = loaded.uses.last_cell};
  // Hearing one of these leaves a step in the queue or a unit in a timer, which the hash covers.
  const std::uint32_t in_the_state = bit(Happening::turn_end) | bit(Happening::ready);
  rules->uses.events &= loaded.uses.events | ~in_the_state;
  for (Stat& stat : rules->stats) stat.modified = true;
  for (Ability& ability : rules->abilities) ability.is_lent_by_items = true;
  if (rules->fog) rules->fog->is_pairwise = false;
  for (Expression& expression : rules->expressions) drop_filters(expression);
  for (StepRule& rule : rules->step_rules) rule.varies = StepRule::Varies::by_step;
  for (const UnitTypeId type : rules->step_tables.ids()) {
    std::vector<std::int32_t> order = rules->steps_for_all;
    const std::vector<std::int32_t>& own = rules->unit_types[type].traits.steps;
    order.insert(order.end(), own.begin(), own.end());
    rules->step_tables[type].fill({.other_rules = order});
  }
  return rules;
}
