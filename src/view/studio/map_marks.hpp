#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "view/board/board.hpp"

namespace gridstep::view {

/// What the studio draws on a map, besides the battle. Lists of cells may be in any order.
struct MapMarks {
  Cell hover = nowhere;
  Cell cursor = nowhere;
  std::vector<Cell> preview;
  std::vector<Cell> refused;  ///< Where what is in hand would lie, but does not fit.
  std::vector<Cell> selection;
  std::vector<Border> borders;  ///< Those that are pointed at or selected.
  std::vector<Cell> errors;
  std::vector<Cell> warnings;
  std::vector<std::pair<Cell, float>> heat;  ///< Each from 0 to 1.
  bool heights = false;
};

/// Draws those, which must outlast it, and the deployment cells.
std::unique_ptr<Panel> make_map_marks(const Board& board, const MapMarks& marks);

}  // namespace gridstep::view
