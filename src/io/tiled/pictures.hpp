#pragma once

#include "io/tiled/bounds.hpp"
#include "io/tiled/layers.hpp"

namespace gridstep::tiled {

/// Lists what Tiled would draw, and where. The map's heights must be known by now.
void lay_pictures(const MapFile& file, const Layers& layers, const MapBounds& bounds, TiledMap& map,
                  Diagnostics& warnings);

}  // namespace gridstep::tiled
