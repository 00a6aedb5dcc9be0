#pragma once

#include <vector>

#include "gridstep/play/forecast.hpp"
#include "play/trial/sliced.hpp"

namespace gridstep {

/// `perils_to`, a slice at a time.
Sliced<std::vector<Peril>> find_perils(const Battle& battle, TeamId team);

}  // namespace gridstep
