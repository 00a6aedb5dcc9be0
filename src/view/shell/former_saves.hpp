#pragma once

#include <filesystem>

#include "gridstep/model/registry.hpp"
#include "view/shell/user_folder.hpp"

namespace gridstep::view {

/// Exports of Gridstep 1.0 kept their saves by title, in a folder that several games may share.
/// This copies the settings, and the saves that are of the game in `game_file`, each of them once.
/// The old folder is left as it is.
Status bring_saves_over(const UserFolder& former, const UserFolder& own,
                        const std::filesystem::path& game_file, const Registry& registry);

}  // namespace gridstep::view
