#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "gridstep/core/result.hpp"
#include "io/sheets/clip.hpp"

// Sprite sheets: Aseprite's JSON, and `.sheet` files. Lengths are in the picture's own pixels.
namespace gridstep {

struct Sheet {
  struct Spot {
    float x = 0, y = 0;
  };
  struct Box {
    int x = 0, y = 0, w = 0, h = 0;
  };
  struct Frame {
    Box source;            ///< Its corner in the picture, and its size when upright.
    bool rotated = false;  ///< It lies there turned a quarter clockwise.
    int left = 0;          ///< What was trimmed from its left,
    int top = 0;           ///< and from its top.
    std::optional<Spot> anchor;
  };

  std::filesystem::path picture;
  int picture_width = 0;
  int picture_height = 0;
  int width = 0;  ///< Of a frame, before it was trimmed.
  int height = 0;
  std::vector<Frame> frames;
  std::vector<Clip> clips;  ///< One for each tag.
  Clip whole;               ///< All the frames.
  float span = 0;           ///< How much of a frame is as wide as a cell.
  /// The middle of the cell in a frame, if the frame does not simply stand in it.
  std::optional<Spot> cell;
  std::vector<std::uint32_t> team_colors;  ///< RGB, the main one first; empty for the usual.

  /// The point of a frame that is put on the bottom of a cell, for what stands there.
  Spot foot(int frame) const;
  /// The point that is put on the middle of a cell, for what flies or bursts there.
  Spot middle(int frame) const;
  /// What it shows when nothing else is asked for: `idle`, or else all its frames.
  const Clip& usual() const;
};

/// Goes by the name.
bool is_sheet(const std::filesystem::path& file);
/// Fails if it is damaged, or does not fit its picture.
Result<Sheet> read_sheet(const std::filesystem::path& file);
/// The file that a sheet names, which may be missing, or be a sheet too. Empty if it names none.
std::filesystem::path picture_named_by(const std::filesystem::path& sheet);
/// A picture by itself: one frame, which just fits in a cell.
Sheet still_sheet(std::filesystem::path picture, int width, int height);

}  // namespace gridstep
