#pragma once

#include <string>
#include <vector>

#include "io/tiled/tiled.hpp"

namespace gridstep {

/// A scenario's element that stands for something in a Tiled file, and has its lines.
struct Translated {
  XmlElement element;
  std::string file;
};

/// A Tiled map in the words of a scenario. Following a map and importing one both start here.
struct Translation {
  std::vector<Translated> terrains;  ///< Those that are on the map.
  std::vector<int> cells;            ///< Places in `terrains`, in reading order.
  std::vector<Translated> units;
  Diagnostics diagnostics;
};

/// The terrain of cells that have no tile with a class.
constexpr std::string_view open_ground = "ground";

Translation translate(const TiledMap& map);

}  // namespace gridstep
