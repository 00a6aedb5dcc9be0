#include "io/game_id.hpp"

#include <expat.h>
#include <fmt/core.h>

#include <memory>
#include <random>

#include "core/text.hpp"
#include "io/xml/xml.hpp"
#include "platform/files.hpp"

namespace gridstep {
namespace {

constexpr std::string_view before_digits = " #";

/// Just past the `>` of the root's start tag.
std::size_t end_of_root_tag(std::string_view bytes) {
  const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(
      XML_ParserCreate(nullptr), XML_ParserFree);
  std::size_t end = 0;
  XML_UseParserAsHandlerArg(parser.get());
  XML_SetUserData(parser.get(), &end);
  XML_SetStartElementHandler(parser.get(), [](void* handle, const char*, const char**) {
    auto* const running = static_cast<XML_Parser>(handle);
    *static_cast<std::size_t*>(XML_GetUserData(running)) =
        XML_GetCurrentByteIndex(running) + XML_GetCurrentByteCount(running);
    XML_StopParser(running, XML_FALSE);
  });
  XML_Parse(parser.get(), bytes.data(), static_cast<int>(bytes.size()), XML_TRUE);
  return end;
}

/// ASCII is the same in every encoding that a file may have.
std::string in_ascii(std::string_view text) {
  std::string ascii;
  while (!text.empty()) {
    const CodePoint next = first_code_point(text);
    ascii += next.size == 1 ? std::string(1, text.front())
                            : fmt::format("&#{};", static_cast<unsigned>(next.value));
    text.remove_prefix(next.size);
  }
  return ascii;
}

}  // namespace

std::string new_game_id(std::string_view title) {
  std::random_device chance;
  return fmt::format("{}{}{:08x}{:08x}", title, before_digits, chance(), chance());
}

std::string_view first_title(std::string_view id) {
  const std::size_t end = id.rfind(before_digits);
  return id.substr(0, end == std::string_view::npos ? 0 : end);
}

std::string with_game_id(std::string bytes, std::string_view id) {
  const std::size_t end = end_of_root_tag(bytes);
  // In UTF-16 the `>` is two bytes, in the order that the new characters need too.
  const std::size_t width = bytes[end - 1] == '\0' || bytes[end - 2] == '\0' ? 2 : 1;
  const std::string closing = bytes.substr(end - width, width);
  std::string added;
  for (const char letter : fmt::format(R"( id="{}")", in_ascii(escape_xml(id))))
    added += std::string(closing).replace(closing.find('>'), 1, 1, letter);
  return bytes.insert(end - width, added);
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
