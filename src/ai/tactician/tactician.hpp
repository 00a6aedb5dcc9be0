#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "ai/tactician/goal_pursuit.hpp"
#include "ai/tactician/slot_plan.hpp"
#include "ai/tactician/team_uses.hpp"

namespace gridstep::ai {

/// The tools with which one team's phase is thought through.
struct PlanningTools {
  PlanningTools(const Battle& battle, PhaseNotes& notes)
      : evaluator(battle, battle.query().deciding_team(), notes.work),
        threats(evaluator),
        approach(evaluator, routes, threats, notes),
        rater(evaluator, routes, threats, notes),
        plan(evaluator, rater, notes),
        pursuit(evaluator, approach, notes) {}

  Evaluator evaluator;
  Routes routes;
  ThreatMap threats;
  Approach approach;
  OptionRater rater;
  SlotPlan plan;
  GoalPursuit pursuit;
};

/// Leads tacticians and guards: first those that have a goal to reach, then those that can get into
/// a slot, and then the rest toward the enemy.
class Tactician final : public BuiltInPlayer {
 public:
  Thought think(const Battle& battle, std::span<const UnitId> units) override;
  Thought lead_team(const Battle& battle) override { return best_team_use(battle, *notes_); }

 private:
  /// In order, though something new can send it back to fighting.
  enum class Activity : std::uint8_t {
    scouting_goals,
    fighting,
    approaching,
    finishing,
    facing,
    done
  };

  std::optional<Command> deploy();
  Sliced<Command> answer();
  void notice_enemies(std::span<const UnitId> units);
  Thought go_on(std::span<const UnitId> units);
  Thought carry_on(std::span<const UnitId> units);
  void take_up_what_was_put_off();
  Thought follow_last_command();
  Thought fight();
  UnitPlan* next_to_act(UnitPlan*& blocked);
  Thought act(UnitPlan& role);
  Thought walk(UnitPlan& role);
  Thought step_aside(UnitPlan& role);
  Sliced<> line_up_approachers();
  Thought approach_next();
  void fight_again();

  std::unique_ptr<PlanningTools> tools_;
  UnitId actor_;          ///< Who gave the last command of the plan.
  Cell scene_ = nowhere;  ///< Where that was felt, unless it was a walk to a slot.
  Activity activity_{};
  int answers_ = 0;  ///< In a row.
  int line_ups_ = 0;
  Table<UnitId, char> seen_enemies_;
  std::optional<std::vector<Command>> deployments_;
  std::vector<UnitId> approachers_;  ///< The last is the next.
  UnitId leaper_;                    ///< It has walked, and may yet go further by an ability.
};

}  // namespace gridstep::ai
