#pragma once

#include <vector>

#include "io/scenario/loading.hpp"

namespace gridstep {

/// Reads each `<table>`. That comes before any expression, since a call is checked against it.
void read_tables(Loading& loading, const std::vector<Piece>& pieces);

}  // namespace gridstep
