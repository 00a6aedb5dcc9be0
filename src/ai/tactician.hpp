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
        plan(judge, reach, briefing),
        approach(judge, reach, briefing) {}

  Judge judge;
  Reach reach;
  Plan plan;
  Approach approach;
};

/// Leads tacticians and guards: first into their slots, and then the rest toward the enemy.
class Tactician final : public BriefedPlayer {
 public:
  std::optional<Command> next(const Battle& battle, std::span<const UnitId> units) override;
  Effort effort() const { return staff_ ? staff_->judge.effort() : 0; }

 private:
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
};

}  // namespace gridstep::ai
