#include "tools/studio/schema_json.hpp"

#include <cstdint>
#include <limits>
#include <string>

#include "tools/language/grammar.hpp"

namespace gridstep::lsp {
namespace {

Json words_json(Words words) {
  Json list = Json::array();
  for (const std::string_view each : words) list.push_back(each);
  return list;
}

Json attribute_kind_json(const ElementKind& element, const Attribute& attribute) {
  using Limits = std::numeric_limits<std::int32_t>;
  using enum AttributeType;
  const ValueKind value = element.value_kind(attribute);
  const bool is_own_id = attribute.name == "id" && !element.defines.empty();
  const bool is_caption = element.attribute("icon") != nullptr &&
                          (attribute.name == "name" || attribute.name == "description");
  Json kind{{"name", attribute.name},
            {"help", attribute.help},
            {"type", gridstep::word(value.type)},
            {"required", attribute.is_required},
            {"many", value.many},
            {"makesName", attribute.makes_name || is_own_id},
            {"isLook", attribute.is_look || attribute.asset != AssetKind::none ||
                           value.type == color || is_caption}};
  if (const std::string fallback = default_of(attribute); !fallback.empty())
    kind["fallback"] = fallback;
  if (attribute.computed != nullptr) kind["mayBeComputed"] = true;
  if (!value.words.empty()) kind["words"] = words_json(value.words);
  if (!value.names.empty()) kind["names"] = value.names;
  if (attribute.least != Limits::min()) kind["least"] = attribute.least;
  if (attribute.most != Limits::max()) kind["most"] = attribute.most;
  return kind;
}

Json grammar_json(const Grammar& grammar) {
  Json kinds = Json::array();
  for (const ElementKind& element : grammar.kinds()) {
    Json attributes = Json::array();
    for (const Attribute& attribute : element.declaration.attributes)
      attributes.push_back(attribute_kind_json(element, attribute));
    Json kind{{"name", element.name},
              {"help", element.declaration.help},
              {"attributes", std::move(attributes)},
              {"children", words_json(element.children)},
              {"holdsEffects", element.declaration.holds_effects},
              {"isEffect", element.effect != nullptr},
              {"sole", element.is_sole},
              {"text", word(element.text)}};
    if (!element.defines.empty()) kind["defines"] = element.defines;
    if (!element.attributes_from.empty()) kind["attributesFrom"] = element.attributes_from;
    kinds.push_back(std::move(kind));
  }
  return kinds;
}

}  // namespace

Json schema_json() {
  return {{"version", GRIDSTEP_VERSION},
          {"scenario", grammar_json(Grammar::of_root("scenario"))},
          {"campaign", grammar_json(Grammar::of_root("campaign"))}};
}

}  // namespace gridstep::lsp
