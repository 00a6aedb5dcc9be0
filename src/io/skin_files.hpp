#pragma once

#include <filesystem>

#include "io/used_files.hpp"

// A game's skin: the `ui/` folder that it lays over the shipped one.
namespace gridstep {

/// Where the skin of a scenario or a campaign is, or would be. A battle with none beside it has
/// that of a campaign above it that plays it. Empty for a game that lies beside the shipped `ui/`.
std::filesystem::path skin_folder(const std::filesystem::path& game);

/// The files in that folder that mean something, and those that they name.
UsedFiles skin_files(const std::filesystem::path& game);

/// The fonts in a skin's `fonts/`, and the pictures and sheets under its `sprites/`.
std::vector<std::filesystem::path> fonts_of_skin(const std::filesystem::path& folder);
std::vector<std::filesystem::path> sprites_of_skin(const std::filesystem::path& folder);

/// Warns of what lies in a skin's folder under a name that is nearly one that means something.
Diagnostics misnamed_in_skin(const std::filesystem::path& folder);

}  // namespace gridstep
