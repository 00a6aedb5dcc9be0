#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gridstep/core/result.hpp"

namespace gridstep {

/// Checks that bytes are well-formed XML within the limits, which tinyxml2 does not, and gives
/// them back as UTF-8 with every line where it was.
Result<std::string> well_formed_utf8(std::string_view bytes, const std::string& file);

/// A line from 1, and the characters before that place on it.
struct XmlPlace {
  int line = 0;
  int column = 0;
};
/// Where bytes stop being well-formed XML, if they do.
std::optional<XmlPlace> first_malformed_place(std::string_view bytes);

/// With `&nbsp;` and its like written as `&amp;nbsp;`, in a text that is otherwise well formed.
std::string with_unknown_entities_escaped(std::string text);

}  // namespace gridstep
