#include "io/tiled/layers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/tiled/properties.hpp"
#include "io/xml/fields.hpp"

namespace gridstep::tiled {
namespace {

/// An empty layer packs to almost nothing, so a file's size does not bound the work that it makes.
constexpr std::size_t most_cells = std::size_t{16} * limits::map_side * limits::map_side;

/// What layers hand down to all that they hold.
struct Inherited {
  LayerLook look;
  TiledProperties properties;
  std::optional<TiledProperty> height;
};

std::uint32_t multiplied(std::uint32_t color, std::uint32_t by) {
  std::uint32_t product = 0;
  for (unsigned shift = 0; shift < 32; shift += 8)
    product |= (color >> shift & 0xFFU) * (by >> shift & 0xFFU) / 0xFFU << shift;
  return product;
}

std::uint32_t faded(std::uint32_t color, float opacity) {
  return multiplied(color,
                    static_cast<std::uint32_t>(std::lround(opacity * 255)) << 24U | 0xFF'FFFFU);
}

/// To the nearest whole cell. A tile that is shifted by just half stays on its own.
std::int64_t whole_cells(double offset, int cell) {
  return std::llround(std::copysign(std::ceil(std::abs(offset) / cell - 0.5), offset));
}

class LayerReader {
 public:
  LayerReader(const MapFile& map, Library& library) : map_(map), library_(library) {}

  void read_group(const XmlElement& group, const Inherited& outer) {
    for (const XmlElement& layer : group.children) {
      if (layer.name == "group") read_group(layer, inherit(layer, outer));
      if (layer.name == "layer") read_tiles(layer, inherit(layer, outer));
      if (layer.name == "objectgroup") read_objects(layer, inherit(layer, outer));
      if (layer.name == "imagelayer") read_image_layer(layer, inherit(layer, outer));
    }
  }

  Layers layers;

 private:
  XmlFields fields_of(const XmlElement& element) {
    return {element, map_.path, library_.diagnostics};
  }
  TiledOrigin origin(const XmlElement& element) const { return {map_.path, element.line}; }
  TiledProperties properties_of(const XmlElement& element) {
    return read_properties(element, map_.path, map_.classes, library_.diagnostics);
  }
  Pixel pixel_of(const XmlElement& element, std::string_view x, std::string_view y) {
    XmlFields fields = fields_of(element);
    return {fields.number(x, 0, -farthest, farthest), fields.number(y, 0, -farthest, farthest)};
  }

  void refuse(const XmlElement& element, std::string limit) {
    library_.diagnostics.push_back(origin(element).error(std::move(limit)));
    refused_ = true;
  }

  Inherited inherit(const XmlElement& layer, Inherited handed) {
    XmlFields fields = fields_of(layer);
    LayerLook& look = handed.look;
    look.offset = look.offset + pixel_of(layer, "offsetx", "offsety");
    look.tint = faded(look.tint, fields.number("opacity", 1, 0, 1));
    if (const auto tint = read_color(layer, "tintcolor", map_.path, library_.diagnostics))
      look.tint = multiplied(look.tint, *tint);
    if (fields.integer("visible", 1, 0, 1) == 0 || look.tint >> 24U == 0) look.visible = false;
    if (look.visible) warn_of_undrawn(layer);

    const bool may_hold_tiles = layer.name == "layer" || layer.name == "group";
    for (const TiledProperty& property :
         map_.classes.with_defaults("layer", layer.get("class"), properties_of(layer))) {
      if (property.name == "team" || property.name == "ai")
        override_with(handed.properties, {property});
      else if (property.full_name() == "height" && may_hold_tiles)
        handed.height = property;
      else
        layers.left_out.push_back(
            property.unused(": a layer gives only team and ai to units, and height to tiles"));
    }
    return handed;
  }

  void warn_of_undrawn(const XmlElement& layer) {
    if (layer.get("parallaxx", "1") != "1" || layer.get("parallaxy", "1") != "1")
      library_.diagnostics.push_back(
          origin(layer).warning("parallax is not drawn: the layer moves with the map"));
    if (const std::string_view mode = layer.get("mode", "normal"); mode != "normal")
      library_.diagnostics.push_back(origin(layer).warning(
          fmt::format("the blend mode '{}' is drawn as 'normal'", shorten(mode, 40))));
  }

  void read_tiles(const XmlElement& element, const Inherited& handed) {
    const XmlElement* data = element.child("data");
    if (data == nullptr) return;
    const std::string name = fold(element.get("name"));
    TileLayer layer{.look = handed.look,
                    .height = handed.height,
                    .holds_heights = !handed.height && (name == "height" || name == "heights")};
    // On other boards an offset is how a layer is made to look raised.
    if (map_.geometry.is_square())
      layer.shift = {whole_cells(handed.look.offset.x, map_.geometry.cell_width),
                     whole_cells(handed.look.offset.y, map_.geometry.cell_height)};
    if (data->child("chunk") != nullptr) {
      for (const XmlElement& chunk : data->children)
        if (chunk.name == "chunk") read_patch(*data, chunk, chunk, layer);
    } else if (!map_.infinite || !trim(data->text).empty() || !data->children.empty()) {
      read_patch(*data, *data, element, layer);
    }
    layers.stack.emplace_back(std::move(layer));
  }

  /// `frame` gives the place and size of the tiles in `holder`.
  void read_patch(const XmlElement& data, const XmlElement& holder, const XmlElement& frame,
                  TileLayer& layer) {
    if (refused_) return;
    XmlFields fields = fields_of(frame);
    const int width = fields.integer("width", map_.geometry.width, 1, INT32_MAX);
    const int height = fields.integer("height", map_.geometry.height, 1, INT32_MAX);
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
    layer.patches.push_back({.corner = {fields.integer("x", 0, INT32_MIN, INT32_MAX),
                                        fields.integer("y", 0, INT32_MIN, INT32_MAX)},
                             .width = width,
                             .tiles = std::move(*tiles),
                             .line = holder.line});
  }

  void read_image_layer(const XmlElement& element, const Inherited& handed) {
    const auto picture = read_image(element, map_.path, library_.diagnostics);
    if (!picture) return;
    ImageLayer layer{.look = handed.look,
                     .picture = *picture,
                     .repeats_across = element.get("repeatx") == "1",
                     .repeats_down = element.get("repeaty") == "1"};
    // Before Tiled 0.15, these were its offset.
    layer.look.offset = layer.look.offset + pixel_of(element, "x", "y");
    layers.stack.emplace_back(std::move(layer));
  }

  void read_objects(const XmlElement& layer, const Inherited& handed) {
    std::vector<Scenery> scenery;
    std::vector<const XmlElement*> shapes;
    for (const XmlElement& element : layer.children) {
      if (element.name != "object" || refused_) continue;
      const Object object = library_.object(element, map_.tilesets, map_.path);
      const Pixel position = pixel_of(element, "x", "y");
      TiledUnit unit = unit_of(object, element, handed);
      if (!unit.type.empty() && !object.is_drawing) {
        if (std::ssize(layers.units) == limits::units)
          return refuse(element,
                        fmt::format("the map is over the limit of {} units", limits::units));
        layers.units.push_back({std::move(unit), place_of(object, position, handed.look.offset)});
      } else if (object.tile) {
        add_scenery(scenery, {.look = handed.look, .object = object, .position = position});
        for (const TiledProperty& property : properties_of(element))
          layers.left_out.push_back(property.unused(": an object with no class is only scenery"));
      } else {
        shapes.push_back(&element);
      }
    }
    if (layer.get("draworder") != "index")
      std::ranges::stable_sort(scenery, {}, [](const Scenery& one) { return one.position.y; });
    layers.stack.insert(layers.stack.end(), scenery.begin(), scenery.end());
    if (!shapes.empty())
      layers.left_out.push_back(
          origin(*shapes.front())
              .warning(fmt::format(
                  "shapes with no class, polygons, lines and texts are left out ({} on this layer)",
                  shapes.size())));
  }

  void add_scenery(std::vector<Scenery>& all, Scenery one) const {
    one.look.tint = faded(one.look.tint, one.object.opacity);
    one.look.visible = one.look.visible && one.object.visible;
    one.position = map_.geometry.object_pixel(one.position);
    all.push_back(std::move(one));
  }

  TiledUnit unit_of(const Object& object, const XmlElement& element, const Inherited& handed) {
    const TileKind* tile = object.tile ? object.tile->tile() : nullptr;
    TiledUnit unit{.type = object.type.empty() && tile != nullptr ? tile->type : object.type,
                   .name = object.name,
                   .properties = handed.properties,
                   .origin = origin(element)};
    if (unit.type.empty() || object.is_drawing) return unit;
    unit.number = fields_of(element).integer("id", 0, 0, INT32_MAX);
    if (tile != nullptr) override_with(unit.properties, tile->properties);
    if (object.template_properties) override_with(unit.properties, *object.template_properties);
    override_with(unit.properties, properties_of(element));
    if (object.tile) {
      const bool is_hexagonal = map_.geometry.orientation == Orientation::hexagonal;
      unit.grip = {map_.geometry.is_square() ? 0 : is_hexagonal ? 1 : 2, 2};
    }
    unit.properties = map_.classes.with_defaults("object", unit.type, unit.properties);
    return unit;
  }

  /// The cell at a shape's top left, or at the foot of a tile, where a tall figure stands.
  Place place_of(const Object& object, Pixel position, Pixel offset) const {
    const MapGeometry& map = map_.geometry;
    const bool slanted = map.orientation == Orientation::isometric && !object.tile;
    const double cell_width = slanted ? map.cell_height : map.cell_width;
    const double width = object.tile && object.width == 0 ? cell_width : double{object.width};
    const double height =
        object.tile && object.height == 0 ? map.cell_height : double{object.height};
    // A size is negative where a shape was dragged up or to the left.
    Pixel way{std::min(width, 0.) + std::min(std::abs(width), cell_width) / 2,
              std::min(height, 0.) + std::min<double>(std::abs(height), map.cell_height) / 2};
    if (object.tile) {
      const Pixel anchor = map_.anchor(*object.tile->tileset);
      way = {(map.is_square() ? way.x : width / 2) - width * anchor.x,
             height * (1 - anchor.y) - way.y};
    }
    if (slanted) way = map.object_pixel(way) - map.object_pixel({});
    if (!map.is_square()) offset = {};
    return map.place_at(map.object_pixel(position) + offset + way.turned(object.rotation));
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
