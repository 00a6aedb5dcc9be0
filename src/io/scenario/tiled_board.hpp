#pragma once

#include <string>
#include <vector>

#include "io/scenario/documents.hpp"

// A `<map>` that names a Tiled file.
namespace gridstep {

/// Reads the map that `file` names. Its units, and the terrain that the scenario does not define,
/// join `pieces` in the place of `map`. Gives the id of each cell's terrain.
std::vector<std::string_view> follow_tiled_map(Loading& loading, Documents& documents, Piece map,
                                               const std::string& file, std::vector<Piece>& pieces);

/// Takes only the pictures. They are looks, so no fault in them is more than a warning.
void borrow_tiled_pictures(Loading& loading, Documents& documents, Piece map,
                           const std::string& file);

}  // namespace gridstep
