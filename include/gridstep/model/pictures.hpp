#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gridstep/core/grid.hpp"

// What a Tiled map shows. These are looks. Lengths are in the map's own pixels.
namespace gridstep {

/// A piece of a picture file that is drawn on a cell. They come in the order they are drawn.
struct TilePicture {
  Cell cell;
  std::int32_t file = 0;  ///< In `Rules::picture_files`.
  std::int32_t x = 0;
  std::int32_t y = 0;
  std::int32_t width = 0;  ///< 0 for the whole picture.
  std::int32_t height = 0;
  bool flip_diagonal = false;  ///< Applied before the other two.
  bool flip_horizontal = false;
  bool flip_vertical = false;

  /// An object or an image layer, which stays when the cell's terrain changes.
  bool is_scenery = false;
  /// From the middle of the cell to that of the picture.
  float right = 0;
  float down = 0;
  /// After the flips. With 0, it fills the cell.
  float drawn_width = 0;
  float drawn_height = 0;
  float degrees = 0;                         ///< Clockwise about its middle, after all else.
  std::uint32_t tint = 0xFFFF'FFFF;          ///< ARGB, by which it is multiplied.
  std::optional<std::uint32_t> transparent;  ///< RGB, which is not drawn.
  std::int32_t animation = -1;               ///< In `PictureLayout::animations`.
};

/// What an animated tile shows for a while, in place of its own piece.
struct PictureFrame {
  std::int32_t file = 0;
  std::int32_t x = 0;
  std::int32_t y = 0;
  std::int32_t width = 0;
  std::int32_t height = 0;
  std::int32_t millis = 0;
};

/// What all of a map's pictures share.
struct PictureLayout {
  std::int32_t cell_width = 0;  ///< 0 if the map has no pictures.
  std::int32_t cell_height = 0;
  std::int32_t hex_side = 0;  ///< The length of a hex's two level or upright sides.
  /// How far one level raises a cell, where the pictures show heights themselves; or else 0.
  float rise = 0;
  std::uint32_t background = 0;  ///< ARGB.
  std::vector<std::vector<PictureFrame>> animations;
};

}  // namespace gridstep
