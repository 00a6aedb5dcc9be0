#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/model/asset.hpp"

// The pictures, sounds and particles that have names: the shipped ones, and those of a game's skin.
namespace gridstep {

/// Where a shipped one is looked for: folders of `ui/sprites`, or files of `ui`.
std::vector<std::string> shelves_for(const Asset& asset);

/// Reads each shelf once.
class Gallery {
 public:
  /// With no scenario or campaign, it has only what is shipped.
  explicit Gallery(const std::filesystem::path& game = {});

  const std::vector<std::string>& names_on(const std::string& shelf);
  std::vector<std::string_view> names_for(const Asset& asset);

 private:
  std::vector<std::filesystem::path> folders_;
  std::map<std::string, std::vector<std::string>> shelves_;
};

}  // namespace gridstep
