#pragma once

#include "gridstep/sim/query.hpp"

namespace gridstep {

// A timer is known by everything but when it is due, and `aimed`.
inline Timer wake_timer(LaneId lane) { return {{}, Timer::Kind::wake, lane}; }
inline Timer state_timer(UnitId unit, StateId state) {
  return {{}, Timer::Kind::state, {}, unit, {}, state};
}
inline Timer mark_timer(Cell cell, StateId state) {
  return {{}, Timer::Kind::mark, {}, {}, {}, state, cell};
}
inline Timer root_timer(UnitId unit, AbilityId ability) {
  return {{}, Timer::Kind::root, {}, unit, ability};
}
inline Timer cooldown_timer(Entity caster, AbilityId ability) {
  return {.kind = Timer::Kind::cooldown,
          .unit = caster.unit(),
          .ability = ability,
          .team = caster.team()};
}

/// It runs after any that are due at the same moment and were set before it.
void set_timer(State& state, Timer timer, Moment due);
void set_timer(State& state, const Timer& timer, Duration after);
/// It is due at the end of the next phase or turn that the unit begins.
void set_for_turn_end(const Rules& rules, State& state, Timer timer, UnitId unit);
/// Under `<turns>`: counts one turn on the timers that count that unit's, or with no unit, on those
/// whose unit takes no more turns.
void count_turn(const Rules& rules, State& state, UnitId unit);
/// The timers up to this are due now.
Moment present_moment(const State& state, bool closing);
/// Rounds or turns until it is due: at least 1.
int turns_until(const State& state, const Timer& timer);

/// The soonest such timer.
const Timer* find_timer(const State& state, const Timer& like);
/// The soonest in the calendar that a cast waits for.
const Timer* find_timer(const State& state, CastId cast);
void cancel_timers(State& state, const Timer& like);
void cancel_last_timer(State& state, const Timer& like);
void cancel_timers_of(State& state, UnitId unit);
bool is_rooted(const State& state, UnitId unit);

/// Takes the first timer from the clock or the calendar, and readies a lane to carry it out.
void fire_first(const Rules& rules, State& state, std::vector<Timer>& timers);

/// Ends a state, a mark or a cooldown whose time is up.
struct Expire {
  static constexpr std::string_view name = "expire";
  Timer::Kind kind{};
  AbilityId ability;
  StateId state;

  bool operator()(Context& battle) const;
  bool is_sound(const StepSite& site) const {
    return site.mid_command && (kind == Timer::Kind::cooldown ? ability && site.step.scope.target
                                                              : static_cast<bool>(state));
  }
  void fields(auto& visit) {
    visit("kind", kind), visit("ability", ability), visit("state", state);
  }
};

}  // namespace gridstep
