#include "play/computer/computer_phase.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "gridstep/model/registry.hpp"

namespace gridstep {

int PhaseNotes::room(const Query& battle, UnitId defender) const {
  if (!defender || !battle.type_of(defender).slots) return limits::units;
  return battle.type_of(defender).slots.value_or(0) -
         static_cast<int>(std::ranges::count(attacks, defender, &Attack::defender));
}

bool PhaseNotes::has_attacked(UnitId attacker, UnitId defender) const {
  return std::ranges::any_of(attacks, [&](const Attack& attack) {
    return attack.attacker == attacker && attack.defender == defender;
  });
}

void PhaseNotes::record(const Query& battle, UnitId attacker, UnitId defender) {
  if (defender && battle.type_of(defender).slots && !has_attacked(attacker, defender))
    attacks.push_back({attacker, defender});
}

Command ComputerPhase::next(const Battle& battle) {
  constexpr int most_for_each_unit = 50;
  const State& state = battle.state();
  if (++asked_ > most_for_each_unit * std::ssize(state.units)) return Command::end();
  const auto& kinds = battle.rules().registry->players();
  const TeamId team = battle.query().active_team();
  players_.resize(kinds.size());
  for (const PlayerId kind : kinds.ids()) {
    const auto create = kinds[kind].create;
    if (&*std::ranges::find(kinds, create, &PlayerKind::create) != &kinds[kind]) continue;
    led_.clear();
    for (const UnitId id : state.units.ids()) {
      const Unit& unit = state.units[id];
      if (unit.alive && unit.team == team && kinds[notes_->kind_of(unit)].create == create)
        led_.push_back(id);
    }
    if (led_.empty()) continue;
    std::unique_ptr<ComputerPlayer>& player = players_[kind.index];
    if (!player) {
      player = create();
      if (auto* built_in = dynamic_cast<BuiltInPlayer*>(player.get())) built_in->share(notes_);
    }
    if (std::optional<Command> command = player->next(battle, led_)) return std::move(*command);
  }
  return Command::end();
}

}  // namespace gridstep
