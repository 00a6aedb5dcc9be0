#include "sim/legality.hpp"

#include <fmt/core.h>

#include <algorithm>

#include <tuple>

#include "sim/board/movement.hpp"
#include "sim/board/paths.hpp"
#include "sim/fog/knowledge.hpp"
#include "sim/muster.hpp"
#include "sim/payments.hpp"
#include "sim/questions.hpp"
#include "sim/timers.hpp"
#include "sim/traits.hpp"

namespace gridstep {
namespace {

using Verb = Command::Verb;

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

Refusal check_aim(const Query& battle, const Command& use) {
  const Ability& ability = battle.rules().abilities[use.ability];
  const Grid& grid = battle.rules().grid;
  const bool aimed = use.target || use.cell != nowhere;
  if (ability.aim == Aim::self) return aimed ? Refusal::takes_no_aim : Refusal::none;
  if (!aimed) return Refusal::needs_aim;
  if (use.target && !(battle.state().units.has(use.target) && battle.alive(use.target)))
    return Refusal::dead;
  const Cell to = aimed_cell(battle, use);
  if (!grid.contains(to)) return Refusal::off_map;

  if (ability.aim == Aim::direction) {
    const Cell heading = grid.heading_between(battle.footprint(use.unit), aimed_at(battle, use));
    return grid.is_straight(heading) ? Refusal::none : Refusal::not_straight;
  }
  const UnitId target = battle.unit_at(to);
  const Entity caster = use.caster();
  if ((ability.aim == Aim::enemy && !battle.affects(Affects::enemies, caster, target)) ||
      (ability.aim == Aim::ally && !battle.affects(Affects::allies, caster, target) &&
       caster != target) ||
      (ability.aim == Aim::unit && !target))
    return Refusal::wrong_target;
  if (use.team) return Refusal::none;
  return battle.check_reach(ability, battle.range(use), battle.footprint(use.unit),
                            aimed_at(battle, use));
}

Verdict check_costs(const Query& battle, const Command& use, const Scope& scope) {
  const std::vector<Payment> payments = costs_of(battle, use, scope);
  const Payment* const dear = find_shortfall(battle, payments);
  return dear == nullptr ? Verdict() : too_dear(battle.rules(), dear->stat, dear->amount);
}

}  // namespace

Verdict check_conditions(const Query& battle, const Command& use, bool unaimed_only,
                         bool reaction) {
  const Rules& rules = battle.rules();
  const Ability& ability = rules.abilities[use.ability];
  if (!ability.requirement && ability.costs.empty() && use.recipe.empty() &&
      (rules.uses.bans & bit(Action::use)) == 0)
    return {};
  const auto skipped = [&](Expr expr) { return unaimed_only && reads_aim(rules, expr); };
  Scope scope = scope_of(battle, use);
  scope.tags.reaction = reaction;
  if (use.unit)
    if (Verdict verdict = check_bans(battle, use.unit, Action::use, scope, unaimed_only); !verdict)
      return verdict;
  if (!skipped(ability.requirement) && !battle.holds(ability.requirement, scope)) {
    const Expression& requirement = rules.expressions[ability.requirement.index];
    return {Refusal::requirement, requirement.text, requirement.where};
  }
  if (std::ranges::any_of(ability.costs, [&](const Cost& cost) {
        return skipped(cost.amount) || skipped(cost.of);
      }))
    return {};
  return check_costs(battle, use, scope);
}

namespace {

Refusal check_owning(const Query& battle, const Command& use) {
  if (use.item) return battle.lender(use) ? Refusal::none : Refusal::wrong_item;
  return has_unlent(battle, use.caster(), use.ability) || battle.lender(use) ? Refusal::none
                                                                             : Refusal::not_owned;
}

Refusal check_turn(const Query& battle, Entity actor) {
  if (battle.state().outcome != Outcome::playing) return Refusal::over;
  if (const TeamId team = actor.team()) {
    if (!battle.rules().teams.has(team)) return Refusal::unknown;
    return team == battle.active_team() ? Refusal::none : Refusal::wrong_phase;
  }
  const UnitId unit = actor.unit();
  // In fog, a unit that is not in the battle must sound like one that is not seen.
  if (!battle.state().units.has(unit)) return battle.rules().fog ? Refusal::dead : Refusal::unknown;
  if (!battle.alive(unit)) return Refusal::dead;
  return battle.may_act(unit) ? Refusal::none : Refusal::wrong_phase;
}

Verdict check_move(const Query& battle, const Command& move, Path& path) {
  if (Verdict verdict = battle.check_walker(move.unit); !verdict) return verdict;
  if (!battle.rules().grid.contains(move.cell)) return Refusal::off_map;
  if (battle.unit_in_way(move.unit, move.cell)) return Refusal::occupied;
  if (find_path(battle, move.unit, move.cell, battle.moves_left(move.unit), move.via, path))
    return path.cells.empty() ? Refusal::occupied : Refusal::none;
  if (const StepRule* rule =
          rule_in_the_way(battle, move.unit, move.cell, battle.moves_left(move.unit), move.via)) {
    const bool is_named = !rule->name.empty() || !rule->condition;
    return {Refusal::step_rule,
            is_named ? rule->name : battle.rules().expressions[rule->condition.index].text,
            rule->where};
  }
  if (!Movement(battle, move.unit).can_tread(move.cell))
    return {Refusal::impassable, battle.terrain(move.cell).looks.name};
  return battle.fits(move.unit, move.cell) ? Refusal::too_far : Refusal::no_room;
}

Refusal check_face(const Query& battle, const Command& face) {
  const Grid& grid = battle.rules().grid;
  if (!battle.rules().facing) return Refusal::no_facing;
  if (!grid.contains(face.cell)) return Refusal::off_map;
  const Cell direction =
      grid.direction(grid.heading_between(battle.footprint(face.unit), face.cell));
  return direction == Cell() || direction == battle.facing(face.unit) ? Refusal::already_facing
                                                                      : Refusal::none;
}

Refusal check_cancel(const Query& battle, UnitId unit) {
  Refusal refusal = Refusal::not_casting;
  for (const CastId cast : battle.casts_of(unit)) {
    if (battle.rules().abilities[battle.state().casts[cast].ability].cancellable)
      return Refusal::none;
    refusal = Refusal::not_cancellable;
  }
  return refusal;
}

}  // namespace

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
  const Footprint aimed = aim.unit ? battle.footprint(aim.unit) : aim.cell;
  const Footprint own = scope.self ? battle.footprint(scope.self) : aimed.anchor;
  scope.fixed_heading = !aim.unit && aim.direction != Cell();
  if (scope.fixed_heading) {
    const int columns = own.size.columns;
    scope.origin = own.clamp(own.anchor + Cell(aim.outlet % columns, aim.outlet / columns));
    scope.focus = grid.shifted(scope.origin, aim.direction);
  } else {
    std::tie(scope.origin, scope.focus) = grid.nearest(own, aimed);
  }
  scope.target = aim.unit ? aim.unit : battle.unit_at(scope.focus);
  scope.centre = scope.focus;
  scope.heading = scope.focus == nowhere ? Cell() : grid.heading(scope.origin, scope.focus);
}

Scope scope_of(const Query& battle, const Command& use) {
  Scope scope;
  scope.self = use.unit;
  scope.team = use.team;
  scope.tags.ability = use.ability;
  scope.item = battle.lender(use);
  scope.held = use.hold.value_or(battle.rules().abilities[use.ability].charge.value_or(0));
  take_aim(battle, aiming_of(battle, use), scope);
  return scope;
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

Verdict verdict_of(const Rules& rules, const Fault& fault) {
  Verdict verdict(Refusal::fault,
                  fmt::format("{}:{}: {}", rules.sources[fault.where.source].path, fault.where.line,
                              fault.message),
                  fault.where);
  verdict.ran_away = fault.runaway;
  return verdict;
}

Verdict too_dear(const Rules& rules, StatId stat, std::int32_t amount) {
  const std::string& shown = rules.stats[stat].looks.name;
  Verdict verdict(Refusal::too_dear,
                  fmt::format("{} {}", amount, shown.empty() ? rules.name(stat) : shown));
  verdict.lacking = stat;
  verdict.price = amount;
  return verdict;
}

Refusal check_readiness(const Query& battle, const Command& use) {
  const UnitId unit = use.unit;
  const AbilityId ability = use.ability;
  if (const Refusal refusal = check_owning(battle, use); refusal != Refusal::none) return refusal;
  if (unit && battle.unit(unit).casts > 0) return Refusal::busy;
  if (battle.cooldown(use.caster(), ability) > 0) return Refusal::cooling_down;
  if (!unit) return Refusal::none;
  const bool affordable = battle.actions_left(unit) >= battle.rules().abilities[ability].actions;
  return affordable ? Refusal::none : Refusal::no_actions;
}

Verdict check_cast(const Query& battle, const Command& use, bool reaction) {
  const bool names_nobody = use.target && !battle.state().units.has(use.target);
  if (names_nobody && !battle.rules().fog) return Refusal::unknown;
  if (battle.cooldown(use.caster(), use.ability) > 0) return Refusal::cooling_down;
  if (const Refusal refusal = check_aim(battle, use); refusal != Refusal::none) return refusal;
  const Composer& composer = battle.rules().abilities[use.ability].composer;
  if (Verdict verdict = check_recipe(battle.rules(), composer, use.recipe); !verdict)
    return verdict;
  return check_conditions(battle, use, false, reaction);
}

Verdict check_command(const Query& battle, const Command& command, Path& path) {
  const State& state = battle.state();
  if (command.team && (command.verb != Verb::use || command.unit)) return Refusal::unknown;
  if (battle.has_secrets() && command.verb != Verb::end && command.verb != Verb::enter &&
      command.verb != Verb::exit)
    return check_command(KnownBattle(battle).query(), command, path);
  if (command.verb == Verb::choose) return check_answer(battle, command);
  if (const Refusal refusal = check_awaited(battle); refusal != Refusal::none) return refusal;
  if (state.deploying) return check_deployment(battle, command);
  if (command.verb == Verb::deploy || command.verb == Verb::bench) return Refusal::not_deploying;
  if (command.verb == Verb::end) return {};
  if (command.verb == Verb::enter || command.verb == Verb::exit) {
    if (!state.units.has(command.unit) || !battle.rules().states.has(command.state))
      return Refusal::unknown;
    return battle.alive(command.unit) ? Refusal::none : Refusal::dead;
  }
  if (const Refusal refusal = check_turn(battle, command.caster()); refusal != Refusal::none)
    return refusal;
  if (command.verb == Verb::move) return check_move(battle, command, path);
  if (command.verb == Verb::face) return check_face(battle, command);
  if (command.verb == Verb::cancel) return check_cancel(battle, command.unit);
  if (!battle.rules().abilities.has(command.ability)) return Refusal::unknown;
  const Query holding = battle.equipping(battle.lender(command));
  const Refusal refusal = check_readiness(holding, command);
  return refusal != Refusal::none ? refusal : check_cast(holding, command);
}

Verdict Query::check(const Command& command) const {
  try {
    Path path;
    return check_command(Query(rules_, state_, true), command, path);
  } catch (const Fault& fault) {
    return verdict_of(rules_, fault);
  }
}

Verdict Query::check_ability(Entity id, AbilityId ability, ItemChoice lent_by) const {
  if (state_.question) return Refusal::question_open;
  if (has_secrets()) return KnownBattle(*this).query().check_ability(id, ability, lent_by);
  if (const Refusal refusal = check_turn(*this, id); refusal != Refusal::none) return refusal;
  if (!rules_.abilities.has(ability)) return Refusal::unknown;
  Command use = Command::use(id, ability);
  use.item = lent_by;
  const Query holding = equipping(lender(use));
  const Refusal refusal = check_readiness(holding, use);
  Verdict verdict = refusal != Refusal::none ? refusal : check_conditions(holding, use, true);
  if (verdict || lent_by) return verdict;
  for (const ItemId other : lenders(id, ability))
    if (check_ability(id, ability, choice_of(other))) return {};
  return verdict;
}

Verdict Query::check_walker(UnitId id) const {
  if (rules_.uses.roots && is_rooted(state_, id)) return Refusal::rooted;
  return (rules_.uses.bans & bit(Action::move)) == 0 ? Verdict() : check_bans(id, Action::move);
}

Range Query::range(UnitId id, AbilityId ability, UnitId target) const {
  return range(Command::use(id, ability, target));
}

Range Query::range(const Command& use) const {
  const Ability& ability = rules_.abilities[use.ability];
  if (use.team) return {0, rules_.grid.width + rules_.grid.height};
  Range range = ability.range;
  if (!rules_.stats[stats::range].modified && !ability.min_range && !ability.max_range)
    return range;
  Scope scope{use.unit, use.target ? use.target : unit_at(use.cell)};
  scope.tags.ability = use.ability;
  scope.item = lender(use);
  const Query holding = equipping(scope.item);
  if (ability.min_range || ability.max_range) {
    Scope aimed = scope;
    aimed.focus = aimed_cell(*this, use);
    aimed.origin = rules_.grid.nearest(footprint(use.unit), aimed.focus).first;
    if (ability.min_range) range.low = holding.evaluate(ability.min_range, aimed);
    if (ability.max_range) range.high = holding.evaluate(ability.max_range, aimed);
  }
  range.high = holding.modify(use.unit, stats::range, range.high, scope);
  return range;
}

Refusal Query::check_reach(const Ability& ability, Range range, Footprint from,
                           Footprint to) const {
  const int gap = distance(from, to);
  if (gap < range.low || gap > range.high) return Refusal::out_of_range;
  return !ability.sight || sees(from, to) ? Refusal::none : Refusal::out_of_sight;
}

std::vector<Payment> Query::payments(const Command& use) const {
  const Query holding = equipping(lender(use));
  return costs_of(holding, use, scope_of(holding, use));
}

std::vector<Payment> costs_of(const Query& battle, const Command& use, const Scope& scope) {
  const std::vector<Cost>& fixed = battle.rules().abilities[use.ability].costs;
  if (use.recipe.empty()) return sum_costs(battle, fixed, scope);
  std::vector<Cost> costs = fixed;
  add_link_costs(battle.rules(), use.recipe, costs);
  return sum_costs(battle, costs, scope);
}

}  // namespace gridstep
