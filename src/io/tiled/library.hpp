#pragma once

#include <map>
#include <memory>
#include <optional>

#include "io/tiled/tileset.hpp"

// What a map refers to: tilesets and object templates.
namespace gridstep::tiled {

/// No position or size is larger, so that sums of them are exact enough.
inline constexpr float farthest = 1e9F;

/// An `<object>`, with whatever it leaves unsaid taken from its template.
struct Object {
  std::string type, name;
  std::optional<Tilesets::Found> tile;
  Gid gid;
  float width = 0, height = 0, rotation = 0, opacity = 1;
  bool visible = true;
  bool is_drawing = false;  ///< A polygon, a line or a text.
  std::shared_ptr<const TiledProperties> template_properties;
};

/// Reads the files that a map names, once each, and gathers the faults of the whole map.
class Library {
 public:
  explicit Library(const XmlReader& reader) : reader_(reader) {}

  Diagnostics diagnostics;
  Classes classes;
  bool failed() const;

  /// The root of a file, if it has the name `root`. `asker` is blamed if it cannot be read.
  std::optional<XmlElement> open(const std::string& path, std::string_view root,
                                 const TiledOrigin& asker);
  Tilesets tilesets(const XmlElement& owner, const std::string& file);
  Object object(const XmlElement& element, const Tilesets& tilesets, const std::string& file);

 private:
  const Object& object_template(const std::string& path, const TiledOrigin& asker);
  void amend(Object& object, const XmlElement& element, const Tilesets& tilesets,
             const std::string& file);

  const XmlReader& reader_;
  int files_ = 0;
  std::map<std::string, std::shared_ptr<const Tileset>> tilesets_;
  std::map<std::string, Object> templates_;
};

}  // namespace gridstep::tiled
