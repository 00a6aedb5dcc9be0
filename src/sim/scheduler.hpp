#pragma once

#include "gridstep/sim/context.hpp"

namespace gridstep {

/// Thrown by a `<hold>` whose button was let go too soon. It voids the command.
struct LetGoEarly {};

/// Nothing refuses an `end` or an answer once it is taken: a fault then drops only its cast.
inline bool may_be_voided(const Command& command) {
  return command.verb != Command::Verb::end && command.verb != Command::Verb::choose;
}

/// Decides which lane runs next. Real-time and headless play both go through `step`, so neither
/// frame rate nor skipping can change a result.
///
/// It is a cooperative scheduler over a discrete-event clock. The ready lanes form a stack, whose
/// top runs until it ends, waits or starts other lanes. When none is ready, the clock jumps to the
/// soonest timer. Timers that are due at the same moment fire in the order in which they were set.
class Scheduler {
 public:
  Scheduler(const Rules& rules, State& state, const Watch& watch, Scratch& scratch)
      : battle_(rules, state, watch, scratch), state_(state) {}

  /// Inserts the steps of a command that has passed its check. `path` is a move's.
  void give(const Command& command, const Path& path);
  /// Runs one step that is due by `horizon`, and says whether there was one.
  bool step(Millis horizon);
  bool cued() const { return battle_.cued_; }

 private:
  void reset_scratch(const Command& command);
  bool wake_next(Millis horizon);
  void run(LaneId id, Millis horizon);
  void open_forks(LaneId parent);
  /// Says whether the lane must leave the ready ones.
  bool put_to_sleep(LaneId id);
  void drop(const Fault& fault);

  Context battle_;
  State& state_;
};

}  // namespace gridstep
