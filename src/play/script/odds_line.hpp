#pragma once

#include <string_view>

#include "gridstep/core/result.hpp"
#include "gridstep/sim/battle.hpp"

// The script line `odds 82.3% COMMAND then EXPR`. `rest` is what follows the word `odds`.
namespace gridstep {

/// Fails unless the chance rounds to that figure.
Status check_odds(const Battle& battle, std::string_view rest);
/// What is wrong with the line, whatever the battle.
Diagnostics faults_in_odds(const Query& battle, std::string_view rest);

}  // namespace gridstep
