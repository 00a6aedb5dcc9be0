#include "view/studio/sketch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <set>

#include "view/board/art.hpp"

namespace gridstep::view {
namespace {

/// The cells of `things_in`, in the same order.
std::vector<Cell*> cells_of_things(Rules& rules) {
  std::vector<Cell*> cells;
  for (Placement& unit : rules.placements) cells.push_back(&unit.at);
  for (Heap& heap : rules.heaps) cells.push_back(&heap.at);
  if (rules.deployment)
    for (Cell& cell : rules.deployment->cells) cells.push_back(&cell);
  for (CellSetting& setting : rules.cells) cells.push_back(&setting.at);
  return cells;
}

std::vector<Cell> cells_covered(Footprint footprint) {
  std::vector<Cell> cells;
  if (footprint.anchor != nowhere)
    for (const Cell cell : footprint) cells.push_back(cell);
  return cells;
}

/// A map may have an element for each of its cells, so these go through them once for a stroke.
void sketch_owners(Rules& rules, const Stroke& stroke) {
  const auto owner = rules.find<TeamId>(stroke.id);
  const std::set<Cell> painted(stroke.cells.begin(), stroke.cells.end());
  std::set<Cell> missing = painted;
  for (CellSetting& setting : rules.cells) {
    if (painted.contains(setting.at)) setting.owner = owner;
    missing.erase(setting.at);
  }
  for (const Cell cell : missing) rules.cells.push_back({.at = cell, .owner = owner});
}

void sketch_edges(Rules& rules, const Stroke& stroke) {
  std::set<int> painted;
  for (const auto& [a, b] : stroke.borders) painted.insert(rules.grid.border_index(a, b));
  std::erase_if(rules.edges, [&](const EdgeSetting& edge) {
    return painted.contains(rules.grid.border_index(edge.between.a, edge.between.b));
  });
  if (const auto terrain = rules.find<TerrainId>(stroke.id))
    for (const Border border : stroke.borders) rules.edges.push_back({border, terrain});
  rules.uses.edges = true;
}

void apply_stroke(Rules& rules, const Stroke& stroke, Cell cell) {
  const int index = rules.grid.index(cell);
  if (stroke.kind == Stroke::Kind::terrain) {
    if (const auto terrain = rules.find<TerrainId>(stroke.id)) rules.map[index] = terrain;
  } else if (stroke.kind == Stroke::Kind::height) {
    rules.uses.heights = true;
    rules.heights.resize(rules.grid.area());
    rules.heights[index] = static_cast<std::uint8_t>(stroke.number);
  } else if (stroke.kind == Stroke::Kind::deployment) {
    std::vector<Cell>& cells =
        (rules.deployment ? *rules.deployment : rules.deployment.emplace()).cells;
    std::erase(cells, cell);
    if (stroke.number != 0) cells.push_back(cell);
  } else if (const std::vector<Cell*> cells = cells_of_things(rules);
             static_cast<std::size_t>(stroke.number) < cells.size()) {
    *cells[stroke.number] = cell;
  }
}

/// The game draws no cell at a hole, but an author must be able to point at one.
void fill_holes(Painter& painter, Rules& rules) {
  const Table<TerrainId, Relief> reliefs = reliefs_of(painter, rules);
  for (const TerrainId id : rules.terrains.ids()) {
    if (reliefs[id] != Relief::absent) continue;
    rules.terrains[id].blocks = 0;
    rules.terrains[id].looks.color = fmt::format("#{:06x}", painter.color("button").rgb());
  }
}

}  // namespace

std::vector<Thing> things_in(const Rules& rules) {
  std::vector<Thing> things;
  for (const Placement& unit : rules.placements) {
    const bool has_own_name = !unit.looks.name.empty() && unit.looks.name != unit.id;
    things.push_back(
        {Thing::Kind::unit, has_own_name ? unit.looks.name : rules.unit_types[unit.type].looks.name,
         unit.at, unit.where, cells_covered(rules.unit_types[unit.type].footprint(unit.at))});
  }
  for (const Heap& heap : rules.heaps) {
    std::vector<std::string_view> names;
    names.reserve(heap.items.size());
    for (const ItemTypeId item : heap.items) names.push_back(rules.item_types[item].looks.name);
    things.push_back({Thing::Kind::heap,
                      fmt::to_string(fmt::join(names, ", ")),
                      heap.at,
                      heap.where,
                      {heap.at}});
  }
  if (rules.deployment)
    for (const Cell cell : rules.deployment->cells)
      things.push_back({Thing::Kind::deployment, {}, cell, rules.deployment->where, {cell}});
  for (const CellSetting& setting : rules.cells)
    things.push_back({Thing::Kind::cell,
                      setting.owner ? rules.teams[setting.owner].looks.name : "",
                      setting.at,
                      setting.where,
                      {setting.at}});
  for (const auto& [between, terrain, where] : rules.edges)
    things.push_back({Thing::Kind::edge,
                      rules.terrains[terrain].looks.name,
                      between.a,
                      where,
                      {between.a, between.b}});
  return things;
}

std::optional<Footprint> room_at(const Query& battle, Cell cell, Extent size, Cell grip,
                                 UnitId moved) {
  std::optional<Footprint> best;
  int least = 0;
  for (const Cell held : Footprint({0, 0}, size)) {
    const Footprint cells({cell.x - held.x, cell.y - held.y}, size);
    const int shift = std::abs(held.x - grip.x) + std::abs(held.y - grip.y);
    if ((best && shift >= least) || !battle.has_room(cells, moved)) continue;
    best = cells;
    least = shift;
  }
  return best;
}

Battle sketch_of(Painter& painter, Rules rules, const std::vector<Stroke>& strokes) {
  const auto is_off_map = [&](Cell cell) { return !rules.grid.contains(cell); };
  for (const Stroke& stroke : strokes) {
    if (stroke.kind == Stroke::Kind::owner) {
      sketch_owners(rules, stroke);
    } else if (stroke.kind == Stroke::Kind::edge) {
      sketch_edges(rules, stroke);
    } else {
      for (const Cell cell : stroke.cells)
        if (!is_off_map(cell)) apply_stroke(rules, stroke, cell);
    }
  }

  for (Placement& unit : rules.placements) {
    unit.condition = {};
    if (!rules.grid.contains_all(rules.unit_types[unit.type].footprint(unit.at))) unit.at = nowhere;
  }
  std::erase_if(rules.cells, [&](const CellSetting& setting) { return is_off_map(setting.at); });
  std::erase_if(rules.edges, [&](const EdgeSetting& edge) {
    return rules.grid.border_index(edge.between.a, edge.between.b) < 0;
  });
  std::erase_if(rules.heaps, [&](const Heap& heap) { return is_off_map(heap.at); });
  if (rules.deployment) std::erase_if(rules.deployment->cells, is_off_map);
  rules.facing = false;  // Units turn only as the battle opens.
  fill_holes(painter, rules);
  return Battle(std::make_shared<const Rules>(std::move(rules)));
}

}  // namespace gridstep::view
