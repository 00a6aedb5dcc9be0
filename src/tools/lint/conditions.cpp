// Conditions that can never hold or that hold from the start, and expressions that must fault.
#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "tools/lint/bounds.hpp"
#include "tools/lint/lint.hpp"

namespace gridstep {
namespace {

std::string quoted(const Expression& expression) {
  return fmt::format("\"{}\"", shorten(expression.text, 60));
}

class ConditionAdvisor {
 public:
  ConditionAdvisor(const Query& opening, const Potential& potential, Roles roles, Advices& advice)
      : premises_{.opening = opening, .potential = potential, .roles = roles}, advice_(advice) {}

  /// A condition that is only ever false by its own words, such as `false`, is meant to be.
  void advise(Expr condition) {
    const Expression* expression = own(condition);
    if (expression == nullptr) return;
    const Estimate found = estimate(*expression, premises_);
    for (const std::string& slip : found.slips)
      advice_.push_back({expression->where, fmt::format("in {}: {}", quoted(*expression), slip)});
    if (found.slips.empty() && !found.value.can_be_true() && !found.grounds.empty())
      advice_.push_back(
          {expression->where, fmt::format("{} can never hold: {}", quoted(*expression),
                                          fmt::join(found.grounds, "; "))});
  }

  /// An expression that need not be a condition.
  void advise_on_parts(Expr expr) {
    if (const Expression* expression = own(expr))
      for (const std::string& slip : estimate(*expression, premises_).slips)
        advice_.push_back({expression->where, fmt::format("in {}: {}", quoted(*expression), slip)});
  }

  void advise(const Traits& traits) {
    for (const Modifier& modifier : traits.modifiers) advise(modifier.condition);
    for (const Ban& ban : traits.bans) advise(ban.condition);
    for (const Badge& badge : traits.badges) advise(badge.condition);
  }

  void advise(const Steering& steering) {
    for (const Expr wish : steering.wishes) advise_on_parts(wish);
  }

 private:
  /// A rule book's conditions may wait for what only another battle has.
  const Expression* own(Expr expr) const {
    const Rules& rules = premises_.opening.rules();
    const bool is_own = expr && rules.expressions[expr.index].where.source == 0;
    return is_own ? &rules.expressions[expr.index] : nullptr;
  }

  Premises premises_;
  Advices& advice_;
};

/// Whether a condition on where a unit stands can hold on some cell that the unit can get to.
bool holds_somewhere(const Expression& condition, Premises premises, UnitId unit,
                     Regions& regions) {
  const Grid& grid = premises.opening.rules().grid;
  premises.pinned = unit;
  const auto holds_on = [&](Cell cell) {
    premises.cell = cell;
    return estimate(condition, premises).value.can_be_true();
  };
  // A push can put a unit where it could not walk.
  if (regions.are_fixed() && !premises.potential.may({May::move_others}))
    return std::ranges::any_of(regions.cells(regions.of(unit)), holds_on);
  for (int index = 0; index < grid.area(); ++index)
    if (holds_on(grid.cell(index))) return true;
  return false;
}

/// All that makes an expression come out as it does.
std::vector<std::string> causes(const Estimate& found) {
  std::vector<std::string> all = found.grounds;
  all.insert(all.end(), found.slips.begin(), found.slips.end());
  return all;
}

/// Why an ending can never come; nothing if it can, or if it is written so as not to.
std::vector<std::string> why_never(const Expression& condition, const Premises& premises,
                                   Regions& regions) {
  const Estimate found = estimate(condition, premises);
  if (!found.value.can_be_true()) return causes(found);
  // Each cell costs a pass over the condition.
  constexpr std::int64_t most_instructions = 4'000'000;
  const Rules& rules = premises.opening.rules();
  if (std::ssize(condition.code) * rules.grid.area() * std::ssize(found.placed) > most_instructions)
    return {};
  for (const UnitId unit : found.placed)
    if (!holds_somewhere(condition, premises, unit, regions))
      return {fmt::format("'{}' can get to no cell where it would", rules.placements[unit].id)};
  return {};
}

void tell_fault(const Expression& expression, Location where, const Estimate& found,
                Advices& advice) {
  if (!found.fault) return;
  const std::vector<std::string>& why = found.fault->grounds;
  // A rule book's expression may wait for what only another battle has.
  if (where.source != 0 && !(why.empty() && found.slips.empty())) return;
  advice.push_back(
      {where, fmt::format("in {}: {} is a fault every time{}{}", quoted(expression),
                          found.fault->what, why.empty() ? "" : ", since ", fmt::join(why, "; "))});
}

}  // namespace

void advise_on_endings(const Query& opening, const Potential& in_play, Regions& regions,
                       Advices& advice) {
  const Rules& rules = opening.rules();
  const Premises premises{
      .opening = opening, .potential = in_play, .heeds_settings = true, .roles = Roles::none};
  const bool judges_all = rules.judge == Judge::all;
  const auto advise = [&](const std::vector<Ending>& endings, std::string_view ends) {
    const std::size_t first = advice.size();
    std::size_t never = 0;
    for (const Ending& ending : endings) {
      if (!ending.condition) continue;
      const Expression& condition = rules.expressions[ending.condition.index];
      const std::vector<std::string> why = why_never(condition, premises, regions);
      const Estimate found = estimate(condition, premises);
      never += why.empty() ? 0 : 1;
      if (!why.empty())
        advice.push_back({condition.where, fmt::format("{} can never hold: {}", quoted(condition),
                                                       fmt::join(why, "; "))});
      else if (!found.value.can_be_false() && !causes(found).empty())
        advice.push_back(
            {condition.where,
             fmt::format("{} always holds, so the battle is {} at once{}: {}", quoted(condition),
                         ends, judges_all ? " for '" + rules.name(ending.team) + "'" : "",
                         fmt::join(causes(found), "; "))});
      else
        for (const std::string& slip : found.slips)
          advice.push_back({condition.where, fmt::format("in {}: {}", quoted(condition), slip)});
    }
    // Where every side is judged, the last one left wins with no <win>.
    if (ends == "won" && !judges_all && never > 0 && never == endings.size())
      advice[first].message.insert(0, "the battle cannot be won, since ");
  };
  advise(rules.wins, "won");
  advise(rules.losses, "lost");
}

void advise_on_conditions(const Query& opening, const Potential& defined, Advices& advice) {
  const Rules& rules = opening.rules();
  ConditionAdvisor advisor(opening, defined, Roles::all, advice);
  for (const Node& node : rules.nodes) {
    advisor.advise(node.condition);
    // With children and one attribute to evaluate, that says whether or how often they run.
    const bool gates = node.first_child && node.expressions.size() == 1;
    for (const Expr expr : node.expressions)
      if (gates)
        advisor.advise(expr);
      else
        advisor.advise_on_parts(expr);
  }
  for (const Ability& ability : rules.abilities) advisor.advise(ability.requirement);
  for (const UnitType& type : rules.unit_types) advisor.advise(type.traits);
  for (const StateKind& state : rules.states) advisor.advise(state.traits);
  for (const ItemType& item : rules.item_types) advisor.advise(item.traits);
  for (const Terrain& terrain : rules.terrains) advisor.advise(terrain.traits);
  for (const StepRule& rule : rules.step_rules) advisor.advise(rule.condition);

  ConditionAdvisor on_battle(opening, defined, Roles::none, advice);
  for (const Objective& objective : rules.objectives) {
    on_battle.advise(objective.shown);
    on_battle.advise(objective.done);
    on_battle.advise(objective.failed);
  }
  for (const Placement& unit : rules.placements) on_battle.advise_on_parts(unit.condition);
  if (rules.turns) on_battle.advise_on_parts(rules.turns->next);

  ConditionAdvisor on_unit(opening, defined, Roles::only_self, advice);
  for (const UnitType& type : rules.unit_types) on_unit.advise(type.steering);
  for (const Placement& unit : rules.placements) on_unit.advise(unit.steering);
  for (const Team& team : rules.teams) on_unit.advise(team.steering);
  if (rules.turns) {
    on_unit.advise_on_parts(rules.turns->order);
    on_unit.advise_on_parts(rules.turns->rate);
  }
}

void advise_on_faults(const Query& opening, const Potential& defined, Advices& advice) {
  for (const Expression& expression : opening.rules().expressions)
    tell_fault(expression, expression.where,
               estimate(expression, {.opening = opening, .potential = defined}), advice);
}

void advise_on_expression(const Expression& expression, Location where, const Premises& premises,
                          Advices& advice) {
  const Estimate found = estimate(expression, premises);
  if (where.source == 0)
    for (const std::string& slip : found.slips)
      advice.push_back({where, fmt::format("in {}: {}", quoted(expression), slip)});
  tell_fault(expression, where, found, advice);
}

}  // namespace gridstep
