#pragma once

#include "gridstep/sim/battle.hpp"

// The life of lanes, and of the casts that they keep alive.
namespace gridstep {

/// Makes a lane that runs next.
void open_lane(State& state, LaneId parent, const Scratch::Fork& fork);
/// Frees a lane that has run out of steps.
void close_lane(State& state, LaneId id);
void wake(State& state, LaneId id);
/// A trigger stops holding up its cause when it first waits on turns.
void release_trigger_above(State& state, LaneId sleeper);

/// Drops a lane's steps, and those of the lanes of its cast that wait for it.
void abandon(State& state, LaneId id);
/// An interrupted pick runs only until it would wait, be it for a cast that it has started.
void abandon_picks_above(State& state, LaneId waiter);
/// Stops an interrupted cast's lanes, but for picks under way, projectiles and backgrounds.
void cut_lanes(State& state, CastId cast);

CastId open_cast(State& state, CastId cause);

/// The cell from which a cast's direction was given.
inline Cell outlet_of(Footprint own, int outlet) {
  return own.clamp(own.anchor + Cell(outlet % own.size.columns, outlet / own.size.columns));
}

/// Makes the origin the cell of `self` that is nearest to the focus. The heading follows, unless it
/// is fixed.
inline void move_origin(const Query& battle, Scope& scope) {
  const Grid& grid = battle.rules().grid;
  scope.origin = grid.nearest(battle.footprint(scope.self), scope.focus).first;
  if (!scope.fixed_heading && scope.focus != nowhere)
    scope.heading = grid.heading(scope.origin, scope.focus);
}

}  // namespace gridstep
