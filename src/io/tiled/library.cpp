#include "io/tiled/library.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/xml/fields.hpp"

namespace gridstep::tiled {
namespace {

constexpr int most_pixels = 1 << 16;
constexpr int most_tiles = 0x0FFF'FFFF;
constexpr std::size_t most_properties = 256;

std::string beside(const std::string& file, std::string_view path) {
  return (std::filesystem::path(file).parent_path() / trim(path)).lexically_normal().string();
}

std::optional<Picture> picture_of(const XmlElement& owner, const std::string& file) {
  const XmlElement* image = owner.child("image");
  if (image == nullptr) return std::nullopt;
  const std::string_view source = trim(image->get("source"));
  return Picture{source.empty() ? "" : beside(file, source), {file, image->line}};
}

}  // namespace

const Tile* Tileset::find(int id) const {
  const auto found = tiles.find(id);
  return found == tiles.end() ? nullptr : &found->second;
}

std::optional<Picture> Tileset::picture(int id) const {
  if (const Tile* tile = find(id); tile != nullptr && tile->picture) return tile->picture;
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

bool Library::failed() const { return !std::ranges::all_of(diagnostics, &Diagnostic::warning); }

std::optional<XmlElement> Library::open(const std::string& path, std::string_view root,
                                        const TiledOrigin& asker) {
  const auto refuse = [&](const std::string& why) {
    diagnostics.push_back(asker.line > 0 ? asker.error(fmt::format("'{}': {}", path, why))
                                         : Diagnostic{path, 0, why});
  };
  const std::string ending = fold(std::filesystem::path(path).extension().string());
  if (ending == ".json" || ending == ".tmj" || ending == ".tsj" || ending == ".tj") {
    refuse("Tiled's JSON formats are not read; save it as .tmx, .tsx or .tx");
    return std::nullopt;
  }
  if (++files_ > limits::included_files) {
    if (files_ == limits::included_files + 1)
      refuse(fmt::format("over the limit of {} included files", limits::included_files));
    return std::nullopt;
  }
  Result<XmlDocument> document = reader_(path);
  for (const Diagnostic& fault : document.diagnostics()) {
    if (fault.line == 0)
      refuse(fault.message);
    else
      diagnostics.push_back(fault);
  }
  if (!document || !XmlFields(document->root, path, diagnostics).is(root)) return std::nullopt;
  return std::move(document->root);
}

TiledProperties Library::properties(const XmlElement& owner, const std::string& file) {
  TiledProperties all;
  const XmlElement* list = owner.child("properties");
  if (list == nullptr) return all;
  for (const XmlElement& property : list->children) {
    std::string type = fold(property.get("type"));
    if (type == "class") {
      for (TiledProperty& member : properties(property, file)) all.push_back(std::move(member));
    } else {
      all.push_back({fold(property.get("name")),
                     std::string(trim(property.get("value", property.text))),
                     type == "string" ? "" : std::move(type),
                     {file, property.line}});
    }
    if (all.size() <= most_properties) continue;
    diagnostics.push_back(
        {file, property.line, fmt::format("over the limit of {} properties", most_properties)});
    return {};
  }
  return all;
}

Tileset Library::tileset(const XmlElement& element, const std::string& file) {
  XmlFields fields(element, file, diagnostics);
  Tileset set;
  set.margin = fields.integer("margin", 0, 0, most_pixels);
  set.spacing = fields.integer("spacing", 0, 0, most_pixels);
  const int anchor =
      fields.choice("objectalignment", {"unspecified", "topleft", "top", "topright", "left",
                                        "center", "right", "bottomleft", "bottom", "bottomright"}) -
      1;
  if (anchor >= 0) {
    const int row = anchor / 3;
    set.anchor_x = static_cast<float>(anchor % 3) / 2;
    set.anchor_y = static_cast<float>(row) / 2;
  }
  set.sheet = picture_of(element, file);
  if (set.sheet) {
    fields.require({"tilewidth", "tileheight"});
    set.sheet->width = fields.integer("tilewidth", 1, 1, most_pixels);
    set.sheet->height = fields.integer("tileheight", 1, 1, most_pixels);
    // Files from before Tiled 0.15 leave the counts to be worked out from the picture's size.
    const int span =
        XmlFields(*element.child("image"), file, diagnostics).integer("width", 0, 0, most_pixels);
    const int fit = std::max(span - set.margin + set.spacing, 0) / (set.sheet->width + set.spacing);
    set.columns = fields.integer("columns", fit, 0, most_tiles);
    set.count = fields.integer("tilecount", 0, 0, most_tiles);
    if (set.count == 0) set.count = most_tiles;
  } else if (std::ranges::none_of(element.children, [](const XmlElement& child) {
               return child.child("image") != nullptr;
             })) {
    set.count = fields.integer("tilecount", 0, 0, most_tiles);
  }
  for (const XmlElement& child : element.children) {
    if (child.name != "tile") continue;
    XmlFields tile_fields(child, file, diagnostics);
    tile_fields.require({"id"});
    Tile tile{
        class_of(child), properties(child, file), {file, child.line}, picture_of(child, file)};
    if (tile.picture) {
      XmlFields image(*child.child("image"), file, diagnostics);
      tile.picture->x = tile_fields.integer("x", 0, 0, most_pixels);
      tile.picture->y = tile_fields.integer("y", 0, 0, most_pixels);
      tile.picture->width =
          tile_fields.integer("width", image.integer("width", 0, 0, most_pixels), 0, most_pixels);
      tile.picture->height =
          tile_fields.integer("height", image.integer("height", 0, 0, most_pixels), 0, most_pixels);
    }
    if (!set.tiles.emplace(tile_fields.integer("id", 0, 0, most_tiles), std::move(tile)).second)
      tile_fields.error("id", "the tileset has another tile with this id");
  }
  return set;
}

Tilesets Library::tilesets(const XmlElement& owner, const std::string& file) {
  Tilesets all;
  for (const XmlElement& element : owner.children) {
    if (element.name != "tileset") continue;
    XmlFields fields(element, file, diagnostics);
    fields.require({"firstgid"});
    auto& slot = all.by_first[fields.integer("firstgid", 1, 1, most_tiles)];
    if (slot) fields.error("firstgid", "another tileset has the same 'firstgid'");
    if (fields.text("source").empty()) {
      slot = std::make_shared<Tileset>(tileset(element, file));
      continue;
    }
    const std::string path = beside(file, fields.text("source"));
    auto& known = tilesets_[path];
    if (!known) {
      const auto root = open(path, "tileset", {file, element.line});
      // A tileset that is missing is one fault, so its tiles are all let by.
      known = std::make_shared<Tileset>(root ? tileset(*root, path) : Tileset{.count = most_tiles});
    }
    slot = known;
  }
  return all;
}

void Library::amend(Object& object, const XmlElement& element, const Tilesets& tilesets,
                    const std::string& file) {
  XmlFields fields(element, file, diagnostics);
  if (std::string type = class_of(element); !type.empty()) object.type = std::move(type);
  if (element.attribute("name") != nullptr) object.name = fields.text("name");
  object.width = fields.number("width", object.width, 0, 1e9F);
  object.height = fields.number("height", object.height, 0, 1e9F);
  object.rotation = fields.number("rotation", object.rotation, -1e9F, 1e9F);
  for (const std::string_view shape : {"polygon", "polyline", "text"})
    object.is_drawing = object.is_drawing || element.child(shape) != nullptr;
  if (const std::string_view word = fields.text("gid"); !word.empty() && word != "0") {
    const std::optional<Gid> gid = parse_gid(word);
    object.tile = gid ? tilesets.find(*gid) : std::nullopt;
    if (!object.tile) fields.error("gid", fmt::format("no tileset has the tile '{}'", word));
  }
}

const Object& Library::object_template(const std::string& path, const TiledOrigin& asker) {
  const auto [entry, is_new] = templates_.try_emplace(path);
  const auto root = is_new ? open(path, "template", asker) : std::nullopt;
  if (!root) return entry->second;
  const XmlElement* element = root->child("object");
  if (element == nullptr) {
    diagnostics.push_back({path, root->line, "the template holds no <object>"});
  } else {
    amend(entry->second, *element, tilesets(*root, path), path);
    entry->second.template_properties =
        std::make_shared<TiledProperties>(properties(*element, path));
  }
  return entry->second;
}

Object Library::object(const XmlElement& element, const Tilesets& tilesets,
                       const std::string& file) {
  const std::string_view source = trim(element.get("template"));
  Object made =
      source.empty() ? Object{} : object_template(beside(file, source), {file, element.line});
  amend(made, element, tilesets, file);
  return made;
}

}  // namespace gridstep::tiled
