// Who acts when.
//
// Teams take their phases in order, unless the scenario has `<turns>`. That is an energy system:
// once a round, each unit gains `readiness`. Then, for as long as any unit can pay for a turn, the
// one with the highest `order` does so, and the earliest to join wins a tie. With `next`, the
// author's expression names each unit instead.
#include "sim/turn_order.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/limits.hpp"
#include "sim/outcome.hpp"
#include "sim/stages.hpp"
#include "sim/timers.hpp"

namespace gridstep {
namespace {

constexpr std::int32_t price_of_a_turn = 100;

bool takes_turns(const Query& battle, UnitId unit) {
  return battle.alive(unit) && battle.side_of(unit);
}

/// An expression that meets a fault is reported and counts as 0, so that the round goes on.
std::int32_t value_for(Context& battle, UnitId unit, Expr expr, std::int32_t otherwise) {
  try {
    return expr ? battle.evaluate(expr, {.self = unit, .origin = battle.unit(unit).cell})
                : otherwise;
  } catch (const Fault& fault) {
    battle.report(fault);
    return 0;
  }
}

void add_readiness(Context& battle, UnitId unit, std::int64_t gain) {
  using Limits = std::numeric_limits<std::int32_t>;
  const StatId stat = battle.rules().readiness_stat;
  const auto value = static_cast<std::int32_t>(
      std::clamp<std::int64_t>(battle.base_stat(unit, stat) + gain, Limits::min(), Limits::max()));
  battle.set_base_stat(unit, stat, Query(battle.rules(), battle.state()).capped(unit, stat, value));
}

std::ptrdiff_t turns_taken(const State& state, UnitId unit) {
  const auto [first, end] =
      std::equal_range(state.turns_taken.begin(), state.turns_taken.end(), unit);
  return end - first;
}

/// Says so, and reports it, if the unit has had all the turns that a round allows.
bool is_over_limit(Context& battle, UnitId unit) {
  if (turns_taken(battle.state(), unit) < limits::turns_in_round) return false;
  battle.report(
      {battle.rules().turns->where, "over the limit of 1,000 turns for one unit in a round", true});
  return true;
}

/// The last turn must still be open, since the expression reads its unit as `active`.
UnitId named_next(Context& battle, Who next) {
  try {
    const UnitId unit = Entity::coded(battle.evaluate(next, {})).unit();
    return takes_turns(battle, unit) && !is_over_limit(battle, unit) ? unit : UnitId();
  } catch (const Fault& fault) {
    battle.report(fault);
    return {};
  }
}

UnitId readiest(Context& battle) {
  const Rules& rules = battle.rules();
  const Query lenient(rules, battle.state());
  UnitId best;
  std::int32_t best_order = 0;
  for (const UnitId unit : battle.state().on_board) {
    if (!takes_turns(battle, unit)) continue;
    const std::int32_t readiness = lenient.stat(unit, rules.readiness_stat);
    if (readiness < price_of_a_turn) continue;
    if (is_over_limit(battle, unit)) {
      battle.set_base_stat(unit, rules.readiness_stat, 0);
      continue;
    }
    const std::int32_t order = value_for(battle, unit, rules.turns->order, readiness);
    if (best && order <= best_order) continue;
    best = unit;
    best_order = order;
  }
  return best;
}

}  // namespace

void insert_turns(Context& battle) {
  if (battle.rules().turns) return battle.insert(NextTurn{});
  const auto& teams = battle.rules().teams;
  for (const TeamId team : teams.ids())
    if (teams[team].control != Control::none) battle.insert(Phase{team});
}

void open_phase(State& state, TeamId team, UnitId unit) {
  state.phase = static_cast<std::int16_t>(team.index + 1);
  state.active = unit;
  state.slot_uses.clear();
  state.turn_is_ending = false;
  const auto reset = [](Unit& each) { each.moves_spent = each.actions_spent = 0; };
  if (unit) return reset(state.units[unit]);
  for (Unit& each : state.units)
    if (each.team == team) reset(each);
}

bool has_turn_ended(const Query& battle) {
  const State& state = battle.state();
  return state.turn_is_ending || (state.active && !battle.may_act(state.active)) ||
         is_out(battle, battle.active_team());
}

bool Phase::operator()(Context& battle) const {
  close_phase(battle);
  open_phase(battle.edit(), team);
  if (is_out(battle, team)) return insert_idle_phase(battle), true;
  battle.emit(events::PhaseStarted{team, battle.state().round});
  insert_phase_stages(battle);
  return true;
}

bool NextTurn::operator()(Context& battle) {
  State& state = battle.edit();
  const Who next = battle.rules().turns->next;
  UnitId unit = next ? named_next(battle, next) : UnitId();
  close_phase(battle);
  state.phase = 0;
  if (!next && !std::exchange(has_gained, true))
    for (const UnitId each : state.on_board)
      if (takes_turns(battle, each))
        add_readiness(battle, each,
                      value_for(battle, each, battle.rules().turns->rate, price_of_a_turn));
  if (battle.scratch().stages_passed > limits::stages)
    unit = {};
  else if (!next)
    unit = readiest(battle);
  if (!unit) {
    state.turns_taken.clear();
    return true;
  }
  if (!next) add_readiness(battle, unit, -price_of_a_turn);
  state.turns_taken.insert(std::ranges::upper_bound(state.turns_taken, unit), unit);
  open_phase(state, battle.unit(unit).team, unit);
  count_turn(battle.rules(), state, unit);
  battle.emit(events::PhaseStarted{battle.unit(unit).team, state.round, unit});
  insert_phase_stages(battle);
  return false;
}

}  // namespace gridstep
