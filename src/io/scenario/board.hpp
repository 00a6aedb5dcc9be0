#pragma once

#include <string_view>

#include "io/scenario/loading.hpp"

namespace gridstep {

/// The glyph for each height.
constexpr std::string_view height_digits = "0123456789abcdefghijklmnopqrstuvwxyz";

/// The shape of a map's cells, with no size yet.
Grid grid_of(Neighbours neighbours, Stagger stagger);
/// Takes what a `<map>`'s attributes say of its cells' shape, and of how they are drawn.
void shape_map(Loading& loading, Piece map, const MapTag& given);
/// Reads `<heights>`, once the map is read.
void read_heights(Loading& loading, Piece heights);
/// Reads a `<map>`'s rows into the rules. A row that cannot be read leaves the rules with no map.
void read_rows(Loading& loading, Piece map);
/// Reports each `<cell>` and `<edge>` that is off the map or given twice.
void check_settings(Loading& loading);

/// Reports a size that the map cannot have, and each unit that does not fit where it is.
void check_placements(Loading& loading);
/// Reports a heap that is off the map, or more items than the limit.
void check_first_items(Loading& loading);

}  // namespace gridstep
