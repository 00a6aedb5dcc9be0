#pragma once

#include <string_view>

#include "gridstep/core/result.hpp"
#include "gridstep/play/game.hpp"

// The script line `seat TEAM person` or `seat TEAM computer [KIND]`. Both functions take what
// follows `seat`.
namespace gridstep {

Diagnostics faults_in_seat(const Rules& rules, std::string_view arguments);
/// Hands the team over. It does not run the game on.
Status change_seat(Game& game, std::string_view arguments);

}  // namespace gridstep
