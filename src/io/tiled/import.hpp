#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/core/result.hpp"

namespace gridstep {

struct Import {
  std::string scenario;
  std::vector<std::string> notes;
};

/// A scenario that stands by itself, to be saved as `destination`. It needs the map only for
/// pictures.
Result<Import> import_tiled(const std::filesystem::path& map,
                            const std::filesystem::path& destination);

/// Whether a text is just as an import wrote it, so that writing over it loses nobody's work.
bool is_unedited_import(std::string_view text);

}  // namespace gridstep
