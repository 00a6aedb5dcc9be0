#include "sim/lanes.hpp"

#include "sim/timers.hpp"

namespace gridstep {
namespace {

void leave_parent(State& state, Lane& lane) {
  const LaneId id = std::exchange(lane.parent, {});
  if (!id) return;
  Lane& parent = state.lanes[id];
  if (--parent.children == 0 && parent.waits == Lane::Waits::children) wake(state, id);
}

void release_cast(State& state, CastId id) {
  for (; id && --state.casts[id].holders == 0; id = state.casts[id].cause) state.casts.release(id);
}

bool is_asleep(const Lane& lane) {
  return lane.waits == Lane::Waits::time || lane.waits == Lane::Waits::turns;
}

}  // namespace

void open_lane(State& state, LaneId parent, const Scratch::Fork& fork) {
  const LaneId id = state.lanes.acquire();
  Lane& lane = state.lanes[id];
  lane.link = fork.link;
  lane.cast = fork.cast;
  lane.queue.push_front(fork.first);
  if (fork.cast) ++state.casts[fork.cast].holders;
  if (parent && state.lanes[parent].cast == fork.cast) {
    lane.outlasts = state.lanes[parent].outlasts || fork.link != Lane::Link::joined;
    if (!lane.outlasts) lane.cut = state.lanes[parent].cut;
  }
  if (fork.link != Lane::Link::background) {
    lane.parent = parent;
    ++state.lanes[parent].children;
  }
  state.ready.push_back(id);
}

void close_lane(State& state, LaneId id) {
  leave_parent(state, state.lanes[id]);
  release_cast(state, state.lanes[id].cast);
  state.lanes.release(id);
}

void wake(State& state, LaneId id) {
  state.lanes[id].waits = Lane::Waits::nothing;
  state.ready.push_back(id);
}

void release_trigger_above(State& state, LaneId sleeper) {
  for (LaneId id = sleeper; id; id = state.lanes[id].parent) {
    if (state.lanes[id].link != Lane::Link::trigger) continue;
    // The trigger's other lanes are on top of the ready ones, and still come first.
    const std::size_t before = state.ready.size();
    leave_parent(state, state.lanes[id]);
    std::rotate(state.ready.begin(), state.ready.begin() + before, state.ready.end());
    return;
  }
}

void abandon(State& state, LaneId id) {
  for (;;) {
    Lane& lane = state.lanes[id];
    lane.cut = Lane::Cut::now;
    if (is_asleep(lane)) {
      cancel_timers(state, wake_timer(id));
      wake(state, id);
    }
    if (lane.link != Lane::Link::joined || !lane.parent ||
        state.lanes[lane.parent].cast != lane.cast)
      return;
    id = lane.parent;
  }
}

void abandon_picks_above(State& state, LaneId waiter) {
  for (LaneId id = waiter; state.lanes[id].parent && state.lanes[id].link != Lane::Link::trigger;) {
    id = state.lanes[id].parent;
    if (state.lanes[id].cut == Lane::Cut::after_pick) abandon(state, id);
  }
}

void cut_lanes(State& state, CastId cast) {
  state.work += 2 * static_cast<std::int64_t>(state.lanes.ids().count);
  for (const LaneId id : state.lanes.ids()) {
    Lane& lane = state.lanes[id];
    if (!lane.live || lane.cast != cast) continue;
    if (lane.link == Lane::Link::projectile && !state.lanes[lane.parent].outlasts)
      abandon(state, lane.parent);
    if (lane.outlasts || lane.cut == Lane::Cut::now) continue;
    lane.cut = Lane::Cut::after_pick;
    if (is_asleep(lane)) abandon(state, id);
  }
  for (const LaneId id : state.lanes.ids()) {
    const Lane& lane = state.lanes[id];
    if (lane.live &&
        (is_asleep(lane) || lane.cut == Lane::Cut::now || lane.link == Lane::Link::projectile))
      abandon_picks_above(state, id);
  }
}

CastId open_cast(State& state, CastId cause) {
  const CastId id = state.casts.acquire();
  state.casts[id].cause = cause;
  state.casts[id].began = state.now;
  if (cause) ++state.casts[cause].holders;
  return id;
}

}  // namespace gridstep
