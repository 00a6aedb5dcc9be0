#include "sim/scheduler.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "core/limits.hpp"
#include "sim/board/walking.hpp"
#include "sim/casts.hpp"
#include "sim/lanes.hpp"
#include "sim/muster.hpp"
#include "sim/questions.hpp"
#include "sim/timers.hpp"

namespace gridstep {
namespace {

using Verb = Command::Verb;

bool survives_interrupt(const Step& step) {
  return step.kind->follows_through || step.scope.pick >= 0;
}

/// The casts with a lane that is running or will run without another turn passing.
std::vector<bool> active_casts(const State& state) {
  std::vector<bool> active(state.casts.ids().count);
  for (const LaneId id : state.lanes.ids()) {
    const Lane& lane = state.lanes[id];
    if (!lane.live || (lane.waits != Lane::Waits::nothing && lane.waits != Lane::Waits::time))
      continue;
    for (LaneId up = id; up && state.lanes[up].cast; up = state.lanes[up].parent) {
      if (up != id && active[state.lanes[up].cast.index]) break;
      active[state.lanes[up].cast.index] = true;
    }
  }
  return active;
}

/// Casts that multiply would each wake, meet the limit and be dropped, thousands of times over.
void add_casts_like(const State& state, CastId culprit, std::vector<bool>& dropped) {
  const Cast& like = state.casts[culprit];
  for (const CastId id : state.casts.ids())
    if (state.casts.has(id) && state.casts[id].ability == like.ability &&
        state.casts[id].trigger == like.trigger)
      dropped[id.index] = true;
}

}  // namespace

bool Step::operator()(Context& battle) {
  battle.step_ = this;
  if (battle.watch_.steps)
    battle.emit(events::StepRan{battle.lane_, describe(battle.rules(), *this), battle.where()});
  return kind->run(payload, battle);
}

void Scheduler::reset_scratch(const Command& command) {
  Scratch& scratch = battle_.scratch_;
  scratch.faults.clear();
  scratch.forks.clear();
  scratch.ran_away = false;
  scratch.cells_shown = 0;
  scratch.ended_turn = command.verb == Verb::end;
  scratch.only_walking = command.verb == Verb::move;
  scratch.stages_passed = 0;
}

void Scheduler::give(const Command& command, const Path& path) {
  state_.now = 0;
  state_.effects_run = 0;
  state_.work = 0;

  state_.refusable = may_be_voided(command);
  for (const CastId cast : state_.casts.ids()) state_.casts[cast].began = CastFacts().began;
  reset_scratch(command);
  if (command.verb == Verb::choose) {
    battle_.lane_ = state_.question.lane;
    return give_answer(battle_, command);
  }
  battle_.scratch_.scoped_reasons.clear();
  wake(state_, State::main_lane);
  Step giving;
  giving.scope.self = command.unit;
  battle_.lane_ = State::main_lane;
  battle_.step_ = &giving;
  StepQueue<Step>& queue = battle_.lane().queue;
  const std::size_t place = queue.size();
  switch (command.verb) {
    case Verb::end: return queue.pop_front();
    case Verb::move: start_walk(battle_, command.unit, path, true); break;
    case Verb::use: start_cast(battle_, command, CastOrigin::command); break;
    case Verb::cancel: interrupt_casts(battle_, command.unit, &Ability::cancellable); break;
    case Verb::enter: battle_.enter(command.unit, command.state); break;
    case Verb::exit: battle_.exit(command.unit, command.state); break;
    case Verb::face:
      battle_.turn(command.unit, battle_.rules().grid.heading_between(
                                     battle_.footprint(command.unit), command.cell));
      break;
    case Verb::deploy:
    case Verb::bench: redeploy(battle_, command); break;
    case Verb::choose: break;
  }
  std::reverse(queue.begin(), queue.end() - place);
  open_forks(State::main_lane);
}

bool Scheduler::step(Millis horizon) {
  if (state_.question) return false;
  while (!state_.ready.empty() || wake_next(horizon)) {
    const LaneId id = state_.ready.back();
    Lane& lane = state_.lanes[id];
    if (lane.cut == Lane::Cut::now) lane.queue.clear();
    if (lane.children > 0) {
      lane.waits = Lane::Waits::children;
      state_.ready.pop_back();
    } else if (lane.queue.empty()) {
      state_.ready.pop_back();
      close_lane(state_, id);
      battle_.lane_ = id;
      battle_.drop_scoped_reasons(0);
    } else if (lane.cut == Lane::Cut::after_pick && !survives_interrupt(lane.queue.front())) {
      lane.queue.pop_front();
    } else {
      run(id, horizon);
      return true;
    }
  }
  return false;
}

bool Scheduler::wake_next(Millis horizon) {
  while (state_.ready.empty() && !state_.clock.empty()) {
    if (state_.clock.front().due.time > horizon) return false;
    state_.now = state_.clock.front().due.time;
    fire_first(battle_.rules(), state_, state_.clock);
  }
  if (state_.ready.empty() && state_.lanes[State::main_lane].waits == Lane::Waits::quiet)
    wake(state_, State::main_lane);
  return !state_.ready.empty();
}

void Scheduler::run(LaneId id, Millis horizon) {
  const std::size_t place = state_.ready.size() - 1;
  battle_.lane_ = id;
  battle_.horizon_ = horizon;
  battle_.sleep_millis_ = -1;
  battle_.sleep_turns_ = {};
  battle_.gathered_.clear();
  const NodeId node = state_.lanes[id].queue.front().node;
  try {
    state_.lanes[id].queue.update(battle_);
    battle_.step_ = nullptr;
    if (!battle_.scratch_.forks.empty() &&
        std::ssize(battle_.scratch_.forks) + state_.lanes.count() > limits::lanes)
      throw Fault{
          {}, fmt::format("over the limit of {} things happening at once", limits::lanes), true};
  } catch (Fault& fault) {
    battle_.step_ = nullptr;
    if (fault.where.line == 0 && node) fault.where = battle_.rules().nodes[node].where;
    return drop(fault);
  }
  state_.answer.reset();
  if (put_to_sleep(id)) {
    state_.ready.erase(state_.ready.begin() + place);
    if (battle_.sleep_turns_.count > 0) release_trigger_above(state_, id);
  }
  if (!battle_.scratch_.forks.empty()) open_forks(id);
  if (std::exchange(battle_.fires_timer_, false))
    fire_first(battle_.rules(), state_, state_.calendar);
  if (state_.lanes[id].waits == Lane::Waits::command) state_.lanes.shrink(), state_.casts.shrink();
}

void Scheduler::open_forks(LaneId parent) {
  std::vector<Scratch::Fork>& forks = battle_.scratch_.forks;
  const std::size_t first = state_.ready.size();
  for (const Scratch::Fork& fork : forks) {
    open_lane(state_, parent, fork);
    if (fork.link == Lane::Link::projectile) abandon_picks_above(state_, state_.ready.back());
  }
  std::reverse(state_.ready.begin() + first, state_.ready.end());
  forks.clear();
}

bool Scheduler::put_to_sleep(LaneId id) {
  Lane& lane = state_.lanes[id];
  const Millis sleep = battle_.sleep_millis_, until = state_.now + sleep;
  if (sleep < 0 && battle_.sleep_turns_.count == 0) return lane.waits != Lane::Waits::nothing;
  abandon_picks_above(state_, id);
  if (lane.cut != Lane::Cut::no) {
    abandon(state_, id);
    return false;
  }
  if (battle_.sleep_turns_.count > 0) {
    lane.waits = Lane::Waits::turns;
    set_timer(state_, wake_timer(id), battle_.sleep_turns_);
    return true;
  }
  if (battle_.try_to_pass(sleep)) return false;
  lane.waits = Lane::Waits::time;
  set_timer(state_, wake_timer(id), Moment{0, 0, false, until});
  return true;
}

/// Past the budget, dropping only the innermost cast would let those that caused it go on for ever.
void Scheduler::drop(const Fault& fault) {
  const bool ran_away_before = battle_.scratch_.ran_away;
  state_.answer.reset();
  battle_.report(fault);
  open_forks(battle_.lane_);
  const bool runaway = fault.runaway;
  std::vector<bool> dropped =
      runaway ? active_casts(state_) : std::vector<bool>(state_.casts.ids().count);
  if (battle_.lane().cast) dropped[battle_.lane().cast.index] = true;
  if (runaway && ran_away_before && battle_.lane().cast)
    add_casts_like(state_, battle_.lane().cast, dropped);
  if (runaway) state_.effects_run = 0;
  // Dropping must not run away in its turn.
  const std::int64_t most_work =
      std::exchange(battle_.most_work_, std::numeric_limits<std::int64_t>::max());
  for (const CastId cast : state_.casts.ids())
    if (dropped[cast.index]) drop_cast(battle_, cast);
  const auto is_dropped = [&](LaneId id) {
    return state_.lanes.has(id) && state_.lanes[id].cast && dropped[state_.lanes[id].cast.index];
  };
  // All at once, or each of thousands of sleepers would look through the others' timers.
  std::erase_if(state_.calendar, [&](const Timer& timer) {
    return timer.kind == Timer::Kind::wake && is_dropped(timer.lane);
  });
  for (const LaneId id : state_.lanes.ids())
    if (is_dropped(id)) abandon(state_, id);
  battle_.most_work_ = most_work;
  // What is left of the command gets a little more, so that one runaway costs no other its turn.
  constexpr std::int64_t shares = 16;
  if (runaway) state_.work = std::min(state_.work, most_work - most_work / shares);
}

}  // namespace gridstep
