#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "view/board/camera.hpp"

namespace gridstep::view {

/// Draws a Tiled map's own pictures.
class TilePictures {
 public:
  TilePictures(Painter& painter, const Rules& rules);

  /// A cell has tiles, which stand for its terrain until that changes.
  bool cover(const Query& battle, Cell cell) const;
  /// Those that may show in a part of the board, as numbers in `Rules::pictures` in rising order.
  std::vector<int> in_view(const Camera& camera) const;
  std::span<const int> on(Cell cell) const;

  /// Draws one as it is at a time, and gives the milliseconds until it changes, if it does.
  std::optional<int> draw(Painter& painter, const Camera& camera, int number, Color light,
                          std::int64_t now) const;

 private:
  const Rules& rules_;
  std::vector<Sprite> files_;
  std::vector<int> by_cell_;
  std::vector<int> starts_;  ///< Of each cell's run in `by_cell_`, and of the one past the last.
  std::vector<int> far_reaching_;  ///< Those that are too large to be found by their cell.
};

Color from_argb(std::uint32_t argb);

}  // namespace gridstep::view
