#pragma once

#include "gridstep/model/rules.hpp"

namespace gridstep {

/// The malformed lines and unknown ids in the `<test>`s, found without running them. It needs only
/// the rules' names, so it works on rules that failed to load.
Diagnostics check_tests(const Rules& rules);

}  // namespace gridstep
