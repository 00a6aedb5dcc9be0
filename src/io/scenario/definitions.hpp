#pragma once

#include <vector>

#include "io/scenario/loading.hpp"

namespace gridstep {

/// Reads all of a scenario's contents but its map, once every name has an id.
void read_definitions(Loading& loading, const std::vector<Piece>& pieces);

}  // namespace gridstep
