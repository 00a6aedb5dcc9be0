#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>

#include "gridstep/core/result.hpp"

namespace gridstep {

/// A scenario or a campaign, and every file that it names or that those name.
struct GameFiles {
  std::string first;  ///< The place of the scenario or campaign itself.
  /// By their places in an exported data folder. These are all under `scenarios/`, where a save
  /// names them in the same way on every machine.
  std::map<std::string, std::filesystem::path> places;
  /// Every word of their attributes, folded. A shipped sprite goes by such a word.
  std::set<std::string> words;
};

/// Fails if a file is named by its full path, which no other machine would have.
Result<GameFiles> find_game_files(const std::filesystem::path& file);

}  // namespace gridstep
