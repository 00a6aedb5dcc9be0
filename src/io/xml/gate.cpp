#include "io/xml/gate.hpp"

#include <expat.h>
#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/xml/xml.hpp"

namespace gridstep {
namespace {

constexpr std::string_view unknown_entity = "unknown entity; write a plain & as &amp;";

/// The next `&` that begins neither a character's number nor one of XML's five entities.
std::size_t find_unknown_entity(std::string_view text, std::size_t from) {
  constexpr std::string_view known[] = {"&#", "&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};
  std::size_t at = text.find('&', from);
  const auto is_here = [&](std::string_view entity) { return text.substr(at).starts_with(entity); };
  while (at != std::string_view::npos && std::ranges::any_of(known, is_here))
    at = text.find('&', at + 1);
  return at;
}

struct Gate {
  XML_Parser parser = nullptr;
  std::string text;
  std::vector<std::pair<std::string, int>> open;  ///< Elements, each with its line.
  std::string root;
  std::string refusal;
  int refusal_line = 0;
  bool after_return = false;

  int line() const { return static_cast<int>(XML_GetCurrentLineNumber(parser)); }

  void refuse(std::string why) {
    refusal = std::move(why);
    refusal_line = line();
    XML_StopParser(parser, XML_FALSE);
  }

  void keep(std::string_view piece) {
    for (const char byte : piece) {
      if (byte != '\n' || !after_return) text += byte == '\r' ? '\n' : byte;
      after_return = byte == '\r';
    }
  }

  /// Declarations and instructions are left out, since tinyxml2 stumbles on them.
  void keep_line_ends_only() {
    const std::size_t start = text.size();
    XML_DefaultCurrent(parser);
    text.replace(start, std::string::npos, std::count(text.begin() + start, text.end(), '\n'),
                 '\n');
  }

  void start(const char* name, const char** attributes) {
    if (open.empty()) root = fold(name);
    open.emplace_back(name, line());
    int count = 0;
    while (attributes[2 * count] != nullptr) ++count;
    if (count > limits::attributes)
      return refuse(fmt::format("<{}> has {} attributes, over the limit of {}", name, count,
                                limits::attributes));
    if (std::ssize(open) > limits::nesting)
      return refuse(
          fmt::format("the nesting of elements is over the limit of {}", limits::nesting));
    const std::size_t tag = text.size();
    XML_DefaultCurrent(parser);
    // With a DOCTYPE, expat supposes that the entity is declared there, and says nothing.
    if (const std::size_t at = find_unknown_entity(text, tag); at != std::string::npos) {
      refuse(std::string(unknown_entity));
      refusal_line = open.back().second +
                     static_cast<int>(std::count(text.begin() + tag, text.begin() + at, '\n'));
    }
  }
};

Gate& gate_of(void* data) { return *static_cast<Gate*>(data); }

void listen(XML_Parser parser) {
  XML_SetDefaultHandler(parser, [](void* data, const char* piece, int size) {
    gate_of(data).keep({piece, static_cast<std::size_t>(size)});
  });
  XML_SetElementHandler(
      parser,
      [](void* data, const char* name, const char** attributes) {
        gate_of(data).start(name, attributes);
      },
      [](void* data, const char*) {
        gate_of(data).open.pop_back();
        XML_DefaultCurrent(gate_of(data).parser);
      });
  XML_SetXmlDeclHandler(parser, [](void* data, const char*, const char*, int) {
    gate_of(data).keep_line_ends_only();
  });
  XML_SetProcessingInstructionHandler(
      parser, [](void* data, const char*, const char*) { gate_of(data).keep_line_ends_only(); });
  XML_SetSkippedEntityHandler(parser, [](void* data, const char*, int) {
    gate_of(data).refuse(std::string(unknown_entity));
  });
  XML_SetEntityDeclHandler(parser, [](void* data, const char*, int, const char*, int, const char*,
                                      const char*, const char*, const char*) {
    gate_of(data).refuse("a file may not declare entities; write the text in place");
  });
}

/// Expat's words for the commonest slips say too little.
std::string explain(const Gate& gate, std::string_view bytes) {
  const XML_Error code = XML_GetErrorCode(gate.parser);
  const auto innermost = [&] {
    return fmt::format("<{}> of line {}", gate.open.back().first, gate.open.back().second);
  };
  switch (code) {
    case XML_ERROR_TAG_MISMATCH: return "this closing tag does not match the open " + innermost();
    case XML_ERROR_NO_ELEMENTS:
      return gate.open.empty() ? "the file holds no XML element"
                               : "the file ends before the closing tag of " + innermost();
    case XML_ERROR_UNDEFINED_ENTITY: return std::string(unknown_entity);
    case XML_ERROR_UNKNOWN_ENCODING: return "unknown encoding; save the file as UTF-8";
    case XML_ERROR_INVALID_TOKEN: break;
    default: return fmt::format("this is not well-formed XML: {}", XML_ErrorString(code));
  }
  const auto at = static_cast<std::size_t>(std::max(0L, XML_GetCurrentByteIndex(gate.parser)));
  const char32_t found = at < bytes.size() ? first_code_point(bytes.substr(at)).value : U' ';
  if (found == 0xFFFD) return "this is not UTF-8; save the file as UTF-8, or declare its encoding";
  if (found > 0x7F && is_space(found)) return "a no-break space stands where a plain one must";
  if (found >= 0x2018 && found <= 0x201F) return "a curly quote stands where a straight one must";
  return "this is not well-formed XML: check the quotes, and write & as &amp; and < as &lt; "
         "(in an expression, 'and' and 'lt')";
}

/// Before its root has been read, a file is known only by a line that opens one.
bool may_quote(const Gate& gate, std::string_view line) {
  if (!gate.root.empty()) return is_game_root(gate.root);
  const std::vector<std::string_view> words = split_words(line, ">");
  return !words.empty() && words.front().starts_with('<') &&
         is_game_root(fold(words.front().substr(1)));
}

}  // namespace

Result<std::string> well_formed_utf8(std::string_view bytes, const std::string& file) {
  const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(
      XML_ParserCreate(nullptr), XML_ParserFree);
  Gate gate;
  gate.parser = parser.get();
  gate.text.reserve(bytes.size());
  XML_SetUserData(gate.parser, &gate);
  listen(gate.parser);
  if (XML_Parse(gate.parser, bytes.data(), static_cast<int>(bytes.size()), XML_TRUE) ==
      XML_STATUS_OK)
    return std::move(gate.text);

  const bool refused = !gate.refusal.empty();
  Diagnostic error{file, refused ? gate.refusal_line : gate.line(),
                   refused ? gate.refusal : explain(gate, bytes)};
  if (const auto lines = split_lines(bytes); error.line <= std::ssize(lines) &&
                                             bytes.find('\0') == std::string_view::npos &&
                                             may_quote(gate, lines[error.line - 1]))
    error.quote = quote_line(lines[error.line - 1]);
  return error;
}

std::optional<XmlPlace> first_malformed_place(std::string_view bytes) {
  const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(
      XML_ParserCreate(nullptr), XML_ParserFree);
  // With a default handler, expat leaves declared entities unexpanded.
  XML_SetDefaultHandler(parser.get(), [](void*, const char*, int) {});
  if (XML_Parse(parser.get(), bytes.data(), static_cast<int>(bytes.size()), XML_TRUE) ==
      XML_STATUS_OK)
    return std::nullopt;
  return XmlPlace{static_cast<int>(XML_GetCurrentLineNumber(parser.get())),
                  static_cast<int>(XML_GetCurrentColumnNumber(parser.get()))};
}

std::string with_unknown_entities_escaped(std::string text) {
  if (!trim(text).starts_with('<') || text.find("<!DOCTYPE") == std::string::npos) return text;
  for (std::size_t at = 0; (at = find_unknown_entity(text, at)) != std::string::npos; ++at) {
    const std::size_t section = text.rfind("<![CDATA[", at);
    if (section == std::string::npos || text.find("]]>", section) < at) text.insert(at + 1, "amp;");
  }
  return text;
}

}  // namespace gridstep
