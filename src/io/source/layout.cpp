#include "io/source/layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "io/source/markup.hpp"

namespace gridstep {
namespace {

std::size_t skip_forward(std::string_view text, std::size_t at, std::string_view these = " \t") {
  return std::min(text.find_first_not_of(these, at), text.size());
}

std::size_t skip_back(std::string_view text, std::size_t at, std::string_view these = " \t") {
  return text.substr(0, at).find_last_not_of(these) + 1;
}

/// The size of the line end that begins at an offset; 0 if none does.
std::size_t line_end_at(std::string_view text, std::size_t at) {
  text.remove_prefix(at);
  return text.starts_with("\r\n") ? 2 : text.starts_with('\n') || text.starts_with('\r') ? 1 : 0;
}

/// The size of the line end that stops at an offset.
std::size_t line_end_before(std::string_view text, std::size_t at) {
  text = text.substr(0, at);
  return text.ends_with("\r\n") ? 2 : text.ends_with('\n') || text.ends_with('\r') ? 1 : 0;
}

/// The end of the text on the line above, for an offset that begins its line.
std::size_t end_of_line_above(std::string_view text, std::size_t at) {
  const std::size_t line = skip_back(text, at);
  return skip_back(text, line - line_end_before(text, line));
}

}  // namespace

std::string_view indent_at(const SourceDocument& document, std::size_t offset) {
  const std::size_t line = document.text({0, offset}).find_last_of("\r\n") + 1;
  return document.text({line, skip_forward(document.text(), line)});
}

std::string_view indent_step(const SourceDocument& document) {
  const std::string_view outer = indent_at(document, document.root().whole.begin);
  for (const SourceElement& child : document.root().children)
    if (const std::string_view inner = indent_at(document, child.whole.begin);
        begins_line(document, child.whole.begin) && inner.starts_with(outer))
      return inner.substr(outer.size());
  return "  ";
}

char usual_quote(const SourceDocument& document, const SourceElement& element) {
  for (const SourceElement* model : {&element, &document.root()})
    if (!model->attributes.empty() && model->attributes.back().quote != 0)
      return model->attributes.back().quote;
  return '"';
}

bool begins_line(const SourceDocument& document, std::size_t offset) {
  const std::size_t before = skip_back(document.text(), offset);
  return before == 0 || line_end_before(document.text(), before) > 0;
}

bool follows_blank_line(const SourceDocument& document, std::size_t offset) {
  return begins_line(document, offset) &&
         line_end_before(document.text(), end_of_line_above(document.text(), offset)) > 0;
}

Span with_comments(const SourceDocument& document, const SourceElement& element) {
  const std::string_view text = document.text();
  const std::vector<Span>& comments = document.comments();
  Span span = element.whole;
  if (!begins_line(document, span.begin)) return span;
  for (auto below = std::ranges::lower_bound(comments, span.begin, {}, &Span::begin);
       below != comments.begin() && below[-1].end == end_of_line_above(text, span.begin) &&
       begins_line(document, below[-1].begin);
       --below)
    span.begin = below[-1].begin;
  const auto after = std::ranges::lower_bound(comments, span.end, {}, &Span::begin);
  if (after != comments.end() && after->begin == skip_forward(text, span.end) &&
      line_end_at(text, skip_forward(text, after->end)) > 0)
    span.end = after->end;
  return span;
}

Snippet Snippet::of(const SourceDocument& document, Span span) {
  return {std::string(document.text(span)), std::string(indent_at(document, span.begin)),
          std::string(indent_step(document)), follows_blank_line(document, span.begin)};
}

std::string Snippet::laid_out(const SourceDocument& document, std::string_view new_indent) const {
  std::vector<Span> values;
  for (const Markup& tag : scan_markup(xml))
    for (const SourceAttribute& attribute : tag.attributes) values.push_back(attribute.value_span);
  const std::string_view line_end = document.line_end();
  const std::string_view new_step = indent_step(document);
  std::string result;
  for (std::string_view line : split_lines(xml)) {
    const std::size_t start = line.data() - xml.data();
    const auto value = std::ranges::lower_bound(values, start, {}, &Span::end);
    if (start > 0) result += line_end;
    if (start > 0 && !line.empty() && (value == values.end() || value->begin > start)) {
      result += new_indent;
      line.remove_prefix(std::ranges::mismatch(line, indent).in1 - line.begin());
      for (; !step.empty() && line.starts_with(step); line.remove_prefix(step.size()))
        result += new_step;
    }
    result += line;
  }
  return result;
}

Splice insert_child(const SourceDocument& document, const SourceElement& parent, std::size_t index,
                    const Snippet& snippet) {
  const std::string_view text = document.text();
  const std::string line_end(document.line_end());
  const auto at = [](std::size_t offset, std::string added) {
    return Splice{{offset, offset}, std::move(added)};
  };
  if (parent.children.empty()) {
    const std::string outer(indent_at(document, parent.whole.begin));
    const std::string inner = outer + std::string(indent_step(document));
    const std::string line = line_end + inner + snippet.laid_out(document, inner);
    const std::size_t end = skip_back(text, parent.end_tag.begin, " \t\r\n");
    if (end == parent.start_tag.end) return fill_element(document, parent, line + line_end + outer);
    if (!begins_line(document, parent.end_tag.begin))
      return at(parent.end_tag.begin, line + line_end + outer);
    return at(end, line);
  }
  const SourceElement& neighbour = parent.children[index == 0 ? 0 : index - 1];
  const Span beside = with_comments(document, neighbour);
  const std::string indent(indent_at(document, neighbour.whole.begin));
  const std::string xml = snippet.laid_out(document, indent);
  const std::size_t line_stop = skip_forward(text, beside.end);
  const bool ends_line = line_end_at(text, line_stop) > 0;
  const bool has_own_line = begins_line(document, beside.begin);
  const std::string gap =
      has_own_line ? (snippet.stands_apart ? line_end : "") + line_end + indent : "";
  if (index == 0) return at(beside.begin, xml + gap);
  return at(has_own_line && ends_line ? line_stop : beside.end, gap + xml);
}

Splice remove_span(const SourceDocument& document, Span span) {
  const std::string_view text = document.text();
  const std::size_t before = skip_back(text, span.begin);
  const std::size_t after = skip_forward(text, span.end);
  if (!begins_line(document, span.begin)) return {{before, span.end}, {}};
  if (line_end_at(text, after) == 0) return {{span.begin, after}, {}};
  Span lines{before, after + line_end_at(text, after)};
  const std::size_t next = skip_forward(text, lines.end);
  const std::size_t above = end_of_line_above(text, span.begin);
  if (follows_blank_line(document, span.begin)) {
    if (line_end_at(text, next) > 0 || text.substr(next).starts_with("</")) lines.begin = above;
  } else if (document.find(document.path_at(above))->start_tag.end == above &&
             !text.substr(0, above).ends_with("/>") && line_end_at(text, next) > 0) {
    lines.end = next + line_end_at(text, next);
  }
  return {lines, {}};
}

Splice remove_content(const SourceDocument& document, const SourceElement& parent, Span span) {
  const bool is_all = trim(document.text({parent.start_tag.end, span.begin})).empty() &&
                      trim(document.text({span.end, parent.end_tag.begin})).empty();
  if (!is_all || &parent == &document.root()) return remove_span(document, span);
  return {{parent.start_tag.end - 1, parent.whole.end}, "/>"};
}

Splice fill_element(const SourceDocument& document, const SourceElement& element,
                    const std::string& content) {
  if (element.end_tag.size() > 0) return {{element.start_tag.end, element.end_tag.begin}, content};
  const std::size_t slash = element.start_tag.end - 2;
  return {{skip_back(document.text(), slash), element.start_tag.end},
          fmt::format(">{}</{}>", content, document.text(element.name_span))};
}

}  // namespace gridstep
