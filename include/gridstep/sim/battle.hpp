#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "gridstep/sim/query.hpp"

namespace gridstep {

struct Event;

/// How a battle is watched while it runs. Only `dice` and `most_work` can change a result.
struct Watch {
  std::vector<Event>* events = nullptr;  ///< Appended to.
  Roller* dice = nullptr;                ///< Rolls in place of the battle's own.
  bool reasons = true;                   ///< Fill in `Event::why`.
  bool steps = false;                    ///< Send `StepRan`.
  bool stop_at_cues = false;  ///< `advance_to` returns straight after a `<say>` or `<camera>`.
  /// For a trial: a limit on `State::work` that is lower than the rules', past which it runs away.
  std::int64_t most_work = std::numeric_limits<std::int64_t>::max();
};

/// Rules and a state. To look ahead or to go back, copy it: assigning over an earlier copy of the
/// same battle allocates nothing. It has no history and no computer players; `Game` adds those.
class Battle {
 public:
  /// A battle in which nothing has run yet, not even `battle-start`.
  explicit Battle(std::shared_ptr<const Rules> rules, std::optional<std::uint64_t> seed = {});
  /// The state is trusted to be a sound one of these rules.
  Battle(std::shared_ptr<const Rules> rules, State state);

  const Rules& rules() const { return *rules_; }
  const std::shared_ptr<const Rules>& shared_rules() const { return rules_; }
  const State& state() const { return state_; }
  Query query() const { return {*rules_, state_}; }
  std::uint64_t hash() const { return gridstep::hash(*rules_, state_); }

  bool over() const { return state_.outcome != Outcome::playing; }
  /// It waits for a command or an answer, or is over.
  bool settled() const {
    return state_.question || state_.lanes[State::main_lane].waits == Lane::Waits::command;
  }
  /// What dropped a trigger or a cast since the last command was given.
  const Diagnostics& faults() const { return scratch_.faults; }
  /// One of those passed a limit on effects, lanes or work, and so may well do it again.
  bool ran_away() const { return scratch_.ran_away; }
  /// The last command ended a phase or a turn: it was `end`, or something in it did as `end` does.
  bool ended_turn() const { return scratch_.ended_turn; }
  /// The battle with no seed, and with only what a team's side knows. Its ids are still this
  /// battle's, so a player is given an `Observation` instead.
  Battle as_known_to(TeamId team) const;

  /// Checks a command and runs it until the battle settles. A refusal changes nothing.
  Verdict apply(const Command& command, const Watch& watch = {});
  /// The same for a copy that can be thrown away: it saves keeping the old state, and after a
  /// refusal the battle is fit only to be assigned over.
  Verdict apply_or_spoil(const Command& command, const Watch& watch = {});
  /// Takes or refuses a command just as `apply` would, but leaves it to be run in time.
  Verdict begin(const Command& command, const Watch& watch = {});

  /// The same for a copy that can be thrown away, with no trial run first.
  Verdict begin_or_spoil(const Command& command, const Watch& watch = {});
  /// Runs a command that was begun that way for one step. `ran` says whether there was one.
  Verdict step_or_spoil(bool& ran, const Watch& watch = {});
  /// Runs all that is due by that time, counted from when the last command was given.
  void advance_to(Millis time, const Watch& watch = {});
  /// Runs until it is settled.
  void settle(const Watch& watch = {});
  /// Runs one step, letting time pass up to `horizon` if it must. Says whether there was one.
  bool step(const Watch& watch = {}, Millis horizon = std::numeric_limits<Millis>::max());

 private:
  friend class BattleEditor;

  std::shared_ptr<const Rules> rules_;
  State state_;
  Scratch scratch_;
};

/// Chooses commands for some of a team's units. One is made afresh for each phase.
class ComputerPlayer {
 public:
  virtual ~ComputerPlayer() = default;
  /// The next command for one of `units`, which are alive; or nothing when they are done.
  /// It must depend on the state alone, and not on `State::dice`.
  virtual std::optional<Command> next(const Battle& battle, std::span<const UnitId> units) = 0;
};

}  // namespace gridstep
