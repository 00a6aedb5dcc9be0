#include "io/tiled/tiled.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/tiled/cells.hpp"
#include "io/tiled/pictures.hpp"
#include "io/tiled/project.hpp"
#include "io/tiled/properties.hpp"
#include "io/xml/fields.hpp"

namespace gridstep {
namespace tiled {
namespace {

bool is_too_large(const MapBounds& bounds) {
  return std::max(bounds.width(), bounds.height()) > limits::map_side;
}

/// An infinite map is cut down to its tiles, and those units that a board can reach.
MapBounds bounds_of(const MapFile& file, const Layers& layers) {
  MapBounds bounds(file.geometry);
  if (file.infinite) {
    layers.for_each_tile_layer([&](const TileLayer& layer) {
      for (const Patch& patch : layer.patches)
        patch.for_each([&](Gid, Place place) { bounds.include(place + layer.shift); });
    });
    for (const PlacedUnit& unit : layers.units) {
      MapBounds wider = bounds;
      wider.include(unit.place);
      if (!is_too_large(wider)) bounds = wider;
    }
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

/// Whether Tiled before 1.10.1 wrote the map. Its snapshots had dates for versions, until 2020.
bool has_old_hexes(std::string_view version) {
  if (version.empty()) return false;
  std::vector<int> numbers;
  for (const std::string_view part : split(version, '.'))
    numbers.push_back(parse_int(part).value_or(0));
  return numbers < std::vector{1, 10, 1} || numbers.front() > 2000;
}

/// Tiled rounds a staggered cell down, so that its slanted parts are whole pixels. Since 1.10.1 a
/// hex is its side and two such parts, which may be odd. Before, its whole length was made even.
void round_cells(MapGeometry& map, bool old_hexes) {
  int& along = map.staggers_columns ? map.cell_width : map.cell_height;
  int& across = map.staggers_columns ? map.cell_height : map.cell_width;
  const int side = old_hexes ? 0 : std::min(map.hex_side, along);
  along = std::max(2, side + (along - side) / 2 * 2);
  across = std::max(2, across / 2 * 2);
  map.hex_side = std::min(map.hex_side, along);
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
    if (map.orientation == Orientation::hexagonal)
      map.hex_side = fields.integer("hexsidelength", 0, 0, INT32_MAX);
    round_cells(map, has_old_hexes(fields.text("tiledversion")));
  }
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
  file.classes = library.classes;
  file.tilesets = library.tilesets(root, path);
  Layers layers = read_layers(root, file, library);

  const MapBounds bounds = bounds_of(file, layers);
  if (is_too_large(bounds)) {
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
  for (const TiledProperty& property : read_properties(root, path, file.classes, diagnostics))
    map.left_out.push_back(property.unused(": a map's own properties mean nothing here"));
  lay_cells(file, layers, bounds, map, diagnostics);
  for (auto& [unit, place] : layers.units) {
    if (!bounds.contains(place)) {
      map.left_out.push_back(
          unit.left_out(fmt::format("it is outside the map, at {},{}", place.x, place.y)));
      continue;
    }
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

std::string TiledUnit::label() const {
  std::string text = fmt::format("the {}", shorten(type, 40));
  if (!trim(name).empty()) text += fmt::format(" '{}'", shorten(name, 40));
  return number > 0 ? fmt::format("{} (object {})", text, number) : text;
}

Result<TiledMap> read_tiled(const std::filesystem::path& path, const XmlReader& reader,
                            const std::filesystem::path& project) {
  tiled::Library library(reader);
  const std::optional<XmlElement> root = library.open(path.string(), "map", {});
  if (!root) return library.diagnostics;
  if (!project.empty())
    if (const auto classes = library.open(project.string(), "project", {}))
      library.classes = tiled::read_classes(*classes, project.string(), library.diagnostics);
  return tiled::read_map(*root, path.string(), library);
}

}  // namespace gridstep
