#pragma once

#include "gridstep/play/match.hpp"

namespace gridstep::view {

/// Whether going back from the open question should undo the command that raised it. That is so
/// when the same person gave that command, it has done nothing yet but pay its costs, and
/// declining is either not allowed or would do nothing.
bool backs_out_by_undo(const Match& match, const Observation& now);

}  // namespace gridstep::view
