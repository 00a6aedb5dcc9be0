#pragma once

#include <string>
#include <string_view>

// A screenshot carries a mark, so that the next may replace it and never an artist's picture.
namespace gridstep::view {

/// `png` is a whole file. The mark is a text chunk with a checksum of all that comes before it.
std::string with_mark(std::string_view png);
/// False once the picture has been edited, even by a program that keeps text chunks.
bool has_mark(std::string_view png);

}  // namespace gridstep::view
