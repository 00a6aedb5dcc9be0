#pragma once

#include "gridstep/play/script.hpp"

namespace gridstep {

/// Runs one line of a script. Unlike `run_script`, it does not first run the game on, so `print`,
/// `expect` and `show` see a battle that is paused in the middle of a command just as it is.
Status run_script_line(Game& game, std::string_view text, const ScriptOptions& options);

}  // namespace gridstep
