#pragma once

#include <string_view>
#include <vector>

namespace gridstep {

/// Words, with no break at the spaces around the signs inside cells, options and recipes.
std::vector<std::string_view> split_command(std::string_view line);

}  // namespace gridstep
