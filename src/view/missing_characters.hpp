#pragma once

#include <filesystem>

#include "gridstep/core/result.hpp"

namespace gridstep::view {

/// Warns of the characters that none of a game's fonts has, in its texts and in each translation.
Diagnostics missing_characters(const std::filesystem::path& game);

}  // namespace gridstep::view
