#pragma once

#include "view/kit/sprites.hpp"
#include "view/kit/theme.hpp"

namespace gridstep::view {

/// Fills a rectangle with a frame. A bitmap that is enlarged has pixels of one whole size.
void draw_nine_slice(Canvas& canvas, Sprites& sprites, const Frame& frame, Rect rect, Color tint);

}  // namespace gridstep::view
