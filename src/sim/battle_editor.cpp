#include "sim/battle_editor.hpp"

#include "sim/board/occupancy.hpp"
#include "sim/timers.hpp"
#include "sim/turn_order.hpp"
#include "sim/vitals.hpp"

namespace gridstep {

void BattleEditor::place(UnitId unit, Cell cell) { move_unit(rules_.grid, state_, unit, cell); }

void BattleEditor::kill(UnitId unit) {
  strike_down(rules_, state_, unit);
  cancel_timers_of(state_, unit);
  bury(state_, unit);
}

void BattleEditor::set_stat(UnitId unit, StatId stat, std::int32_t value) {
  state_.stats.set(unit.index * rules_.stats.size() + stat.index, value);
}

void BattleEditor::begin_turn(UnitId unit) {
  open_phase(state_, state_.units[unit].team, rules_.turns ? unit : UnitId());
}

}  // namespace gridstep
