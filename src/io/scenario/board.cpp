#include "io/scenario/board.hpp"

#include <fmt/format.h>

#include <set>
#include <unordered_map>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "sim/items.hpp"

namespace gridstep {
namespace {

using Legend = std::unordered_map<std::string_view, TerrainId>;

Legend legend_of(Loading& loading) {
  const Rules& rules = loading.rules;
  Legend legend;
  for (const TerrainId id : rules.terrains.ids()) {
    const Terrain& terrain = rules.terrains[id];
    if (terrain.glyph.empty()) continue;
    if (const auto [entry, is_new] = legend.emplace(terrain.glyph, id); !is_new) {
      const Terrain& first = rules.terrains[entry->second];
      loading.error(terrain.where,
                    fmt::format("the glyph '{}' already stands for '{}', at {}", terrain.glyph,
                                first.id, place_of(rules, first.where, terrain.where)));
    }
  }
  return legend;
}

/// Why no unit can be on a cell as the battle opens; empty if one can.
std::string objection_to_ground(const Rules& rules, Cell cell) {
  const Grid& grid = rules.grid;
  if (!grid.contains(cell))
    return fmt::format("which is off the map: that runs from 0,0 to {},{}", grid.width - 1,
                       grid.height - 1);
  const TerrainId ground = rules.map[grid.index(cell)];
  if (!ground || (rules.terrains[ground].blocks & Terrain::move) == 0) return {};
  return fmt::format("inside '{}', where no unit can be", rules.name(ground));
}

/// Reports each large unit that an edge cuts in two.
void check_whole(Loading& loading) {
  const Rules& rules = loading.rules;
  std::map<int, TerrainId> walls;
  for (const auto& [between, terrain, where] : rules.edges)
    if (const int index = rules.grid.border_index(between.a, between.b);
        index >= 0 && terrain && (rules.terrains[terrain].blocks & Terrain::move) != 0)
      walls.emplace(index, terrain);
  for (const Placement& unit : rules.placements) {
    if (unit.at == nowhere || !unit.type) continue;
    const Footprint cells = rules.unit_types[unit.type].footprint(unit.at);
    for (const Cell cell : cells)
      for (const Cell next : {cell + Cell(1, 0), cell + Cell(0, 1)})
        if (const auto wall = walls.find(rules.grid.border_index(cell, next));
            wall != walls.end() && cells.contains(next))
          loading.error(unit.where,
                        fmt::format("unit '{}' does not fit at {}: the edge '{}' runs through it",
                                    unit.id, to_string(unit.at), rules.name(wall->second)));
  }
}

/// On hexes, only a straight run keeps its shape from cell to cell.
void check_sizes(Loading& loading) {
  const Grid& grid = loading.rules.grid;
  if (!grid.hexagonal()) return;
  for (const UnitType& type : loading.rules.unit_types)
    if (type.has_own_size && (grid.staggers_columns() ? type.size.columns : type.size.rows) > 1)
      loading.error(
          type.where,
          fmt::format("on hexes with {} tops a large unit is a straight run, so the 'size' "
                      "of '{}' must be {}",
                      grid.staggers_columns() ? "flat" : "pointed", type.id,
                      grid.staggers_columns() ? "1xN" : "Nx1"));
}

}  // namespace

Grid grid_of(Neighbours neighbours, Stagger stagger) {
  const auto hexes = static_cast<Tiling>(static_cast<int>(stagger) + 1);
  return {.diagonals = neighbours == Neighbours::eight,
          .tiling = neighbours == Neighbours::six ? hexes : Tiling::squares};
}

void shape_map(Loading& loading, Piece map, const MapTag& given) {
  loading.rules.grid = grid_of(given.neighbours, given.stagger);
  loading.rules.view = given.view;
  if (!loading.rules.grid.hexagonal() && map->attribute("stagger") != nullptr)
    loading.error(map.where("stagger"), "only hexes have a 'stagger': add neighbours=\"6\"");
}

void read_heights(Loading& loading, Piece heights) {
  Rules& rules = loading.rules;
  loading.read_leaf<HeightsTag>(heights);
  if (rules.map.empty()) return;
  rules.heights.assign(rules.grid.area(), 0);
  Location where{heights.source, heights->text_line - 1};
  int rows = 0;
  for (const std::string_view line : split_lines(heights->text)) {
    ++where.line;
    const std::vector<std::string_view> glyphs = split_glyphs(line);
    if (glyphs.empty()) continue;
    if (++rows > rules.grid.height)
      return loading.error(
          where, fmt::format("<heights> has more rows than the map's {}", rules.grid.height));
    if (std::ssize(glyphs) != rules.grid.width) {
      loading.error(where, fmt::format("this row of <heights> has {} cells, but the map is {} wide",
                                       glyphs.size(), rules.grid.width));
      continue;
    }
    for (int x = 0; x < rules.grid.width; ++x) {
      const std::size_t height = height_digits.find(fold(glyphs[x]));
      if (height == std::string_view::npos) {
        loading.error(where, fmt::format("a height is 0 to 9 or a to z, not '{}'", glyphs[x]));
        break;
      }
      rules.heights[rules.grid.index({x, rows - 1})] = static_cast<std::uint8_t>(height);
    }
  }
  if (rows < rules.grid.height)
    loading.error(heights.where(), fmt::format("<heights> has {} row{}, but the map has {}", rows,
                                               rows == 1 ? "" : "s", rules.grid.height));
}

void read_rows(Loading& loading, Piece map) {
  Rules& rules = loading.rules;
  Grid& grid = rules.grid;
  const Legend legend = legend_of(loading);
  std::set<std::string_view> unknown;
  Location where{map.source, map->text_line - 1};
  for (const std::string_view line : split_lines(map->text)) {
    ++where.line;
    const std::vector<std::string_view> glyphs = split_glyphs(line);
    const int width = static_cast<int>(glyphs.size());
    if (width == 0) continue;
    if (++grid.height > limits::map_side || width > limits::map_side) {
      rules.map.clear();
      return loading.error(
          where, fmt::format("over the limit of {0}×{0} cells in a map", limits::map_side));
    }
    if (grid.height == 1) grid.width = width;
    if (width != grid.width)
      loading.error(
          where, fmt::format("this row has {} cells, but the first row has {}", width, grid.width));
    for (const std::string_view glyph : glyphs) {
      const auto found = legend.find(glyph);
      if (found == legend.end() && unknown.insert(glyph).second)
        loading.error(where, fmt::format("no <terrain> has the glyph '{}'", glyph));
      rules.map.push_back(found == legend.end() ? TerrainId() : found->second);
    }
    rules.map.resize(grid.area());
  }
  if (grid.height == 0)
    loading.error(map.where(), "the <map> is empty: it needs rows, or a 'file'");
}

void check_first_items(Loading& loading) {
  const Rules& rules = loading.rules;
  std::size_t count = 0;
  const auto add = [&](std::size_t more, Location where) {
    if (count <= limits::items && (count += more) > limits::items)
      loading.error(where, "over the limit of 30,000 items");
  };
  const auto held_by = [](const auto& holder) {
    return holder.items.size() + count_cards(holder.cards);
  };
  for (const Team& team : rules.teams) add(held_by(team), team.where);
  for (const Placement& unit : rules.placements)
    add(held_by(unit) + (unit.type ? held_by(rules.unit_types[unit.type]) : 0), unit.where);
  for (const Heap& heap : rules.heaps) {
    add(heap.items.size(), heap.where);
    if (!rules.map.empty() && !rules.grid.contains(heap.at) && !loading.is_draft)
      loading.error(heap.where,
                    fmt::format("this heap is at {}, which is off the map", to_string(heap.at)));
  }
}

void check_settings(Loading& loading) {
  const Rules& rules = loading.rules;
  if (rules.map.empty() || loading.is_draft) return;
  const auto is_on_map = [&](Cell cell, Location where) {
    // One that is `nowhere` could not be read, and has been reported.
    if (cell != nowhere && !rules.grid.contains(cell))
      loading.error(where, fmt::format("the cell {} is off the map", to_string(cell)));
    return rules.grid.contains(cell);
  };
  std::map<Cell, Location> cells;
  for (const CellSetting& cell : rules.cells) {
    if (!is_on_map(cell.at, cell.where)) continue;
    if (const auto [earlier, is_new] = cells.emplace(cell.at, cell.where); !is_new)
      loading.error(cell.where,
                    fmt::format("there is already a <cell> for {}, at {}", to_string(cell.at),
                                place_of(rules, earlier->second, cell.where)));
  }
  std::map<int, Location> edges;
  for (const auto& [between, terrain, where] : rules.edges) {
    if (!is_on_map(between.a, where) || !is_on_map(between.b, where)) continue;
    const std::string pair = to_string(between.a) + " and " + to_string(between.b);
    const int index = rules.grid.border_index(between.a, between.b);
    if (index < 0)
      loading.error(where, fmt::format("{} share no side, so no edge is between them", pair));
    else if (const auto [earlier, is_new] = edges.emplace(index, where); !is_new)
      loading.error(where, fmt::format("there is already an edge between {}, at {}", pair,
                                       place_of(rules, earlier->second, where)));
  }
}

void check_placements(Loading& loading) {
  const Rules& rules = loading.rules;
  if (rules.map.empty()) return;
  check_sizes(loading);
  if (loading.is_draft) return;
  std::map<Cell, const Placement*> taken;
  for (const Placement& unit : rules.placements) {
    if (unit.at == nowhere) continue;
    const Footprint cells = unit.type ? rules.unit_types[unit.type].footprint(unit.at) : unit.at;
    const auto refuse = [&](Cell cell, const std::string& why) {
      const std::string reach = cell == unit.at ? "" : " and so covers " + to_string(cell);
      loading.error(unit.where, fmt::format("unit '{}' is at {}{}, {}", unit.id, to_string(unit.at),
                                            reach, why));
    };
    for (const Cell cell : cells) {
      std::string why = objection_to_ground(rules, cell);
      // Units with conditions may share a cell, since only one of them need join.
      if (const auto [entry, is_new] = taken.emplace(cell, &unit);
          why.empty() && !is_new && !(unit.condition && entry->second->condition))
        why = fmt::format("which is occupied by '{}'", entry->second->id);
      if (why.empty()) continue;
      refuse(cell, why);
      break;
    }
  }
  check_whole(loading);
}

}  // namespace gridstep
