#include "io/tiled/cells.hpp"

#include <fmt/core.h>

#include <set>
#include <unordered_map>

#include "core/text.hpp"
#include "io/tiled/properties.hpp"

namespace gridstep::tiled {
namespace {

/// Lays tiles on a map, bottom layer first.
class Tiler {
 public:
  Tiler(const MapFile& file, const MapBounds& bounds, TiledMap& map, Diagnostics& errors)
      : file_(file), bounds_(bounds), map_(map), errors_(errors) {
    std::set<const Tileset*> seen;
    for (const auto& [first, tileset] : file.tilesets.by_first) {
      if (!seen.insert(tileset.get()).second) continue;
      for (const auto& tile : tileset->tiles) add_class(tile.second);
      for (const TiledProperty& property : tileset->properties)
        map.left_out.push_back(property.unused(": give it to the tileset's tiles"));
    }
  }

  void lay(const TileLayer& layer) {
    const std::optional<int> level = height_in(layer.height ? &*layer.height : nullptr);
    int lost = 0;
    for (const Patch& patch : layer.patches) {
      bool told = false;
      patch.for_each([&](Gid gid, Place place) {
        if (told) return;
        place = place + layer.shift;
        const Known* tile = know(gid);
        if (!bounds_.contains(place)) {
          lost += tile != nullptr && tile->terrain != 0 ? 1 : 0;
        } else if (tile == nullptr) {
          told = true;
          errors_.push_back({file_.path, patch.line,
                             fmt::format("no tileset has the tile {}, at {},{}", gid.number(),
                                         place.x, place.y)});
        } else {
          const std::size_t index = bounds_.index(bounds_.cell(place));
          if (tile->terrain != 0) map_.cells[index] = tile->terrain;
          if (level || tile->height)
            raise(index, level.value_or(0) + tile->height.value_or(0), patch);
          else if (layer.holds_heights)
            raise(index, tile->id, patch);
        }
      });
    }
    if (lost > 0)
      warn(layer.patches.front(),
           fmt::format("the layer's offset puts tiles that have a class off the map ({} of them)",
                       lost));
  }

 private:
  struct Known {
    int id = 0;
    int terrain = 0;
    std::optional<int> height;
  };

  void warn(const Patch& patch, std::string message) {
    map_.left_out.push_back(TiledOrigin{file_.path, patch.line}.warning(std::move(message)));
  }

  void raise(std::size_t index, int height, const Patch& patch) {
    if (height > highest_cell && !std::exchange(told_of_height_, true))
      warn(patch, fmt::format("a height of {} is over the limit, and is taken as {}", height,
                              highest_cell));
    map_.heights.resize(map_.cells.size());
    map_.heights[index] = std::min(height, highest_cell);
  }

  /// It is only a warning, since a map may have had the property for some other purpose.
  std::optional<int> height_in(const TiledProperty* property) {
    if (property == nullptr) return std::nullopt;
    const std::optional<int> height = parse_int(property->value);
    if (height && *height >= 0 && *height <= highest_cell) return height;
    map_.left_out.push_back(
        property->unused(fmt::format(": it must be a whole number from 0 to {}, not '{}'",
                                     highest_cell, shorten(property->value, 40))));
    return std::nullopt;
  }

  void add_class(const TileKind& tile) {
    if (tile.type.empty()) return;
    const auto [entry, is_new] = classes_.emplace(fold(tile.type), map_.terrains.size());
    if (is_new) map_.terrains.push_back({.name = tile.type, .origin = tile.origin});
    map_.terrains[entry->second].tiles.push_back(properties_of(tile));
  }

  TiledProperties properties_of(const TileKind& tile) const {
    return file_.classes.with_defaults("tile", tile.type, tile.properties);
  }

  const Known* know(Gid gid) {
    if (const auto old = known_.find(gid.number()); old != known_.end()) return &old->second;
    const auto found = file_.tilesets.find(gid);
    if (!found) return nullptr;
    Known& known = known_[gid.number()];
    known.id = found->id;
    if (const TileKind* tile = found->tile()) {
      if (!tile->type.empty()) known.terrain = classes_.at(fold(tile->type));
      const TiledProperties properties = properties_of(*tile);
      known.height = height_in(height_among(properties));
      warn_of_unused(*tile);
    }
    return &known;
  }

  void warn_of_unused(const TileKind& tile) {
    if (!tile.type.empty()) return;
    for (const TiledProperty& property : tile.properties)
      if (property.full_name() != "height" && told_.insert(property.full_name()).second)
        map_.left_out.push_back(property.unused(": a tile needs a class to be terrain"));
    if (tile.has_collision_shapes && !std::exchange(told_of_shapes_, true))
      map_.left_out.push_back(tile.origin.warning(
          "collision shapes block nothing; give the tile a class and the property 'blocks'"));
  }

  const MapFile& file_;
  const MapBounds& bounds_;
  TiledMap& map_;
  Diagnostics& errors_;
  std::unordered_map<std::string, int> classes_;
  std::unordered_map<int, Known> known_;
  std::set<std::string> told_;
  bool told_of_height_ = false, told_of_shapes_ = false;
};

/// A staggered map is a diamond on its board, and the corners round it are no part of the battle.
void close_corners(const MapBounds& bounds, TiledMap& map) {
  const TiledOrigin origin = map.terrains.front().origin;
  const TiledProperty blocks{.name = "blocks", .value = "all", .origin = origin};
  map.terrains.push_back({.name = "void", .tiles = {{blocks}}, .origin = origin});
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) {
      if (bounds.is_corner({x, y}))
        map.cells[bounds.index({x, y})] = static_cast<int>(map.terrains.size()) - 1;
    }
  }
}

}  // namespace

void lay_cells(const MapFile& file, const Layers& layers, const MapBounds& bounds, TiledMap& map,
               Diagnostics& errors) {
  map.cells.resize(bounds.width() * bounds.height());
  Tiler tiler(file, bounds, map, errors);
  layers.for_each_tile_layer([&](const TileLayer& layer) { tiler.lay(layer); });
  if (file.geometry.orientation == Orientation::staggered) close_corners(bounds, map);
  for (const int terrain : map.cells) map.terrains[terrain].used = true;
}

}  // namespace gridstep::tiled
