#include "io/tiled/tileset.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "io/tiled/image_size.hpp"
#include "io/tiled/properties.hpp"
#include "io/xml/fields.hpp"
#include "platform/files.hpp"

namespace gridstep::tiled {
namespace {

constexpr int most_pixels = 1 << 16;

std::optional<Pixel> read_anchor(XmlFields& fields) {
  const int anchor =
      fields.choice("objectalignment", {"unspecified", "topleft", "top", "topright", "left",
                                        "center", "right", "bottomleft", "bottom", "bottomright"}) -
      1;
  if (anchor < 0) return std::nullopt;
  const int row = anchor / 3;
  return Pixel{anchor % 3 / 2., row / 2.};
}

/// Tiled cuts a sheet by its real size, whatever the file says of it.
void cut_sheet(Tileset& set, XmlFields& fields, Diagnostics& diagnostics) {
  fields.require({"tilewidth", "tileheight"});
  Picture& sheet = *set.sheet;
  const int span = sheet.width, depth = sheet.height;
  sheet.width = fields.integer("tilewidth", 1, 1, most_pixels);
  sheet.height = fields.integer("tileheight", 1, 1, most_pixels);
  set.columns = fields.integer("columns", 0, 0, most_tiles);
  if (span > 0)
    set.columns = std::max(span - set.margin + set.spacing, 0) / (sheet.width + set.spacing);
  if (set.columns == 0)
    diagnostics.push_back(sheet.origin.warning(fmt::format(
        "the tiles of '{}' are not drawn: {}", sheet.path,
        span > 0 ? "it is narrower than one tile" : "it has no 'width', and none can be read")));
  set.count = fields.integer("tilecount", 0, 0, most_tiles);
  if (set.count == 0) set.count = most_tiles;
  const std::int64_t rows = (depth - set.margin + set.spacing) / (sheet.height + set.spacing);
  set.count = static_cast<int>(std::clamp<std::int64_t>(rows * set.columns, set.count, most_tiles));
}

TileKind read_tile(const XmlElement& element, const std::string& file, const Classes& classes,
                   Diagnostics& diagnostics) {
  XmlFields fields(element, file, diagnostics);
  const XmlElement* shapes = element.child("objectgroup");
  TileKind tile{.type = class_of(element),
                .properties = read_properties(element, file, classes, diagnostics),
                .origin = {file, element.line},
                .picture = read_image(element, file, diagnostics),
                .has_collision_shapes = shapes != nullptr && shapes->child("object") != nullptr};
  if (tile.picture) {
    tile.picture->x = fields.integer("x", 0, 0, most_pixels);
    tile.picture->y = fields.integer("y", 0, 0, most_pixels);
    tile.picture->width = fields.integer("width", tile.picture->width, 0, most_pixels);
    tile.picture->height = fields.integer("height", tile.picture->height, 0, most_pixels);
  }
  if (const XmlElement* animation = element.child("animation")) {
    for (const XmlElement& frame : animation->children) {
      XmlFields frame_fields(frame, file, diagnostics);
      tile.frames.push_back({frame_fields.integer("tileid", 0, 0, most_tiles),
                             frame_fields.integer("duration", 0, 0, INT32_MAX)});
    }
  }
  return tile;
}

}  // namespace

const TileKind* Tileset::find(int id) const {
  const auto found = tiles.find(id);
  return found == tiles.end() ? nullptr : &found->second;
}

std::optional<Picture> Tileset::picture(int id) const {
  if (const TileKind* tile = find(id); tile != nullptr && tile->picture) return tile->picture;
  if (!sheet || columns == 0) return std::nullopt;
  const auto start = [&](std::int64_t place, int side) {
    return static_cast<int>(std::min<std::int64_t>(margin + place * (side + spacing), most_pixels));
  };
  Picture piece = *sheet;
  piece.x = start(id % columns, piece.width);
  piece.y = start(id / columns, piece.height);
  return piece;
}

std::optional<Tilesets::Found> Tilesets::find(Gid gid) const {
  auto after = by_first.upper_bound(gid.number());
  if (after == by_first.begin()) return std::nullopt;
  const auto& [first, tileset] = *--after;
  const int id = gid.number() - first;
  if (id >= tileset->count && tileset->find(id) == nullptr) return std::nullopt;
  return Found{tileset, id};
}

std::string class_of(const XmlElement& element) {
  const std::string_view name = trim(element.get("class"));
  return std::string(name.empty() ? trim(element.get("type")) : name);
}

std::string beside(const std::string& file, std::string_view path) {
  std::string name(trim(path));
  std::ranges::replace(name, '\\', '/');
  return (std::filesystem::path(file).parent_path() / name).lexically_normal().generic_string();
}

std::optional<Picture> read_image(const XmlElement& owner, const std::string& file,
                                  Diagnostics& diagnostics) {
  const XmlElement* image = owner.child("image");
  if (image == nullptr) return std::nullopt;
  XmlFields fields(*image, file, diagnostics);
  const std::string_view source = fields.text("source");
  Picture picture{.path = source.empty() ? "" : beside(file, source),
                  .origin = {file, image->line},
                  .width = fields.integer("width", 0, 0, most_pixels),
                  .height = fields.integer("height", 0, 0, most_pixels)};
  if (const auto key = read_color(*image, "trans", file, diagnostics))
    picture.transparent = *key & 0xFF'FFFFU;
  const Result<std::string> bytes = read_file(picture.path);
  if (const auto size = bytes ? image_size(*bytes) : std::nullopt) {
    picture.width = size->width;
    picture.height = size->height;
  }
  return picture;
}

Tileset read_tileset(const XmlElement& element, const std::string& file, const Classes& classes,
                     Diagnostics& diagnostics) {
  XmlFields fields(element, file, diagnostics);
  Tileset set{.sheet = read_image(element, file, diagnostics),
              .margin = fields.integer("margin", 0, 0, most_pixels),
              .spacing = fields.integer("spacing", 0, 0, most_pixels),
              .anchor = read_anchor(fields),
              .fills_cell = fields.text("tilerendersize") == "grid",
              .keeps_shape = fields.text("fillmode") == "preserve-aspect-fit",
              .properties = read_properties(element, file, classes, diagnostics)};
  if (const XmlElement* offset = element.child("tileoffset")) {
    XmlFields offset_fields(*offset, file, diagnostics);
    set.offset = {offset_fields.number("x", 0, -most_pixels, most_pixels),
                  offset_fields.number("y", 0, -most_pixels, most_pixels)};
  }
  const auto has_image = [](const XmlElement& child) { return child.child("image") != nullptr; };
  if (set.sheet)
    cut_sheet(set, fields, diagnostics);
  else if (std::ranges::none_of(element.children, has_image))
    set.count = fields.integer("tilecount", 0, 0, most_tiles);
  for (const XmlElement& child : element.children) {
    if (child.name != "tile") continue;
    XmlFields tile_fields(child, file, diagnostics);
    tile_fields.require({"id"});
    const int id = tile_fields.integer("id", 0, 0, most_tiles);
    if (!set.tiles.emplace(id, read_tile(child, file, classes, diagnostics)).second)
      tile_fields.error("id", "the tileset has another tile with this id");
  }
  return set;
}

}  // namespace gridstep::tiled
