#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "io/source/source_document.hpp"

// The smallest splices that change an attribute or a text, in a document that is well formed.
namespace gridstep {

/// ` name="value"`.
std::string written_attribute(std::string_view name, std::string_view value, char quote = '"');
/// As it must be written between tags.
std::string written_text(std::string_view text);

Splices set_attribute(const SourceDocument& document, const SourceElement& element,
                      std::string_view name, std::string_view value);
Splices remove_attribute(const SourceDocument& document, const SourceElement& element,
                         std::string_view name);

/// Replaces a part of an element's own text, and leaves any comment or child that lies in it.
Splices retype(const SourceDocument& document, const SourceElement& element, std::size_t begin,
               std::size_t end, std::string_view text);
/// `text` has no indent. It gets lines of its own if it has several, or with `as_block`.
Splices set_text(const SourceDocument& document, const SourceElement& element,
                 std::string_view text, bool as_block);

}  // namespace gridstep
