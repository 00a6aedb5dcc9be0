#pragma once

#include <filesystem>
#include <string>

#include "gridstep/core/result.hpp"

namespace gridstep {

/// What `gridstep export` tells the runtime, in `game.xml`. Paths are from the data folder.
struct ExportedGame {
  static constexpr const char* file_name = "game.xml";

  std::string id;  ///< What its saves are kept under, in letters and digits.
  std::string title;
  std::string description;
  std::string name;         ///< The title as any file system takes it, for the program.
  std::string former_name;  ///< What an export by Gridstep 1.0 kept its saves under.
  std::string file;         ///< The scenario or the campaign.
  std::string icon;
  std::string cover;  ///< Behind the title; empty for the usual picture.
};

std::string to_xml(const ExportedGame& game);
Result<ExportedGame> read_exported_game(const std::filesystem::path& data_folder);

}  // namespace gridstep
