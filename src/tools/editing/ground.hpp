#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/core/grid.hpp"
#include "tools/editing/contents.hpp"

namespace gridstep::editing {

/// The glyphs of a `<map>` or a `<heights>`, each a view into that element's text.
using Rows = std::vector<std::vector<std::string_view>>;
Rows rows_of(const SourceElement& element);

/// A game's map as it is written, or as Tiled gives it. A cell that cannot be read has no terrain.
struct Ground {
  Found map;
  Grid grid;
  std::vector<std::string> terrain;  ///< Each cell's id.
  std::vector<int> heights;
  std::vector<std::string> owners;  ///< Each cell's team, or nothing.
  std::set<int> edges;              ///< By `Grid::border_index`.
  std::set<std::string> blocking;   ///< The terrain that a unit should not be put on.
  std::set<Cell> occupied;

  /// Refuses a game that has no map.
  explicit Ground(const Contents& contents);

  bool is_open(Cell cell) const;
  /// The nearest anchor for so many open cells with nothing on them or between them, which are then
  /// counted as occupied.
  Cell take_cell_near(Cell wish, Extent size = {});
  /// The first side with no edge, between two cells that nothing is on if there are such.
  Border take_border();

 private:
  bool is_clear(Footprint cells) const;
  void occupy(Footprint cells);
  void read_rows(const Contents& contents);
  void read_loaded(const Rules& rules);
};

/// The shape of the cells that a `<map>` asks for.
Grid written_grid(const SourceElement& map);
/// Rows of one glyph, with no indent.
std::string even_rows(int width, int height, std::string_view glyph, std::string_view gap = " ");

}  // namespace gridstep::editing
