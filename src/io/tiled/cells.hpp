#pragma once

#include "io/tiled/bounds.hpp"
#include "io/tiled/layers.hpp"

namespace gridstep::tiled {

/// Gives each of the map's cells its terrain and its height.
void lay_cells(const MapFile& file, const Layers& layers, const MapBounds& bounds, TiledMap& map,
               Diagnostics& errors);

}  // namespace gridstep::tiled
