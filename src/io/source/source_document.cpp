#include "io/source/source_document.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/source/markup.hpp"
#include "io/xml/xml.hpp"

namespace gridstep {
namespace {

/// The last of some spans, which are in order, to begin before an offset.
const Span* last_before(const std::vector<Span>& spans, std::size_t offset) {
  const auto after = std::ranges::lower_bound(spans, offset, {}, &Span::begin);
  return after == spans.begin() ? nullptr : &after[-1];
}

int utf16_units(CodePoint character) { return character.value > 0xFFFF ? 2 : 1; }

}  // namespace

std::string spliced(std::string_view text, const Splices& splices) {
  std::string result;
  std::size_t at = 0;
  for (const Splice& splice : splices) {
    result.append(text.substr(at, splice.span.begin - at)).append(splice.text);
    at = splice.span.end;
  }
  return result.append(text.substr(at));
}

Span SourceText::span_of(std::size_t begin, std::size_t end) const {
  end = std::min(end, value.size());
  const std::size_t first = offsets[std::min(begin, value.size())];
  return {first, begin < end ? ends[end - 1] : first};
}

std::size_t SourceText::index_at(std::size_t offset) const {
  const std::size_t index = std::ranges::lower_bound(offsets, offset) - offsets.begin();
  return std::min(index, value.size());
}

const SourceAttribute* SourceElement::attribute(std::string_view key) const {
  const auto found = std::ranges::find(attributes, key, &SourceAttribute::name);
  return found == attributes.end() ? nullptr : &*found;
}

std::string_view SourceElement::get(std::string_view key) const {
  const SourceAttribute* found = attribute(key);
  return found != nullptr ? std::string_view(found->text.value) : std::string_view();
}

const SourceElement* SourceElement::child(std::string_view key) const {
  const auto found = std::ranges::find(children, key, &SourceElement::name);
  return found == children.end() ? nullptr : &*found;
}

SourceDocument::SourceDocument(std::string text, XmlEncoding encoding)
    : text_(std::move(text)), encoding_(encoding), line_starts_{0} {
  for (std::size_t at = 0; at < text_.size(); ++at)
    if (text_[at] == '\n' || (text_[at] == '\r' && text_[at + 1] != '\n'))
      line_starts_.push_back(at + 1);
  for (std::size_t at = 0, surplus = 0; at < text_.size();) {
    const CodePoint next = first_code_point(std::string_view(text_).substr(at));
    if (next.size > 1) surpluses_.emplace_back(at, surplus += next.size - utf16_units(next));
    at += next.size;
  }
  std::vector<Markup> markup = scan_markup(text_);
  for (const Markup& piece : markup) {
    if (piece.kind == Markup::Kind::comment) comments_.push_back(piece.span);
    if (piece.kind == Markup::Kind::cdata) cdata_.push_back(piece.span);
  }
  root_ = nest_elements(text_, std::move(markup));
}

Result<SourceDocument> SourceDocument::from_bytes(std::string_view bytes, const std::string& file) {
  if (bytes.size() > limits::file_bytes)
    return Diagnostic{file, 0, fmt::format("over the limit of {} MB", limits::file_bytes >> 20U)};
  const XmlEncoding encoding = XmlEncoding::of_bytes(bytes);
  if (std::optional<std::string> text = encoding.decode(bytes))
    return SourceDocument(std::move(*text), encoding);
  // The strict reader can say what the bytes are instead, or on which line they go wrong.
  if (const Result<XmlDocument> read = parse_xml(bytes, file); !read) return read.diagnostics();
  return Diagnostic{file, 0, "this is not text"};
}

SourceDocument SourceDocument::from_text(std::string text) {
  constexpr std::string_view bom = "\uFEFF";
  if (text.starts_with(bom)) text.erase(0, bom.size());
  const XmlEncoding encoding = XmlEncoding::declared_in(text);
  return {std::move(text), encoding};
}

std::string_view SourceDocument::text(Span span) const {
  return std::string_view(text_).substr(span.begin, span.size());
}

std::string SourceDocument::bytes() const {
  if (encoding_.can_hold(0x10FFFF)) return encoding_.encode(text_);
  Splices references;
  for (std::size_t at = 0; at < text_.size();) {
    const auto [character, size] = first_code_point(std::string_view(text_).substr(at));
    if (!encoding_.can_hold(character)) {
      const std::string reference = fmt::format("&#{};", static_cast<unsigned>(character));
      references.push_back(
          {{at, at + size}, is_in_cdata(at) ? "]]>" + reference + "<![CDATA[" : reference});
    }
    at += size;
  }
  return encoding_.encode(gridstep::spliced(text_, references));
}

std::string_view SourceDocument::line_end() const {
  constexpr std::string_view kinds[] = {"\n", "\r\n", "\r"};
  int counts[std::size(kinds)] = {};
  for (const std::size_t start : line_starts_) {
    const std::string_view before = text({0, start});
    if (start > 0) ++counts[before.ends_with("\r\n") ? 1 : before.ends_with('\r') ? 2 : 0];
  }
  return kinds[std::ranges::max_element(counts) - counts];
}

const SourceElement* SourceDocument::find(const ElementPath& path) const {
  const SourceElement* element = &root_;
  for (const int index : path) {
    if (index < 0 || index >= std::ssize(element->children)) return nullptr;
    element = &element->children[index];
  }
  return element;
}

ElementPath SourceDocument::path_at(std::size_t offset) const {
  ElementPath path;
  for (const SourceElement* element = &root_;;) {
    const std::vector<SourceElement>& children = element->children;
    const auto after = std::ranges::upper_bound(
        children, offset, {}, [](const SourceElement& child) { return child.whole.begin; });
    if (after == children.begin() || !after[-1].whole.touches(offset)) return path;
    path.push_back(static_cast<int>(after - children.begin()) - 1);
    element = &after[-1];
  }
}

bool SourceDocument::is_in_comment(std::size_t offset) const {
  const Span* comment = last_before(comments_, offset);
  return comment != nullptr &&
         (offset < comment->end || (offset == comment->end && !text(*comment).ends_with("-->")));
}

bool SourceDocument::is_in_cdata(std::size_t offset) const {
  const Span* section = last_before(cdata_, offset);
  return section != nullptr && offset < section->end;
}

TextPosition SourceDocument::position_of(std::size_t offset) const {
  offset = std::min(offset, text_.size());
  const auto start = std::ranges::upper_bound(line_starts_, offset) - 1;
  const auto units_before = [&](std::size_t at) {
    const auto next = std::ranges::lower_bound(surpluses_, std::pair(at, std::size_t{0}));
    return static_cast<int>(at - (next == surpluses_.begin() ? 0 : next[-1].second));
  };
  return {static_cast<int>(start - line_starts_.begin()),
          std::max(0, units_before(offset) - units_before(*start))};
}

std::size_t SourceDocument::offset_of(TextPosition position) const {
  if (position.line < 0) return 0;
  if (position.line >= std::ssize(line_starts_)) return text_.size();
  std::size_t at = line_starts_[position.line];
  while (position.character > 0 && at < text_.size() && text_[at] != '\n' && text_[at] != '\r') {
    const CodePoint next = first_code_point(std::string_view(text_).substr(at));
    position.character -= utf16_units(next);
    at += next.size;
  }
  return at;
}

SourceDocument SourceDocument::spliced(const Splices& splices) const {
  return {gridstep::spliced(text_, splices), encoding_};
}

Splices SourceDocument::reversal(const Splices& splices) const {
  Splices back;
  std::size_t added = 0;
  std::size_t removed = 0;
  for (const Splice& splice : splices) {
    const std::size_t begin = splice.span.begin + added - removed;
    back.push_back({{begin, begin + splice.text.size()}, std::string(text(splice.span))});
    added += splice.text.size();
    removed += splice.span.size();
  }
  return back;
}

}  // namespace gridstep
