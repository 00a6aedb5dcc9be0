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

Status rewrite_keys(Bundle& data, bool (*drops)(std::string_view key)) {
  const std::string place = "ui/keys.xml";
  const Result<XmlDocument> document = parse_xml(data[place].bytes, place);
  if (!document) return document.diagnostics();
  std::string text = "<keys>\n";
  for (const XmlElement& bind : document->root.children) {
    if (fold(bind.get("author")) == "true") continue;
    std::string keys;
    for (const std::string_view key : split_words(bind.get("keys")))
      if (!drops(key)) keys.append(keys.empty() ? "" : " ").append(key);
    text +=
        fmt::format("  <bind action=\"{}\" keys=\"{}\" pad=\"{}\"/>\n",
                    escape_xml(bind.get("action")), escape_xml(keys), escape_xml(bind.get("pad")));
  }
  data[place].bytes = text + "</keys>\n";
  return Done{};
}

}  // namespace

Status drop_authors_keys(Bundle& data) {
  return rewrite_keys(data, [](std::string_view) { return false; });
}

Status drop_browsers_keys(Bundle& data) { return rewrite_keys(data, is_browsers_key); }

}  // namespace gridstep
