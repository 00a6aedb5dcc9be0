// What the tools of the map editor cover.
#include <algorithm>
#include <utility>
#include <vector>

#include "tools/editing/edits.hpp"
#include "tools/editing/ground.hpp"
#include "tools/editing/operations.hpp"

namespace gridstep::editing {
namespace {

Ground ground_in(Workspace& workspace, const std::filesystem::path& file) {
  Draft draft(workspace, file);
  return Ground(Contents(draft, file));
}

/// The part on the map, in reading order.
std::vector<Cell> rectangle_cells(const Grid& grid, Cell from, Cell to) {
  const auto [left, right] = std::minmax<int>({from.x, to.x});
  const auto [top, bottom] = std::minmax<int>({from.y, to.y});
  std::vector<Cell> cells;
  for (int y = std::max(top, 0); y <= std::min(bottom, grid.height - 1); ++y)
    for (int x = std::max(left, 0); x <= std::min(right, grid.width - 1); ++x)
      cells.emplace_back(x, y);
  return cells;
}

std::vector<Cell> line_cells(const Grid& grid, Cell from, Cell to) {
  const Line line = grid.line(from, grid.heading(from, to));
  std::vector<Cell> cells;
  for (int number = 0; number <= line.length(); ++number)
    if (grid.contains(line[number])) cells.push_back(line[number]);
  return cells;
}

std::vector<Cell> filled_cells(const Ground& ground, Layer layer, Cell start) {
  Grid grid = ground.grid;
  // A slanting line holds a fill in, even where units could slip through it.
  grid.diagonals = false;
  if (!grid.contains(start)) return {};
  const int first = grid.index(start);
  const auto is_alike = [&](int index) {
    if (layer == Layer::height) return ground.heights[index] == ground.heights[first];
    // Owners go with terrain, or a click on one town would claim the whole map.
    return ground.terrain[index] == ground.terrain[first] &&
           (layer != Layer::owner || ground.owners[index] == ground.owners[first]);
  };
  std::vector<Cell> cells{start};
  std::vector<bool> seen(grid.area());
  seen[first] = true;
  for (std::size_t done = 0; done < cells.size(); ++done) {
    for (const Cell direction : grid.directions()) {
      const Cell next = grid.shifted(cells[done], direction);
      if (!grid.contains(next) || seen[grid.index(next)] || !is_alike(grid.index(next))) continue;
      seen[grid.index(next)] = true;
      cells.push_back(next);
    }
  }
  return cells;
}

}  // namespace

std::vector<Cell> landing_cells(const Grid& grid, const Clip& clip, Cell at) {
  const Grid source{.width = clip.width, .tiling = clip.tiling};
  const bool is_alike = source.hexagonal() == grid.hexagonal() &&
                        source.staggers_columns() == grid.staggers_columns();
  std::vector<Cell> cells;
  for (int index = 0; clip.width > 0 && index < std::ssize(clip.terrain); ++index) {
    const Cell offset = source.cell(index);
    cells.push_back(is_alike ? grid.shifted(at, source.heading(clip.corner, clip.corner + offset))
                             : at + offset);
  }
  return cells;
}

Result<std::vector<Cell>> shape(Workspace& workspace, const std::filesystem::path& file, Tool tool,
                                Layer layer, Cell from, Cell to) {
  return unless_refused([&] {
    const Ground ground = ground_in(workspace, file);
    if (tool == Tool::fill) return filled_cells(ground, layer, to);
    return (tool == Tool::line ? line_cells : rectangle_cells)(ground.grid, from, to);
  });
}

Result<Clip> copy(Workspace& workspace, const std::filesystem::path& file, Cell from, Cell to) {
  return unless_refused([&] {
    const Ground ground = ground_in(workspace, file);
    const std::vector<Cell> cells = rectangle_cells(ground.grid, from, to);
    if (cells.empty()) throw Refusal{"That lies off the map."};
    Clip clip{cells.front(), ground.grid.tiling, cells.back().x - cells.front().x + 1};
    for (const Cell cell : cells) {
      clip.terrain.push_back(ground.terrain[ground.grid.index(cell)]);
      clip.heights.push_back(ground.heights[ground.grid.index(cell)]);
    }
    return clip;
  });
}

Result<std::vector<Cell>> covers(Workspace& workspace, const std::filesystem::path& file,
                                 const Clip& clip, Cell at) {
  return unless_refused([&] {
    const Grid grid = ground_in(workspace, file).grid;
    std::vector<Cell> cells = landing_cells(grid, clip, at);
    std::erase_if(cells, [&](Cell cell) { return !grid.contains(cell); });
    return cells;
  });
}

}  // namespace gridstep::editing
