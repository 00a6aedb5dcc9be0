#pragma once

#include <cstdint>
#include <string>

#include "gridstep/model/values.hpp"

namespace gridstep {

enum class AssetKind : std::uint8_t { none, picture, sound, particles };

/// A picture, a sound or a look of particles, as one attribute names it.
struct Asset {
  AssetKind kind{};
  std::string name;  ///< A file's path, with forward slashes, or the id of one that is shipped.
  std::string element;
  std::string attribute;
  Location where;

  bool is_file() const { return name.find('.') != std::string::npos; }
};

}  // namespace gridstep
