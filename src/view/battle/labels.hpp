#pragma once

#include <span>
#include <vector>

#include "view/board/marks.hpp"

namespace gridstep::view {

/// Where a label of that size goes, for the figure in `square`: over its head if that is clear, or
/// else beside or below it, wherever it hides the least of what is `taken`.
Rect place_label(Point size, Rect square, std::span<const Rect> taken, Rect bounds);

/// Draws one frame's labels on the board, clear of the figures and of each other.
class Labeller {
 public:
  Labeller(Painter& painter, const Camera& camera) : painter_(painter), camera_(camera) {}

  void keep_clear(Footprint cells) { taken_.push_back(camera_.square(cells)); }
  /// One above another, with the first at the foot. Empty ones are left out.
  void draw(Footprint cells, std::vector<Chip> chips);

 private:
  Painter& painter_;
  const Camera& camera_;
  std::vector<Rect> taken_;
};

}  // namespace gridstep::view
