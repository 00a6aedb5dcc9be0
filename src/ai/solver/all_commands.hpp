#pragma once

#include <vector>

#include "ai/solver/puzzle.hpp"

namespace gridstep::ai {

/// Lists the commands that the solver must try. The rules' own list has one way to each cell and
/// one length of hold, and a script can give others, so this adds those that could come out
/// differently.
class AllCommands {
 public:
  explicit AllCommands(Puzzle& puzzle, const Battle& battle);

  /// Every command but `end`. `last` is the one that led here. The list lasts until the next call.
  const std::vector<Command>& in(const Battle& battle, const Command& last);
  /// No list so far has had to leave anything out.
  bool complete() const { return complete_; }

 private:
  void add_holds(const Battle& battle, Command use);
  void add_walks(const Battle& battle, UnitId unit);
  void extend_walk(const Query& battle, Command& walk, bool only_over_friends);
  bool is_plain_step(const Battle& battle, const Command& move);
  /// The times at which something waits on the clock while a command runs. Nothing if it is
  /// refused.
  std::optional<std::vector<Millis>> clock_times(const Battle& battle, const Command& command);

  Puzzle& puzzle_;
  int most_links_;
  Battle probe_;
  std::vector<Command> found_;
  int walks_left_ = 0;
  bool complete_ = true;
};

}  // namespace gridstep::ai
