#include "io/save/checksum.hpp"

#include <expat.h>
#include <fmt/core.h>

#include <memory>

#include "core/text.hpp"
#include "gridstep/model/state.hpp"
#include "platform/files.hpp"

namespace gridstep {
namespace {

struct Span {
  std::size_t first = 0;
  std::size_t size = 0;
};

Span find_digits(std::string_view text) {
  constexpr std::string_view opening = "checksum=\"";
  const std::size_t at = text.find(opening);
  if (at == std::string_view::npos) return {};
  const std::size_t first = at + opening.size();
  return {first, std::min(text.find('"', first), text.size()) - first};
}

std::string checksum_of(std::string text) {
  const Span digits = find_digits(text);
  text.erase(digits.first, digits.size);
  std::erase_if(text, [](char byte) { return byte == ' ' || byte == '\t' || byte == '\n'; });
  return hash_digits(hash_text(text));
}

}  // namespace

std::string first_element(std::string_view bytes) {
  const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(
      XML_ParserCreate(nullptr), XML_ParserFree);
  std::string name;
  XML_UseParserAsHandlerArg(parser.get());
  XML_SetUserData(parser.get(), &name);
  XML_SetStartElementHandler(parser.get(), [](void* handle, const char* element, const char**) {
    auto* const running = static_cast<XML_Parser>(handle);
    *static_cast<std::string*>(XML_GetUserData(running)) = fold(element);
    XML_StopParser(running, XML_FALSE);
  });
  XML_Parse(parser.get(), bytes.data(), static_cast<int>(bytes.size()), XML_TRUE);
  return name;
}

std::string with_checksum(std::string text) {
  const Span digits = find_digits(text);
  return text.replace(digits.first, digits.size, checksum_of(text));
}

Result<XmlDocument> parse_checksummed(std::string_view bytes, const std::string& file,
                                      std::string_view root, int newest_format) {
  Result<XmlDocument> document = parse_xml(bytes, file);
  if (!document) {
    Diagnostic fault = document.diagnostics().front();
    if (fault.line > 0)
      fault.message = fmt::format("the file is truncated or damaged: {}", fault.message);
    return fault;
  }
  const XmlElement& top = document->root;
  const auto refuse = [&](std::string why) { return Diagnostic{file, top.line, std::move(why)}; };
  if (top.name != root)
    return refuse(fmt::format("expected a <{}>, but this is a <{}>", root, shorten(top.name, 60)));
  const std::optional<std::int32_t> format = parse_int(trim(top.get("format")));
  if (!format || *format < 1) return refuse("'format' must be a whole number, such as 1");
  if (*format > newest_format)
    return refuse(fmt::format("format {} is newer than this Gridstep, which reads format {}",
                              *format, newest_format));
  if (top.get("checksum") != checksum_of(document->text))
    return refuse("the file has been edited or damaged: its checksum does not match");
  return document;
}

std::string root_name(const std::filesystem::path& file) {
  const Result<std::string> bytes = read_file(file, most_save_bytes);
  return bytes ? first_element(*bytes) : std::string();
}

bool is_save_root(std::string_view name) { return name == "save" || name == "progress"; }

}  // namespace gridstep
