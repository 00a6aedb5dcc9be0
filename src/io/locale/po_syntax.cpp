#include "io/locale/po_syntax.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <utility>

#include "core/text.hpp"
#include "model/lexer.hpp"

namespace gridstep {
namespace {

constexpr std::string_view escape_letters = "ntrabfv\\\"'?", escaped = "\n\t\r\a\b\f\v\\\"'?";

/// Takes what follows a backslash off the text.
char take_escape(std::string_view& text) {
  if (const std::size_t at = escape_letters.find(text.front()); at != std::string_view::npos)
    return text.remove_prefix(1), escaped[at];
  const bool is_hex = text.front() == 'x';
  const std::string_view digits = is_hex ? text.substr(1, 2) : text.substr(0, 3);
  std::uint8_t byte = 0;
  const auto [end, fault] =
      std::from_chars(digits.data(), digits.data() + digits.size(), byte, is_hex ? 16 : 8);
  if (fault != std::errc()) throw SyntaxError{R"(a \ begins no escape; write \\ for a backslash)"};
  text.remove_prefix(end - text.data());
  return static_cast<char>(byte);
}

/// The strings in quotes that make up the rest of a line.
std::string unquote_po(std::string_view text) {
  std::string value;
  if (!text.starts_with('"')) throw SyntaxError{"a text must stand in straight double quotes"};
  while (text.starts_with('"')) {
    for (text.remove_prefix(1); !text.starts_with('"');) {
      if (text.size() < 2) throw SyntaxError{"a quote is not closed"};
      const char next = text.front();
      text.remove_prefix(1);
      value += next == '\\' ? take_escape(text) : next;
    }
    text = trim(text.substr(1));
  }
  if (!text.empty() && !text.starts_with('#'))
    throw SyntaxError{R"(something follows the closing quote; write \" for a quote in a text)"};
  return value;
}

class PoEntryReader {
 public:
  PoEntryReader(const std::string& file, Diagnostics& warnings)
      : file_(file), warnings_(warnings) {}

  std::vector<PoEntry> read(std::string_view text) {
    lines_ = split_lines(text);
    for (const std::string_view line : lines_) {
      ++line_;
      try {
        read_line(trim(line));
      } catch (const SyntaxError& error) {
        spoil(line_, error.message);
      }
    }
    finish();
    return std::move(entries_);
  }

 private:
  /// The last keyword of the entry so far.
  enum class Field : std::uint8_t { none, context, id, plural_id, string };

  void spoil(int line, const std::string& fault) {
    if (std::exchange(is_spoilt_, true)) return;
    warnings_.push_back(
        {file_, line, fault + ", so this entry is not used", true, quote_line(lines_[line - 1])});
  }

  void finish() {
    if (field_ != Field::none && field_ != Field::string) spoil(entry_.line, "there is no msgstr");
    if (field_ == Field::string && !is_spoilt_) entries_.push_back(std::move(entry_));
    entry_ = {};
    field_ = Field::none;
    value_ = nullptr;
    is_spoilt_ = false;
  }

  void read_line(std::string_view line) {
    if (line.empty()) return;
    if (line.starts_with('#')) return read_comment(line);
    const std::size_t end = std::min(line.find_first_of(" \t\""), line.size());
    if (end > 0) begin_field(line.substr(0, end));
    if (value_ == nullptr) throw SyntaxError{"a text has no keyword before it"};
    *value_ += unquote_po(trim(line.substr(end)));
  }

  void read_comment(std::string_view line) {
    // The flags before an obsolete entry are its own.
    if (field_ == Field::string || line.starts_with("#~")) finish();
    if (line.starts_with("#,"))
      entry_.fuzzy |= std::ranges::count(split_words(line.substr(2), ","), "fuzzy") > 0;
  }

  void begin_field(std::string_view keyword) {
    if (keyword == "msgctxt") return begin_entry(Field::context, entry_.context);
    if (keyword == "msgid") return begin_entry(Field::id, entry_.id);
    if (keyword == "msgid_plural" && field_ == Field::id) {
      field_ = Field::plural_id;
      value_ = &entry_.plural_id.emplace();
      return;
    }
    const bool has_strings = !entry_.strings.empty();
    const std::string wanted = field_ < Field::id ? "msgid"
                               : entry_.plural_id ? fmt::format("msgstr[{}]", entry_.strings.size())
                               : has_strings      ? "msgid"
                                                  : "msgstr";
    if (keyword != wanted)
      throw SyntaxError{fmt::format("{} should come here, not '{}'", wanted, shorten(keyword, 20))};
    if (!has_strings) entry_.line = line_;
    field_ = Field::string;
    value_ = &entry_.strings.emplace_back();
  }

  void begin_entry(Field field, std::string& value) {
    if (field_ >= field) finish();
    field_ = field;
    value_ = &value;
    entry_.line = line_;
  }

  const std::string& file_;
  Diagnostics& warnings_;
  std::vector<std::string_view> lines_;
  int line_ = 0;
  std::vector<PoEntry> entries_;
  PoEntry entry_;
  Field field_ = Field::none;
  std::string* value_ = nullptr;  ///< Where the next line of a string goes.
  bool is_spoilt_ = false;
};

}  // namespace

std::vector<PoEntry> parse_po_entries(std::string_view text, const std::string& file,
                                      Diagnostics& warnings) {
  return PoEntryReader(file, warnings).read(text);
}

std::string po_field(std::string_view keyword, std::string_view value) {
  std::string field =
      fmt::format("{} {}\"", keyword, value.find('\n') == std::string_view::npos ? "" : "\"\"\n");
  for (const char& byte : value) {
    const std::size_t at = escaped.substr(0, escaped.find('\'')).find(byte);
    field +=
        at == std::string_view::npos ? std::string{byte} : std::string{'\\', escape_letters[at]};
    if (byte == '\n' && &byte != &value.back()) field += "\"\n\"";
  }
  return field + "\"\n";
}

}  // namespace gridstep
