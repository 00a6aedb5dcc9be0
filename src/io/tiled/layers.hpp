#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "io/tiled/library.hpp"

namespace gridstep::tiled {

/// How a layer is drawn, with what its groups hand down.
struct LayerLook {
  Pixel offset;
  bool visible = true;
  std::uint32_t tint = 0xFFFF'FFFF;  ///< With its opacity.
};

/// A rectangle of tiles: a whole layer, or one chunk of it.
struct Patch {
  Place corner;
  int width = 0;
  std::vector<Gid> tiles;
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

struct TileLayer {
  LayerLook look;
  std::vector<Patch> patches;
  Place shift;  ///< From a tile's place to the cell that the offset puts it on.
  std::optional<TiledProperty> height;
  bool holds_heights = false;  ///< Each tile's number in its tileset is its cell's height.
};

/// A tile object that is no unit.
struct Scenery {
  LayerLook look;
  Object object;
  Pixel position;  ///< Of its anchor.
};

struct ImageLayer {
  LayerLook look;
  Picture picture;
  bool repeats_across = false, repeats_down = false;
};

struct PlacedUnit {
  TiledUnit unit;
  Place place;
};

/// What a map's layers hold, bottom first and with their groups undone.
struct Layers {
  std::vector<std::variant<TileLayer, Scenery, ImageLayer>> stack;
  std::vector<PlacedUnit> units;
  Diagnostics left_out;

  void for_each_tile_layer(auto&& visit) const {
    for (const auto& layer : stack)
      if (const auto* tiles = std::get_if<TileLayer>(&layer)) visit(*tiles);
  }
};

struct MapFile {
  std::string path;
  MapGeometry geometry;
  bool infinite = false;
  Tilesets tilesets;
  Classes classes;

  /// The point by which a tile object is placed, as shares of its width and height.
  Pixel anchor(const Tileset& tileset) const {
    return tileset.anchor.value_or(
        Pixel{geometry.orientation == Orientation::isometric ? 0.5 : 0, 1});
  }
};

Layers read_layers(const XmlElement& root, const MapFile& map, Library& library);

}  // namespace gridstep::tiled
