#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <queue>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "ai/evaluation/utility.hpp"
#include "ai/solver/puzzle.hpp"

namespace gridstep::ai {

/// One search through every position up to the end of some round. It takes the promising ones
/// first, but given the effort it leaves none out.
class Exploration {
 public:
  Exploration(Puzzle& puzzle, const Battle& root, int last_round);

  /// The commands of all teams that lead to a win, if it finds any.
  std::optional<std::vector<Command>> run(Effort budget);
  bool searched_out() const;
  /// Some line of play was still going at the end of the last round.
  bool outlasted() const { return outlasted_; }
  Effort effort() const;
  std::int64_t positions() const { return std::ssize(seen_); }

 private:
  /// Positions are not kept. Each is played again from the root when its turn comes.
  struct Node {
    std::int32_t parent;
    std::int32_t command;
    std::int16_t depth;
    bool expanded = false;
  };
  struct Entry {
    Value promise;
    std::int32_t node;
    bool operator<(const Entry& other) const {
      return promise != other.promise ? promise < other.promise : node > other.node;
    }
  };
  /// Each way of choosing what to try next gets an equal share of the effort.
  enum Way : std::uint8_t { best_first, novel_first, end_phase, ways };

  std::int32_t add_node(std::int32_t parent, const Command& command, int depth);
  std::vector<Command> line_to(std::int32_t node) const;
  void go_to(std::int32_t node);
  std::optional<Puzzle::Key> discover(const Battle& battle);
  void enqueue(std::int32_t node, const Battle& battle, const Puzzle::Key& key);
  std::optional<std::int32_t> expand(std::int32_t node);
  std::optional<std::int32_t> end_phase_at(std::int32_t node);

  Puzzle& puzzle_;
  const Battle& root_;
  int last_round_;
  RuleAnalysis analysis_;
  Sandbox sandbox_;
  Utility utility_;
  Battle here_;
  Battle next_;
  std::vector<Command> legal_;

  std::vector<Node> nodes_;
  std::vector<Command> commands_;  ///< Each different one once.
  std::unordered_map<std::uint64_t, std::int32_t> command_numbers_;
  std::unordered_multimap<std::uint64_t, std::uint64_t> seen_;
  std::unordered_set<std::uint64_t> ends_seen_;
  std::unordered_map<std::uint64_t, std::int32_t>
      family_sizes_;  ///< How many positions differ only in places.
  std::array<std::priority_queue<Entry>, ways> queues_;
  std::array<Effort, ways> spent_{};
  Effort* meter_ = spent_.data();
  bool outlasted_ = false;
};

}  // namespace gridstep::ai
