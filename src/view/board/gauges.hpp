#pragma once

#include "view/board/board.hpp"

namespace gridstep::view {

/// What is drawn at the foot of a unit's figure: its team's shape, its health, its badges and its
/// passengers. `fate` is what the command in hand would do to it, or null.
void draw_gauges(Ui& ui, const Board& board, UnitId unit, const UnitForecast* fate);

}  // namespace gridstep::view
