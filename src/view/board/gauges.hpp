#pragma once

#include <vector>

#include "view/board/badges.hpp"
#include "view/board/board.hpp"

namespace gridstep::view {

struct PlacedPlate {
  Rect box;
  Plate plate;
};

/// Draws a unit's team shape, health and bars at the foot of its figure. `fate` is what the command
/// in hand would do to it, or null. The plates of its other badges and of its passengers are added
/// to `plates`, to be drawn over whatever else is on the figures.
void draw_gauges(Ui& ui, const Board& board, UnitId unit, const UnitForecast* fate,
                 std::vector<PlacedPlate>& plates);

}  // namespace gridstep::view
