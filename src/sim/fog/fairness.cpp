#include "sim/fog/fairness.hpp"

#include "sim/fog/sight.hpp"

namespace gridstep {
namespace {

/// The side that may yet learn something from the command, if there is one.
TagId learner_of(Context& battle) {
  return battle.sidelines().taught ? TagId() : battle.sidelines().learner;
}

}  // namespace

// Each of these looks through a query of its own, since only `undo` may depend on them.

void begin_learning(Context& battle) {
  const Rules& rules = battle.rules();
  const Team& team = rules.teams[battle.deciding_team()];
  if (rules.undo != UndoPolicy::fair || team.control != Control::human) return;
  battle.sidelines().learner = team.side;
  const Query lenient(rules, battle.state());
  battle.sidelines().watched_before = Sight(lenient).watched_by(team.side);
}

void note_watched_cells(Context& battle, UnitId only) {
  const TagId side = learner_of(battle);
  if (!side) return;
  const Query lenient(battle.rules(), battle.state());
  const Sight sight(lenient);
  for (const UnitId unit : battle.state().on_board)
    if ((!only || unit == only) && battle.side_of(unit) == side)
      battle.sidelines().taught |= sight.add_watched(unit, battle.sidelines().watched_before);
}

void note_unseen_deed(Context& battle, UnitId unit) {
  const TagId side = learner_of(battle);
  if (!side) return;
  const Query lenient(battle.rules(), battle.state());
  const Sighting* const known = find_sighting(battle.state(), unit, side);
  const bool was_seen_to_go = !battle.alive(unit) && known != nullptr && known->gone;
  battle.sidelines().taught = !was_seen_to_go && !Sight(lenient).sees(side, unit);
}

void note_sprung_mark(Context& battle, Cell cell, StateId state) {
  const TagId side = learner_of(battle);
  if (!side) return;
  const Query lenient(battle.rules(), battle.state());
  // The trigger's scope knows the mark's source, even if the mark has just been taken away.
  const Holding mark{battle.rules().grid.index(cell), state, battle.scope().source};
  battle.sidelines().taught = !Sight(lenient).sees(side, mark);
}

}  // namespace gridstep
