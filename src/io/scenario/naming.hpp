#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "io/scenario/loading.hpp"

namespace gridstep {

/// Why nothing of that kind may have this id, whatever else is defined; empty if it may.
std::string objection_to_id(IdKind kind, std::string_view name);

/// Gives every name its id before anything else is read, so that definitions may come in any order.
/// Each table of definitions gets an entry for each of its names, with only `id` and `where` set.
void gather_names(Loading& loading, const std::vector<Piece>& pieces);

}  // namespace gridstep
