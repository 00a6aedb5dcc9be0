#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/sim/battle.hpp"

// What the console knows beyond the lines of a script.
namespace gridstep::view {

/// The line with its last word made up to each verb or name that it could be the start of.
std::vector<std::string> completions(const Rules& rules, std::string_view line);

/// The battle after `place UNIT X,Y` or `set UNIT STAT N`; nothing for any other line.
std::optional<Result<Battle>> edited_by(const Battle& battle, std::string_view line);

}  // namespace gridstep::view
