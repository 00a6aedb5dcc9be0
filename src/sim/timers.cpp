// Timers, as two sorted lists: the clock for real time, and the calendar for turns and rounds.
//
// A new timer goes after any that are due at the same moment. Under `<turns>`, one that counts a
// unit's turns has no date yet, and so waits at the calendar's end until its count runs out.
#include "sim/timers.hpp"

#include <algorithm>

#include "gridstep/sim/context.hpp"
#include "sim/lanes.hpp"
#include "sim/triggers.hpp"

namespace gridstep {
namespace {

auto same_as(const Timer& like) {
  return [like](const Timer& timer) {
    return timer.kind == like.kind && timer.unit == like.unit && timer.lane == like.lane &&
           timer.ability == like.ability && timer.state == like.state && timer.cell == like.cell &&
           timer.team == like.team;
  };
}

void cancel_if(State& state, const auto& unwanted) {
  state.work += std::ssize(state.clock) + std::ssize(state.calendar);
  std::erase_if(state.clock, unwanted);
  std::erase_if(state.calendar, unwanted);
}

/// The caster may have walked on while its cast slept.
void refresh_origins(const Rules& rules, State& state, LaneId woken) {
  const Query battle(rules, state);
  for (LaneId id = woken; id; id = state.lanes[id].parent) {
    const Cast* const cast = state.lanes[id].cast ? &state.casts[state.lanes[id].cast] : nullptr;
    for (Step& step : state.lanes[id].queue) {
      Scope& scope = step.scope;
      if (!scope.self) continue;
      if (scope.fixed_heading && cast != nullptr && cast->direction != Cell() &&
          scope.self == cast->caster)
        scope.origin = outlet_of(battle.footprint(scope.self), cast->outlet);
      else
        move_origin(battle, scope);
    }
  }
}

void set_counting(State& state, Timer timer, UnitId unit, std::int32_t turns, bool closing) {
  timer.counts = unit;
  timer.turns_left = turns;
  set_timer(state, timer, Moment{.round = Timer::undated, .closing = closing});
}

}  // namespace

void set_timer(State& state, Timer timer, Moment due) {
  std::vector<Timer>& timers = due.round == 0 ? state.clock : state.calendar;
  timer.due = due;
  const auto place = timers.insert(std::ranges::upper_bound(timers, due, {}, &Timer::due), timer);
  state.work += timers.end() - place;
}

void set_timer(State& state, const Timer& timer, Duration after) {
  if (after.unit == Duration::Unit::millis)
    set_timer(state, timer, Moment{0, 0, false, state.now + after.count});
  if (after.unit == Duration::Unit::rounds)
    set_timer(state, timer, Moment{state.round + after.count});
  if (after.unit != Duration::Unit::turns) return;
  if (state.active && after.count > 0)
    return set_counting(state, timer, state.active, after.count, false);
  Moment due = present_moment(state, false);
  due.round += after.count;
  set_timer(state, timer, due);
}

void set_for_turn_end(const Rules& rules, State& state, Timer timer, UnitId unit) {
  if (rules.turns) return set_counting(state, timer, unit, 1, true);
  const TeamId team = state.units[unit].team;
  // A team with no phase goes by the round's End.
  const bool has_phase = rules.teams[team].control != Control::none;
  const auto phase =
      static_cast<std::int16_t>(1 + (has_phase ? team.index : std::ssize(rules.teams)));
  set_timer(state, timer, Moment{state.round + (phase > state.phase ? 0 : 1), phase, has_phase});
}

/// Turns come in any order of teams, so they all go by the phase of their round's Start.
Moment present_moment(const State& state, bool closing) {
  return {state.round, state.active ? std::int16_t{0} : state.phase, closing};
}

void count_turn(const Rules& rules, State& state, UnitId unit) {
  const auto takes_no_turns = [&](UnitId id) {
    return !state.units[id].alive || rules.teams[state.units[id].team].control == Control::none;
  };
  std::vector<Timer> due;
  state.work += std::ssize(state.calendar);
  for (Timer& timer : state.calendar)
    if (timer.counts && (unit ? timer.counts == unit : takes_no_turns(timer.counts)) &&
        --timer.turns_left == 0)
      due.push_back(timer);
  std::erase_if(state.calendar,
                [](const Timer& timer) { return timer.counts && timer.turns_left == 0; });
  for (Timer timer : due) {
    timer.counts = {};
    set_timer(state, timer, present_moment(state, unit && timer.due.closing));
  }
}

int turns_until(const State& state, const Timer& timer) {
  return std::max(1, timer.counts ? timer.turns_left : timer.due.round - state.round);
}

const Timer* find_timer(const State& state, const Timer& like) {
  for (const auto* timers : {&state.clock, &state.calendar})
    if (const auto found = std::ranges::find_if(*timers, same_as(like)); found != timers->end())
      return &*found;
  return nullptr;
}

const Timer* find_timer(const State& state, CastId cast) {
  for (const Timer& timer : state.calendar)
    for (LaneId lane = timer.lane; lane; lane = state.lanes[lane].parent)
      if (state.lanes[lane].cast == cast) return &timer;
  return nullptr;
}

void cancel_timers(State& state, const Timer& like) { cancel_if(state, same_as(like)); }

void cancel_last_timer(State& state, const Timer& like) {
  for (auto* timers : {&state.clock, &state.calendar}) {
    const auto found = std::find_if(timers->rbegin(), timers->rend(), same_as(like));
    if (found != timers->rend()) timers->erase(std::next(found).base());
  }
}

void cancel_timers_of(State& state, UnitId unit) {
  cancel_if(state, [&](const Timer& timer) { return timer.unit == unit; });
}

bool is_rooted(const State& state, UnitId unit) {
  const auto roots = [&](const Timer& timer) {
    return timer.kind == Timer::Kind::root && timer.unit == unit;
  };
  return std::ranges::any_of(state.clock, roots) || std::ranges::any_of(state.calendar, roots);
}

void fire_first(const Rules& rules, State& state, std::vector<Timer>& timers) {
  const Timer timer = timers.front();
  state.work += std::ssize(timers);
  timers.erase(timers.begin());
  if (timer.kind == Timer::Kind::wake) {
    if (timer.due.round > 0) refresh_origins(rules, state, timer.lane);
    wake(state, timer.lane);
  } else if (timer.kind != Timer::Kind::root && !timer.team) {
    Scope scope{{}, timer.unit};
    scope.focus = timer.cell;
    scope.other = timer.aimed;
    const Step step = Step::of(Expire{timer.kind, timer.ability, timer.state}, scope);
    open_lane(state, {}, {step, Lane::Link::background, {}});
  }
}

bool Expire::operator()(Context& battle) const {
  const UnitId unit = battle.scope().target;
  if (kind == Timer::Kind::state) battle.exit(unit, state);
  if (kind == Timer::Kind::mark) battle.unmark(battle.scope().focus, state);
  if (kind == Timer::Kind::cooldown && unit && battle.unit(unit).is_living()) {
    battle.emit(events::AbilityReady{unit, ability});
    Occasion occasion = about(battle, Happening::ready, unit, {{}, ability});
    occasion.scope.other = battle.scope().other;
    announce(battle, occasion);
  }
  return true;
}

}  // namespace gridstep
