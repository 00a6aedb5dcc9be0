#pragma once

#include <optional>
#include <string_view>

namespace gridstep::tiled {

struct ImageSize {
  int width = 0, height = 0;
};

/// From the header of a PNG, GIF, BMP or JPEG file. The engine links no library for pictures.
std::optional<ImageSize> image_size(std::string_view bytes);

}  // namespace gridstep::tiled
