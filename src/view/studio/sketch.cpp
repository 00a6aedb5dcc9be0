#include "view/studio/sketch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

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
  return cells;
}

void apply_stroke(Rules& rules, const Stroke& stroke, Cell cell) {
  const int index = rules.grid.index(cell);
  if (stroke.kind == Stroke::Kind::terrain) {
    if (const auto terrain = rules.find<TerrainId>(stroke.terrain)) rules.map[index] = terrain;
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
    things.push_back({Thing::Kind::unit,
                      has_own_name ? unit.looks.name : rules.unit_types[unit.type].looks.name,
                      unit.at, unit.where});
  }
  for (const Heap& heap : rules.heaps) {
    std::vector<std::string_view> names;
    names.reserve(heap.items.size());
    for (const ItemTypeId item : heap.items) names.push_back(rules.item_types[item].looks.name);
    things.push_back(
        {Thing::Kind::heap, fmt::to_string(fmt::join(names, ", ")), heap.at, heap.where});
  }
  if (rules.deployment)
    for (const Cell cell : rules.deployment->cells)
      things.push_back({Thing::Kind::deployment, {}, cell, rules.deployment->where});
  return things;
}

Battle sketch_of(Painter& painter, Rules rules, const std::vector<Stroke>& strokes) {
  const auto is_off_map = [&](Cell cell) { return !rules.grid.contains(cell); };
  for (const Stroke& stroke : strokes)
    for (const Cell cell : stroke.cells)
      if (!is_off_map(cell)) apply_stroke(rules, stroke, cell);

  for (Placement& unit : rules.placements) {
    unit.condition = {};
    if (is_off_map(unit.at)) unit.at = nowhere;
  }
  std::erase_if(rules.heaps, [&](const Heap& heap) { return is_off_map(heap.at); });
  if (rules.deployment) std::erase_if(rules.deployment->cells, is_off_map);
  rules.facing = false;  // Units turn only as the battle opens.
  fill_holes(painter, rules);
  return Battle(std::make_shared<const Rules>(std::move(rules)));
}

}  // namespace gridstep::view
