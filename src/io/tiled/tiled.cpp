#include "io/tiled/tiled.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/tiled/layers.hpp"
#include "io/xml/fields.hpp"

namespace gridstep {
namespace tiled {
namespace {

struct Bounds {
  Place first{INT64_MAX, INT64_MAX};
  Place last{INT64_MIN, INT64_MIN};

  void include(Place place) {
    first = {std::min(first.x, place.x), std::min(first.y, place.y)};
    last = {std::max(last.x, place.x), std::max(last.y, place.y)};
  }
  bool contains(Place place) const {
    return place.x >= first.x && place.x <= last.x && place.y >= first.y && place.y <= last.y;
  }
  Cell cell(Place place) const {
    return {static_cast<int>(place.x - first.x), static_cast<int>(place.y - first.y)};
  }
};

/// An infinite map is cut down to its tiles and units.
Bounds bounds_of(const MapFile& file, const Layers& layers) {
  Bounds bounds;
  if (file.infinite) {
    for (const Patch& patch : layers.patches)
      patch.for_each([&](Gid, Place place) { bounds.include(place); });
    for (const PlacedUnit& unit : layers.units) bounds.include(unit.place);
  }
  return bounds.first.x <= bounds.last.x ? bounds
                                         : Bounds{{0, 0}, {file.width - 1, file.height - 1}};
}

std::string over_the_size_limit(std::int64_t width, std::int64_t height) {
  return fmt::format("a map of {}x{} is over the map size limit of {}x{}", width, height,
                     limits::map_side, limits::map_side);
}

MapFile read_header(const XmlElement& root, const std::string& path, Diagnostics& errors) {
  XmlFields fields(root, path, errors);
  if (const std::string kind = fold(root.get("orientation", "orthogonal")); kind != "orthogonal")
    fields.error(
        "orientation",
        fmt::format("the orientation '{}' is not supported; only orthogonal maps are", kind));
  fields.require({"width", "height", "tilewidth", "tileheight"});
  const auto size = [&](std::string_view key) { return fields.integer(key, 1, 1, INT32_MAX); };
  MapFile file{path,
               size("width"),
               size("height"),
               size("tilewidth"),
               size("tileheight"),
               fields.integer("infinite", 0, 0, 1) == 1};
  if (!file.infinite && std::max(file.width, file.height) > limits::map_side)
    fields.error("width", over_the_size_limit(file.width, file.height));
  return file;
}

/// Lays tiles on a map, bottom layer first.
class Tiler {
 public:
  Tiler(const MapFile& file, TiledMap& map, Diagnostics& diagnostics)
      : file_(file), map_(map), diagnostics_(diagnostics) {
    std::set<const Tileset*> seen;
    for (const auto& entry : file.tilesets.by_first)
      if (seen.insert(entry.second.get()).second)
        for (const auto& tile : entry.second->tiles) add_class(tile.second);
  }

  void lay(const Patch& patch, const Bounds& bounds) {
    bool told = false;
    patch.for_each([&](Gid gid, Place place) {
      if (told || !bounds.contains(place)) return;
      const Known* tile = know(gid);
      if (tile == nullptr) {
        told = true;
        return diagnostics_.push_back(
            {file_.path, patch.line,
             fmt::format("no tileset has the tile {}, at {},{}", gid.number(), place.x, place.y)});
      }
      const Cell cell = bounds.cell(place);
      if (tile->terrain != 0) map_.cells[cell.y * map_.width + cell.x] = tile->terrain;
      if (!patch.visible || !tile->picture) return;
      TilePicture& picture = map_.pictures.emplace_back(*tile->picture);
      picture.cell = cell;
      picture.flip_diagonal = gid.diagonal();
      picture.flip_horizontal = gid.horizontal();
      picture.flip_vertical = gid.vertical();
    });
  }

 private:
  struct Known {
    int terrain = 0;
    std::optional<TilePicture> picture;
  };

  void add_class(const Tile& tile) {
    if (tile.type.empty()) return;
    const auto [entry, is_new] = classes_.emplace(fold(tile.type), map_.terrains.size());
    if (is_new) map_.terrains.push_back({tile.type, {}, tile.origin});
    TiledProperties& properties = map_.terrains[entry->second].properties;
    properties.insert(properties.end(), tile.properties.begin(), tile.properties.end());
  }

  const Known* know(Gid gid) {
    if (const auto old = known_.find(gid.number()); old != known_.end()) return &old->second;
    const auto found = file_.tilesets.find(gid);
    if (!found) return nullptr;
    Known& known = known_[gid.number()];
    if (const Tile* tile = found->tileset->find(found->id); tile != nullptr && !tile->type.empty())
      known.terrain = classes_.at(fold(tile->type));
    if (const auto picture = found->tileset->picture(found->id))
      if (const int index = picture_file(*picture); index >= 0)
        known.picture = {{}, index, picture->x, picture->y, picture->width, picture->height};
    return &known;
  }

  /// The picture's place in `picture_files`, or -1 if it is missing.
  int picture_file(const Picture& picture) {
    const auto [entry, is_new] = files_.emplace(picture.path, -1);
    if (!is_new) return entry->second;
    if (std::error_code error; std::filesystem::is_regular_file(picture.path, error)) {
      entry->second = static_cast<int>(map_.picture_files.size());
      map_.picture_files.push_back(picture.path);
    } else {
      diagnostics_.push_back(picture.origin.warning(
          picture.path.empty()
              ? "a picture that is not in a file of its own is not drawn"
              : fmt::format("the picture '{}' is missing, so its tiles are not drawn",
                            picture.path)));
    }
    return entry->second;
  }

  const MapFile& file_;
  TiledMap& map_;
  Diagnostics& diagnostics_;
  std::unordered_map<std::string, int> classes_, files_;
  std::unordered_map<int, Known> known_;
};

void add_notes(TiledMap& map, const Layers& layers, const Bounds& bounds) {
  if (const auto open = std::ranges::count(map.cells, 0); open > 0)
    map.notes.push_back(fmt::format(
        "cells that have no tile with a class are open ground ({} of {})", open, map.cells.size()));
  if (layers.other_objects > 0)
    map.notes.push_back(
        fmt::format("objects with no class, polygons, lines and texts are not units ({} left out)",
                    layers.other_objects));
  if (bounds.first.x != 0 || bounds.first.y != 0)
    map.notes.push_back(
        fmt::format("the scenario's cell 0,0 is Tiled's {},{}", bounds.first.x, bounds.first.y));
}

Result<TiledMap> read_map(const XmlElement& root, const std::string& path, Library& library) {
  MapFile file = read_header(root, path, library.diagnostics);
  if (library.failed()) return library.diagnostics;
  file.tilesets = library.tilesets(root, path);
  Layers layers = read_layers(root, file, library);

  const Bounds bounds = bounds_of(file, layers);
  const std::int64_t width = bounds.last.x - bounds.first.x + 1;
  const std::int64_t height = bounds.last.y - bounds.first.y + 1;
  if (std::max(width, height) > limits::map_side) {
    library.diagnostics.push_back({path, root.line, over_the_size_limit(width, height)});
    return library.diagnostics;
  }
  TiledMap map{static_cast<int>(width), static_cast<int>(height), {{"", {}, {path, root.line}}}};
  map.cells.resize(width * height);
  Tiler tiler(file, map, library.diagnostics);
  for (const Patch& patch : layers.patches) tiler.lay(patch, bounds);
  for (const int terrain : map.cells) map.terrains[terrain].used = true;
  for (auto& [unit, place] : layers.units) {
    if (!bounds.contains(place))
      library.diagnostics.push_back(unit.origin.error(
          fmt::format("this '{}' is outside the map, at {},{}", unit.type, place.x, place.y)));
    unit.at = bounds.cell(place);
    map.units.push_back(std::move(unit));
  }
  if (library.failed()) return library.diagnostics;
  add_notes(map, layers, bounds);
  return {std::move(map), library.diagnostics};
}

}  // namespace
}  // namespace tiled

Result<TiledMap> read_tiled(const std::filesystem::path& path, const XmlReader& reader) {
  tiled::Library library(reader);
  const std::optional<XmlElement> root = library.open(path.string(), "map", {});
  if (!root) return library.diagnostics;
  return tiled::read_map(*root, path.string(), library);
}

}  // namespace gridstep
