#pragma once

#include <string>
#include <vector>

#include "view/driver.hpp"

namespace gridstep::view {

/// The words of the last frame, and then a checksum of every third pixel.
inline std::vector<std::string> last_frame(Driver& window) {
  std::uint64_t sum = 0;
  const Point size = window.app().display().pixel_size();
  for (int y = 0; y < static_cast<int>(size.y); y += 3)
    for (int x = 0; x < static_cast<int>(size.x); x += 3)
      sum = sum * 31 + window.app().display().pixel(x, y).rgb();
  std::vector<std::string> frame = window.ui().texts();
  frame.push_back("pixels " + std::to_string(sum));
  return frame;
}

}  // namespace gridstep::view
