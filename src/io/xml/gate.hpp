#pragma once

#include <string>
#include <string_view>

#include "gridstep/core/result.hpp"

namespace gridstep {

/// Checks that bytes are well-formed XML within the limits, which tinyxml2 does not, and gives
/// them back as UTF-8 with every line where it was.
Result<std::string> well_formed_utf8(std::string_view bytes, const std::string& file);

/// With `&nbsp;` and its like written as `&amp;nbsp;`, in a text that is otherwise well formed.
std::string with_unknown_entities_escaped(std::string text);

}  // namespace gridstep
