#pragma once

#include <algorithm>
#include <bit>
#include <compare>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <string>
#include <utility>

namespace gridstep {

/// A place on the map, or a heading from one to another. 0,0 is top left, and y runs down.
/// It is aligned so that it is copied and compared as one word.
struct alignas(4) Cell {
  std::int16_t x = 0;
  std::int16_t y = 0;

  constexpr Cell() = default;
  constexpr Cell(int column, int row)
      : x(static_cast<std::int16_t>(column)), y(static_cast<std::int16_t>(row)) {}

  friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr bool operator==(Cell a, Cell b) {
    return std::bit_cast<std::uint32_t>(a) == std::bit_cast<std::uint32_t>(b);
  }
  /// Reading order: top row first, then leftmost.
  friend constexpr std::strong_ordering operator<=>(Cell a, Cell b) {
    return a.y != b.y ? a.y <=> b.y : a.x <=> b.x;
  }
};

/// Stands where there is no cell. It is on no map.
inline constexpr Cell nowhere{-20'000, -20'000};

/// `x,y`.
std::string to_string(Cell cell);

/// So many columns by so many rows.
struct alignas(4) Extent {
  std::int16_t columns = 1;
  std::int16_t rows = 1;
  friend constexpr bool operator==(Extent a, Extent b) {
    return std::bit_cast<std::uint32_t>(a) == std::bit_cast<std::uint32_t>(b);
  }
};

/// The cells that a unit or a cell covers, in reading order. Rules measure and fit units by this,
/// so that they need not know how large one is.
struct Footprint {
  struct Iterator {
    Cell at;
    std::int16_t left;
    std::int16_t right;
    constexpr Cell operator*() const { return at; }
    constexpr void operator++() { at = at.x < right ? Cell(at.x + 1, at.y) : Cell(left, at.y + 1); }
    constexpr bool operator==(const Iterator& other) const { return at == other.at; }
  };

  Cell anchor;  ///< Its top left cell.
  Extent size;

  constexpr Footprint(Cell top_left, Extent extent = {}) : anchor(top_left), size(extent) {}
  constexpr bool is_large() const { return size != Extent(); }
  /// Its bottom right cell.
  constexpr Cell last() const { return anchor + Cell(size.columns - 1, size.rows - 1); }
  /// Its cell whose column and row are nearest to that cell's.
  constexpr Cell clamp(Cell cell) const {
    const Cell corner = last();
    return {std::clamp(cell.x, anchor.x, corner.x), std::clamp(cell.y, anchor.y, corner.y)};
  }
  constexpr bool contains(Cell cell) const { return clamp(cell) == cell; }
  constexpr bool overlaps(Footprint other) const { return other.contains(clamp(other.anchor)); }
  /// Whether a test holds for any of them. For one cell it is quicker than a loop.
  constexpr bool any(auto&& holds) const {
    if (!is_large()) [[likely]]
      return holds(anchor);
    for (const Cell cell : *this)
      if (holds(cell)) return true;
    return false;
  }
  constexpr Iterator begin() const { return {anchor, anchor.x, last().x}; }
  constexpr Iterator end() const { return {anchor + Cell(0, size.rows), anchor.x, last().x}; }
};

/// Two cells that share a side, or that are meant to.
struct Border {
  Cell a = nowhere;
  Cell b = nowhere;
  bool operator==(const Border&) const = default;
  void fields(auto& visit) { visit("a", a), visit("b", b); }
};

/// Squares; or hexes, of which those columns are half a cell lower, or those rows further right.
enum class Tiling : std::uint8_t { squares, odd_columns, even_columns, odd_rows, even_rows };

/// The cells from a start along a heading, and on past its end.
struct Line {
  Cell start;
  Cell heading;
  bool higher = false;  ///< Which way exact halves are rounded.
  Tiling tiling{};

  /// The number of the cell at the heading's end.
  int length() const {
    const int longer = std::max(std::abs(heading.x), std::abs(heading.y));
    return tiling == Tiling::squares ? longer : std::max(longer, std::abs(heading.x + heading.y));
  }
  Cell operator[](int number) const;
  /// Whether a test holds for each cell between its ends, in order.
  bool all_between(auto&& holds) const {
    const int steps = length();
    // Bresenham's algorithm finds the same squares as `operator[]`, without dividing.
    int across = higher ? steps : steps - 1, down = across;
    const auto carry = [&](int& error, int reach) {
      error += 2 * reach;
      const int whole = error >= 2 * steps ? 1 : (error < 0 ? -1 : 0);
      error -= 2 * steps * whole;
      return whole;
    };
    Cell cell = start;
    for (int number = 1; number < steps; ++number) {
      cell = tiling != Tiling::squares
                 ? (*this)[number]
                 : cell + Cell(carry(across, heading.x), carry(down, heading.y));
      if (!holds(cell)) return false;
    }
    return true;
  }
};

/// The shape of a map: its size, which cells are neighbours, and all of its geometry.
///
/// A heading means the same from every cell. Among squares it is the difference of two cells, and
/// among hexes that of their axial coordinates, so use `heading` and `shifted` in place of - and +.
struct Grid {
  int width = 0;
  int height = 0;
  bool diagonals = false;
  Tiling tiling{};

  bool hexagonal() const { return tiling != Tiling::squares; }
  /// Its hexes have flat tops.
  bool staggers_columns() const {
    return tiling == Tiling::odd_columns || tiling == Tiling::even_columns;
  }
  int area() const { return width * height; }
  bool contains(Cell cell) const {
    return static_cast<unsigned>(cell.x) < static_cast<unsigned>(width) &&
           static_cast<unsigned>(cell.y) < static_cast<unsigned>(height);
  }
  bool contains_all(Footprint cells) const {
    return contains(cells.anchor) && contains(cells.last());
  }
  int index(Cell cell) const { return cell.y * width + cell.x; }
  Cell cell(int at) const { return {at % width, at / width}; }

  Cell heading(Cell from, Cell to) const {
    return hexagonal() ? (to - skew(to)) - (from - skew(from)) : to - from;
  }
  /// The cell at the end of a heading.
  Cell shifted(Cell from, Cell along) const {
    if (!hexagonal()) return from + along;
    const Cell axial = from - skew(from) + along;
    return axial + skew(axial);
  }
  int distance(Cell a, Cell b) const {
    if (hexagonal()) {
      const Cell along = (b - skew(b)) - (a - skew(a));
      return (std::abs(along.x) + std::abs(along.y) + std::abs(along.x + along.y)) / 2;
    }
    const int across = std::abs(a.x - b.x), down = std::abs(a.y - b.y);
    return diagonals ? std::max(across, down) : across + down;
  }
  /// The least between a cell of each.
  int gap(Footprint a, Footprint b) const {
    if (!a.is_large() && !b.is_large()) [[likely]]
      return distance(a.anchor, b.anchor);
    const auto [from, to] = nearest(a, b);
    return distance(from, to);
  }
  /// The cell of each whose centres are closest. On a tie, the first in reading order of `a`'s, and
  /// then of `b`'s.
  std::pair<Cell, Cell> nearest(Footprint a, Footprint b) const {
    if (!a.is_large() && !b.is_large()) [[likely]]
      return {a.anchor, b.anchor};
    return nearest_of_large(a.anchor, a.size, b.anchor, b.size);
  }
  /// From the one to the other of their nearest pair.
  Cell heading_between(Footprint a, Footprint b) const {
    const auto [from, to] = nearest(a, b);
    return heading(from, to);
  }

  // The sides that cells share are numbered, for a table of what stands on them.
  int border_count() const { return borders_of_a_cell * area(); }
  /// -1 unless both are on the map and share a side. Their order does not matter.
  int border_index(Cell a, Cell b) const {
    if (!contains(a) || !contains(b)) return -1;
    if (heading(a, b) < Cell()) std::swap(a, b);
    const Cell along = heading(a, b);
    const int first = borders_of_a_cell * index(a);
    if (along == Cell(1, 0)) return first;
    if (along == Cell(0, 1)) return first + 1;
    return hexagonal() && along == Cell(-1, 1) ? first + 2 : -1;
  }
  /// The two cells, in reading order, of a number that `border_index` gave.
  Border border(int number) const;

  Line line(Cell start, Cell along, bool higher = false) const {
    return {start, along, higher, tiling};
  }

  /// The headings to a cell's neighbours, clockwise from up; with pointed tops, from up-right.
  std::span<const Cell> directions() const {
    static constexpr Cell four[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    static constexpr Cell eight[] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                     {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    static constexpr Cell flat[] = {{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}};
    static constexpr Cell pointed[] = {{1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}};
    if (hexagonal()) return staggers_columns() ? flat : pointed;
    return diagonals ? std::span<const Cell>(eight) : four;
  }
  /// The one of `directions` that a heading comes to; 0,0 for no heading.
  Cell direction(Cell heading) const;
  /// Its place among `directions`. The heading must not be 0,0.
  std::uint8_t direction_index(Cell heading) const;
  /// Whether a heading runs straight along one of the directions.
  bool is_straight(Cell heading) const {
    if (heading.x == 0 || heading.y == 0) return heading != Cell();
    return hexagonal() ? heading.x == -heading.y
                       : diagonals && std::abs(heading.x) == std::abs(heading.y);
  }
  /// Whether the second heading lies in a cone so many degrees wide about the first, or on its
  /// edge.
  bool in_cone(Cell axis, Cell heading, int degrees) const;

  /// Calls `visit` with each cell of the map within a radius, in reading order.
  void for_each_within(Cell centre, int radius, auto&& visit) const {
    radius = std::min(radius, width + height);
    for (int y = std::max(0, centre.y - radius); y <= std::min(height - 1, centre.y + radius);
         ++y) {
      const int half = diagonals || hexagonal() ? radius : radius - std::abs(y - centre.y);
      for (int x = std::max(0, centre.x - half); x <= std::min(width - 1, centre.x + half); ++x)
        if (!hexagonal() || distance(centre, {x, y}) <= radius) visit(Cell(x, y));
    }
  }

  /// The same, within a radius of any of some cells.
  void for_each_near(Footprint cells, int radius, auto&& visit) const {
    if (!cells.is_large()) return for_each_within(cells.anchor, radius, visit);
    radius = std::min(radius, width + height);
    const Cell first = cells.anchor, last = cells.last();
    for (int y = std::max(0, first.y - radius); y <= std::min(height - 1, last.y + radius); ++y)
      for (int x = std::max(0, first.x - radius); x <= std::min(width - 1, last.x + radius); ++x)
        if (gap(cells, Cell(x, y)) <= radius) visit(Cell(x, y));
  }

 private:
  static constexpr int borders_of_a_cell = 3;

  /// It takes the parts of two footprints, which callers then need not put together in advance.
  std::pair<Cell, Cell> nearest_of_large(Cell a_anchor, Extent a_size, Cell b_anchor,
                                         Extent b_size) const;
  /// What a hex's column and row have over its axial coordinates.
  Cell skew(Cell hex) const {
    const int even = tiling == Tiling::even_columns || tiling == Tiling::even_rows ? 1 : 0;
    return staggers_columns() ? Cell(0, (hex.x + even) >> 1) : Cell((hex.y + even) >> 1, 0);
  }
};

}  // namespace gridstep
