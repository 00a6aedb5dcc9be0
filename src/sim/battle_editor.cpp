#include "sim/battle_editor.hpp"

#include <algorithm>
#include <limits>

#include "sim/board/cells.hpp"
#include "sim/board/occupancy.hpp"
#include "sim/items.hpp"
#include "sim/lanes.hpp"
#include "sim/timers.hpp"
#include "sim/turn_order.hpp"
#include "sim/vitals.hpp"

namespace gridstep {

bool can_place(const Query& battle, UnitId unit, Cell cell) {
  const auto is_large = [&](UnitId id) { return id && battle.footprint(id).is_large(); };
  return (!is_large(unit) && !is_large(battle.unit_in_way(unit, cell))) || battle.fits(unit, cell);
}

void BattleEditor::place(UnitId unit, Cell cell) {
  const Query battle(rules_, state_);
  if (!can_place(battle, unit, cell)) return;
  if (const UnitId other = battle.unit_in_way(unit, cell))
    swap_units(rules_, state_, unit, other);
  else
    move_unit(rules_, state_, unit, cell);
}

void BattleEditor::turn(UnitId unit, Cell toward) {
  Unit& turned = state_.units[unit];
  if (toward != turned.cell)
    turned.facing = rules_.grid.direction_index(rules_.grid.heading(turned.cell, toward));
}

void BattleEditor::recall(std::size_t sighting, Cell cell) {
  const Sighting seen = state_.sightings[sighting];
  Unit& unit = state_.units[seen.unit];
  unit.type = seen.type, unit.team = seen.team;
  state_.stats.copy_row(seen.unit.index, state_.sighted_stats, sighting, rules_.stats.size());
  set_presence(rules_, state_, seen.unit, Presence::on_board, cell);
  for (const ItemTypeId item : rules_.unit_types[seen.type].items)
    add_item(rules_, state_, item, seen.unit);
}

void BattleEditor::kill(UnitId unit) {
  for (const UnitId each : with_all_aboard(state_, unit)) {
    strike_down(rules_, state_, each);
    cancel_timers_of(state_, each);
    bury(state_, each);
  }
}

void BattleEditor::queue_deadly_blow(UnitId unit) {
  const Scope blow{.target = unit, .amount = std::numeric_limits<std::int32_t>::max()};
  queue_judging();
  state_.lanes[State::main_lane].queue.push_front(Step::of(Hurt{}, blow));
}

void BattleEditor::clear_cooldowns(UnitId unit) {
  std::erase_if(state_.calendar, [&](const Timer& timer) {
    return timer.kind == Timer::Kind::cooldown && timer.unit == unit;
  });
}

void BattleEditor::add_stack(UnitId unit, StateId state, UnitId source) {
  state_.states.add(unit.index, state, source, rules_.states[state].max_stacks);
}

void BattleEditor::set_stacks(UnitId unit, StateId state, int stacks) {
  std::erase_if(state_.states, [&](const Holding& held) {
    return held.holder == unit.index && held.state == state;
  });
  for (int stack = 0; stack < std::min(stacks, rules_.states[state].max_stacks); ++stack)
    add_starting_state(rules_, state_, unit, state);
}

void BattleEditor::set_stat(Entity owner, StatId stat, std::int32_t value) {
  const auto set = [&](StatRows& rows, int row) {
    rows.set(row * rules_.stats.size() + stat.index, value);
  };
  if (owner.unit()) set(state_.stats, owner.unit().index);
  if (owner.team()) set(state_.team_stats, owner.team().index);
  if (owner.item()) set(state_.item_stats, owner.item().index);
  if (owner.cell() != nowhere) set_cell_stat(rules_, state_, owner.cell(), stat, value);
}

ItemId BattleEditor::give(ItemTypeId type, Entity holder, PileId pile) {
  const ItemId item(std::ssize(state_.items));
  add_item(rules_, state_, type, holder, pile);
  return item;
}

void BattleEditor::move_item(ItemId item, Entity holder, PileId pile) {
  hand_item(rules_, state_, item, holder, pile);
}

void BattleEditor::equip(ItemId item) { take_in_hand(rules_, state_, item); }

void BattleEditor::begin_turn(UnitId unit) {
  open_phase(state_, state_.units[unit].team, rules_.turns ? unit : UnitId());
}

void BattleEditor::let_whole_team_act() {
  state_.active = {};
  state_.deploying = false;
}

void BattleEditor::queue_judging() { wake(state_, State::main_lane); }

}  // namespace gridstep
