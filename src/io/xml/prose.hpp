#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// What an author typed, made fit for players to read.
namespace gridstep {

/// Line ends and indents are not part of a sentence, so each gap becomes one space, unless it has
/// so many line ends, which then stay. No-break and ideographic spaces are kept.
std::string without_layout(std::string_view text, std::size_t line_ends);
inline std::string as_one_line(std::string_view text) { return without_layout(text, text.size()); }

/// What stands for a name that was not given: `Tall grass`, for `tall_grass`.
std::string readable(std::string_view id);

}  // namespace gridstep
