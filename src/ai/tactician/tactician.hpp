#pragma once

#include <memory>
#include <optional>
#include <span>

#include "ai/tactician/approach.hpp"
#include "ai/tactician/slot_plan.hpp"

namespace gridstep::ai {

/// The tools with which one team's phase is thought through.
struct PlanningTools {
  PlanningTools(const Battle& battle, const PhaseNotes& notes)
      : evaluator(battle, battle.query().active_team()),
        approach(evaluator, routes, notes),
        finder(evaluator, routes, approach, notes),
        plan(evaluator, finder, notes) {}

  Evaluator evaluator;
  Routes routes;
  Approach approach;
  OptionFinder finder;
  SlotPlan plan;
};

/// Leads tacticians and guards: first into their slots, and then the rest toward the enemy.
class Tactician final : public BuiltInPlayer {
 public:
  std::optional<Command> next(const Battle& battle, std::span<const UnitId> units) override;

 private:
  std::optional<Command> decide(std::span<const UnitId> units);
  std::optional<Command> fight();
  UnitPlan* next_to_act(UnitPlan*& blocked);
  std::optional<Command> act(UnitPlan& role);
  std::optional<Command> walk(UnitPlan& role);
  std::optional<Command> step_aside(UnitPlan& role);
  std::optional<Command> approach_next();

  std::unique_ptr<PlanningTools> tools_;
  UnitId actor_;          ///< Who gave the last command of the plan.
  Cell scene_ = nowhere;  ///< Where that was felt, unless it was a walk to a slot.
  std::optional<std::vector<UnitId>> approachers_;  ///< The last is the next.
  UnitId leaper_;  ///< It has marched, and may yet go further by an ability.
};

}  // namespace gridstep::ai
