#pragma once

#include "gridstep/sim/query.hpp"

namespace gridstep {

/// What a cast is aimed at: a unit, a cell or a direction.
struct Aiming {
  UnitId unit;
  Cell cell = nowhere;
  Cell direction;
  std::uint8_t outlet = 0;  ///< Which of the caster's cells that was given from, in reading order.
};

inline Aiming aiming_of(const Cast& cast) {
  return {cast.aimed_unit, cast.aimed_cell, cast.direction, cast.outlet};
}

/// What a `use` with a legal aim means by it.
Aiming aiming_of(const Query& battle, const Command& use);
/// Points a scope's origin, focus, target and heading at an aim, as things now stand.
void take_aim(const Query& battle, const Aiming& aim, Scope& scope);
/// What the costs, bans, requirement and effects of a `use` see at its start.
Scope scope_of(const Query& battle, const Command& use);

/// Whether the battle takes any command but an answer now.
inline Refusal check_awaited(const Query& battle) {
  if (battle.state().outcome != Outcome::playing) return Refusal::over;
  if (battle.question()) return Refusal::question_open;
  const bool waits = battle.state().lanes[State::main_lane].waits == Lane::Waits::command;
  return waits ? Refusal::none : Refusal::not_ready;
}
/// `Query::check_walker`, at no cost where the rules have no roots or bans on walking.
inline bool may_walk(const Query& battle, UnitId unit) {
  const Rules::Uses& uses = battle.rules().uses;
  return (!uses.roots && uses.bans == 0) || battle.check_walker(unit);
}
/// Whether a cast is legal apart from phase, actions, being busy and owning the ability.
/// `battle` must count its item as equipped.
Verdict check_cast(const Query& battle, const Command& use, bool reaction = false);
/// As `Query::check`, but it throws faults if the query is strict, and gives a move's path.
Verdict check_command(const Query& battle, const Command& command, Path& path);
/// Bans, the requirement and costs. With `unaimed_only`, those that depend on the aim are passed
/// over.
Verdict check_conditions(const Query& battle, const Command& use, bool unaimed_only,
                         bool reaction = false);
/// What `check_ability` asks that no expression has a say in.
Refusal check_readiness(const Query& battle, const Command& use);
/// Whether a recipe is made of the composer's parts, whatever it costs.
Verdict check_recipe(const Rules& rules, const Composer& composer, const Recipe& recipe);

std::vector<Payment> costs_of(const Query& battle, const Command& use, const Scope& scope);
Verdict too_dear(const Rules& rules, StatId stat, std::int32_t amount);
/// Adds the costs of a recipe's forms and elements, once for each link that uses them.
void add_link_costs(const Rules& rules, const Recipe& recipe, std::vector<Cost>& costs);

Verdict verdict_of(const Rules& rules, const Fault& fault);

}  // namespace gridstep
