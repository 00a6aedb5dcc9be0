#include "io/tiled/properties.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "core/text.hpp"

namespace gridstep::tiled {
namespace {

constexpr std::size_t most_properties = 256;

std::string value_of(const XmlElement& property) {
  std::string value(trim(property.get("value", property.text)));
  for (const XmlElement& item : property.children)
    if (item.name == "item") value += (value.empty() ? "" : ",") + value_of(item);
  return value;
}

bool is_same(const TiledProperty& one, const TiledProperty& other) {
  return one.name == other.name && one.member_of == other.member_of;
}

TiledProperties gather_properties(const XmlElement& owner, const std::string& file,
                                  const Classes& classes) {
  TiledProperties all;
  const XmlElement* list = owner.child("properties");
  if (list == nullptr) return all;
  for (const XmlElement& property : list->children) {
    if (all.size() > most_properties) break;
    const std::string name = fold(property.get("name"));
    const std::string type = fold(property.get("type"));
    if (type == "class") {
      for (TiledProperty& member :
           classes.with_defaults("property", property.get("propertytype"),
                                 gather_properties(property, file, classes))) {
        member.member_of =
            member.member_of.empty() ? name : fmt::format("{}.{}", name, member.member_of);
        all.push_back(std::move(member));
      }
      continue;
    }
    all.push_back({.name = name,
                   .value = value_of(property),
                   .type = type == "string" ? "" : type,
                   .origin = {file, property.line}});
  }
  return all;
}

}  // namespace

TiledProperties Classes::with_defaults(const std::string& use, std::string_view name,
                                       const TiledProperties& own) const {
  TiledProperties all = own;
  const auto found = members.find({use, fold(name)});
  if (found == members.end()) return all;
  for (const TiledProperty& member : found->second) {
    const auto given = std::ranges::find_if(
        all, [&](const TiledProperty& other) { return is_same(member, other); });
    if (given == all.end()) {
      if (!member.value.empty() && member.value != "0" && member.value != "false")
        all.push_back(member);
    } else if (member.type == "color" || member.type == "file" || member.type == "object") {
      given->type = member.type;  // In JSON, a member's value is written without it.
    }
  }
  return all;
}

TiledProperties read_properties(const XmlElement& owner, const std::string& file,
                                const Classes& classes, Diagnostics& errors) {
  TiledProperties all = gather_properties(owner, file, classes);
  if (all.size() <= most_properties) return all;
  errors.push_back(
      all.back().origin.error(fmt::format("over the limit of {} properties", most_properties)));
  return {};
}

void override_with(TiledProperties& properties, const TiledProperties& newer) {
  for (const TiledProperty& property : newer) {
    const auto old = std::ranges::find_if(
        properties, [&](const TiledProperty& other) { return is_same(property, other); });
    if (old == properties.end())
      properties.push_back(property);
    else
      *old = property;
  }
}

const TiledProperty* height_among(const TiledProperties& properties) {
  const auto found = std::ranges::find(properties, "height", &TiledProperty::full_name);
  return found == properties.end() ? nullptr : &*found;
}

std::optional<std::uint32_t> read_color(const XmlElement& element, std::string_view key,
                                        const std::string& file, Diagnostics& warnings) {
  std::string_view digits = trim(element.get(key));
  if (digits.empty()) return std::nullopt;
  if (digits.starts_with('#')) digits.remove_prefix(1);
  std::uint32_t color = 0;
  const char* const end = digits.data() + digits.size();
  const bool is_number = std::from_chars(digits.data(), end, color, 16).ptr == end;
  if (is_number && digits.size() == 8) return color;
  if (is_number && digits.size() == 6) return color | 0xFF00'0000U;
  warnings.push_back(TiledOrigin{file, element.line}.warning(fmt::format(
      "'{}' is not used: '{}' is not #rrggbb or #aarrggbb", key, shorten(element.get(key), 40))));
  return std::nullopt;
}

}  // namespace gridstep::tiled
