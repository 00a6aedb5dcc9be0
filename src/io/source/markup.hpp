#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "io/source/source_document.hpp"

namespace gridstep {

/// Something that begins with `<`. One that is still being typed ends where it seems to.
struct Markup {
  enum class Kind : std::uint8_t { start_tag, empty_tag, end_tag, comment, cdata, other };
  Kind kind = Kind::other;
  Span span;
  Span inside;  ///< A tag's name, or the text of a CDATA section.
  std::vector<SourceAttribute> attributes;
  std::size_t column = 0;
  bool is_finished = false;  ///< A tag has its `>`.
};

/// All of a text's markup, in order. What lies between is character data.
std::vector<Markup> scan_markup(std::string_view text);

/// Adds a span of `text` to `to`, which is still without the offset of its end.
void append_characters(SourceText& to, std::string_view text, Span span, bool has_entities);

/// The tree that the markup makes or, if its tags do not pair up, that their indents suggest.
SourceElement nest_elements(std::string_view text, std::vector<Markup> markup);

}  // namespace gridstep
