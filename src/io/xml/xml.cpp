#include "io/xml/xml.hpp"

#include <tinyxml2.h>

#include <algorithm>

#include "core/text.hpp"
#include "io/xml/gate.hpp"
#include "platform/file_kind.hpp"
#include "platform/files.hpp"

namespace gridstep {
namespace {

int count_lines(std::string_view text) { return static_cast<int>(std::ranges::count(text, '\n')); }

/// tinyxml2 gives a text the line of its first character that is not a space.
int first_line(const tinyxml2::XMLText& node) {
  const std::string_view text = node.Value();
  if (node.CData()) return node.GetLineNum();
  return node.GetLineNum() - count_lines(text.substr(0, text.find_first_not_of(" \t\n")));
}

XmlElement convert(const tinyxml2::XMLElement& source, const std::string& file,
                   Diagnostics& errors) {
  XmlElement element;
  element.name = fold(source.Name());
  element.line = element.text_line = source.GetLineNum();
  for (const auto* given = source.FirstAttribute(); given != nullptr; given = given->Next()) {
    std::string name = fold(given->Name());
    if (element.attribute(name) != nullptr)
      errors.push_back({file, given->GetLineNum(), "the attribute '" + name + "' is given twice"});
    element.attributes.push_back({std::move(name), given->Value(), given->GetLineNum()});
  }
  int line = 0;
  for (const auto* node = source.FirstChild(); node != nullptr; node = node->NextSibling()) {
    if (const auto* child = node->ToElement()) {
      element.children.push_back(convert(*child, file, errors));
    } else if (const auto* text = node->ToText()) {
      if (line == 0) line = element.text_line = first_line(*text);
      for (const int start = first_line(*text); line < start; ++line) element.text += '\n';
      element.text += text->Value();
      line += count_lines(text->Value());
    }
  }
  return element;
}

/// XML has no way at all to write the other characters, or one in more bytes than it needs. Broken
/// UTF-8 is read as U+FFFD.
bool is_writable(CodePoint character) {
  const char32_t value = character.value;
  switch (character.size) {
    case 1: return value >= ' ' && value < 0x80;
    case 2: return value >= 0x80;
    case 3: return (value >= 0x800 && value < 0xD800) || (value >= 0xE000 && value <= 0xFFFD);
    default: return value >= 0x10000 && value <= 0x10FFFF;
  }
}

/// XML that is damaged, or has stray text before it, is better told of by its line.
Diagnostics refusal_of(std::string_view bytes, const std::string& file, Diagnostics faults) {
  using Syntax = FileKind::Syntax;
  const FileKind kind = kind_of_file(bytes, file);
  const bool has_tags = bytes.find("</") != std::string_view::npos;
  if (kind.syntax == Syntax::xml || trim(bytes).empty() || trim(bytes).starts_with('<') ||
      (has_tags && (kind.syntax == Syntax::plain || kind.syntax == Syntax::table)))
    return faults;
  return {kind.in_place_of("one of Gridstep's XML files", file)};
}

}  // namespace

const XmlAttribute* XmlElement::attribute(std::string_view key) const {
  const auto found = std::ranges::find(attributes, key, &XmlAttribute::name);
  return found == attributes.end() ? nullptr : &*found;
}

std::string_view XmlElement::get(std::string_view key, std::string_view fallback) const {
  const XmlAttribute* found = attribute(key);
  return found != nullptr ? std::string_view(found->value) : fallback;
}

const XmlElement* XmlElement::child(std::string_view key) const {
  const auto found = std::ranges::find(children, key, &XmlElement::name);
  return found == children.end() ? nullptr : &*found;
}

Result<XmlDocument> parse_xml(std::string_view bytes, const std::string& file) {
  Result<std::string> text = well_formed_utf8(bytes, file);
  if (!text) return refusal_of(bytes, file, text.diagnostics());
  tinyxml2::XMLDocument document;
  if (document.Parse(text->data(), text->size()) != tinyxml2::XML_SUCCESS ||
      document.RootElement() == nullptr)
    return Diagnostic{file, document.ErrorLineNum(),
                      std::string("this XML cannot be read: ") + document.ErrorName()};
  Diagnostics errors;
  XmlElement root = convert(*document.RootElement(), file, errors);
  if (!errors.empty()) return errors;
  return XmlDocument{std::move(root), std::move(*text)};
}

Result<XmlDocument> read_xml(const std::filesystem::path& path) {
  const Result<std::string> bytes = read_file(path);
  if (!bytes) return bytes.diagnostics();
  return parse_xml(*bytes, path.string());
}

bool is_game_root(std::string_view name) {
  constexpr std::string_view roots[] = {"scenario", "rules", "campaign", "map",    "tileset",
                                        "template", "keys",  "layout",   "music",  "particles",
                                        "sounds",   "text",  "theme",    "project"};
  return std::ranges::count(roots, name) > 0;
}

std::string escape_xml(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const CodePoint next = first_code_point(text);
    switch (next.value) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      case '\r': escaped += "&#13;"; break;
      case '\n':
      case '\t': escaped += text.front(); break;
      default: escaped += is_writable(next) ? text.substr(0, next.size) : "\uFFFD";
    }
    text.remove_prefix(next.size);
  }
  return escaped;
}

}  // namespace gridstep
