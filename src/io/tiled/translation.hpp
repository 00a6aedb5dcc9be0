#pragma once

#include <filesystem>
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
  std::string heights;  ///< The rows of `<heights>`, each after a line end; or nothing.
  /// Names of whole-number properties that are left out. Release 1.0 made stats of some.
  std::vector<std::string> former_stats;
  Diagnostics diagnostics;
};

/// The terrain of cells that have no tile with a class.
constexpr std::string_view open_ground = "ground";

/// The path by which `file` would name `target`.
std::string path_from(const std::filesystem::path& file, const std::filesystem::path& target);

/// Paths of pictures are written as `destination` would name them, if it is given, and otherwise as
/// each element's own file would. A unit that has no room is left out; `scenario` holds the
/// elements of the one that follows the map, whose terrain and units come first.
Translation translate(const TiledMap& map, const std::string& destination,
                      const std::vector<const XmlElement*>& scenario = {});

}  // namespace gridstep
