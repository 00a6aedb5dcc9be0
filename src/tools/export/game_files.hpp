#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>

#include "io/used_files.hpp"
#include "tools/export/root.hpp"

namespace gridstep {

/// The files that a scenario or a campaign uses, and where an export puts them.
struct GameFiles {
  GameRoot root;
  std::string first;  ///< The place of the scenario or campaign itself.
  /// Those that exist, by their places in an exported data folder. These are all under
  /// `scenarios/`, where a save names them in the same way on every machine.
  std::map<std::string, UsedFile> places;
  std::filesystem::path icon;  ///< Each is empty if the game has none of its own.
  std::filesystem::path cover;
  std::set<std::string> sprite_names;  ///< Every name by which it may want a shipped sprite.
};

struct GameFileChoices {
  std::filesystem::path file;  ///< A scenario or a campaign.
  std::filesystem::path root;  ///< Empty for the game's own folder.
  std::filesystem::path icon;  ///< These two replace the game's own, and may be anywhere.
  std::filesystem::path cover;
};

/// Fails if the game does not load, or uses a file that is outside its root.
Result<GameFiles> find_game_files(const GameFileChoices& choices);

}  // namespace gridstep
