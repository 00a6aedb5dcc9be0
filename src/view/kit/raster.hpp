#pragma once

#include "view/kit/color.hpp"
#include "view/kit/geometry.hpp"
#include "view/kit/sdl.hpp"

namespace gridstep::view {

/// A picture in memory that can be read between its pixels.
class Raster {
 public:
  enum class Edges : bool { smooth, hard };

  /// With no surface, it is clear.
  explicit Raster(Owned<SDL_Surface> argb, Edges edges = Edges::smooth)
      : surface_(std::move(argb)), edges_(edges) {}

  /// `share` runs from 0 to 1 across it, and its borders go on outside that.
  Color at(Point share) const;
  /// Its height for each unit of its width.
  float aspect() const;

 private:
  Owned<SDL_Surface> surface_;
  Edges edges_;
};

}  // namespace gridstep::view
