#include "io/tiled/library.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/tiled/properties.hpp"
#include "io/xml/fields.hpp"

namespace gridstep::tiled {
namespace {

std::string wrong_kind(std::string_view found, std::string_view wanted) {
  if (found == "map" || found == "tileset" || found == "template" || found == "project")
    return fmt::format("this is a Tiled {}, not a {}", found, wanted);
  return fmt::format("this is XML whose root is <{}>, not a Tiled {}", shorten(found, 60), wanted);
}

}  // namespace

bool Library::failed() const { return !std::ranges::all_of(diagnostics, &Diagnostic::warning); }

std::optional<XmlElement> Library::open(const std::string& path, std::string_view root,
                                        const TiledOrigin& asker) {
  const auto refuse = [&](const std::string& why) {
    diagnostics.push_back(asker.line > 0 ? asker.error(fmt::format("'{}': {}", path, why))
                                         : Diagnostic{path, 0, why});
  };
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
  if (!document) return std::nullopt;
  if (document->root.name == root) return std::move(document->root);
  refuse(wrong_kind(document->root.name, root));
  return std::nullopt;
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
      slot = std::make_shared<Tileset>(read_tileset(element, file, classes, diagnostics));
      continue;
    }
    const std::string path = beside(file, fields.text("source"));
    auto& known = tilesets_[path];
    if (!known) {
      const auto root = open(path, "tileset", {file, element.line});
      // A tileset that is missing is one fault, so its tiles are all let by.
      known = std::make_shared<Tileset>(root ? read_tileset(*root, path, classes, diagnostics)
                                             : Tileset{.count = most_tiles});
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
  object.width = fields.number("width", object.width, -farthest, farthest);
  object.height = fields.number("height", object.height, -farthest, farthest);
  object.rotation = fields.number("rotation", object.rotation, -farthest, farthest);
  object.opacity = fields.number("opacity", object.opacity, 0, 1);
  object.visible = fields.integer("visible", object.visible ? 1 : 0, 0, 1) == 1;
  for (const std::string_view shape : {"polygon", "polyline", "text"})
    object.is_drawing = object.is_drawing || element.child(shape) != nullptr;
  if (const std::string_view word = fields.text("gid"); !word.empty() && word != "0") {
    const std::optional<Gid> gid = parse_gid(word);
    object.tile = gid ? tilesets.find(*gid) : std::nullopt;
    object.gid = gid.value_or(Gid{});
    if (!object.tile) fields.error("gid", fmt::format("no tileset has the tile '{}'", word));
  }
}

const Object& Library::object_template(const std::string& path, const TiledOrigin& asker) {
  const auto [entry, is_new] = templates_.try_emplace(path);
  const auto root = is_new ? open(path, "template", asker) : std::nullopt;
  if (!root) return entry->second;
  const XmlElement* element = root->child("object");
  if (element == nullptr) {
    diagnostics.push_back({path, root->line, "the template holds no object"});
  } else {
    amend(entry->second, *element, tilesets(*root, path), path);
    entry->second.template_properties =
        std::make_shared<TiledProperties>(read_properties(*element, path, classes, diagnostics));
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
