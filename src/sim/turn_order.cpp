#include "sim/turn_order.hpp"

#include "sim/stages.hpp"

namespace gridstep {

void insert_turns(Context& battle) {
  const auto& teams = battle.rules().teams;
  for (const TeamId team : teams.ids())
    if (teams[team].control != Control::none) battle.insert(Phase{team});
}

void open_phase(State& state, TeamId team) {
  state.phase = static_cast<std::int16_t>(team.index + 1);
  for (Unit& unit : state.units)
    if (unit.team == team) unit.moves_spent = unit.actions_spent = 0;
}

bool Phase::operator()(Context& battle) const {
  open_phase(battle.edit(), team);
  battle.emit(events::PhaseStarted{team, battle.state().round});
  insert_phase_stages(battle);
  return true;
}

}  // namespace gridstep
