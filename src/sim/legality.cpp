#include "sim/legality.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "sim/board/movement.hpp"
#include "sim/board/paths.hpp"
#include "sim/fog/knowledge.hpp"
#include "sim/muster.hpp"
#include "sim/questions.hpp"
#include "sim/timers.hpp"
#include "sim/traits.hpp"

namespace gridstep {
namespace {

using Verb = Command::Verb;

/// What `check_ability` asks that no expression has a say in.
Refusal check_means(const Casting& casting, const Command& use) {
  if (!casting.lender() && use.item) return Refusal::wrong_item;
  if (!casting.lender() && !has_unlent(casting.battle(), use.caster(), use.ability))
    return Refusal::not_owned;
  return check_readiness(casting.battle(), use.caster(), use.ability);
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

/// It says `too_far` whenever there is no way.
Verdict check_way(const Query& battle, const Command& move, Path& path, Movement::Units others) {
  if (Verdict verdict = battle.check_walker(move.unit); !verdict) return verdict;
  if (!battle.rules().grid.contains(move.cell)) return Refusal::off_map;
  if (battle.unit_in_way(move.unit, move.cell)) return Refusal::occupied;
  if (!find_path(battle, move.unit, move.cell, battle.moves_left(move.unit), move.via, path,
                 others))
    return Refusal::too_far;
  return path.cells.empty() ? Refusal::occupied : Refusal::none;
}

Verdict check_move(const Query& battle, const Command& move, Path& path) {
  if (Verdict verdict = check_way(battle, move, path, Movement::Units::block);
      verdict.refusal != Refusal::too_far)
    return verdict;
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

/// Most walks in fog turn on nothing hidden but who is in the way. Such a one can be allowed
/// without building all that its side knows, which takes longer the larger the battle is.
bool is_plainly_allowed(const Query& truth, const Command& move, Path& path) {
  return !truth.rules().uses.hidden_walks && truth.state().marks.empty() &&
         check_awaited(truth) == Refusal::none && !truth.state().deploying &&
         check_turn(truth, move.unit) == Refusal::none &&
         check_way(truth, move, path, Movement::Units::block_if_seen);
}

}  // namespace

Refusal check_cancel(const Query& battle, UnitId unit) {
  Refusal refusal = Refusal::not_casting;
  for (const CastId id : battle.state().casts.ids())
    if (const Cast& cast = battle.state().casts[id]; is_in_progress(cast, unit)) {
      if (battle.rules().abilities[cast.ability].cancellable) return Refusal::none;
      refusal = Refusal::not_cancellable;
    }
  return refusal;
}

Verdict verdict_of(const Rules& rules, const Fault& fault) {
  Verdict verdict(Refusal::fault,
                  fmt::format("{}:{}: {}", rules.sources[fault.where.source].path, fault.where.line,
                              fault.message),
                  fault.where);
  verdict.ran_away = fault.runaway;
  return verdict;
}

Verdict check_command(const Query& battle, const Command& command, Path& path) {
  const State& state = battle.state();
  if (command.team && (command.verb != Verb::use || command.unit)) return Refusal::unknown;
  if (battle.has_secrets() && command.verb != Verb::end && command.verb != Verb::enter &&
      command.verb != Verb::exit) {
    if (command.verb == Verb::move && is_plainly_allowed(battle, command, path)) return {};
    return check_command(KnownBattle(battle).query(), command, path);
  }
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
  const Casting casting(battle, command);
  const Refusal refusal = check_means(casting, command);
  return refusal != Refusal::none ? refusal : casting.check(command);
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
  const Casting casting(*this, use);
  const Refusal refusal = check_means(casting, use);
  Verdict verdict = refusal != Refusal::none ? refusal : casting.check_unaimed();
  if (verdict || lent_by) return verdict;
  for (const ItemId item : lenders(id, ability)) {
    const Casting other(*this, id, ability, item);
    if (check_readiness(other.battle(), id, ability) == Refusal::none && other.check_unaimed())
      return {};
  }
  return verdict;
}

Verdict Query::check_walker(UnitId id) const {
  if (rules_.uses.roots && is_rooted(state_, id)) return Refusal::rooted;
  return check_bans(id, Action::move);
}

}  // namespace gridstep
