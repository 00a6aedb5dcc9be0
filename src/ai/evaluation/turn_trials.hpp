#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "ai/evaluation/appraiser.hpp"
#include "ai/evaluation/turn.hpp"

namespace gridstep::ai {

/// Gives a turn's commands on a trial. The questions that they leave open get the answers that are
/// best at a glance for whoever is asked. Says whether the commands were taken.
bool play_turn(Appraiser& appraiser, Trial& trial, std::span<const Command> commands);

/// Tries turns in one position, with nobody else acting: what they do at once, and what comes of
/// them as the rounds pass. That is how poison, income and slow work count without a rule for each.
class TurnTrials {
 public:
  /// What comes of waiting, as against doing so from the position itself.
  struct Aftermath {
    Value soon = 0;  ///< To the units, within a round.
    Value later = 0;
    Value avoidable = 0;  ///< The part of those that befalls foes who can walk.
  };

  /// `samples` is the number of times that a turn with dice is tried.
  TurnTrials(Appraiser& appraiser, const Battle& position, int samples);

  /// Fills in all but the turn's `place`, or says that it is refused or does nothing. `from` is the
  /// position, or that with the actor put somewhere else.
  bool weigh(const Battle& from, Entity actor, Turn& turn);
  /// One way in which the last turn came out.
  const Battle& outcome() const { return trial_.battle(); }
  /// Whether the last turn's aftermath was tried, with the actor where it ended.
  bool has_waited() const { return has_waited_; }
  Aftermath wait(const Battle& after, int rounds);

  /// If set, it says what a battle is worth for the ways that are open in it.
  std::function<Value(const Battle&)> openings;

 private:
  Value gain_of(const Battle& after, Value worth_before);
  Value prospects(const Battle& battle);
  Value persist(const Command& use, int& percent);
  Aftermath pass_rounds(int rounds, int percent);

  Appraiser& appraiser_;
  const Battle& position_;
  int samples_;
  Trial trial_;
  Trial ahead_;
  bool has_waited_ = false;
  std::optional<Value> worth_;
  std::optional<Trial> quiet_;
  std::vector<Aftermath> quiet_rounds_;  ///< What each round brings if nothing is done.
};

}  // namespace gridstep::ai
