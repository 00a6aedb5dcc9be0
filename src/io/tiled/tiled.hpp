#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "gridstep/model/rules.hpp"
#include "io/xml/xml.hpp"

// Maps from the Tiled editor, as docs/tiled.md describes them.
namespace gridstep {

/// The greatest height that `<heights>` can write.
inline constexpr int highest_cell = 35;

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
  std::string member_of;  ///< The property whose class holds this one, if any.

  std::string full_name() const { return member_of.empty() ? name : member_of + '.' + name; }
  Diagnostic unused(const std::string& why) const {
    return origin.warning("the property '" + full_name() + "' is not used" + why);
  }
};
using TiledProperties = std::vector<TiledProperty>;

/// A class that tiles have.
struct TiledTerrain {
  std::string name;  ///< As typed. Empty for cells with no classed tile.
  std::vector<TiledProperties> tiles;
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
  /// Which of a large unit's cells `at` is, in halves of the way from its first column or row to
  /// its last. A tile is placed by its foot.
  Cell grip;

  /// The cells that it covers, at that size.
  Footprint footprint(Extent size) const {
    return {
        {at.x - (grip.x * (size.columns - 1) + 1) / 2, at.y - (grip.y * (size.rows - 1) + 1) / 2},
        size};
  }
  /// `the orc 'gor' (object 7)`, by which its author can find it in Tiled.
  std::string label() const;
  Diagnostic left_out(const std::string& why) const {
    return origin.warning(label() + " is left out: " + why);
  }
};

struct TiledMap {
  int width = 0;
  int height = 0;
  std::string stagger;  ///< As a `<map>` of hexes says it; empty for squares.
  bool isometric = false;
  std::vector<TiledTerrain> terrains;  ///< The first is for cells with no classed tile.
  std::vector<int> cells;              ///< Places in `terrains`, in reading order.
  std::vector<int> heights;            ///< In the same order; empty if the map gives none.
  std::vector<TilePicture> pictures;
  PictureLayout picture_layout;
  std::vector<std::string> picture_files;
  std::vector<TiledUnit> units;
  /// What the battle leaves out. The result's own warnings are those about pictures.
  Diagnostics left_out;
  std::vector<std::string> notes;  ///< What is no fault, but worth telling once.
};

using XmlReader = std::function<Result<XmlDocument>(const std::filesystem::path&)>;

/// Gets the map, its tilesets, its templates and any `project` through `reader`, once each.
Result<TiledMap> read_tiled(const std::filesystem::path& path, const XmlReader& reader,
                            const std::filesystem::path& project = {});

}  // namespace gridstep
