#include "view/host/fresh_seed.hpp"

#include <random>

#include "sim/battle_editor.hpp"

namespace gridstep::view {

Battle with_fresh_seed(Battle opening) {
  if (opening.rules().fresh_seed) BattleEditor(opening).set_seed(std::random_device()());
  return opening;
}

}  // namespace gridstep::view
