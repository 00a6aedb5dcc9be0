#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <string>

namespace gridstep {

/// A place on the map, or the difference between two. 0,0 is top left, and y runs down.
struct Cell {
  std::int16_t x = 0;
  std::int16_t y = 0;

  constexpr Cell() = default;
  constexpr Cell(int column, int row)
      : x(static_cast<std::int16_t>(column)), y(static_cast<std::int16_t>(row)) {}

  friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr bool operator==(Cell, Cell) = default;
  /// Reading order: top row first, then leftmost.
  friend constexpr std::strong_ordering operator<=>(Cell a, Cell b) {
    return a.y != b.y ? a.y <=> b.y : a.x <=> b.x;
  }
};

/// Stands where there is no cell. It is on no map.
inline constexpr Cell nowhere{-20'000, -20'000};

/// `x,y`.
std::string to_string(Cell cell);

/// The shape of a map: its size, and which cells are neighbours.
struct Grid {
  int width = 0;
  int height = 0;
  bool diagonals = false;

  int area() const { return width * height; }
  bool contains(Cell cell) const {
    return static_cast<unsigned>(cell.x) < static_cast<unsigned>(width) &&
           static_cast<unsigned>(cell.y) < static_cast<unsigned>(height);
  }
  int index(Cell cell) const { return cell.y * width + cell.x; }
  Cell cell(int at) const { return {at % width, at / width}; }
  int distance(Cell a, Cell b) const {
    const int across = std::abs(a.x - b.x), down = std::abs(a.y - b.y);
    return diagonals ? std::max(across, down) : across + down;
  }

  /// The steps to a cell's neighbours, clockwise from up.
  std::span<const Cell> directions() const {
    static constexpr Cell four[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    static constexpr Cell eight[] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                     {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    return diagonals ? std::span<const Cell>(eight) : four;
  }
  /// The one of `directions` that a heading comes to; 0,0 for no heading.
  Cell direction(Cell heading) const;

  /// Calls `visit` with each cell of the map within a radius, in reading order.
  void for_each_within(Cell centre, int radius, auto&& visit) const {
    radius = std::min(radius, width + height);
    for (int y = std::max(0, centre.y - radius); y <= std::min(height - 1, centre.y + radius);
         ++y) {
      const int half = diagonals ? radius : radius - std::abs(y - centre.y);
      for (int x = std::max(0, centre.x - half); x <= std::min(width - 1, centre.x + half); ++x)
        visit(Cell(x, y));
    }
  }
};

/// The cells from a start along a heading, and on past its end.
struct Line {
  Cell start;
  Cell heading;
  bool higher = false;  ///< Which way exact halves are rounded.

  /// The number of the cell at the heading's end.
  int length() const { return std::max(std::abs(heading.x), std::abs(heading.y)); }
  Cell operator[](int number) const;
};

}  // namespace gridstep
