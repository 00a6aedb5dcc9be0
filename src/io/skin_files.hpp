#pragma once

#include <filesystem>

#include "io/used_files.hpp"

// A game's skin: the `ui/` folder that it lays over the shipped one.
namespace gridstep {

/// Where the skin of a scenario or a campaign is, or would be. A battle with none beside it has
/// that of a campaign above it that plays it. Empty for a game that lies beside the shipped `ui/`.
std::filesystem::path skin_folder(const std::filesystem::path& game);

/// The campaign above a battle that plays it and has a folder, such as a skin, that the battle has
/// not; empty if there is none. `find_in` gives that folder, or an empty path.
std::filesystem::path lending_campaign(
    const std::filesystem::path& battle,
    std::filesystem::path (*find_in)(const std::filesystem::path&));

/// Whether it is one of a skin's XML files, going by its name and its folder's.
bool is_skin_document(const std::filesystem::path& file);

/// The files in a game's skin that mean something, and those that they name.
UsedFiles skin_files(const std::filesystem::path& game);

/// The fonts in a skin's `fonts/`, and the pictures and sheets under its `sprites/`.
std::vector<std::filesystem::path> fonts_of_skin(const std::filesystem::path& folder);
std::vector<std::filesystem::path> sprites_of_skin(const std::filesystem::path& folder);

/// Warns of what lies in a skin's folder under a name that is nearly one that means something.
Diagnostics misnamed_in_skin(const std::filesystem::path& folder);
/// The same for a sprite that is nearly a shipped one, and that none of the game's `files` names.
Diagnostics misnamed_sprites(const std::filesystem::path& folder, const UsedFiles& files);

}  // namespace gridstep
