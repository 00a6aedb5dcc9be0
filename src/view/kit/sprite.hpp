#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "io/sheets/sheet.hpp"
#include "view/kit/geometry.hpp"

namespace gridstep::view {

/// A sheet, and what its pixels tell of it. A bitmap by itself is a sheet of one frame.
struct SpriteSheet : Sheet {
  bool is_pixel_art = false;  ///< It is enlarged by whole numbers, with hard edges.
  Rect body;                  ///< Round the pixels of its resting frame.
  Rect reach;                 ///< Round those of all its frames.
};

/// One frame of a picture. Whatever it is, it can be asked for any clip, and may have none.
struct Sprite {
  std::string file;  ///< An SVG, a bitmap or a sheet; empty for no picture.
  Rect part;         ///< For a tile, in the file's pixels; empty for all of it.
  std::shared_ptr<const SpriteSheet> sheet;  ///< Null for an SVG by itself, which has no size.
  int frame = 0;

  explicit operator bool() const { return !file.empty(); }

  /// The variant of a tag that faces most nearly along `way`.
  ClipChoice clip(std::string_view tag, Point way = {1, 0.1F}) const;
  bool has(std::string_view tag) const { return static_cast<bool>(clip(tag)); }
  /// `idle`, or else all its frames.
  const Clip& usual() const;
  Sprite at(int number) const { return {file, part, sheet, number}; }
  /// The first frame of a tag, if it has that tag.
  Sprite showing(std::string_view tag) const;

  bool is_pixel_art() const { return sheet && sheet->is_pixel_art; }
  /// How far its frames reach above a cell that it stands on, in cells.
  float overhang() const;
  /// Whether they stay inside that cell on every side.
  bool fits_cell() const;
  /// Tells it from any other frame, in a cache.
  std::string key() const;
};

}  // namespace gridstep::view
