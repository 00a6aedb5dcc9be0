#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "io/tiled/geometry.hpp"
#include "io/tiled/properties.hpp"
#include "io/tiled/tile_data.hpp"
#include "io/tiled/tiled.hpp"

namespace gridstep::tiled {

inline constexpr int most_tiles = 0x0FFF'FFFF;

/// A piece of a picture file.
struct Picture {
  std::string path;  ///< Empty if no file is named.
  TiledOrigin origin;
  int x = 0, y = 0, width = 0, height = 0;  ///< The size is 0 where it cannot be told.
  std::optional<std::uint32_t> transparent;
};

struct TileKind {
  struct Frame {
    int tile = 0, millis = 0;
  };
  std::string type;
  TiledProperties properties;
  TiledOrigin origin;
  std::optional<Picture> picture;  ///< In a tileset with a file for each tile.
  std::vector<Frame> frames;
  bool has_collision_shapes = false;
};

struct Tileset {
  std::map<int, TileKind> tiles;  ///< Only those of which the file says something.
  std::optional<Picture> sheet;
  int count = 0, columns = 0, margin = 0, spacing = 0;
  /// The point by which a tile object is placed, as shares of its width and height.
  std::optional<Pixel> anchor;
  Pixel offset;
  bool fills_cell = false;   ///< Its tiles are drawn at the size of a cell, and not their own.
  bool keeps_shape = false;  ///< They are not stretched, where they are drawn at another size.
  TiledProperties properties;

  const TileKind* find(int id) const;
  std::optional<Picture> picture(int id) const;
};

/// The tilesets of a map or a template, by the number of their first tile.
struct Tilesets {
  struct Found {
    std::shared_ptr<const Tileset> tileset;
    int id;

    const TileKind* tile() const { return tileset->find(id); }
  };
  std::map<int, std::shared_ptr<const Tileset>> by_first;

  std::optional<Found> find(Gid gid) const;
};

Tileset read_tileset(const XmlElement& element, const std::string& file, const Classes& classes,
                     Diagnostics& diagnostics);
/// The whole of an element's `<image>`.
std::optional<Picture> read_image(const XmlElement& owner, const std::string& file,
                                  Diagnostics& diagnostics);

/// `class` in files of Tiled 1.9, and `type` before and since.
std::string class_of(const XmlElement& element);
/// A path as `file` means it, with either kind of slash.
std::string beside(const std::string& file, std::string_view path);

}  // namespace gridstep::tiled
