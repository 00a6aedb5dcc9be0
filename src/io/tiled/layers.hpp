#pragma once

#include <cstdint>

#include "io/tiled/library.hpp"

namespace gridstep::tiled {

/// A cell as Tiled counts them. On an infinite map it may be anywhere.
struct Place {
  std::int64_t x = 0, y = 0;
};

/// A rectangle of tiles: a whole layer, or one chunk of it.
struct Patch {
  Place corner;
  int width = 0;
  std::vector<Gid> tiles;
  bool visible = true;
  int line = 0;

  /// Calls `visit` with each tile that is there, and its place.
  void for_each(auto&& visit) const {
    Place place = corner;
    for (const Gid gid : tiles) {
      if (gid.number() != 0) visit(gid, place);
      if (++place.x == corner.x + width) place = {corner.x, place.y + 1};
    }
  }
};

struct PlacedUnit {
  TiledUnit unit;
  Place place;
};

/// What a map's layers hold, bottom first and with their groups undone.
struct Layers {
  std::vector<Patch> patches;
  std::vector<PlacedUnit> units;
  int other_objects = 0;
};

struct MapFile {
  std::string path;
  int width = 0, height = 0, cell_width = 0, cell_height = 0;
  bool infinite = false;
  Tilesets tilesets;
};

Layers read_layers(const XmlElement& root, const MapFile& map, Library& library);

}  // namespace gridstep::tiled
