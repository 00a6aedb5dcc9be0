#include "ai/hint.hpp"

#include "play/computer/computer_phase.hpp"

namespace gridstep {

Command hint(const Battle& battle) {
  if (battle.over()) return Command::end();
  return ComputerPhase(battle.rules().find<PlayerId>("search")).next(battle);
}

}  // namespace gridstep
