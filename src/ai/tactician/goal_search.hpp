#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <unordered_set>
#include <vector>

#include "ai/evaluation/evaluator.hpp"
#include "play/trial/sliced.hpp"

namespace gridstep::ai {

/// Going to a cell, however far, and doing one thing there.
struct GoalStep {
  enum class Kind : std::uint8_t { stand, enter, wait, use };
  Kind kind{};
  Destination at;
  Command command;                ///< For `use`.
  std::optional<Command> answer;  ///< To the question that it leads to, if not the first.
};

struct GoalPlan {
  GoalStep first;
  int steps = 0;
  std::int64_t length = 0;  ///< In moves, with a turn's worth for each action.
  Value worth = 0;
  Battle after;
};

enum class Sought : std::uint8_t { own_ending, enemy_ending, wish, first_blow };

/// The things that a unit might do at the cells that it can reach, likeliest first. It changes the
/// battle to see what is legal, and changes it back.
Sliced<std::vector<GoalStep>> list_goal_steps(const Evaluator& evaluator, Battle& battle,
                                              UnitId unit, const std::vector<Destination>& reach,
                                              Sought sought);

/// Finds how one unit can come by something that no walk and blow will get it: it breaks the door,
/// freezes the moat, or fetches the key. Everybody else stands still, and a walk of any length is
/// one step. It is a search by novelty: it goes on only from steps that made some fact true for the
/// first time, so it needs no idea of which facts matter.
class GoalSearch {
 public:
  GoalSearch(Evaluator& evaluator, UnitId unit, Sought sought);
  Sliced<std::optional<GoalPlan>> find(const Battle& battle, Effort allowance);

 private:
  struct OpenStep {
    std::size_t parent = 0;
    GoalStep step;
    std::int64_t promise = 0;  ///< The lowest goes first.
  };

  Sliced<> expand(std::size_t number);
  std::vector<Destination> reach_in(const Battle& battle);
  void try_standing(GoalPlan& from, const std::vector<Destination>& reach);
  std::optional<std::int64_t> take(const Battle& battle, const GoalStep& step);
  bool give(const Command& command, const GoalStep& step);
  std::optional<std::int64_t> use(const Battle& battle, const GoalStep& step);
  GoalPlan extended(const GoalPlan& from, const GoalStep& step, std::int64_t length) const;
  void consider(const GoalPlan& from, const GoalStep& step, std::int64_t length, Value worth);
  bool note_facts(const Query& battle, const Query& before);
  Value measure(const Query& battle) const;
  bool has_time() const { return evaluator_.effort() < deadline_; }

  Evaluator& evaluator_;
  UnitId unit_;
  Sought sought_;
  Trial trial_;
  Effort deadline_ = 0;
  Value first_measure_ = 0;
  std::deque<GoalPlan> expanded_;
  std::vector<OpenStep> open_;
  std::unordered_set<std::uint64_t> facts_;
  std::vector<char> reached_;  ///< For each cell.
  std::optional<GoalPlan> best_;
  std::vector<Command> answers_;  ///< That the last step could have had.
};

}  // namespace gridstep::ai
