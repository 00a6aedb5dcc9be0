#pragma once

#include <cstdint>
#include <string>

#include "gridstep/sim/battle.hpp"

namespace gridstep {

/// Counts work in steps of about the same size. Thinking is bounded by this, never by the clock.
using Effort = std::int64_t;

/// The effort of copying a battle and running a simple command on the copy.
Effort trial_effort(const State& state);

/// A trial that passes this is taken to have run away. It is about a tenth of a second, and enough
/// for an ability to look at each cell of the largest map dozens of times.
constexpr std::int64_t most_trial_work = 20'000'000;

/// Adds up the work of some thinking, and notices rules that run away.
struct WorkMeter {
  Effort effort = 0;
  int runaways = 0;
  std::int64_t wasted = 0;  ///< The work of those.
  std::string cause;        ///< The first runaway's fault, with its file and line.

  /// Counts the command that was just given.
  void count(const Battle& battle, const Verdict& verdict);
  void add(const WorkMeter& other);
  /// What has been added to an earlier copy of this.
  WorkMeter since(const WorkMeter& earlier) const;
  /// The rules have run away so often, or for so long, that a long run should stop.
  bool hopeless() const;
};

}  // namespace gridstep
