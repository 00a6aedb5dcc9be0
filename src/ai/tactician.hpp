#pragma once

#include <memory>
#include <optional>
#include <span>

#include "ai/approach.hpp"
#include "ai/plan.hpp"

namespace gridstep::ai {

/// The tools with which one team's phase is thought through.
struct Staff {
  Staff(const Battle& battle, const Briefing& briefing)
      : judge(battle, battle.query().active_team()),
        approach(judge, reach, briefing),
        scout(judge, reach, approach, briefing),
        plan(judge, scout, briefing) {}

  Judge judge;
  Reach reach;
  Approach approach;
  Scout scout;
  Plan plan;
};

/// Leads tacticians and guards: first into their slots, and then the rest toward the enemy.
class Tactician final : public BriefedPlayer {
 public:
  std::optional<Command> next(const Battle& battle, std::span<const UnitId> units) override;

 private:
  std::optional<Command> decide(std::span<const UnitId> units);
  std::optional<Command> fight();
  Role* next_to_act(Role*& blocked);
  std::optional<Command> act(Role& role);
  std::optional<Command> walk(Role& role);
  std::optional<Command> step_aside(Role& role);
  std::optional<Command> march();

  std::unique_ptr<Staff> staff_;
  UnitId actor_;          ///< Who gave the last command of the plan.
  Cell scene_ = nowhere;  ///< Where that was felt, unless it was a walk to a slot.
  std::optional<std::vector<UnitId>> marchers_;  ///< The last is the next.
  UnitId leaper_;  ///< It has marched, and may yet go further by an ability.
};

}  // namespace gridstep::ai
