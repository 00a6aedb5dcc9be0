#include "io/tiled/layers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/xml/fields.hpp"

namespace gridstep::tiled {
namespace {

/// An empty layer packs to almost nothing, so a file's size does not bound the work that it makes.
constexpr std::size_t most_cells = std::size_t{16} * limits::map_side * limits::map_side;
constexpr float farthest = 1e9F;

/// What layers hand down to all that they hold.
struct Inherited {
  double x = 0, y = 0;  ///< In pixels.
  bool visible = true;
  TiledProperties properties;
};

void override_with(TiledProperties& properties, const TiledProperties& newer) {
  for (const TiledProperty& property : newer) {
    const auto old = std::ranges::find(properties, property.name, &TiledProperty::name);
    if (old == properties.end())
      properties.push_back(property);
    else
      *old = property;
  }
}

class LayerReader {
 public:
  LayerReader(const MapFile& map, Library& library) : map_(map), library_(library) {}

  void read_group(const XmlElement& group, const Inherited& outer) {
    for (const XmlElement& layer : group.children) {
      if (layer.name == "group") read_group(layer, inherit(layer, outer));
      if (layer.name == "layer") read_tiles(layer, inherit(layer, outer));
      if (layer.name == "objectgroup") read_objects(layer, inherit(layer, outer));
      if (layer.name == "imagelayer")
        library_.diagnostics.push_back(origin(layer).warning("image layers are not drawn"));
    }
  }

  Layers layers;

 private:
  XmlFields fields_of(const XmlElement& element) {
    return {element, map_.path, library_.diagnostics};
  }
  TiledOrigin origin(const XmlElement& element) const { return {map_.path, element.line}; }

  void refuse(const XmlElement& element, std::string limit) {
    library_.diagnostics.push_back(origin(element).error(std::move(limit)));
    refused_ = true;
  }

  Inherited inherit(const XmlElement& layer, Inherited handed) {
    XmlFields fields = fields_of(layer);
    handed.x += fields.number("offsetx", 0, -farthest, farthest);
    handed.y += fields.number("offsety", 0, -farthest, farthest);
    if (fields.integer("visible", 1, 0, 1) == 0 || fields.number("opacity", 1, 0, 1) == 0)
      handed.visible = false;
    for (const TiledProperty& property : library_.properties(layer, map_.path))
      if (property.name == "team" || property.name == "ai")
        override_with(handed.properties, {property});
    return handed;
  }

  void read_tiles(const XmlElement& layer, const Inherited& handed) {
    const XmlElement* data = layer.child("data");
    if (data == nullptr) return;
    if (data->child("chunk") != nullptr) {
      for (const XmlElement& chunk : data->children)
        if (chunk.name == "chunk") read_patch(*data, chunk, chunk, handed);
    } else if (!map_.infinite || !trim(data->text).empty() || !data->children.empty()) {
      read_patch(*data, *data, layer, handed);
    }
  }

  /// `frame` gives the place and size of the tiles in `holder`.
  void read_patch(const XmlElement& data, const XmlElement& holder, const XmlElement& frame,
                  const Inherited& handed) {
    if (refused_) return;
    XmlFields fields = fields_of(frame);
    const int width = fields.integer("width", map_.width, 1, INT32_MAX);
    const int height = fields.integer("height", map_.height, 1, INT32_MAX);
    if (std::max(width, height) > limits::map_side)
      return refuse(
          frame, fmt::format("a {} of {}x{} is over the map size limit of {}x{}", frame.name, width,
                             height, limits::map_side, limits::map_side));
    const auto count = static_cast<std::size_t>(width) * height;
    if ((cells_ += count) > most_cells)
      return refuse(frame,
                    fmt::format("the layers together are over the limit of {} cells", most_cells));
    Result<std::vector<Gid>> tiles = decode_tiles(data, holder, count, map_.path);
    if (!tiles) return library_.diagnostics.push_back(tiles.diagnostics().front());
    const Place corner{
        fields.integer("x", 0, INT32_MIN, INT32_MAX) + std::llround(handed.x / map_.cell_width),
        fields.integer("y", 0, INT32_MIN, INT32_MAX) + std::llround(handed.y / map_.cell_height)};
    layers.patches.push_back({corner, width, std::move(*tiles), handed.visible, holder.line});
  }

  void read_objects(const XmlElement& layer, const Inherited& handed) {
    for (const XmlElement& element : layer.children) {
      if (element.name != "object" || refused_) continue;
      const Object object = library_.object(element, map_.tilesets, map_.path);
      const Tile* tile = object.tile ? object.tile->tileset->find(object.tile->id) : nullptr;
      const std::string& type = object.type.empty() && tile != nullptr ? tile->type : object.type;
      if (type.empty() || object.is_drawing) {
        ++layers.other_objects;
        continue;
      }
      if (std::ssize(layers.units) == limits::units)
        return refuse(element, fmt::format("the map is over the limit of {} units", limits::units));
      TiledUnit unit{type, object.name,       fields_of(element).integer("id", 0, 0, INT32_MAX),
                     {},   handed.properties, origin(element)};
      if (tile != nullptr) override_with(unit.properties, tile->properties);
      if (object.template_properties) override_with(unit.properties, *object.template_properties);
      override_with(unit.properties, library_.properties(element, map_.path));
      layers.units.push_back({std::move(unit), place_of(object, element, handed)});
    }
  }

  /// The cell at a shape's top left, or at a tile's bottom left, where a tall figure has its feet.
  Place place_of(const Object& object, const XmlElement& element, const Inherited& handed) {
    const double width = object.tile && object.width == 0 ? map_.cell_width : double{object.width};
    const double height =
        object.tile && object.height == 0 ? map_.cell_height : double{object.height};
    double right = std::min<double>(width, map_.cell_width) / 2;
    double down = std::min<double>(height, map_.cell_height) / 2;
    if (object.tile) {
      right -= width * object.tile->tileset->anchor_x;
      down = height * (1 - object.tile->tileset->anchor_y) - down;
    }
    const double angle = object.rotation * std::numbers::pi / 180;
    XmlFields fields = fields_of(element);
    const double x = handed.x + fields.number("x", 0, -farthest, farthest) +
                     right * std::cos(angle) - down * std::sin(angle);
    const double y = handed.y + fields.number("y", 0, -farthest, farthest) +
                     right * std::sin(angle) + down * std::cos(angle);
    return {std::llround(std::floor(x / map_.cell_width)),
            std::llround(std::floor(y / map_.cell_height))};
  }

  const MapFile& map_;
  Library& library_;
  std::size_t cells_ = 0;
  bool refused_ = false;
};

}  // namespace

Layers read_layers(const XmlElement& root, const MapFile& map, Library& library) {
  LayerReader reader(map, library);
  reader.read_group(root, {});
  return std::move(reader.layers);
}

}  // namespace gridstep::tiled
