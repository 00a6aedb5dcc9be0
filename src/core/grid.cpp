#include "gridstep/core/grid.hpp"

namespace gridstep {
namespace {

int sign(int value) { return value > 0 ? 1 : (value < 0 ? -1 : 0); }

int floor_divide(int top, int bottom) { return top / bottom - (top % bottom < 0 ? 1 : 0); }

}  // namespace

std::string to_string(Cell cell) { return std::to_string(cell.x) + "," + std::to_string(cell.y); }

Cell Grid::direction(Cell heading) const {
  const int across = std::abs(heading.x), down = std::abs(heading.y);
  if (diagonals ? across > 2 * down : across >= down) return {sign(heading.x), 0};
  if (!diagonals || down > 2 * across) return {0, sign(heading.y)};
  return {sign(heading.x), sign(heading.y)};
}

Cell Line::operator[](int number) const {
  const int steps = length();
  if (steps == 0) return start;
  const auto rounded = [&](int reach) {
    return floor_divide(2 * reach * number + steps - (higher ? 0 : 1), 2 * steps);
  };
  return start + Cell(rounded(heading.x), rounded(heading.y));
}

}  // namespace gridstep
