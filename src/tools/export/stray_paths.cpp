// Paths are found in the parsed document, and blanked in its text, so that every line stays put.
// A game that uses one of them has been refused already.
#include "tools/export/stray_paths.hpp"

#include <algorithm>
#include <set>
#include <string_view>

#include "core/text.hpp"
#include "io/sheets/sheet.hpp"
#include "io/tiled/formats.hpp"
#include "io/tiled/json.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;
using tiled::JsonValue;
using EditorsPaths = std::set<std::string>;

/// A schema, where Tiled last exported to, a picture, a template, or a property that is a file.
bool is_editors_path(const XmlElement& element, std::string_view attribute) {
  return attribute == "xsi:nonamespaceschemalocation" ||
         (element.name == "export" && attribute == "target") ||
         (element.name == "image" && attribute == "source") ||
         (element.name == "object" && attribute == "template") ||
         (fold(element.get("type")) == "file" && attribute == "value");
}

void gather_paths(const XmlElement& element, EditorsPaths& paths) {
  for (const XmlAttribute& attribute : element.attributes)
    if (is_editors_path(element, attribute.name)) paths.insert(attribute.value);
  for (const XmlElement& child : element.children) gather_paths(child, paths);
}

bool names_a_folder(std::string_view text) {
  const fs::path folders = typed_path(text).relative_path().parent_path();
  return std::any_of(folders.begin(), folders.end(), [](const auto& name) { return name != ".."; });
}

/// The members of a class have no types in JSON, so any that names a folder may be a file.
void gather_paths(const JsonValue& owner, bool is_untyped, EditorsPaths& paths) {
  for (const JsonValue& member : owner.children) {
    const std::string& key = member.key;
    if (!member.is_plain()) {
      const bool holds_members = member.kind == JsonValue::Kind::object &&
                                 (key == "value" || key == "properties" || key == "tileproperties");
      gather_paths(member, is_untyped || holds_members, paths);
    } else if (is_untyped ? names_a_folder(member.text)
                          : key == "target" || key == "image" || key == "template" ||
                                (key == "value" && fold(owner.get("type")) == "file")) {
      paths.insert(member.text);
    }
  }
}

/// A value may be escaped in many ways, so the parser is asked what each one says.
void blank_in_xml(std::string& text, const EditorsPaths& strays) {
  for (std::size_t at = 0; (at = text.find('=', at)) != std::string::npos;) {
    at = text.find_first_not_of(" \t\n", at + 1);
    if (at == std::string::npos || (text[at] != '"' && text[at] != '\'')) continue;
    const std::size_t end = text.find(text[at], at + 1);
    if (end == std::string::npos) continue;
    const auto tag = parse_xml("<a b=" + text.substr(at, end + 1 - at) + "/>", "");
    if (tag && strays.contains(std::string(tag->root.get("b")))) text.erase(at + 1, end - at - 1);
  }
}

void blank_in_json(std::string& text, const EditorsPaths& strays, const std::string& with = {}) {
  for (std::size_t at = 0; (at = text.find('"', at)) != std::string::npos;) {
    std::size_t end = at + 1;
    while (text[end] != '"') end += text[end] == '\\' ? 2 : 1;
    const auto value = tiled::parse_json(text.substr(at, end + 1 - at), "");
    const bool is_stray = value && strays.contains(value->text);
    if (is_stray) text.replace(at + 1, end - at - 1, with);
    at = is_stray ? at + with.size() + 2 : end + 1;
  }
}

}  // namespace

void blank_stray_paths(std::string& bytes, const fs::path& file, const GameRoot& root) {
  Result<XmlDocument> document = parse_tiled_file(bytes, file.string());
  if (!document) return;
  const Result<JsonValue> json = tiled::parse_json(document->text, file.string());
  EditorsPaths strays;
  if (json)
    gather_paths(*json, false, strays);
  else
    gather_paths(document->root, strays);
  const fs::path route = file.parent_path().lexically_relative(root.folder);
  std::erase_if(strays, [&](const std::string& path) {
    return root.holds((route / typed_path(trim(path))).lexically_normal());
  });
  // The document's text lacks instructions such as <?xml-model?>, which name files too.
  if (json || !strays.empty() || bytes.find("<?xml-") != std::string::npos)
    bytes = std::move(document->text);
  if (!strays.empty()) json ? blank_in_json(bytes, strays) : blank_in_xml(bytes, strays);
}

void blank_artists_folders(std::string& bytes, const fs::path& sheet) {
  const Result<JsonValue> json = tiled::parse_json(bytes, sheet.string());
  const JsonValue* const meta = json ? json->find("meta") : nullptr;
  if (meta == nullptr || trim(meta->get("image")).empty()) return;
  const std::string typed(meta->get("image"));
  const fs::path picture = picture_named_by(sheet);
  if (path_beside(sheet, typed) == picture) return;
  std::string name;
  for (const char letter : picture.filename().string())
    name.append(letter == '"' ? "\\" : "") += letter;
  blank_in_json(bytes, {typed}, name);
}

}  // namespace gridstep
