#pragma once

#include <vector>

#include "gridstep/play/forecast.hpp"
#include "play/trial/sliced.hpp"

namespace gridstep {

/// Shorter than a slice of thought, since following a blow for some turns cannot pause.
constexpr Effort slice_of_perils = slice_effort / 2;

/// `perils_to`, a slice at a time.
Sliced<std::vector<Peril>> find_perils(const Battle& battle, TeamId team);

}  // namespace gridstep
