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

void gather_properties(const XmlElement& owner, const std::string& file,
                       const std::string& member_of, TiledProperties& all) {
  const XmlElement* list = owner.child("properties");
  if (list == nullptr) return;
  for (const XmlElement& property : list->children) {
    if (all.size() > most_properties) return;
    const std::string name = fold(property.get("name"));
    const std::string type = fold(property.get("type"));
    if (type == "class" && property.child("properties") != nullptr) {
      gather_properties(property, file,
                        member_of.empty() ? name : fmt::format("{}.{}", member_of, name), all);
      continue;
    }
    all.push_back({.name = name,
                   .value = value_of(property),
                   .type = type == "string" ? "" : type,
                   .origin = {file, property.line},
                   .member_of = member_of});
  }
}

}  // namespace

TiledProperties read_properties(const XmlElement& owner, const std::string& file,
                                Diagnostics& errors) {
  TiledProperties all;
  gather_properties(owner, file, "", all);
  if (all.size() <= most_properties) return all;
  errors.push_back(
      all.back().origin.error(fmt::format("over the limit of {} properties", most_properties)));
  return {};
}

void override_with(TiledProperties& properties, const TiledProperties& newer) {
  for (const TiledProperty& property : newer) {
    const auto old = std::ranges::find_if(properties, [&](const TiledProperty& other) {
      return other.name == property.name && other.member_of == property.member_of;
    });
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
