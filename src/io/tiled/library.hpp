#pragma once

#include <map>
#include <memory>
#include <optional>

#include "io/tiled/tile_data.hpp"
#include "io/tiled/tiled.hpp"

// What a map refers to: tilesets and object templates.
namespace gridstep::tiled {

/// A piece of a picture file.
struct Picture {
  std::string path;  ///< Empty if no file is named.
  TiledOrigin origin;
  int x = 0, y = 0, width = 0, height = 0;
};

struct Tile {
  std::string type;
  TiledProperties properties;
  TiledOrigin origin;
  std::optional<Picture> picture;  ///< In a tileset with a file for each tile.
};

struct Tileset {
  std::map<int, Tile> tiles;  ///< Only those of which the file says something.
  std::optional<Picture> sheet;
  int count = 0, columns = 0, margin = 0, spacing = 0;
  /// The point by which a tile object is placed, as shares of its width and height.
  float anchor_x = 0, anchor_y = 1;

  const Tile* find(int id) const;
  std::optional<Picture> picture(int id) const;
};

/// The tilesets of a map or a template, by the number of their first tile.
struct Tilesets {
  struct Found {
    std::shared_ptr<const Tileset> tileset;
    int id;
  };
  std::map<int, std::shared_ptr<const Tileset>> by_first;

  std::optional<Found> find(Gid gid) const;
};

/// An `<object>`, with whatever it leaves unsaid taken from its template.
struct Object {
  std::string type, name;
  std::optional<Tilesets::Found> tile;
  float width = 0, height = 0, rotation = 0;
  bool is_drawing = false;  ///< A polygon, a line or a text.
  std::shared_ptr<const TiledProperties> template_properties;
};

/// `class` in files of Tiled 1.9, and `type` before and since.
std::string class_of(const XmlElement& element);

/// Reads the files that a map names, once each, and gathers the faults of the whole map.
class Library {
 public:
  explicit Library(const XmlReader& reader) : reader_(reader) {}

  Diagnostics diagnostics;
  bool failed() const;

  /// The root of a file, if it has the name `root`. `asker` is blamed if it cannot be read.
  std::optional<XmlElement> open(const std::string& path, std::string_view root,
                                 const TiledOrigin& asker);
  Tilesets tilesets(const XmlElement& owner, const std::string& file);
  Object object(const XmlElement& element, const Tilesets& tilesets, const std::string& file);
  /// The members of a property that is itself a class come as properties of their own.
  TiledProperties properties(const XmlElement& owner, const std::string& file);

 private:
  Tileset tileset(const XmlElement& element, const std::string& file);
  const Object& object_template(const std::string& path, const TiledOrigin& asker);
  void amend(Object& object, const XmlElement& element, const Tilesets& tilesets,
             const std::string& file);

  const XmlReader& reader_;
  int files_ = 0;
  std::map<std::string, std::shared_ptr<const Tileset>> tilesets_;
  std::map<std::string, Object> templates_;
};

}  // namespace gridstep::tiled
