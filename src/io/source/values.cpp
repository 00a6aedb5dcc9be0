#include "io/source/values.hpp"

#include <fmt/format.h>

#include <algorithm>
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

/// A text's lines from its first that is not blank to its last, and the indent that they share.
struct Paragraphs {
  std::vector<std::string_view> lines;
  std::string_view indent;

  explicit Paragraphs(std::string_view text) : lines(split_lines(text)) {
    const auto is_blank = [](std::string_view line) { return trim(line).empty(); };
    while (!lines.empty() && is_blank(lines.back())) lines.pop_back();
    lines.erase(lines.begin(), std::ranges::find_if_not(lines, is_blank));
    bool is_first = true;
    for (const std::string_view line : lines) {
      // What follows the start tag on its line says nothing of the indent.
      if (is_blank(line) || line.data() == text.data()) continue;
      const std::string_view own = line.substr(0, line.find_first_not_of(" \t"));
      if (std::exchange(is_first, false) || own.size() < indent.size()) indent = own;
    }
  }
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
  const Paragraphs had(old);
  const std::vector<std::string_view> lines = Paragraphs(text).lines;
  const std::string outer(indent_at(document, element.whole.begin));
  const bool was_block = !had.lines.empty() && had.lines.front().data() != old.data();
  const std::string indent = was_block || had.lines.size() > 1
                                 ? std::string(had.indent)
                                 : outer + std::string(indent_step(document));

  // A line that is as it was, counting from either end, keeps its own blanks.
  const auto is_same = [&](std::string_view was, std::string_view is) {
    const bool is_indented = was.data() != old.data() && !trim(was).empty();
    return trim(was) == trim(is) &&
           (!is_indented ||
            was.find_first_not_of(" \t") == indent.size() + is.find_first_not_of(" \t"));
  };
  const std::size_t front = std::ranges::mismatch(had.lines, lines, is_same).in2 - lines.begin();
  if (front == lines.size() && front == had.lines.size()) return {};
  const std::size_t back = std::mismatch(had.lines.rbegin(), had.lines.rend() - front,
                                         lines.rbegin(), lines.rend() - front, is_same)
                               .second -
                           lines.rbegin();
  const bool is_block =
      was_block ||
      (had.lines.empty() &&
       (as_block ||
        !trim(document.text({element.start_tag.end, element.end_tag.begin})).empty())) ||
      (had.lines.size() < 2 && lines.size() > 1);
  std::vector<std::string> written;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::size_t from_end = lines.size() - index;
    const std::string_view* kept = index < front      ? &had.lines[index]
                                   : from_end <= back ? &had.lines[had.lines.size() - from_end]
                                                      : nullptr;
    if (index == 0 && !is_block)
      written.emplace_back(lines[index]);
    else if (kept != nullptr && kept->data() != old.data())
      written.emplace_back(*kept);
    else
      written.push_back((trim(lines[index]).empty() ? "" : indent) + std::string(lines[index]));
  }
  std::string body = fmt::format("{}", fmt::join(written, "\n"));
  if (is_block && !was_block) body.insert(0, "\n");

  const Span content{element.start_tag.end, element.end_tag.begin};
  if (trim(document.text(content)).empty()) {
    if (is_block) body += "\n" + outer;
    return {
        fill_element(document, element, replaced(written_text(body), "\n", document.line_end()))};
  }
  if (had.lines.empty())
    return {
        {{content.begin, content.begin}, replaced(written_text(body), "\n", document.line_end())}};
  std::size_t begin = had.lines.front().data() - old.data();
  const std::size_t end = had.lines.back().data() + had.lines.back().size() - old.data();
  if (lines.empty() && was_block) --begin;
  if (is_block && end == old.size() && !was_block) body += "\n" + outer;
  // Kept text could join with new text to end a CDATA section.
  const bool may_join = body.find("]]>") != std::string::npos;
  const SharedEnds kept =
      may_join ? SharedEnds() : shared_ends(old.substr(begin, end - begin), body);
  return retype(document, element, begin + kept.front, end - kept.back,
                std::string_view(body).substr(kept.front, body.size() - kept.front - kept.back));
}

}  // namespace gridstep
