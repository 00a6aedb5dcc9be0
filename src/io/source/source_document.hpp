#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gridstep/core/result.hpp"
#include "io/source/xml_encoding.hpp"

// An XML file as its author wrote it, with the place of every element and attribute. Unlike
// `parse_xml` it takes any text, however much is still to be typed, and judges nothing.
namespace gridstep {

/// A half-open run of the bytes of `SourceDocument::text`.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - begin; }
  /// A cursor at either end counts.
  bool touches(std::size_t offset) const { return begin <= offset && offset <= end; }
  auto operator<=>(const Span&) const = default;
};

/// Puts a text in place of a span.
struct Splice {
  Span span;
  std::string text;
};
/// In order of place, with no two overlapping. Each span is in the text as it was before them all.
using Splices = std::vector<Splice>;

std::string spliced(std::string_view text, const Splices& splices);

/// As editors count: both from 0, and `character` in UTF-16 units.
struct TextPosition {
  int line = 0;
  int character = 0;
  auto operator<=>(const TextPosition&) const = default;
};

/// Text with its entities resolved, which remembers where each of its bytes was written.
struct SourceText {
  std::string value;
  std::vector<std::uint32_t> offsets;  ///< One for each byte of `value`, and one for its end.
  std::vector<std::uint32_t> ends;     ///< Of each byte, since a comment may lie before the next.

  /// Where a part of `value` was written.
  Span span_of(std::size_t begin, std::size_t end) const;
  /// The place in `value` of a cursor in the document.
  std::size_t index_at(std::size_t offset) const;
};

struct SourceAttribute {
  std::string name;  ///< In lower case.
  SourceText text;
  Span whole;  ///< From its name to its closing quote.
  Span name_span;
  Span value_span;  ///< Between the quotes.
  char quote = 0;   ///< 0 while it has none yet.
};

struct SourceElement {
  std::string name;  ///< In lower case. It is empty after a bare `<`.
  std::vector<SourceAttribute> attributes;
  std::vector<SourceElement> children;
  /// All of its own text, with `\n` for each line end, and for a comment or child that spans lines.
  SourceText text;
  Span whole;
  Span name_span;
  Span start_tag;
  Span end_tag;  ///< Empty, at the end of `whole`, if it closes itself or is not closed.

  const SourceAttribute* attribute(std::string_view key) const;
  std::string_view get(std::string_view key) const;
  const SourceElement* child(std::string_view key) const;
};

/// An element's place among its parent's elements, at each level below the root.
using ElementPath = std::vector<int>;

class SourceDocument {
 public:
  SourceDocument() : SourceDocument({}, {}) {}
  /// Fails only for bytes that are not text, or are past a limit. `file` is for messages.
  static Result<SourceDocument> from_bytes(std::string_view bytes, const std::string& file);
  /// For an editor's buffer, which is in UTF-8 whatever its declaration says. Its `bytes` are in
  /// the encoding that it declares.
  static SourceDocument from_text(std::string text);

  /// In UTF-8, with no BOM, and with its line ends as they were.
  const std::string& text() const { return text_; }
  std::string_view text(Span span) const;
  /// In the file's own encoding. They are the bytes that it was read from, but for its splices.
  std::string bytes() const;
  /// The one that most of its lines have.
  std::string_view line_end() const;

  /// It has no name if the text holds no element.
  const SourceElement& root() const { return root_; }
  const SourceElement* find(const ElementPath& path) const;
  /// That of the innermost element there.
  ElementPath path_at(std::size_t offset) const;
  bool is_in_comment(std::size_t offset) const;
  bool is_in_cdata(std::size_t offset) const;
  const std::vector<Span>& comments() const { return comments_; }

  TextPosition position_of(std::size_t offset) const;
  /// A position past the end of its line, or of the text, means that end.
  std::size_t offset_of(TextPosition position) const;

  SourceDocument spliced(const Splices& splices) const;
  /// The splices that take `spliced(splices)` back to this.
  Splices reversal(const Splices& splices) const;

 private:
  SourceDocument(std::string text, XmlEncoding encoding);

  std::string text_;
  XmlEncoding encoding_;
  SourceElement root_;
  std::vector<Span> comments_;
  std::vector<Span> cdata_;
  std::vector<std::size_t> line_starts_;
  /// For each character of several bytes, where it begins, and by how many the bytes outnumber the
  /// UTF-16 units up to its end. A whole file may be one line, which is too long to count along.
  std::vector<std::pair<std::size_t, std::size_t>> surpluses_;
};

}  // namespace gridstep
