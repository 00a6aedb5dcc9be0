#pragma once

#include <functional>
#include <string>

#include "view/board/camera.hpp"

namespace gridstep::view {

/// Draws pictures that are worked out pixel by pixel to fit a cell, and then cached.
/// Points are in pixels from the middle of the cell's top.
class CellBrush {
 public:
  /// All that it paints is moved by `shift`, in figure widths.
  CellBrush(Painter& painter, const Camera& camera, Point shift = {});

  Painter& painter() const { return painter_; }
  const Camera& camera() const { return camera_; }
  const CellShape& shape() const { return shape_; }
  /// The pixels in a figure's width.
  float unit() const { return unit_; }
  /// Round the whole top.
  Rect box() const;

  /// `key` tells this picture from others of the same shape and size. `ground` is a place.
  void paint(Point ground, const std::string& key, Rect area, Color tint,
             const std::function<Color(Point)>& color_at) const;
  /// A shape in one colour, which shows only faintly where higher ground hides the cell.
  /// `cover` is how opaque it is.
  void paint_sign(Cell cell, std::string key, Color color,
                  const std::function<float(Point)>& cover) const;

 private:
  Painter& painter_;
  const Camera& camera_;
  Point shift_;
  float unit_;
  CellShape shape_;
  std::string shape_key_;
};

/// How much of a pixel a shape covers, if its middle is so far outside.
inline float cover_at(float outside) { return std::clamp(0.5F - outside, 0.F, 1.F); }

/// Draws something that stands on some cells, in parts. `draw` is told whether higher ground hides
/// the part. `box` holds all that it draws.
void draw_behind_ground(Painter& painter, const Camera& camera, Footprint cells, Rect box,
                        const std::function<void(bool hidden)>& draw);

}  // namespace gridstep::view
