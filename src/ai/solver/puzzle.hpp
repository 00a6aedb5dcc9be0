#pragma once

#include <cstdint>
#include <vector>

#include "ai/evaluation/hold_lengths.hpp"
#include "ai/evaluation/sandbox.hpp"

namespace gridstep::ai {

/// A battle as the solver sees it: a game for one, in which all other sides are part of the rules.
class Puzzle {
 public:
  explicit Puzzle(const Rules& rules);

  TeamId team() const { return team_; }
  bool is_won(const Battle& battle) const { return battle.state().outcome == victory_; }
  /// The solver chooses the commands of this phase.
  bool has_say(const Battle& battle) const;
  /// Has the computer play until the solver has a say, and adds its commands to `given`.
  Effort answer(Battle& battle, int last_round, std::vector<Command>& given) const;

  /// Replaces `found` with every command but `end`, with each recipe and each hold that matters.
  void list(const Battle& battle, std::vector<Command>& found);
  /// No list so far has had to leave anything out.
  bool listed_all() const { return listed_all_; }
  /// Two moves in a row by one unit can do nothing that one move cannot.
  bool moves_merge() const;

  /// Tells positions apart, quickly. Where nothing reads `moves_left`, it leaves out the moves that
  /// the team has spent, and gives those of its first units a byte each.
  struct Key {
    std::uint64_t position = 0;
    std::uint64_t moves_spent = 0;
    std::uint64_t at_end = 0;  ///< The same wherever `end` leads to the same place.
  };
  Key key(const Battle& battle) const;

 private:
  std::uint64_t key_of_rest(const Battle& battle) const;

  const Rules& rules_;
  TeamId team_;
  Outcome victory_;
  bool reads_spending_;
  int most_links_;
  Table<AbilityId, HoldLengths> holds_;
  bool listed_all_ = true;
};

}  // namespace gridstep::ai
