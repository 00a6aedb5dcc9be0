#pragma once

#include <filesystem>
#include <string>

#include "gridstep/core/result.hpp"

namespace gridstep::view {

/// Fails if the window cannot draw the file.
Status try_picture(const std::filesystem::path& picture);

/// A picture in the middle of a clear square, as BGRA in rows from the top.
Result<std::string> icon_pixels(const std::filesystem::path& picture, int side);

}  // namespace gridstep::view
