#include "io/tiled/formats.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "io/tiled/from_json.hpp"
#include "platform/encoding.hpp"
#include "platform/file_kind.hpp"
#include "platform/files.hpp"

namespace gridstep {
namespace {

/// The rest of a project is its author's folders and commands. Lines keep their numbers.
std::string property_types_alone(const std::string& text, const tiled::JsonValue& types) {
  return fmt::format("{{{}\"propertyTypes\": {}}}\n", std::string(types.line - 1, '\n'),
                     text.substr(types.start, types.end - types.start));
}

}  // namespace

Result<XmlDocument> parse_tiled_file(std::string_view bytes, const std::string& file) {
  constexpr std::string_view wanted = "a map, tileset or template of Tiled's";
  const FileKind kind = kind_of_file(bytes, file);
  if (kind.syntax == FileKind::Syntax::xml) return parse_xml(bytes, file);
  if (kind.syntax != FileKind::Syntax::json) return kind.in_place_of(wanted, file);

  const std::string decoded = decode_text(bytes).value_or("");
  std::string text = fmt::format("{}", fmt::join(split_lines(decoded), "\n"));
  const Result<tiled::JsonValue> json = tiled::parse_json(text, file);
  if (!json) return json.diagnostics();
  if (tiled::root_name_of(*json).empty()) return kind.in_place_of(wanted, file);
  Result<XmlElement> root = tiled::from_json(*json, file);
  if (!root) return root.diagnostics();
  if (root->name == "project") text = property_types_alone(text, *json->find("propertytypes"));
  return XmlDocument{std::move(*root), std::move(text)};
}

Result<XmlDocument> read_tiled_file(const std::filesystem::path& path) {
  const Result<std::string> bytes = read_file(path);
  if (!bytes) return bytes.diagnostics();
  return parse_tiled_file(*bytes, path.string());
}

}  // namespace gridstep
