#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "gridstep/model/rules.hpp"
#include "io/xml/xml.hpp"

// Maps from the Tiled editor, as docs/tiled.md describes them.
namespace gridstep {

struct TiledOrigin {
  std::string file;
  int line = 0;

  Diagnostic error(std::string message) const { return {file, line, std::move(message)}; }
  Diagnostic warning(std::string message) const { return {file, line, std::move(message), true}; }
};

struct TiledProperty {
  std::string name;  ///< Folded.
  std::string value;
  std::string type;  ///< Tiled's word for it, such as `int`; empty for a string.
  TiledOrigin origin;
};
using TiledProperties = std::vector<TiledProperty>;

/// A class that tiles have.
struct TiledTerrain {
  std::string name;            ///< As typed. Empty for cells with no classed tile.
  TiledProperties properties;  ///< Of all its tiles, so a name may come more than once.
  TiledOrigin origin;
  bool used = false;
};

/// An object that has a class.
struct TiledUnit {
  std::string type;
  std::string name;
  int number = 0;  ///< Tiled's id for the object, which stays the same through edits.
  Cell at;
  TiledProperties properties;  ///< With those that it inherits.
  TiledOrigin origin;
};

struct TiledMap {
  int width = 0;
  int height = 0;
  std::vector<TiledTerrain> terrains;  ///< The first is for cells with no classed tile.
  std::vector<int> cells;              ///< Places in `terrains`, in reading order.
  std::vector<TilePicture> pictures;
  std::vector<std::string> picture_files;
  std::vector<TiledUnit> units;
  std::vector<std::string> notes;  ///< What is no fault, but worth telling once.
};

using XmlReader = std::function<Result<XmlDocument>(const std::filesystem::path&)>;

/// Gets the map, its tilesets and its templates through `reader`, once each.
Result<TiledMap> read_tiled(const std::filesystem::path& path, const XmlReader& reader = read_xml);

}  // namespace gridstep
