#include "sim/casting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "sim/lanes.hpp"
#include "sim/payments.hpp"
#include "sim/traits.hpp"

namespace gridstep {
namespace {

/// The cells that a `use` is aimed at: all of a unit's, unless the ability is aimed at one cell.
Footprint aimed_at(const Query& battle, const Command& use) {
  if (use.target) return battle.footprint(use.target);
  const Aim aim = battle.rules().abilities[use.ability].aim;
  const UnitId there =
      aim == Aim::cell || aim == Aim::direction ? UnitId() : battle.unit_at(use.cell);
  return there ? battle.footprint(there) : use.cell;
}

/// The one of those that is nearest to the caster.
Cell aimed_cell(const Query& battle, const Command& use) {
  const Footprint aim = aimed_at(battle, use);
  return use.unit ? battle.rules().grid.nearest(battle.footprint(use.unit), aim).second
                  : aim.anchor;
}

}  // namespace

Scope Casting::scope(const Command& use) const {
  Scope scope{.self = use.unit, .item = lender_, .team = use.team};
  scope.tags.ability = id_;
  scope.held = use.hold.value_or(ability_.charge.value_or(0));
  take_aim(battle_, aiming_of(battle_, use), scope);
  return scope;
}

Range Casting::range(const Command& use) const {
  const Rules& rules = battle_.rules();
  if (use.team) return {0, rules.grid.width + rules.grid.height};
  Range range = ability_.range;
  if (!rules.stats[stats::range].modified && !ability_.min_range && !ability_.max_range)
    return range;
  Scope scope{.self = use.unit,
              .target = use.target ? use.target : battle_.unit_at(use.cell),
              .item = lender_};
  scope.tags.ability = id_;
  if (ability_.min_range || ability_.max_range) {
    Scope aimed = scope;
    aimed.focus = aimed_cell(battle_, use);
    aimed.origin = rules.grid.nearest(battle_.footprint(use.unit), aimed.focus).first;
    if (ability_.min_range) range.low = battle_.evaluate(ability_.min_range, aimed);
    if (ability_.max_range) range.high = battle_.evaluate(ability_.max_range, aimed);
  }
  range.high = battle_.modify(use.unit, stats::range, range.high, scope);
  return range;
}

Refusal Casting::check_readiness() const {
  const UnitId unit = caster_.unit();
  if (unit && battle_.unit(unit).casts > 0) return Refusal::busy;
  if (battle_.cooldown(caster_, id_) > 0) return Refusal::cooling_down;
  return !unit || battle_.actions_left(unit) >= ability_.actions ? Refusal::none
                                                                 : Refusal::no_actions;
}

Refusal Casting::check_aim(const Command& use) const {
  const Grid& grid = battle_.rules().grid;
  const Aim aim = ability_.aim;
  const bool is_aimed = use.target || use.cell != nowhere;
  if (aim == Aim::self) return is_aimed ? Refusal::takes_no_aim : Refusal::none;
  if (!is_aimed) return Refusal::needs_aim;
  if (use.target && !(battle_.state().units.has(use.target) && battle_.alive(use.target)))
    return Refusal::dead;
  const Footprint aimed = aimed_at(battle_, use);
  if (!grid.contains(aimed.anchor)) return Refusal::off_map;
  if (aim == Aim::direction)
    return grid.is_straight(grid.heading_between(battle_.footprint(use.unit), aimed))
               ? Refusal::none
               : Refusal::not_straight;
  const UnitId target = battle_.tile(aimed.anchor).unit;
  if ((aim == Aim::enemy && !battle_.affects(Affects::enemies, caster_, target)) ||
      (aim == Aim::ally && caster_ != target &&
       !battle_.affects(Affects::allies, caster_, target)) ||
      (aim == Aim::unit && !target))
    return Refusal::wrong_target;
  if (use.team) return Refusal::none;
  return battle_.check_reach(ability_, range(use), battle_.footprint(use.unit), aimed);
}

Verdict Casting::check_conditions(const Command& use, bool unaimed_only, bool reaction) const {
  const Rules& rules = battle_.rules();
  const bool may_be_banned = use.unit && (rules.uses.bans & bit(Action::use)) != 0;
  const bool has_costs = !ability_.costs.empty() || !use.recipe.empty();
  if (!may_be_banned && !ability_.requirement && !has_costs) return {};
  const auto is_skipped = [&](Expr expr) { return unaimed_only && reads_aim(rules, expr); };
  Scope seen = scope(use);
  seen.tags.reaction = reaction;
  if (may_be_banned)
    if (Verdict verdict = check_bans(battle_, use.unit, Action::use, seen, unaimed_only); !verdict)
      return verdict;
  if (!is_skipped(ability_.requirement) && !battle_.holds(ability_.requirement, seen)) {
    const Expression& requirement = rules.expressions[ability_.requirement.index];
    if (reasons_ == Reasons::spared) return Refusal::requirement;
    return {Refusal::requirement, requirement.text, requirement.where};
  }
  const auto is_left_out = [&](const Cost& cost) {
    return is_skipped(cost.amount) || is_skipped(cost.of);
  };
  if (!has_costs || std::ranges::any_of(ability_.costs, is_left_out)) return {};
  const std::vector<Payment> payments = costs_of(battle_, use, seen);
  const Payment* const dear = find_shortfall(battle_, payments);
  if (dear == nullptr) return {};
  return reasons_ == Reasons::spared ? Refusal::too_dear
                                     : too_dear(rules, dear->stat, dear->amount);
}

Verdict Casting::check(const Command& use, bool reaction) const {
  const Rules& rules = battle_.rules();
  if (use.target && !battle_.state().units.has(use.target) && !rules.fog) return Refusal::unknown;
  if (battle_.cooldown(caster_, id_) > 0) return Refusal::cooling_down;
  if (const Refusal refusal = check_aim(use); refusal != Refusal::none) return refusal;
  if (ability_.composer || !use.recipe.empty())
    if (Verdict verdict = check_recipe(rules, ability_.composer, use.recipe); !verdict)
      return verdict;
  return check_conditions(use, false, reaction);
}

Verdict Casting::check_unaimed() const {
  return check_conditions(Command::use(caster_, id_), true, false);
}

Scope scope_of(const Query& battle, const Command& use) { return Casting(battle, use).scope(use); }

Range Query::range(const Command& use) const { return Casting(*this, use).range(use); }

std::vector<Payment> Query::payments(const Command& use) const {
  const Casting casting(*this, use);
  return costs_of(casting.battle(), use, casting.scope(use));
}

Aiming aiming_of(const Query& battle, const Command& use) {
  const Cell cell = aimed_cell(battle, use);
  const Aim aim = battle.rules().abilities[use.ability].aim;
  if (aim == Aim::self) return {use.unit};
  if (aim == Aim::cell || cell == nowhere) return {{}, cell};
  if (aim != Aim::direction) return {battle.unit_at(cell), cell};
  const Grid& grid = battle.rules().grid;
  const Footprint own = battle.footprint(use.unit);
  const Cell from = grid.nearest(own, cell).first, within = from - own.anchor;
  return {{},
          nowhere,
          grid.direction(grid.heading(from, cell)),
          static_cast<std::uint8_t>(within.y * own.size.columns + within.x)};
}

void take_aim(const Query& battle, const Aiming& aim, Scope& scope) {
  const Grid& grid = battle.rules().grid;
  // A pick that follows one of its own passengers has left the focus as it was.
  const bool is_aboard = aim.unit && scope.self && battle.carrier_of(aim.unit) == scope.self;
  const Footprint aimed = aim.unit && !is_aboard ? battle.footprint(aim.unit) : aim.cell;
  const Footprint own = scope.self ? battle.footprint(scope.self) : aimed.anchor;
  scope.fixed_heading = !aim.unit && aim.direction != Cell();
  if (scope.fixed_heading) {
    scope.origin = outlet_of(own, aim.outlet);
    scope.focus = grid.shifted(scope.origin, aim.direction);
  } else {
    std::tie(scope.origin, scope.focus) = grid.nearest(own, aimed);
  }
  scope.target = aim.unit ? aim.unit : battle.unit_at(scope.focus);
  scope.centre = scope.focus;
  scope.heading = scope.focus == nowhere ? Cell() : grid.heading(scope.origin, scope.focus);
}

Verdict check_recipe(const Rules& rules, const Composer& composer, const Recipe& recipe) {
  if (!composer) return recipe.empty() ? Refusal::none : Refusal::takes_no_recipe;
  if (recipe.empty()) return Refusal::needs_recipe;
  if (std::ssize(recipe) > composer.links)
    return {Refusal::too_many_links, fmt::format("{} > {}", recipe.size(), composer.links)};
  for (const auto& [emission, form, element] : recipe) {
    if (!rules.emissions.has(emission) || !rules.forms.has(form) || !rules.elements.has(element))
      return Refusal::unknown_part;
    if (std::ranges::count(composer.forms, form) == 0)
      return {Refusal::unknown_part, rules.name(form)};
    if (std::ranges::count(composer.elements, element) == 0)
      return {Refusal::unknown_part, rules.name(element)};
    if (!rules.forms[form].effects(emission))
      return {Refusal::unknown_part, rules.name(emission) + "/" + rules.name(form)};
  }
  return {};
}

void add_link_costs(const Rules& rules, const Recipe& recipe, std::vector<Cost>& costs) {
  for (const SpellLink& link : recipe) {
    for (const Cost& cost : rules.forms[link.form].costs) costs.push_back(cost);
    for (const Cost& cost : rules.elements[link.element].costs) costs.push_back(cost);
  }
}

Verdict too_dear(const Rules& rules, StatId stat, std::int32_t amount) {
  const std::string& shown = rules.stats[stat].looks.name;
  Verdict verdict(Refusal::too_dear,
                  fmt::format("{} {}", amount, shown.empty() ? rules.name(stat) : shown));
  verdict.lacking = stat;
  verdict.price = amount;
  return verdict;
}

std::vector<Payment> costs_of(const Query& battle, const Command& use, const Scope& scope) {
  const std::vector<Cost>& fixed = battle.rules().abilities[use.ability].costs;
  if (use.recipe.empty()) return sum_costs(battle, fixed, scope);
  std::vector<Cost> costs = fixed;
  add_link_costs(battle.rules(), use.recipe, costs);
  return sum_costs(battle, costs, scope);
}

Range Query::range(UnitId id, AbilityId ability, UnitId target) const {
  return range(Command::use(id, ability, target));
}

Refusal Query::check_reach(const Ability& ability, Range range, Footprint from,
                           Footprint to) const {
  const int gap = distance(from, to);
  if (gap < range.low || gap > range.high) return Refusal::out_of_range;
  return !ability.sight || sees(from, to) ? Refusal::none : Refusal::out_of_sight;
}

}  // namespace gridstep
