#pragma once

#include "io/scenario/loading.hpp"

namespace gridstep {

/// Reads a `<map>`'s rows into the rules. A row that cannot be read leaves the rules with no map.
void read_rows(Loading& loading, Piece map);
/// Reports each unit that is off the map, in a wall or on another.
void check_placements(Loading& loading);

}  // namespace gridstep
