#include "play/computer_phase.hpp"

#include "gridstep/model/registry.hpp"

namespace gridstep {

Command ComputerPhase::next(const Battle& battle) {
  constexpr int most_for_each_unit = 50;
  const State& state = battle.state();
  if (++asked_ > most_for_each_unit * std::ssize(state.units)) return Command::end();
  const auto& kinds = battle.rules().registry->players();
  const TeamId team = battle.query().active_team();
  players_.resize(kinds.size());
  for (const PlayerId kind : kinds.ids()) {
    led_.clear();
    for (const UnitId id : state.units.ids()) {
      const Unit& unit = state.units[id];
      if (unit.alive && unit.team == team && (kind_ ? kind_ : unit.ai) == kind) led_.push_back(id);
    }
    if (led_.empty()) continue;
    std::unique_ptr<ComputerPlayer>& player = players_[kind.index];
    if (!player) player = kinds[kind].create();
    if (std::optional<Command> command = player->next(battle, led_)) return std::move(*command);
  }
  return Command::end();
}

}  // namespace gridstep
