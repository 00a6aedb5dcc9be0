#include "tools/editing/ground.hpp"

#include <algorithm>
#include <map>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/scenario/board.hpp"
#include "model/literals.hpp"

namespace gridstep::editing {
namespace {

/// The first of an enum's values stands for a word that it does not have.
template <class Enum>
Enum enum_named(std::string_view text) {
  const Words known = words(Enum{});
  const auto found = std::ranges::find(known, fold(text));
  return static_cast<Enum>(found == known.end() ? 0 : found - known.begin());
}

Found map_in(const Contents& contents) {
  if (const std::optional<Found> map = contents.first("map")) return *map;
  throw Refusal{"There is no map here. Open a battle first."};
}

}  // namespace

Rows rows_of(const SourceElement& element) {
  Rows rows;
  for (const std::string_view line : split_lines(element.text.value))
    if (std::vector<std::string_view> glyphs = split_glyphs(line); !glyphs.empty())
      rows.push_back(std::move(glyphs));
  return rows;
}

Grid written_grid(const SourceElement& map) {
  return grid_of(enum_named<Neighbours>(map.get("neighbours")),
                 enum_named<Stagger>(map.get("stagger")));
}

std::string even_rows(int width, int height, std::string_view glyph, std::string_view gap) {
  std::string rows;
  for (int cell = 0; cell < width * height; ++cell)
    rows.append(cell == 0 ? "" : cell % width == 0 ? "\n" : gap).append(glyph);
  return rows;
}

Ground::Ground(const Contents& contents) : map(map_in(contents)) {
  if (map->attribute("file") == nullptr)
    read_rows(contents);
  else if (const std::shared_ptr<const Rules> rules = contents.tiled_rules())
    read_loaded(*rules);
  for (const Found& top : contents.all())
    for (const Found& each : top->name == "deploy" ? top.children() : std::vector{top})
      if (const std::optional<Cell> at = parse_cell(each->get("at")))
        occupy({*at, contents.size_of(each->get("type"))});
  owners.resize(grid.area());
  for (const Found& cell : contents.named("cell"))
    if (const Cell at = parse_cell(cell->get("at")).value_or(nowhere); grid.contains(at))
      owners[grid.index(at)] = fold(cell->get("owner"));
  for (const Found& edge : contents.named("edge"))
    if (const std::optional<Border> border = parse_border(edge->get("between")))
      edges.insert(grid.border_index(border->a, border->b));
  edges.erase(-1);
}

void Ground::read_rows(const Contents& contents) {
  const Rows rows = rows_of(*map);
  grid = written_grid(*map);
  grid.height = std::min(limits::map_side, static_cast<int>(rows.size()));
  grid.width = rows.empty() ? 0 : std::min(limits::map_side, static_cast<int>(rows[0].size()));
  std::map<std::string_view, std::string> legend;
  for (const Found& kind : contents.named("terrain")) {
    legend.emplace(trim(kind->get("glyph")), kind.id());
    for (const std::string_view word : split_list(kind->get("blocks")))
      if (fold(word) != "sight" && fold(word) != "shots") blocking.insert(kind.id());
  }
  const std::optional<Found> written = contents.first("heights");
  const Rows levels = written ? rows_of(**written) : Rows();
  terrain.resize(grid.area());
  heights.resize(grid.area());
  for (int index = 0; index < grid.area(); ++index) {
    const Cell cell = grid.cell(index);
    if (cell.x < std::ssize(rows[cell.y])) terrain[index] = legend[rows[cell.y][cell.x]];
    if (cell.y < std::ssize(levels) && cell.x < std::ssize(levels[cell.y]))
      heights[index] =
          std::max(0, static_cast<int>(height_digits.find(fold(levels[cell.y][cell.x]))));
  }
}

void Ground::read_loaded(const Rules& rules) {
  grid = rules.grid;
  for (const TerrainId id : rules.map) terrain.push_back(fold(rules.name(id)));
  heights.assign(rules.heights.begin(), rules.heights.end());
  heights.resize(grid.area());
  for (const Terrain& kind : rules.terrains)
    if ((kind.blocks & (Terrain::walk | Terrain::move)) != 0) blocking.insert(fold(kind.id));
  for (const Placement& unit : rules.placements)
    occupy(rules.unit_types[unit.type].footprint(unit.at));
}

bool Ground::is_open(Cell cell) const {
  return grid.contains(cell) && !blocking.contains(terrain[grid.index(cell)]);
}

bool Ground::is_clear(Footprint cells) const {
  for (const Cell cell : cells) {
    if (!is_open(cell) || occupied.contains(cell)) return false;
    for (const Cell next : {cell + Cell(1, 0), cell + Cell(0, 1)})
      if (cells.contains(next) && edges.contains(grid.border_index(cell, next))) return false;
  }
  return true;
}

void Ground::occupy(Footprint cells) {
  for (const Cell cell : cells) occupied.insert(cell);
}

Border Ground::take_border() {
  for (const bool avoids_things : {true, false}) {
    for (int index = 0; index < grid.area(); ++index) {
      const Cell cell = grid.cell(index);
      for (const Cell next : {cell + Cell(1, 0), cell + Cell(0, 1)}) {
        if (avoids_things && (occupied.contains(cell) || occupied.contains(next))) continue;
        const int number = grid.border_index(cell, next);
        if (number >= 0 && edges.insert(number).second) return {cell, next};
      }
    }
  }
  throw Refusal{"There is no room left on the map for an edge."};
}

Cell Ground::take_cell_near(Cell wish, Extent size) {
  std::optional<Cell> best;
  for (int index = 0; index < grid.area(); ++index)
    if (const Cell cell = grid.cell(index);
        (!best || grid.distance(wish, cell) < grid.distance(wish, *best)) && is_clear({cell, size}))
      best = cell;
  if (!best && grid.area() > 0)
    throw Refusal{size == Extent() ? "There is no free cell left on the map."
                                   : "There is no room left on the map for so large a unit."};
  occupy({best.value_or(wish), size});
  return best.value_or(wish);
}

}  // namespace gridstep::editing
