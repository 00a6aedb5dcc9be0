#pragma once

#include <vector>

#include "io/scenario/loading.hpp"

namespace gridstep {

/// Reads and checks the formulas and procedures, which all other definitions may call.
void read_callables(Loading& loading, const std::vector<Piece>& pieces);

}  // namespace gridstep
