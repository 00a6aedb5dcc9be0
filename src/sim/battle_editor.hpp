#pragma once

#include <cstdint>

#include "gridstep/sim/battle.hpp"

namespace gridstep {

/// Whether `BattleEditor::place` would put a unit there. Only small units change places.
bool can_place(const Query& battle, UnitId unit, Cell cell);

/// Rearranges a battle from outside the rules: for a trial on a copy, or for a campaign's opening.
/// Each edit has a name, so that no caller needs to know how the state is laid out. No trigger
/// hears of an edit, unless its comment says so.
class BattleEditor {
 public:
  explicit BattleEditor(Battle& battle) : rules_(battle.rules()), state_(battle.state_) {
    battle.scratch_.sight_reach = -1;
  }

  // Units.
  /// Puts a unit that is on the board on a cell, if `can_place`. Whoever was there takes its place.
  void place(UnitId unit, Cell cell);
  /// Turns a unit toward a cell, unless that is its own.
  void turn(UnitId unit, Cell toward);
  /// In a battle as a side knows it, puts the unit of one of its sightings on a cell where it fits,
  /// with the stats that it was last seen with and the items of its type.
  void recall(std::size_t sighting, Cell cell);
  void kill(UnitId unit);
  /// Leaves a deadly blow from nobody to land when the battle next runs. Triggers hear of it.
  void queue_deadly_blow(UnitId unit);
  void set_team(UnitId unit, TeamId team) { state_.units[unit].team = team; }
  /// A negative number gives it moves beyond its `move`.
  void set_moves_spent(UnitId unit, std::int32_t moves) { state_.units[unit].moves_spent = moves; }
  void spend_moves(UnitId unit, std::int32_t moves) { state_.units[unit].moves_spent += moves; }
  void clear_cooldowns(UnitId unit);
  /// Adds one stack of a state, with no timer, and leaves the others of its group as they are.
  void add_stack(UnitId unit, StateId state, UnitId source);
  /// Gives a unit so many stacks as its own doing, in place of any other state of the group.
  void set_stacks(UnitId unit, StateId state, int stacks);

  // Stats, vars and items.
  /// Sets a base stat of a unit, a team, an item or a cell, whatever its cap.
  void set_stat(Entity owner, StatId stat, std::int32_t value);
  void set_var(VarId var, std::int32_t value) { state_.vars[var] = value; }
  /// A unit with no room passes the new item to its team's store.
  ItemId give(ItemTypeId type, Entity holder, PileId pile = {});
  /// To nothing discards it.
  void move_item(ItemId item, Entity holder, PileId pile = {});
  void equip(ItemId item);

  // The course of the battle.
  /// Lets the unit take commands, as at the opening of its turn or its team's phase.
  void begin_turn(UnitId unit);
  /// Lets every unit of the active team take commands, even under `<turns>` or during deployment.
  void let_whole_team_act();
  void set_round(std::int32_t round) { state_.round = round; }
  void set_outcome(Outcome outcome) { state_.outcome = outcome; }
  /// For a battle in which nothing has run.
  void set_seed(std::uint64_t seed) { state_.seed = state_.dice.position = seed; }
  void forget_seed() { state_.seed = 0; }
  /// For a `Roller` that rolls them just as the battle would.
  Dice& dice() { return state_.dice; }
  /// When the battle next runs, it judges the outcome and comes to rest again.
  void queue_judging();

 private:
  const Rules& rules_;
  State& state_;
};

}  // namespace gridstep
