#pragma once

#include <vector>

#include "io/scenario/loading.hpp"

namespace gridstep {

/// Gives every name its id before anything else is read, so that definitions may come in any order.
/// Each table of definitions gets an entry for each of its names, with only `id` and `where` set.
void gather_names(Loading& loading, const std::vector<Piece>& pieces);

}  // namespace gridstep
