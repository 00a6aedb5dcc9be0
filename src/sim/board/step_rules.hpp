#pragma once

#include "gridstep/sim/query.hpp"
#include "sim/board/crossing.hpp"
#include "sim/traits.hpp"

namespace gridstep {

/// A step before any rule has had its say.
inline StepTerms plain_terms(Crossing way) { return {.price = way.price, .open = way.open}; }

/// Lets one rule have its say. `scope` has the walker, `from` and the focus.
void apply_step_rule(const Query& battle, const StepRule& rule, Scope& scope, StepTerms& terms);

/// Calls `visit(rule, source, item)` for each rule that binds a unit, in the order that they apply.
void for_each_step_rule(const Query& battle, UnitId unit, StepRule::Binds binds, auto&& visit) {
  const Rules& rules = battle.rules();
  const auto visit_all = [&](const std::vector<std::int32_t>& indexes, UnitId source, ItemId item) {
    for (const std::int32_t index : indexes)
      if (rules.step_rules[index].binds == binds) visit(rules.step_rules[index], source, item);
  };
  visit_all(rules.steps_for_all, {}, {});
  for_own_traits(battle, unit, [&](const HeldTraits& held) {
    visit_all(held.traits.steps, held.holding.source, held.item);
  });
}

/// Works out what each rule reads, and fills in `Rules::step_tables` as far as that allows.
void tabulate_steps(Rules& rules);

}  // namespace gridstep
