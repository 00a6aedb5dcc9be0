#include "io/tiled/tiled.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/limits.hpp"
#include "io/tiled/cells.hpp"
#include "io/tiled/pictures.hpp"
#include "io/tiled/properties.hpp"
#include "io/xml/fields.hpp"

namespace gridstep {
namespace tiled {
namespace {

/// An infinite map is cut down to its tiles and units.
MapBounds bounds_of(const MapFile& file, const Layers& layers) {
  MapBounds bounds(file.geometry);
  if (file.infinite) {
    layers.for_each_tile_layer([&](const TileLayer& layer) {
      for (const Patch& patch : layer.patches)
        patch.for_each([&](Gid, Place place) { bounds.include(place + layer.shift); });
    });
    for (const PlacedUnit& unit : layers.units) bounds.include(unit.place);
  }
  if (!bounds.empty()) return bounds;
  // Where rows zigzag, the second from an edge may reach furthest.
  const int right = file.geometry.width - 1, bottom = file.geometry.height - 1;
  for (const int x : {0, std::min(1, right), std::max(0, right - 1), right})
    for (const int y : {0, std::min(1, bottom), std::max(0, bottom - 1), bottom})
      bounds.include({x, y});
  return bounds;
}

std::string over_the_size_limit(std::int64_t width, std::int64_t height) {
  return fmt::format("a map of {}x{} is over the map size limit of {}x{}", width, height,
                     limits::map_side, limits::map_side);
}

MapFile read_header(const XmlElement& root, const std::string& path, Diagnostics& errors) {
  XmlFields fields(root, path, errors);
  fields.require({"width", "height", "tilewidth", "tileheight"});
  const auto size = [&](std::string_view key) { return fields.integer(key, 1, 1, INT32_MAX); };
  const std::string_view order = fields.text("renderorder");
  MapGeometry map{
      .orientation = static_cast<Orientation>(fields.choice(
          "orientation", {"orthogonal", "isometric", "staggered", "hexagonal", "oblique"})),
      .width = size("width"),
      .height = size("height"),
      .cell_width = size("tilewidth"),
      .cell_height = size("tileheight"),
      .draws_leftward = order.starts_with("left"),
      .draws_upward = order.ends_with("up")};
  if (map.is_staggered()) {
    map.staggers_columns = fields.choice("staggeraxis", {"y", "x"}) == 1;
    map.staggers_even = fields.choice("staggerindex", {"odd", "even"}) == 1;
    // Tiled rounds these down to even numbers, so that half a cell is whole pixels.
    map.cell_width = std::max(2, map.cell_width & ~1);
    map.cell_height = std::max(2, map.cell_height & ~1);
  }
  if (map.orientation == Orientation::hexagonal)
    map.hex_side = std::min(fields.integer("hexsidelength", 0, 0, INT32_MAX),
                            map.staggers_columns ? map.cell_width : map.cell_height);
  const bool infinite = fields.integer("infinite", 0, 0, 1) == 1;
  if (!infinite && std::max(map.width, map.height) > limits::map_side)
    fields.error("width", over_the_size_limit(map.width, map.height));
  return {.path = path, .geometry = map, .infinite = infinite};
}

/// An infinite map may be cut at an odd line, which changes the lines that are shifted.
std::string stagger_of(const MapGeometry& map, Place first) {
  if (map.orientation != Orientation::hexagonal) return {};
  const bool cut_at_odd = ((map.staggers_columns ? first.x : first.y) & 1) != 0;
  return fmt::format("{}-{}", map.staggers_even != cut_at_odd ? "even" : "odd",
                     map.staggers_columns ? "columns" : "rows");
}

void add_notes(TiledMap& map, const MapGeometry& geometry, const MapBounds& bounds) {
  if (const auto open = std::ranges::count(map.cells, 0); open > 0)
    map.notes.push_back(fmt::format(
        "cells that have no tile with a class are open ground ({} of {})", open, map.cells.size()));
  const Place first = bounds.place({});
  if (geometry.orientation == Orientation::staggered)
    map.notes.emplace_back(
        "the scenario counts cells along the diamonds' sides, and not in Tiled's zigzag rows");
  else if (first.x != 0 || first.y != 0)
    map.notes.push_back(fmt::format("the scenario's cell 0,0 is Tiled's {},{}", first.x, first.y));
}

Result<TiledMap> read_map(const XmlElement& root, const std::string& path, Library& library) {
  Diagnostics& diagnostics = library.diagnostics;
  const TiledOrigin origin{path, root.line};
  MapFile file = read_header(root, path, diagnostics);
  if (library.failed()) return diagnostics;
  file.tilesets = library.tilesets(root, path);
  Layers layers = read_layers(root, file, library);

  const MapBounds bounds = bounds_of(file, layers);
  if (std::max(bounds.width(), bounds.height()) > limits::map_side) {
    diagnostics.push_back(origin.error(over_the_size_limit(bounds.width(), bounds.height())));
    return diagnostics;
  }
  const Orientation orientation = file.geometry.orientation;
  TiledMap map{
      .width = static_cast<int>(bounds.width()),
      .height = static_cast<int>(bounds.height()),
      .stagger = stagger_of(file.geometry, bounds.place({})),
      .isometric = orientation == Orientation::isometric || orientation == Orientation::staggered,
      .terrains = {{.origin = origin}},
      .left_out = std::move(layers.left_out)};
  for (const TiledProperty& property : read_properties(root, path, diagnostics))
    map.left_out.push_back(property.unused(": a map's own properties mean nothing here"));
  lay_cells(file, layers, bounds, map, diagnostics);
  for (auto& [unit, place] : layers.units) {
    if (!bounds.contains(place))
      diagnostics.push_back(unit.origin.error(
          fmt::format("this '{}' is outside the map, at {},{}", unit.type, place.x, place.y)));
    unit.at = bounds.cell(place);
    map.units.push_back(std::move(unit));
  }
  if (library.failed()) return diagnostics;

  map.picture_layout.background =
      read_color(root, "backgroundcolor", path, diagnostics).value_or(0);
  if (orientation == Orientation::oblique)
    diagnostics.push_back(
        origin.warning("an oblique map is played on plain squares, without its pictures"));
  else
    lay_pictures(file, layers, bounds, map, diagnostics);
  add_notes(map, file.geometry, bounds);
  return {std::move(map), diagnostics};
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
