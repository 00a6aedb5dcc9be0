#pragma once

#include <filesystem>

#include "gridstep/core/result.hpp"
#include "view/kit/sdl.hpp"

namespace gridstep::view {

/// A picture at its own size, in ARGB. It takes only the formats and sizes that every runtime can
/// read, whatever else this machine's SDL_image has decoders for.
Result<Owned<SDL_Surface>> read_picture(const std::filesystem::path& path);

}  // namespace gridstep::view
