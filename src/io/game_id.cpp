#include "io/game_id.hpp"

#include <fmt/core.h>

#include <random>

#include "core/text.hpp"
#include "io/source/values.hpp"
#include "io/xml/xml.hpp"
#include "platform/files.hpp"

namespace gridstep {
namespace {

constexpr std::string_view before_digits = " #";

}  // namespace

std::string new_game_id(std::string_view title) {
  std::random_device chance;
  return fmt::format("{}{}{:08x}{:08x}", title, before_digits, chance(), chance());
}

std::string_view first_title(std::string_view id) {
  const std::size_t end = id.rfind(before_digits);
  return id.substr(0, end == std::string_view::npos ? 0 : end);
}

Splices set_game_id(const SourceDocument& document, std::string_view id) {
  return set_attribute(document, document.root(), "id", id);
}

std::string with_game_id(std::string_view bytes, std::string_view id) {
  const Result<SourceDocument> document = SourceDocument::from_bytes(bytes, {});
  return document->spliced(set_game_id(*document, id)).bytes();
}

Result<bool> give_game_id(const std::filesystem::path& file, std::string_view title) {
  const Result<std::string> bytes = read_file(file);
  const auto document = bytes ? parse_xml(*bytes, file.string()) : bytes.diagnostics();
  if (!document) return document.diagnostics();
  if (const XmlAttribute* given = document->root.attribute("id")) {
    if (!trim(given->value).empty()) return false;
    return Diagnostic{file.string(), given->line, "'id' is empty: remove it, and one is written"};
  }
  const std::string id = new_game_id(title);
  const Status written = write_file(file, with_game_id(*bytes, id));
  if (written) return true;
  return Diagnostic{
      file.string(), document->root.line,
      fmt::format(R"(a game needs an id for its saves, so add id="{}" to <{}> ({}))",
                  escape_xml(id), document->root.name, written.diagnostics().front().message)};
}

}  // namespace gridstep
