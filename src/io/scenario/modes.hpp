#pragma once

#include <vector>

#include "io/scenario/loading.hpp"

namespace gridstep {

/// Reads the elements that change how a whole battle is played: `<facing>`, `<turns>`, `<fog>` and
/// `<deploy>`. The map and the teams must be settled.
void read_modes(Loading& loading, const std::vector<Piece>& pieces);

}  // namespace gridstep
