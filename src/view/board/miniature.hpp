#pragma once

#include "gridstep/sim/query.hpp"
#include "view/kit/ui.hpp"

namespace gridstep::view {

/// The whole board, as large as fits.
void draw_map(Ui& ui, Rect room, const Query& battle);

}  // namespace gridstep::view
