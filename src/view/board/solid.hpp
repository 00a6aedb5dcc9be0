#pragma once

#include <vector>

#include "view/kit/color.hpp"
#include "view/kit/geometry.hpp"

namespace gridstep::view {

/// A picture of upright prisms, lit from the left, which is read pixel by pixel. Each is painted
/// over those that were added before it.
class Solid {
 public:
  /// `base` is a convex polygon on the ground, and the two heights are above that. An opaque prism
  /// gets a dark outline.
  void add(std::vector<Point> base, float bottom, float top, Color color);
  Color at(Point point) const;

 private:
  struct Face {
    struct Line {
      Point from;
      Point outward;
    };
    std::vector<Line> lines;
    Rect bounds;
    Color color;
    float grown = 0;  ///< By so many pixels on each side.
  };

  void add_face(const std::vector<Point>& corners, Color color, float grown);

  std::vector<Face> faces_;
};

/// The least rectangle that holds them.
Rect bounds_of(const std::vector<Point>& points);

}  // namespace gridstep::view
