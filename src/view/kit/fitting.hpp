#pragma once

#include <string_view>

#include "view/kit/painter.hpp"

// Text that must go whole into a box, whatever its language.
namespace gridstep::view {

/// The style in which it fits: a little smaller on one line, or else wrapped, and smaller as need
/// be. Only text that would become too small to read is left too long.
TextStyle fitted_to(Painter& painter, Rect box, std::string_view text, TextStyle style);
/// Draws it so, halfway down the box.
void draw_fitted(Painter& painter, Rect box, std::string_view text, const TextStyle& style);

}  // namespace gridstep::view
