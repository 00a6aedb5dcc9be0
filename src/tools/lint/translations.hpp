#pragma once

#include <filesystem>

#include "gridstep/core/result.hpp"

namespace gridstep {

/// Warns of all that cannot be used in a game's `locale/` folder.
Diagnostics check_translations(const std::filesystem::path& game);

}  // namespace gridstep
