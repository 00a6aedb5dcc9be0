#include "gridstep/core/grid.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <tuple>

namespace gridstep {
namespace {

int sign(int value) { return value > 0 ? 1 : (value < 0 ? -1 : 0); }

int floor_divide(int top, int bottom) { return top / bottom - (top % bottom < 0 ? 1 : 0); }

/// Twice the dot product of two headings among hexes.
int hex_dot(Cell a, Cell b) { return 2 * a.x * b.x + 2 * a.y * b.y + a.x * b.y + a.y * b.x; }

constexpr int half_turn = 360;  // In half degrees.

/// Worked out by the compiler, so that no maths library has a say in a rule.
constexpr auto sines = [] {
  constexpr int terms = 16;
  std::array<double, half_turn + 1> table{};
  for (int angle = 0; angle <= half_turn; ++angle) {
    const double radians = angle * std::numbers::pi / half_turn;
    double term = radians;
    for (int at = 1; at <= terms; ++at) {
      table[angle] += term;
      term *= -radians * radians / ((2 * at) * (2 * at + 1));
    }
  }
  return table;
}();

double cosine(int angle) {
  constexpr int quarter_turn = half_turn / 2;
  return angle <= quarter_turn ? sines[quarter_turn - angle] : -sines[angle - quarter_turn];
}

/// The heading to the hex under the point that is `number` steps along a line.
Cell hex_along(const Line& line, int number) {
  const Grid grid{.tiling = line.tiling};
  const int steps = line.length();
  const int across = line.heading.x * number, down = line.heading.y * number;
  const Cell corner(floor_divide(across, steps), floor_divide(down, steps));
  const auto rank = [&](Cell hex) {
    const Cell miss(across - hex.x * steps, down - hex.y * steps);
    const int top = grid.staggers_columns() ? 2 * hex.y + hex.x : hex.y;
    const int tie = line.higher ? -1 : 1;
    return std::tuple(hex_dot(miss, miss), tie * top, tie * hex.x);
  };
  Cell best = corner;
  for (const Cell other : {Cell(1, 0), Cell(0, 1), Cell(1, 1)})
    if (rank(corner + other) < rank(best)) best = corner + other;
  return best;
}

}  // namespace

std::string to_string(Cell cell) { return std::to_string(cell.x) + "," + std::to_string(cell.y); }

std::pair<Cell, Cell> Grid::nearest_of_large(Cell a_anchor, Extent a_size, Cell b_anchor,
                                             Extent b_size) const {
  const Footprint a(a_anchor, a_size), b(b_anchor, b_size);
  if (!hexagonal() || a.anchor == nowhere || b.anchor == nowhere) {
    const Cell from = a.clamp(b.anchor);
    return {from, b.clamp(from)};
  }
  const auto span = [&](Cell from, Cell to) {
    return hex_dot(heading(from, to), heading(from, to));
  };
  std::pair best(a.anchor, b.anchor);
  for (const Cell from : a)
    for (const Cell to : b)
      if (span(from, to) < span(best.first, best.second)) best = {from, to};
  return best;
}

Border Grid::border(int number) const {
  const Cell first = cell(number / borders_of_a_cell);
  for (const Cell direction : directions())
    if (const Cell other = shifted(first, direction); border_index(first, other) == number)
      return {std::min(first, other), std::max(first, other)};
  return {};
}

Cell Grid::direction(Cell heading) const {
  if (heading == Cell()) return heading;
  if (hexagonal())
    return std::ranges::max(directions(), {}, [&](Cell each) { return hex_dot(each, heading); });
  const int across = std::abs(heading.x), down = std::abs(heading.y);
  if (diagonals ? across > 2 * down : across >= down) return {sign(heading.x), 0};
  if (!diagonals || down > 2 * across) return {0, sign(heading.y)};
  return {sign(heading.x), sign(heading.y)};
}

std::uint8_t Grid::direction_index(Cell heading) const {
  const std::span<const Cell> all = directions();
  return static_cast<std::uint8_t>(std::ranges::find(all, direction(heading)) - all.begin());
}

bool Grid::in_cone(Cell axis, Cell heading, int degrees) const {
  // Edges are included, and the margin keeps rounding from deciding that.
  constexpr double margin = 1e-9;
  if (degrees < 0 || degrees >= half_turn) return degrees >= 0;
  const int cross = std::abs(axis.x * heading.y - axis.y * heading.x);
  const double across = hexagonal() ? cross * std::numbers::sqrt3 : cross;
  const double along =
      hexagonal() ? hex_dot(axis, heading) : axis.x * heading.x + axis.y * heading.y;
  if (cross == 0) return along >= 0;
  return sines[degrees] * along - cosine(degrees) * across >= -margin * (across + std::abs(along));
}

Cell Line::operator[](int number) const {
  const int steps = length();
  if (steps == 0) return start;
  if (tiling != Tiling::squares)
    return Grid{.tiling = tiling}.shifted(start, hex_along(*this, number));
  const auto rounded = [&](int reach) {
    return floor_divide(2 * reach * number + steps - (higher ? 0 : 1), 2 * steps);
  };
  return start + Cell(rounded(heading.x), rounded(heading.y));
}

}  // namespace gridstep
