#include "ai/evaluation/sandbox.hpp"

#include "play/computer/computer_phase.hpp"

namespace gridstep::ai {

Effort trial_effort(const State& state) {
  return 2 + std::ssize(state.tiles) / 4000 + std::ssize(state.units) / 40;
}

void Sandbox::load(const Battle& battle, int sample) {
  copy_ = battle;
  dice_.start(sample_ = sample);
  dice_.rolled = false;
}

void Sandbox::place(UnitId unit, Cell cell) {
  State& state = edit();
  const Grid& grid = copy_.rules().grid;
  const Cell from = state.units[unit].cell;
  if (const UnitId other = state.tiles[grid.index(cell)].unit) state.units[other].cell = from;
  state.units[unit].cell = cell;
  std::swap(state.tiles[grid.index(from)].unit, state.tiles[grid.index(cell)].unit);
}

void Sandbox::hand_to(TeamId team) {
  State& state = edit();
  state.phase = static_cast<std::int16_t>(team.index + 1);
  for (Unit& unit : state.units)
    if (unit.team == team) unit.moves_spent = unit.actions_spent = 0;
}

bool Sandbox::give(const Command& command) {
  const bool taken = static_cast<bool>(copy_.apply_or_spoil(command, {nullptr, &dice_, false}));
  effort_ += trial_effort(state()) + state().effects_run / 4;
  return taken;
}

bool Sandbox::offer(const Command& command) {
  effort_ += trial_effort(state());
  return static_cast<bool>(copy_.apply(command, {nullptr, &dice_, false}));
}

void Sandbox::play_phases(int phases, TeamId own) {
  edit().seed = 0;  // Or it would foresee what `random` does.
  for (; phases > 0 && !copy_.over(); --phases) {
    const bool led = query().active_team() == own;
    ComputerPhase phase(led ? copy_.rules().find<PlayerId>("tactician") : PlayerId());
    phase.notes().in_look_ahead = true;
    phase.play(copy_, {nullptr, &dice_, false}, [](const Command&) {});
    effort_ += phase.notes().effort;
  }
}

void Sandbox::pass_rounds(int rounds) {
  dice_.start(sample_);  // Two futures that are compared must meet the same luck.
  const std::pair goal(state().round + rounds, state().phase);
  while (!copy_.over() && std::pair(state().round, state().phase) < goal)
    if (!give(Command::end())) return;
}

}  // namespace gridstep::ai
