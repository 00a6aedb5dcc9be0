#include "tools/export/keys.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "io/xml/xml.hpp"

namespace gridstep {
namespace {

bool is_browsers_key(std::string_view spelling) {
  const std::string key = fold(spelling);
  const std::string last = key.substr(key.rfind('+') + 1);
  if (last.starts_with('f') && parse_int(last.substr(1))) return true;
  if (key.find("ctrl+") != std::string::npos) return last != "z" && last != "y";
  return key.find("alt+") != std::string::npos;
}

Status rewrite_keys(std::string& bytes, const std::string& place,
                    bool (*drops)(std::string_view key)) {
  const Result<XmlDocument> document = parse_xml(bytes, place);
  if (!document) return document.diagnostics();
  std::string text = "<keys>\n";
  for (const XmlElement& bind : document->root.children) {
    if (fold(bind.get("author")) == "true" || !bind.children.empty()) continue;
    std::string keys;
    for (const std::string_view key : split_words(bind.get("keys")))
      if (!drops(key)) keys.append(keys.empty() ? "" : " ").append(key);
    // In a game's own file, an attribute that is left out is not the same as an empty one.
    text += "  <" + bind.name;
    for (const XmlAttribute& given : bind.attributes)
      text += fmt::format(" {}=\"{}\"", given.name,
                          escape_xml(given.name == "keys" ? keys : given.value));
    text += "/>\n";
  }
  bytes = text + "</keys>\n";
  return Done{};
}

Status rewrite_keys(Bundle& data, bool (*drops)(std::string_view key)) {
  // A game plays on without its own if that is damaged.
  for (auto& [place, file] : data)
    if (fold(place).ends_with("/ui/keys.xml"))
      static_cast<void>(rewrite_keys(file.bytes, place, drops));
  return rewrite_keys(data["ui/keys.xml"].bytes, "ui/keys.xml", drops);
}

}  // namespace

Status drop_authors_keys(Bundle& data) {
  return rewrite_keys(data, [](std::string_view) { return false; });
}

Status drop_browsers_keys(Bundle& data) { return rewrite_keys(data, is_browsers_key); }

}  // namespace gridstep
