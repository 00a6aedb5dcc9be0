#include "io/source/markup.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <utility>

#include "core/text.hpp"

namespace gridstep {
namespace {

constexpr std::string_view blanks = " \t\r\n";
constexpr std::string_view name_ends = " \t\r\n<>/=\"'";

/// The character that a text begins by referring to, and the size of that reference.
std::optional<CodePoint> leading_reference(std::string_view text) {
  constexpr std::pair<std::string_view, char32_t> entities[] = {
      {"&amp;", '&'}, {"&lt;", '<'}, {"&gt;", '>'}, {"&quot;", '"'}, {"&apos;", '\''}};
  for (const auto& [entity, character] : entities)
    if (text.starts_with(entity)) return CodePoint{character, entity.size()};
  if (!text.starts_with("&#")) return std::nullopt;
  const bool is_hex = text.starts_with("&#x");
  const char* const last = text.data() + text.size();
  std::uint32_t number = 0;
  const char* const end =
      std::from_chars(text.data() + (is_hex ? 3 : 2), last, number, is_hex ? 16 : 10).ptr;
  const bool is_character = number > 0 && number <= 0x10FFFF && (number & ~0x7FFU) != 0xD800;
  if (end == last || *end != ';' || !is_character) return std::nullopt;
  return CodePoint{number, static_cast<std::size_t>(end + 1 - text.data())};
}

class MarkupScanner {
 public:
  explicit MarkupScanner(std::string_view text) : text_(text) {}

  std::vector<Markup> scan() {
    std::vector<Markup> found;
    std::size_t line_start = 0;
    std::size_t previous = 0;
    while ((at_ = next_of("<", at_)) < text_.size()) {
      for (; previous < at_; ++previous)
        if (text_[previous] == '\n' || text_[previous] == '\r') line_start = previous + 1;
      Markup& markup = found.emplace_back();
      markup.span.begin = at_;
      markup.column = at_ - line_start;
      if (take("<!--"))
        comment(markup);
      else if (take("<![CDATA["))
        cdata(markup);
      else if (take("<?"))
        up_to("?>", last_instruction_end_);
      else if (take("<!"))
        declaration();
      else if (take("</"))
        end_tag(markup);
      else
        start_tag(markup);
      markup.span.end = at_;
    }
    return found;
  }

 private:
  std::size_t next_of(std::string_view any, std::size_t from) const {
    return std::min(text_.find_first_of(any, from), text_.size());
  }
  std::size_t past_blanks(std::size_t from) const {
    return std::min(text_.find_first_not_of(blanks, from), text_.size());
  }
  bool has(std::size_t at, std::string_view word) const {
    return text_.substr(at).starts_with(word);
  }
  bool take(std::string_view word) {
    if (!has(at_, word)) return false;
    at_ += word.size();
    return true;
  }
  Span name() {
    const std::size_t begin = std::exchange(at_, next_of(name_ends, at_));
    return {begin, at_};
  }

  /// Passes `closer`, or with none to come the rest of the line. Gives what lay before it.
  Span up_to(std::string_view closer, std::size_t last) {
    const bool is_closed = last != std::string_view::npos && last >= at_;
    const Span inside{at_, is_closed ? text_.find(closer, at_) : next_of("\r\n", at_)};
    at_ = inside.end + (is_closed ? closer.size() : 0);
    return inside;
  }

  void comment(Markup& markup) {
    markup.kind = Markup::Kind::comment;
    // The end of the next comment is not this one's.
    std::size_t dashes = text_.find("--", at_);
    while (dashes != std::string_view::npos && !has(dashes, "-->") && !has(dashes - 2, "<!"))
      dashes = text_.find("--", dashes + 1);
    const bool is_closed = dashes != std::string_view::npos && has(dashes, "-->");
    up_to("-->", is_closed ? dashes : std::string_view::npos);
  }

  void cdata(Markup& markup) {
    markup.kind = Markup::Kind::cdata;
    markup.inside = up_to("]]>", last_cdata_end_);
  }

  /// A DOCTYPE ends at its `[`, and each declaration inside it is then read like this one.
  void declaration() {
    while ((at_ = next_of("<>[\"'", at_)) < text_.size() && !has(at_, "<")) {
      if (take(">") || take("[")) return;
      const std::size_t closing = text_.find(text_[at_], at_ + 1);
      at_ = (closing == std::string_view::npos ? at_ : closing) + 1;
    }
  }

  void end_tag(Markup& markup) {
    markup.kind = Markup::Kind::end_tag;
    markup.inside = name();
    markup.is_finished = has(past_blanks(at_), ">");
    if (markup.is_finished) at_ = past_blanks(at_) + 1;
  }

  void start_tag(Markup& markup) {
    markup.kind = Markup::Kind::start_tag;
    ++at_;
    markup.inside = name();
    if (markup.inside.size() == 0) return;
    for (std::size_t next = 0; (next = past_blanks(at_)) < text_.size() && !has(next, "<");) {
      at_ = next;
      if (take("/>")) markup.kind = Markup::Kind::empty_tag;
      markup.is_finished = at_ > next || take(">");
      if (markup.is_finished) return;
      if (const Span key = name(); key.size() > 0)
        markup.attributes.push_back(attribute(key));
      else
        ++at_;
    }
    // More may be typed anywhere before the line of the next tag.
    const std::size_t next = past_blanks(at_);
    const std::size_t line = text_.substr(at_, next - at_).find_last_of("\r\n");
    at_ = line == std::string_view::npos || next == text_.size() ? next : at_ + line;
    if (has(at_ - 1, "\r\n")) --at_;
  }

  SourceAttribute attribute(Span key) {
    SourceAttribute read{.name = fold(text_.substr(key.begin, key.size())), .name_span = key};
    read.value_span = {at_, at_};
    if (has(past_blanks(at_), "=")) {
      at_ = past_blanks(at_) + 1;
      if (const std::size_t open = past_blanks(at_); has(open, "\"") || has(open, "'")) {
        read.quote = text_[open];
        at_ = open + 1;
        read.value_span = quoted(read.quote);
      } else {
        read.value_span = name();
      }
    }
    read.whole = {key.begin, at_};
    append_characters(read.text, text_, read.value_span, true);
    read.text.offsets.push_back(static_cast<std::uint32_t>(read.value_span.end));
    return read;
  }

  /// A `<` in a value is more often a comparison than a tag, unless it begins a line or an end tag.
  Span quoted(char quote) {
    const std::size_t begin = at_;
    std::size_t stop = begin;
    for (bool is_indent = false; stop < text_.size() && text_[stop] != quote; ++stop) {
      const char byte = text_[stop];
      if (byte == '<' && (is_indent || has(stop, "</"))) break;
      is_indent = byte == '\n' || byte == '\r' || (is_indent && (byte == ' ' || byte == '\t'));
    }
    const bool at_quote = stop < text_.size() && text_[stop] == quote;
    const bool opens_another = at_quote && text_[stop - 1] == '=' && stop + 1 < text_.size() &&
                               !has(stop + 1, "/") && !has(stop + 1, ">") &&
                               past_blanks(stop + 1) == stop + 1;
    if (at_quote && !opens_another) {
      at_ = stop + 1;
      return {begin, stop};
    }
    std::string_view value = text_.substr(begin, stop - begin);
    if (opens_another) {
      const std::size_t gap = value.find_last_of(blanks);
      value = value.substr(0, gap == std::string_view::npos ? 0 : gap);
    }
    value = value.substr(0, std::min({value.find_first_of("\r\n"), value.find("/>")}));
    if (value.ends_with('>')) value.remove_suffix(1);
    at_ = begin + value.size();
    return {begin, at_};
  }

  std::string_view text_;
  std::size_t at_ = 0;
  // Knowing these, no search for an end that never comes is made twice.
  std::size_t last_cdata_end_ = text_.rfind("]]>");
  std::size_t last_instruction_end_ = text_.rfind("?>");
};

}  // namespace

std::vector<Markup> scan_markup(std::string_view text) { return MarkupScanner(text).scan(); }

void append_characters(SourceText& to, std::string_view text, Span span, bool has_entities) {
  for (std::size_t at = span.begin, size = 1; at < span.end; at += std::exchange(size, 1)) {
    const std::string_view rest = text.substr(at, span.end - at);
    const auto reference =
        has_entities && rest.front() == '&' ? leading_reference(rest) : std::nullopt;
    if (reference) {
      append_code_point(to.value, reference->value);
      size = reference->size;
    } else if (rest.front() == '\r') {
      to.value += '\n';
      size = rest.starts_with("\r\n") ? 2 : 1;
    } else {
      to.value += rest.front();
    }
    while (to.ends.size() < to.value.size()) {
      to.offsets.push_back(static_cast<std::uint32_t>(at));
      to.ends.push_back(static_cast<std::uint32_t>(at + size));
    }
  }
}

}  // namespace gridstep
