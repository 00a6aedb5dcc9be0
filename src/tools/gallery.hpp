#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/model/asset.hpp"

// The pictures, sounds and particles that are shipped.
namespace gridstep {

/// Where a shipped one is looked for: folders of `ui/sprites`, or files of `ui`.
std::vector<std::string> shelves_for(const Asset& asset);

/// Reads each shelf once.
class Gallery {
 public:
  const std::vector<std::string>& names_on(const std::string& shelf);
  std::vector<std::string_view> names_for(const Asset& asset);

 private:
  std::map<std::string, std::vector<std::string>> shelves_;
};

}  // namespace gridstep
