#pragma once

#include <filesystem>

#include "gridstep/core/result.hpp"

namespace gridstep::view {

/// Opens a file as the game would, as music or as an effect, and plays nothing. It needs no sound
/// device, and never touches one.
Status try_sound(const std::filesystem::path& path);

}  // namespace gridstep::view
