#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/core/result.hpp"

namespace gridstep::editing {

/// A shipped game that a new one can begin as.
struct Starter {
  std::string id;
  std::string title;
  std::string description;
  std::filesystem::path file;    ///< Its scenario or campaign.
  std::filesystem::path battle;  ///< One that shows what it is like.
};

/// The template comes first.
std::vector<Starter> starters();

/// A new game, by the paths that its files are to have in its folder.
struct NewGame {
  std::map<std::filesystem::path, std::string> texts;
  std::map<std::filesystem::path, std::filesystem::path> copies;  ///< Of these shipped files.
};

/// It has an id of its own. The shipped rule books that it includes stay where they are.
Result<NewGame> start(std::string_view id);

}  // namespace gridstep::editing
