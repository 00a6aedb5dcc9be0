#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "io/source/source_document.hpp"

// How a file is laid out, so that what is added to it looks as if its author had written it.
namespace gridstep {

/// That of the line which an offset is on.
std::string_view indent_at(const SourceDocument& document, std::size_t offset);
/// What each level of nesting adds.
std::string_view indent_step(const SourceDocument& document);
/// The quote around an element's last attribute, or else around the root's.
char usual_quote(const SourceDocument& document, const SourceElement& element);

/// Whether only blanks lie before an offset on its line.
bool begins_line(const SourceDocument& document, std::size_t offset);
bool follows_blank_line(const SourceDocument& document, std::size_t offset);
/// An element with the comments on the lines right above it, and the one that ends its last line.
Span with_comments(const SourceDocument& document, const SourceElement& element);

/// Some XML on its way into a file, with the layout that it was written in.
struct Snippet {
  std::string xml;
  std::string indent;  ///< That of its first line, which `xml` leaves out.
  std::string step = "  ";
  bool stands_apart = false;  ///< A blank line parts it from what comes before.

  static Snippet of(const SourceDocument& document, Span span);
  /// As it would be written in a document at that indent. No attribute's value changes.
  std::string laid_out(const SourceDocument& document, std::string_view new_indent) const;
};

/// Makes some XML the child of that index. An element that closes itself is opened.
Splice insert_child(const SourceDocument& document, const SourceElement& parent, std::size_t index,
                    const Snippet& snippet);
/// Takes the span's lines too, if it has them to itself, and leaves no two blank lines together.
Splice remove_span(const SourceDocument& document, Span span);
/// The same inside an element, which closes itself if that leaves it empty.
Splice remove_content(const SourceDocument& document, const SourceElement& parent, Span span);
/// Gives content to an element that has no more than blanks.
Splice fill_element(const SourceDocument& document, const SourceElement& element,
                    const std::string& content);

}  // namespace gridstep
