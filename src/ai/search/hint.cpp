#include "ai/search/hint.hpp"

#include "gridstep/ai/players.hpp"

namespace gridstep {

Command hint(const Battle& battle) {
  return ai::suggest(battle, battle.rules().find<PlayerId>("search"));
}

}  // namespace gridstep
