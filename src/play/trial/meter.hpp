#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "gridstep/sim/battle.hpp"

namespace gridstep {

/// The unit in which looking ahead is counted: about one effect's run, or a microsecond or two.
/// Thought is bounded by this and never by the clock, so that every machine gives the same answer.
using Effort = std::int64_t;

/// A tick is a part of that, for work as small as evaluating one expression.
constexpr std::int64_t ticks_per_effort = 12;

/// The effort of copying a battle and running a simple command on the copy.
Effort trial_effort(const State& state);

/// A trial that passes this much of `State::work` is taken to have run away. It is about a tenth of
/// a second, and enough for an ability to look at each cell of the largest map dozens of times.
constexpr std::int64_t most_trial_work = 20'000'000;

/// Adds up the effort of some looking ahead, and notices rules that run away.
struct Meter {
  Effort limit = Effort{1} << 48;
  Effort effort = 0;
  std::int64_t ticks = 0;  ///< Those that do not yet make up a unit of effort.
  int runaways = 0;
  std::int64_t wasted = 0;  ///< The `State::work` of the runaways.
  std::string cause;        ///< The first runaway's fault, with its file and line.
  Effort lapped = 0;        ///< The part of `effort` that `lap` is not to give.

  /// The limit is reached, or the rules have run away.
  bool spent() const { return effort >= limit || runaways > 0; }
  Effort left() const { return limit - effort; }
  /// The effort since this was last called.
  Effort lap() { return effort - std::exchange(lapped, effort); }
  std::int64_t ticks_left() const { return left() * ticks_per_effort - ticks; }
  /// What one command may add to `State::work`, for `Watch::most_work`.
  std::int64_t most_work() const;

  void spend_ticks(std::int64_t count) {
    effort += (ticks + count) / ticks_per_effort;
    ticks = (ticks + count) % ticks_per_effort;
  }
  /// Counts work whose result was remembered. It took no time, and so is left out of the lap.
  void count_as_done(Effort spared) { effort += spared, lapped += spared; }
  /// Counts the command that was just given.
  void count(const Battle& battle, const Verdict& verdict);
  /// These count part of a command, a copy of a state and a hash of one.
  void count_steps(std::int64_t steps, std::int64_t rules_work);
  void count_copy(const State& state);
  void count_hash(const State& state);

  void add(const Meter& other);
  /// What has been added to an earlier copy of this.
  Meter since(const Meter& earlier) const;
  /// The rules have run away so often, or for so long, that a long run should stop.
  bool hopeless() const;
};

}  // namespace gridstep
