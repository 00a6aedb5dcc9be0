#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/core/result.hpp"

// Starting a scenario from a map of the Tiled editor. To follow a map that is still being edited,
// load a scenario that has `<map file="fort.tmx"/>` instead.
namespace gridstep {

struct Import {
  std::string scenario;            ///< The text of a scenario that loads.
  std::vector<std::string> notes;  ///< What its author should know, or do next.
};

/// Reads a map in XML or JSON, with its tilesets and templates, and writes nothing. Whatever is
/// left out comes as a warning. The scenario needs the map only for pictures, and names it by a
/// path from `destination`, where it is meant to be saved. The defaults of classes come from
/// `project`, a `.tiled-project` file, if one is given.
Result<Import> import_tiled(const std::filesystem::path& map,
                            const std::filesystem::path& destination,
                            const std::filesystem::path& project = {});

/// Whether a text is just as an import made it, so that writing over it loses nobody's work.
bool is_unedited_import(std::string_view text);

}  // namespace gridstep
