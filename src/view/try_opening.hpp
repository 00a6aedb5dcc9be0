#pragma once

#include "io/used_files.hpp"

namespace gridstep::view {

/// Reads a picture or a sound as the window would, and shows and plays nothing.
Status try_opening(const UsedFile& file);

}  // namespace gridstep::view
