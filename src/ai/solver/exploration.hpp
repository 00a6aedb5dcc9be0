#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <queue>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "ai/evaluation/utility.hpp"
#include "ai/solver/all_commands.hpp"

namespace gridstep::ai {

/// One best-first search through every position up to the end of some round, with a transposition
/// table. Three queues take turns: the best positions, the most novel, and those in which to end
/// the phase. Given the effort it leaves none out, so that running dry proves that there is no win.
class Exploration {
 public:
  Exploration(Puzzle& puzzle, const Battle& root, int last_round);

  /// The commands of all teams that lead to a win, if it finds any within so much effort.
  std::optional<std::vector<Command>> run(Effort allowance);
  /// Nothing is left to try.
  bool searched_out() const;
  /// And nothing was passed over, so that there is no win.
  bool proves_no_win() const;
  /// Some line of play was still going at the end of the last round.
  bool outlasted() const { return outlasted_; }
  std::int64_t positions() const { return std::ssize(seen_); }

 private:
  /// Positions are not kept. Each is played again from the root when its turn comes.
  struct Position {
    std::int32_t parent = -1;
    std::int32_t command = 0;
    std::int32_t depth = 0;
    bool expanded = false;
  };
  struct Waiting {
    Value promise;
    std::int32_t position;
    bool operator<(const Waiting& other) const {
      return promise != other.promise ? promise < other.promise : position > other.position;
    }
  };
  /// Each way of choosing what to try next gets an equal share of the effort.
  enum Strategy : std::uint8_t { best_first, novel_first, end_phase, strategies };

  std::int32_t add_position(std::int32_t parent, const Command& command);
  std::vector<Command> line_to(std::int32_t position) const;
  std::optional<Puzzle::Key> discover(const Battle& battle);
  void enqueue(std::int32_t position, const Battle& battle, const Puzzle::Key& key);
  std::optional<std::int32_t> expand(std::int32_t position);
  std::optional<std::int32_t> follow(std::int32_t position, const Command& command);

  Puzzle& puzzle_;
  const Battle& root_;
  int last_round_;
  AllCommands all_commands_;
  Meter unused_meter_;
  Utility utility_;
  Battle here_;
  Battle next_;
  std::vector<Command> given_;

  std::vector<Position> positions_;
  std::vector<Command> commands_;  ///< Each different one once.
  std::unordered_multimap<std::uint64_t, std::int32_t> command_numbers_;
  std::unordered_multimap<std::uint64_t, std::uint64_t> seen_;
  std::unordered_set<std::uint64_t> ends_seen_;
  /// How many positions differ only in where the solver's units have walked.
  std::unordered_map<std::uint64_t, std::int32_t> family_sizes_;
  std::array<std::priority_queue<Waiting>, strategies> queues_;
  std::array<Effort, strategies> spent_{};
  bool outlasted_ = false;
  bool cut_short_ = false;
};

}  // namespace gridstep::ai
