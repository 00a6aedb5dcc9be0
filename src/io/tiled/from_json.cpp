// Only the layout differs between Tiled's two formats, so nothing here knows what a value means.
#include "io/tiled/from_json.hpp"

#include <fmt/core.h>

#include <map>
#include <span>

#include "core/text.hpp"

namespace gridstep::tiled {
namespace {

using JsonKind = JsonValue::Kind;

/// No reader asks for a list or an object as an attribute, so one that does is told what it got.
std::string attribute_text(const JsonValue& value) {
  if (value.kind == JsonKind::boolean) return value.text == "true" ? "1" : "0";
  if (value.is_plain()) return value.text;
  return value.kind == JsonKind::array ? "[…]" : "{…}";
}

/// A message quotes its line, and a lone brace would say nothing.
int telling_line(const JsonValue& object) {
  for (const std::string_view key : {"source", "template", "name", "id"})
    if (!object.get(key).empty()) return object.find(key)->line;
  return object.line;
}

XmlElement element_of(std::string name, const JsonValue& object) {
  XmlElement element{.name = std::move(name), .line = telling_line(object)};
  for (const JsonValue& member : object.children)
    element.attributes.push_back({member.key, attribute_text(member), member.line});
  return element;
}

/// A class's members are written without their types.
std::string_view type_of_value(const JsonValue& value) {
  constexpr std::string_view types[] = {"bool", "int", "float", "string", "list", "class"};
  return types[static_cast<int>(value.kind)];
}

XmlElement property_of(std::string tag, std::string_view name, std::string_view type,
                       const JsonValue& value);

/// `{"hp": 3}`, as a class's members are written, and all properties were before Tiled 1.2.
XmlElement properties_by_name(const JsonValue& values, const JsonValue* types) {
  XmlElement list{.name = "properties", .line = values.line};
  std::map<std::string_view, std::string_view> known;
  if (types != nullptr)
    for (const JsonValue& type : types->children) known.emplace(type.key, type.text);
  for (const JsonValue& value : values.children)
    list.children.push_back(property_of("property", value.key, known[value.key], value));
  return list;
}

/// `{"name": "hp", "type": "int", "value": 3}`. A list's item has no name.
XmlElement described_property(std::string tag, const JsonValue& description) {
  const JsonValue blank{.kind = JsonKind::string, .line = description.line};
  const JsonValue* value = description.find("value");
  XmlElement property = property_of(std::move(tag), description.get("name"),
                                    description.get("type"), value != nullptr ? *value : blank);
  property.line = telling_line(description);
  property.attributes.push_back(
      {"propertytype", std::string(description.get("propertytype")), property.line});
  return property;
}

XmlElement property_of(std::string tag, std::string_view name, std::string_view type,
                       const JsonValue& value) {
  const int line = value.line;
  XmlElement property{std::move(tag),
                      line,
                      {{"name", std::string(name), line},
                       {"type", std::string(type.empty() ? type_of_value(value) : type), line},
                       {"value", value.text, line}}};
  if (value.kind == JsonKind::object)
    property.children.push_back(properties_by_name(value, nullptr));
  else
    for (const JsonValue& item : value.children)
      property.children.push_back(item.is_plain() ? property_of("item", {}, {}, item)
                                                  : described_property("item", item));
  return property;
}

void add_image(XmlElement& owner, const JsonValue& object) {
  // An export blanks the path of a picture that is not used, and leaves its size.
  if (object.find("image") == nullptr ||
      (object.get("image").empty() && object.get("imagewidth").empty()))
    return;
  XmlElement image{.name = "image", .line = object.find("image")->line};
  for (const auto& [key, name] :
       {std::pair("image", "source"), std::pair("imagewidth", "width"),
        std::pair("imageheight", "height"), std::pair("transparentcolor", "trans")})
    if (const JsonValue* value = object.find(key))
      image.attributes.push_back({name, attribute_text(*value), value->line});
  owner.children.push_back(std::move(image));
}

class JsonRewriter {
 public:
  explicit JsonRewriter(const std::string& file) : file_(file) {}

  Diagnostics errors;

  XmlElement root(const JsonValue& json) {
    const std::string name(root_name_of(json));
    if (name == "tileset") return tileset(json);
    if (name == "project") return project(json);
    XmlElement element = with_properties(name, json);
    element.line = json.line;
    for (const JsonValue& one : list(json, "tilesets")) element.children.push_back(tileset(one));
    add_layers(element, json);
    if (const JsonValue* one = part(json, "tileset")) element.children.push_back(tileset(*one));
    if (const JsonValue* one = part(json, "object")) element.children.push_back(object(*one));
    return element;
  }

 private:
  void refuse(const JsonValue& value, std::string_view wanted) {
    errors.push_back({file_, value.line, fmt::format("'{}' must be {}", value.key, wanted)});
  }

  /// A member that is an object, if it is there.
  const JsonValue* part(const JsonValue& owner, std::string_view key) {
    const JsonValue* member = owner.find(key);
    if (member == nullptr || member->kind == JsonKind::object) return member;
    refuse(*member, "an object, in { }");
    return nullptr;
  }

  /// The objects in a member that is an array.
  std::span<const JsonValue> list(const JsonValue& owner, std::string_view key) {
    const JsonValue* member = owner.find(key);
    if (member == nullptr) return {};
    bool sound = member->kind == JsonKind::array && member->text.empty();
    for (const JsonValue& item : member->children) sound = sound && item.kind == JsonKind::object;
    if (sound) return member->children;
    refuse(*member, "a list of objects, in [ ]");
    return {};
  }

  XmlElement described_properties(const JsonValue& owner, std::string_view key) {
    XmlElement properties{.name = "properties", .line = owner.line};
    for (const JsonValue& one : list(owner, key))
      properties.children.push_back(described_property("property", one));
    return properties;
  }

  XmlElement with_properties(std::string name, const JsonValue& json) {
    XmlElement element = element_of(std::move(name), json);
    if (const JsonValue* properties = json.find("properties"))
      element.children.push_back(properties->kind == JsonKind::object
                                     ? properties_by_name(*properties, json.find("propertytypes"))
                                     : described_properties(json, "properties"));
    return element;
  }

  XmlElement project(const JsonValue& json) {
    XmlElement element{.name = "project", .line = json.line};
    for (const JsonValue& type : list(json, "propertytypes")) {
      if (type.get("type") != "class") continue;
      XmlElement& one = element.children.emplace_back(element_of("class", type));
      one.children.push_back(described_properties(type, "members"));
      const JsonValue* uses = type.find("useas");
      if (uses == nullptr || uses->kind != JsonKind::array) continue;
      std::string words;
      for (const JsonValue& use : uses->children) words += (words.empty() ? "" : ",") + use.text;
      one.attributes.push_back({"uses", std::move(words), uses->line});
    }
    return element;
  }

  void add_layers(XmlElement& group, const JsonValue& json) {
    for (const JsonValue& one : list(json, "layers")) {
      const std::string type = fold(one.get("type"));
      if (type == "tilelayer" || type == "objectgroup" || type == "imagelayer" || type == "group")
        group.children.push_back(layer(type == "tilelayer" ? "layer" : type, one));
      else
        errors.push_back({file_, telling_line(one),
                          "a layer's 'type' must be tilelayer, objectgroup, imagelayer or group"});
    }
  }

  XmlElement layer(std::string name, const JsonValue& json) {
    XmlElement element = with_properties(std::move(name), json);
    add_layers(element, json);
    add_image(element, json);
    for (const JsonValue& one : list(json, "objects")) element.children.push_back(object(one));
    if (json.find("data") == nullptr && json.find("chunks") == nullptr) return element;
    XmlElement data = with_tiles(element_of("data", json), json);
    if (json.find("encoding") == nullptr) data.attributes.push_back({"encoding", "csv", data.line});
    for (const JsonValue& chunk : list(json, "chunks"))
      data.children.push_back(with_tiles(element_of("chunk", chunk), chunk));
    element.children.push_back(std::move(data));
    return element;
  }

  XmlElement with_tiles(XmlElement holder, const JsonValue& json) {
    const JsonValue* data = json.find("data");
    if (data == nullptr) return holder;
    if (!data->children.empty()) refuse(*data, "a list of numbers, or a string of base64");
    holder.text = data->text;
    holder.line = holder.text_line = data->line;
    return holder;
  }

  XmlElement object(const JsonValue& json) {
    XmlElement element = with_properties("object", json);
    for (const char* shape : {"polygon", "polyline", "text"})
      if (json.find(shape) != nullptr) element.children.push_back({shape, element.line});
    return element;
  }

  XmlElement tile(const JsonValue& json) {
    XmlElement element = with_properties("tile", json);
    add_image(element, json);
    if (const JsonValue* shapes = part(json, "objectgroup"))
      element.children.push_back(layer("objectgroup", *shapes));
    XmlElement animation{.name = "animation", .line = element.line};
    for (const JsonValue& frame : list(json, "animation"))
      animation.children.push_back(element_of("frame", frame));
    element.children.push_back(std::move(animation));
    return element;
  }

  XmlElement tileset(const JsonValue& json) {
    XmlElement element = with_properties("tileset", json);
    add_image(element, json);
    if (const JsonValue* offset = part(json, "tileoffset"))
      element.children.push_back(element_of("tileoffset", *offset));
    if (const JsonValue* tiles = json.find("tiles");
        tiles != nullptr && tiles->kind != JsonKind::object)
      for (const JsonValue& one : list(json, "tiles")) element.children.push_back(tile(one));
    else
      add_tiles_by_id(element, json);
    return element;
  }

  /// Before Tiled 1.2, tiles, properties and the properties' types were three objects, by id.
  void add_tiles_by_id(XmlElement& tileset, const JsonValue& json) {
    std::map<std::string, JsonValue> tiles;
    const auto gather = [&](std::string_view key, const std::string& member) {
      const JsonValue* all = part(json, key);
      if (all == nullptr) return;
      for (JsonValue one : all->children) {
        JsonValue& whole = tiles[one.key];
        if (whole.children.empty()) whole.children = {{JsonKind::integer, one.line, "id", one.key}};
        one.key = member;
        if (member.empty())
          whole.children.insert(whole.children.end(), one.children.begin(), one.children.end());
        else
          whole.children.push_back(std::move(one));
      }
    };
    gather("tiles", "");
    gather("tileproperties", "properties");
    gather("tilepropertytypes", "propertytypes");
    // The first tile of a class gives its looks, so they go in order of number.
    std::multimap<int, XmlElement> in_order;
    for (const auto& [id, one] : tiles) in_order.emplace(parse_int(id).value_or(0), tile(one));
    for (auto& entry : in_order) tileset.children.push_back(std::move(entry.second));
  }

  const std::string& file_;
};

}  // namespace

std::string_view root_name_of(const JsonValue& root) {
  for (const std::string_view name : {"map", "tileset", "template"})
    if (fold(root.get("type")) == name) return name;
  // A project has no 'type', and before Tiled 1.0 nothing had.
  if (root.find("tilewidth") != nullptr) return root.find("layers") != nullptr ? "map" : "tileset";
  return root.find("propertytypes") != nullptr ? "project" : "";
}

Result<XmlElement> from_json(const JsonValue& root, const std::string& file) {
  JsonRewriter rewriter(file);
  XmlElement element = rewriter.root(root);
  if (!rewriter.errors.empty()) return rewriter.errors;
  return element;
}

}  // namespace gridstep::tiled
