#include <gridstep/io/scenario.hpp>
#include <gridstep/play/game.hpp>

/// The round that a scenario is in once the player has ended a phase, or 0 if it does not load.
extern "C" int round_after_one_phase(const char* file) {
  const gridstep::LoadedRules rules = gridstep::load_scenario(file);
  if (!rules) return 0;
  gridstep::Game game(*rules);
  game.finish();
  game.play(gridstep::Command::end());
  return game.battle().state().round;
}
