#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "ai/tactician/approach.hpp"
#include "ai/tactician/goal_search.hpp"

namespace gridstep::ai {

/// Says which units go after which goals, and gives their commands.
class GoalPursuit {
 public:
  GoalPursuit(Evaluator& evaluator, Approach& approach, const PhaseNotes& notes)
      : evaluator_(evaluator), approach_(approach), notes_(notes) {}

  /// Sends units for the team's endings, and into the way of the enemy's. They go before the fight.
  void begin_scouting(std::span<const UnitId> units);
  /// Makes one search toward that, and says whether there is more to do.
  Sliced<bool> scout();
  /// Finds something for a unit that has nobody to fight: a wish, or a way to the enemy.
  Sliced<bool> send_idle(UnitId unit);
  /// The next command of those that were sent.
  Thought next();

  /// The answer that the last command's question must get, if the plan has one.
  std::optional<Command> take_answer() { return std::exchange(answer_, {}); }

  /// Those that are where their goal needs them, or have come nearer, and must walk no other way.
  const std::vector<UnitId>& pinned() const { return pinned_; }
  /// Whether anything but a walk toward a goal has been done since this was last asked.
  bool take_changed() { return std::exchange(changed_, false); }

 private:
  struct Pursuit {
    UnitId unit;
    Sought sought{};
    std::optional<GoalStep> step;  ///< Nothing while it must be searched for anew.
    bool walked = false;
  };

  Sliced<std::optional<GoalPlan>> search(const Battle& battle, UnitId unit, Sought sought);
  void ask_about(std::vector<UnitId> units, Sought sought);
  void ask_about_enemies();
  Sliced<> send_for_own_ending();
  void send_against_enemy_ending();
  bool is_a_fight(UnitId unit, const GoalStep& step);
  Thought follow(Pursuit& pursuit);

  Evaluator& evaluator_;
  Approach& approach_;
  const PhaseNotes& notes_;
  Effort spent_ = 0;
  // For scouting.
  Sought scouted_{};
  std::vector<UnitId> free_;   ///< Those that have not been sent.
  std::vector<UnitId> asked_;  ///< Those still to be searched for; the last is the next.
  std::vector<std::pair<UnitId, GoalPlan>> plans_;
  // For following.
  std::optional<Command> answer_;
  std::vector<Pursuit> pursuits_;  ///< The last is the next.
  std::vector<UnitId> pinned_;
  std::map<UnitId, int> steps_taken_;
  bool changed_ = false;
};

}  // namespace gridstep::ai
