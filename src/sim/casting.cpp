#include "sim/casting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "sim/lanes.hpp"
#include "sim/payments.hpp"
#include "sim/traits.hpp"

namespace gridstep {
namespace {

GivenAim aim_of(const Command& use) { return {use.target, use.cell}; }

Aiming aiming_of(const Query& battle, Aim kind, UnitId unit, GivenAim aim) {
  if (kind == Aim::self) return {unit};
  const Grid& grid = battle.rules().grid;
  const Footprint aimed = aimed_at(battle, kind, aim);
  const Footprint own = unit ? battle.footprint(unit) : aimed.anchor;
  const Cell cell = grid.nearest(own, aimed).second;
  if (kind == Aim::cell || cell == nowhere) return {{}, cell};
  if (kind != Aim::direction) return {battle.unit_at(cell), cell};
  const Cell from = grid.nearest(own, cell).first, within = from - own.anchor;
  return {{},
          nowhere,
          grid.direction(grid.heading(from, cell)),
          static_cast<std::uint8_t>(within.y * own.size.columns + within.x)};
}

/// From the nearest cell of the one to that of the other, and whoever is there.
inline void point_at(const Query& battle, Footprint own, Footprint aimed, Scope& scope) {
  const Grid& grid = battle.rules().grid;
  const auto [origin, focus] = grid.nearest(own, aimed);
  scope.origin = origin;
  scope.centre = scope.focus = focus;
  scope.target = battle.unit_at(focus);
  scope.heading = focus == nowhere ? Cell() : grid.heading(origin, focus);
}

}  // namespace

Scope Casting::unaimed_scope() const {
  return {.self = unit_,
          .held = ability_.charge.value_or(0),
          .tags = {.ability = id_},
          .item = lender_,
          .team = team_};
}

Scope Casting::scope(GivenAim aim) const {
  Scope scope = unaimed_scope();
  take_aim(battle_, aiming_of(battle_, ability_.aim, unit_, aim), scope);
  return scope;
}

Scope Casting::scope(const Command& use) const {
  Scope seen = scope(aim_of(use));
  seen.held = use.hold.value_or(seen.held);
  return seen;
}

[[gnu::noinline]] Range Casting::worked_out_range(GivenAim aim) const {
  const Rules& rules = battle_.rules();
  Range range = ability_.range;
  Scope scope{.self = unit_,
              .target = aim.target ? aim.target : battle_.unit_at(aim.cell),
              .item = lender_};
  scope.tags.ability = id_;
  std::tie(scope.origin, scope.focus) =
      rules.grid.nearest(own_, aimed_at(battle_, ability_.aim, aim));
  if (ability_.min_range) range.low = battle_.evaluate(ability_.min_range, scope);
  if (ability_.max_range) range.high = battle_.evaluate(ability_.max_range, scope);
  scope.origin = scope.focus = nowhere;
  if (rules.stats[stats::range].modified)
    range.high = battle_.modify(unit_, stats::range, range.high, scope);
  return range;
}

Refusal Casting::check_aim(GivenAim aim) const {
  const Grid& grid = battle_.rules().grid;
  const Aim kind = ability_.aim;
  const bool is_aimed = aim.target || aim.cell != nowhere;
  if (kind == Aim::self) return is_aimed ? Refusal::takes_no_aim : Refusal::none;
  if (!is_aimed) return Refusal::needs_aim;
  if (aim.target && !(battle_.state().units.has(aim.target) && battle_.alive(aim.target)))
    return Refusal::dead;
  const Footprint aimed = aimed_at(battle_, kind, aim);
  if (!grid.contains(aimed.anchor)) return Refusal::off_map;
  if (kind == Aim::direction)
    return grid.is_straight(grid.heading_between(own_, aimed)) ? Refusal::none
                                                               : Refusal::not_straight;
  const UnitId target = battle_.tile(aimed.anchor).unit;
  const Entity caster = unit_ ? Entity(unit_) : Entity(team_);
  return kind == Aim::cell || (target && is_fit_target(battle_, kind, caster, target))
             ? Refusal::none
             : Refusal::wrong_target;
}

bool Casting::has_conditions(const Recipe& recipe) const {
  return ability_.requirement || !ability_.costs.empty() || !recipe.empty() ||
         (unit_ && (battle_.rules().uses.bans & bit(Action::use)) != 0);
}

[[gnu::always_inline]] inline Casting::Hindrance Casting::check_conditions(
    const Scope& seen, const Recipe& recipe, bool unaimed_only) const {
  const Rules& rules = battle_.rules();
  const auto is_skipped = [&](Expr expr) { return unaimed_only && reads_aim(rules, expr); };
  if (unit_ && (rules.uses.bans & bit(Action::use)) != 0)
    if (const HeldBan ban = find_ban(battle_, unit_, Action::use, seen, unaimed_only))
      return {Refusal::banned, ban};
  if (!is_skipped(ability_.requirement) && !battle_.holds(ability_.requirement, seen))
    return {Refusal::requirement};
  const auto is_left_out = [&](const Cost& cost) {
    return is_skipped(cost.amount) || is_skipped(cost.of);
  };
  if ((ability_.costs.empty() && recipe.empty()) ||
      std::ranges::any_of(ability_.costs, is_left_out))
    return {};
  return check_costs(seen, recipe);
}

[[gnu::noinline]] Casting::Hindrance Casting::check_costs(const Scope& seen,
                                                          const Recipe& recipe) const {
  const std::vector<Payment> payments = costs_of(battle_, recipe, seen);
  const Payment* const dear = find_shortfall(battle_, payments);
  return dear != nullptr ? Hindrance{Refusal::too_dear, {}, *dear} : Hindrance();
}

Verdict Casting::verdict_of(const Hindrance& hindrance) const {
  const Rules& rules = battle_.rules();
  if (hindrance.refusal == Refusal::too_dear)
    return too_dear(rules, hindrance.dear.stat, hindrance.dear.amount);
  if (hindrance.refusal != Refusal::requirement) return hindrance.ban.verdict();
  const Expression& requirement = rules.expressions[ability_.requirement.index];
  return {Refusal::requirement, requirement.text, requirement.where};
}

Verdict Casting::check(const Command& use, bool reaction) const {
  const Rules& rules = battle_.rules();
  if (use.target && !battle_.state().units.has(use.target) && !rules.fog) return Refusal::unknown;
  if (battle_.cooldown(use.caster(), id_) > 0) return Refusal::cooling_down;
  if (const Refusal refusal = check_aim(aim_of(use)); refusal != Refusal::none) return refusal;
  const Footprint aimed = aimed_at(battle_, ability_.aim, aim_of(use));
  if (const Refusal refusal = check_reach(aim_of(use), aimed); refusal != Refusal::none)
    return refusal;
  if (ability_.composer || !use.recipe.empty())
    if (Verdict verdict = check_recipe(rules, ability_.composer, use.recipe); !verdict)
      return verdict;
  if (!has_conditions(use.recipe)) return {};
  Scope seen = scope(use);
  seen.tags.reaction = reaction;
  return verdict_of(check_conditions(seen, use.recipe, false));
}

Verdict Casting::check_unaimed() const {
  return has_conditions({}) ? verdict_of(check_conditions(scope(GivenAim()), {}, true)) : Verdict();
}

[[gnu::noinline]] bool Casting::meets_conditions(GivenAim aim, Footprint aimed,
                                                 const Recipe& recipe) {
  if (!has_conditions(recipe)) {
    conditions_ = Conditions::always_met;
    return true;
  }
  Scope seen = unaimed_scope();
  if (team_ || ability_.aim == Aim::direction)
    seen = scope(aim);
  else
    point_at(battle_, own_, ability_.aim == Aim::self ? own_ : aimed, seen);
  battle_.has_read_aim_ = false;
  const bool is_met = check_conditions(seen, recipe, false).refusal == Refusal::none;
  if (!battle_.has_read_aim_ && recipe.empty())
    conditions_ = is_met ? Conditions::always_met : Conditions::never_met;
  if (!is_met && recipe.empty() && conditions_ == Conditions::unsettled) look_past_aim(seen);
  return is_met;
}

/// A cost that cannot be paid may lie behind a requirement that reads the aim.
[[gnu::noinline]] void Casting::look_past_aim(const Scope& seen) {
  battle_.has_read_aim_ = false;
  const bool fails = check_conditions(seen, {}, true).refusal != Refusal::none;
  conditions_ = fails && !battle_.has_read_aim_ ? Conditions::never_met : Conditions::by_aim;
}

Scope scope_of(const Query& battle, const Command& use) { return Casting(battle, use).scope(use); }

Range Query::range(const Command& use) const { return Casting(*this, use).range(aim_of(use)); }

std::vector<Payment> Query::payments(const Command& use) const {
  const Casting casting(*this, use);
  return costs_of(casting.battle(), use.recipe, casting.scope(use));
}

Aiming aiming_of(const Query& battle, const Command& use) {
  return aiming_of(battle, battle.rules().abilities[use.ability].aim, use.unit, aim_of(use));
}

void take_aim(const Query& battle, const Aiming& aim, Scope& scope) {
  const Grid& grid = battle.rules().grid;
  // A pick that follows one of its own passengers has left the focus as it was.
  const bool is_aboard = aim.unit && scope.self && battle.carrier_of(aim.unit) == scope.self;
  const Footprint aimed = aim.unit && !is_aboard ? battle.footprint(aim.unit) : aim.cell;
  const Footprint own = scope.self ? battle.footprint(scope.self) : aimed.anchor;
  scope.fixed_heading = !aim.unit && aim.direction != Cell();
  if (scope.fixed_heading) {
    const Cell outlet = outlet_of(own, aim.outlet);
    return point_at(battle, outlet, grid.shifted(outlet, aim.direction), scope);
  }
  point_at(battle, own, aimed, scope);
  if (aim.unit) scope.target = aim.unit;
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

std::vector<Payment> costs_of(const Query& battle, const Recipe& recipe, const Scope& scope) {
  const std::vector<Cost>& fixed = battle.rules().abilities[scope.tags.ability].costs;
  if (recipe.empty()) return sum_costs(battle, fixed, scope);
  std::vector<Cost> costs = fixed;
  add_link_costs(battle.rules(), recipe, costs);
  return sum_costs(battle, costs, scope);
}

Range Query::range(UnitId id, AbilityId ability, UnitId target) const {
  return range(Command::use(id, ability, target));
}

}  // namespace gridstep
