#pragma once

#include "gridstep/model/step.hpp"

namespace gridstep {

/// The Start of round 1, from which all other steps follow.
Step opening_step();

}  // namespace gridstep
