#include "io/source/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "io/source/layout.hpp"
#include "io/source/splices.hpp"
#include "io/xml/xml.hpp"

namespace gridstep {
namespace {

std::string replaced(std::string_view text, std::string_view old, std::string_view fresh) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(old)) != std::string_view::npos;) {
    result.append(text.substr(0, at)).append(fresh);
    text.remove_prefix(at + old.size());
  }
  return result.append(text);
}

/// Expressions are easier to read with no more escaped than must be.
std::string written_value(std::string_view value, char quote) {
  std::string text = replaced(escape_xml(value), "&gt;", ">");
  text = replaced(replaced(text, "\n", "&#10;"), "\t", "&#9;");
  return quote == '"' ? text : replaced(replaced(text, "&quot;", "\""), "'", "&apos;");
}

/// A text's lines, from its first that is not blank to its last.
std::vector<std::string_view> filled_part(std::string_view text) {
  std::vector<std::string_view> lines = split_lines(text);
  const auto is_blank = [](std::string_view line) { return trim(line).empty(); };
  while (!lines.empty() && is_blank(lines.back())) lines.pop_back();
  lines.erase(lines.begin(), std::ranges::find_if_not(lines, is_blank));
  return lines;
}

/// An element's own text as it is written.
class WrittenText {
 public:
  /// `indent` is for new lines, if no old one has any to show.
  WrittenText(std::string_view text, std::string indent)
      : text_(text), lines_(filled_part(text)), indent_(std::move(indent)) {
    bool is_first = true;
    for (const std::string_view line : lines_) {
      if (!is_indented(line)) continue;
      const std::string_view own = line.substr(0, line.find_first_not_of(" \t"));
      if (std::exchange(is_first, false) || own.size() < indent_.size()) indent_ = own;
    }
  }

  std::size_t line_count() const { return lines_.size(); }
  /// Whether it begins on the line below the start tag.
  bool is_block() const { return !lines_.empty() && is_indented(lines_.front()); }
  /// Its lines, within the text. It must have some.
  Span span() const {
    const auto offset = [&](const char* at) { return static_cast<std::size_t>(at - text_.data()); };
    return {offset(lines_.front().data()), offset(lines_.back().data()) + lines_.back().size()};
  }

  bool says(const std::vector<std::string_view>& lines) const {
    return std::ranges::equal(lines_, lines, std::bind_front(&WrittenText::is_same, this));
  }

  /// Indents some lines. One that is as it was, counting from either end, keeps its own blanks.
  std::string laid_out(const std::vector<std::string_view>& lines, bool as_block) const {
    std::vector<std::string> written;
    for (const std::string_view line : lines) {
      const bool is_bare = trim(line).empty() || (written.empty() && !as_block);
      written.push_back((is_bare ? "" : indent_) + std::string(line));
    }
    const auto keep = [&](std::size_t was, std::size_t is) {
      if (!is_same(lines_[was], lines[is])) return false;
      if (lines_[was].data() != text_.data() && (is > 0 || as_block)) written[is] = lines_[was];
      return true;
    };
    const std::size_t most = std::min(lines_.size(), lines.size());
    std::size_t front = 0;
    while (front < most && keep(front, front)) ++front;
    for (std::size_t back = 1; front + back <= most; ++back)
      if (!keep(lines_.size() - back, lines.size() - back)) break;
    return fmt::format("{}", fmt::join(written, "\n"));
  }

 private:
  /// What follows the start tag on its line says nothing of the indent.
  bool is_indented(std::string_view line) const {
    return line.data() != text_.data() && !trim(line).empty();
  }
  bool is_same(std::string_view was, std::string_view is) const {
    return trim(was) == trim(is) &&
           (!is_indented(was) ||
            was.find_first_not_of(" \t") == indent_.size() + is.find_first_not_of(" \t"));
  }

  std::string_view text_;
  std::vector<std::string_view> lines_;
  std::string indent_;
};

}  // namespace

std::string written_attribute(std::string_view name, std::string_view value, char quote) {
  return fmt::format(" {0}={1}{2}{1}", name, quote, written_value(value, quote));
}

std::string written_text(std::string_view text) {
  return replaced(escape_xml(text), "&quot;", "\"");
}

Splices set_attribute(const SourceDocument& document, const SourceElement& element,
                      std::string_view name, std::string_view value) {
  const SourceAttribute* given = element.attribute(fold(name));
  if (given == nullptr) {
    const std::size_t end =
        element.attributes.empty() ? element.name_span.end : element.attributes.back().whole.end;
    return {{{end, end}, written_attribute(name, value, usual_quote(document, element))}};
  }
  const std::string& old = given->text.value;
  if (old == value) return {};
  const auto [front, back] = shared_ends(old, value);
  return {{given->text.span_of(front, old.size() - back),
           written_value(value.substr(front, value.size() - front - back), given->quote)}};
}

Splices remove_attribute(const SourceDocument& document, const SourceElement& element,
                         std::string_view name) {
  const SourceAttribute* given = element.attribute(fold(name));
  if (given == nullptr) return {};
  const bool is_first = given == &element.attributes.front();
  const bool is_last = given == &element.attributes.back();
  // The next one on its line takes its place, so that the line keeps its indent.
  if (!is_last && !begins_line(document, given[1].whole.begin))
    return {{{given->whole.begin, given[1].whole.begin}, {}}};
  return {{{is_first ? element.name_span.end : given[-1].whole.end, given->whole.end}, {}}};
}

Splices retype(const SourceDocument& document, const SourceElement& element, std::size_t begin,
               std::size_t end, std::string_view text) {
  const SourceText& own = element.text;
  const std::size_t at = begin == end && begin > 0 ? own.ends[begin - 1] : own.offsets[begin];
  std::string written =
      document.is_in_cdata(at) ? replaced(text, "]]>", "]]]]><![CDATA[>") : written_text(text);
  if (text.find('\n') != std::string_view::npos)
    written = replaced(written, "\n", document.line_end());
  Splices splices{{{at, at}, std::move(written)}};
  for (std::size_t index = begin; index < end; ++index) {
    if (own.offsets[index] > splices.back().span.end) splices.push_back({{own.offsets[index]}, {}});
    splices.back().span.end = own.ends[index];
  }
  return splices;
}

Splices set_text(const SourceDocument& document, const SourceElement& element,
                 std::string_view text, bool as_block) {
  const std::string_view old = element.text.value;
  const std::string outer(indent_at(document, element.whole.begin));
  const WrittenText had(old, outer + std::string(indent_step(document)));
  const std::vector<std::string_view> lines = filled_part(text);
  if (had.says(lines)) return {};

  const Span content{element.start_tag.end, element.end_tag.begin};
  const bool is_empty = trim(document.text(content)).empty();
  const bool becomes_block =
      !had.is_block() && had.line_count() < 2 &&
      (lines.size() > 1 || (had.line_count() == 0 && (as_block || !is_empty)));
  std::string body = had.laid_out(lines, had.is_block() || becomes_block);
  if (becomes_block) body.insert(0, "\n");
  if (had.line_count() == 0) {
    if (becomes_block && is_empty) body += "\n" + outer;
    body = replaced(written_text(body), "\n", document.line_end());
    return {is_empty ? fill_element(document, element, body)
                     : Splice{{content.begin, content.begin}, body}};
  }

  Span part = had.span();
  if (lines.empty() && had.is_block()) --part.begin;
  if (becomes_block && part.end == old.size()) body += "\n" + outer;
  // Text that is kept could join with what is new, to make the end of a CDATA section.
  const bool may_join = body.find("]]>") != std::string::npos;
  const auto [front, back] =
      may_join ? SharedEnds() : shared_ends(old.substr(part.begin, part.size()), body);
  return retype(document, element, part.begin + front, part.end - back,
                std::string_view(body).substr(front, body.size() - front - back));
}

}  // namespace gridstep
