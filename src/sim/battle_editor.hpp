#pragma once

#include "gridstep/sim/battle.hpp"

namespace gridstep {

/// Rearranges a battle from outside the rules, unheard by any trigger: for a trial on a copy, or
/// for a campaign's opening.
class BattleEditor {
 public:
  explicit BattleEditor(Battle& battle) : rules_(battle.rules()), state_(battle.state_) {
    battle.sidelines_.sight_reach = -1;
  }

  /// Puts a living unit on a cell. Whoever was there takes its place.
  void place(UnitId unit, Cell cell);
  void kill(UnitId unit);
  /// Sets a base stat, whatever its cap.
  void set_stat(UnitId unit, StatId stat, std::int32_t value);
  /// Lets the unit take commands, as at the opening of its turn or its team's phase.
  void begin_turn(UnitId unit);
  /// For what the rest of this class does not cover.
  State& state() { return state_; }

 private:
  const Rules& rules_;
  State& state_;
};

}  // namespace gridstep
