#pragma once

#include <string_view>

#include "gridstep/sim/query.hpp"

namespace gridstep {

/// Every malformed line and unknown id in a script, found without running it. They have no file.
Diagnostics check_script(const Query& battle, std::string_view script, int first_line);

}  // namespace gridstep
