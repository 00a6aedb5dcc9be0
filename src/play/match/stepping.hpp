#pragma once

#include "gridstep/sim/battle.hpp"

namespace gridstep {

/// Settles a battle one step at a time, for a watcher who must look between steps. `on_wait(time)`
/// is called before any time passes, and `after_step()` after each step; if that says false, the
/// rest runs unwatched.
void settle_in_steps(Battle& battle, const Watch& watch, const auto& on_wait,
                     const auto& after_step) {
  for (Millis horizon = battle.state().now; !battle.settled();) {
    if (battle.step(watch, horizon)) {
      if (!after_step()) break;
    } else if (battle.state().clock.empty()) {
      break;
    } else {
      const Millis due = battle.state().clock.front().due.time;
      on_wait(due - horizon);
      horizon = due;
    }
  }
  battle.settle();
}

}  // namespace gridstep
