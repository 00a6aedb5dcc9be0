#include "sim/board/paths.hpp"

#include "sim/board/flood.hpp"

namespace gridstep {
namespace {

/// A move counts for more than any number of avoided cells.
constexpr std::int64_t move_weight = std::int64_t{1} << 20;

Flood& shared_flood() {
  thread_local Flood flood;
  return flood;
}

/// Most walks cross open ground. If always taking the first step that gets nearer at the least
/// cost arrives, no path can be cheaper or come earlier.
bool go_straight(const Query& battle, const Walker& walker, Cell from, Cell to, Path& path) {
  const Grid& grid = battle.rules().grid;
  const std::size_t start = path.cells.size();
  for (int left = grid.distance(from, to); left > 0; --left) {
    const auto directions = grid.directions();
    const auto step = std::ranges::find_if(directions, [&](Cell direction) {
      const Cell next = from + direction;
      return grid.distance(next, to) < left && walker.cost(from, next) == 1 &&
             !battle.is_avoided(next);
    });
    if (step == directions.end()) {
      path.cells.resize(start);
      return false;
    }
    path.cells.push_back(from = from + *step);
  }
  path.cost += static_cast<std::int32_t>(path.cells.size() - start);
  return true;
}

/// Labels cells with the weight of the way from them to `to`, their own included, until `from`.
bool flood_back(const Query& battle, const Walker& walker, Cell from, Cell to, std::int64_t moves,
                Flood& flood) {
  const Grid& grid = battle.rules().grid;
  const auto weight = [&](Cell cell, int cost) {
    return cost * move_weight + (battle.is_avoided(cell) ? 1 : 0);
  };
  const int last_cost = walker.cost(battle.tile(to));
  if (last_cost == 0 || last_cost > moves) return false;
  flood.start(grid, to, weight(to, last_cost));
  for (Flood::Reached here{}; flood.pop(here);) {
    for (const Cell direction : grid.directions()) {
      const Cell next = here.cell + direction;
      if (next == from && !Walker::cuts_corner(battle, from, here.cell)) return true;
      const int cost = walker.cost(here.cell, next);
      if (cost == 0 || flood.has(grid.index(next))) continue;
      const std::int64_t step = weight(next, cost), total = here.total + step;
      if (total / move_weight + grid.distance(from, next) - 1 <= moves)
        flood.push(grid.index(next), {total, next}, step == move_weight);
    }
  }
  return false;
}

bool add_leg(const Query& battle, const Walker& walker, Cell from, Cell to, std::int32_t moves,
             Path& path) {
  const Grid& grid = battle.rules().grid;
  if (!grid.contains(to) || grid.distance(from, to) > moves - path.cost) return false;
  if (go_straight(battle, walker, from, to, path)) return true;
  Flood& flood = shared_flood();
  if (!flood_back(battle, walker, from, to, moves - path.cost, flood)) return false;
  while (from != to) {
    Cell best = nowhere;
    for (const Cell direction : grid.directions()) {
      const Cell next = from + direction;
      if (walker.cost(from, next) > 0 && flood.has(grid.index(next)) &&
          (best == nowhere || flood.total(grid.index(next)) < flood.total(grid.index(best))))
        best = next;
    }
    path.cost += walker.cost(from, best);
    path.cells.push_back(from = best);
  }
  return true;
}

}  // namespace

bool find_path(const Query& battle, UnitId unit, Cell to, std::int32_t moves,
               const std::vector<Cell>& via, Path& path) {
  path.cells.clear();
  path.cost = 0;
  const Walker walker(battle, unit);
  Cell from = battle.unit(unit).cell;
  for (const Cell stop : via)
    if (!add_leg(battle, walker, std::exchange(from, stop), stop, moves, path)) return false;
  return add_leg(battle, walker, from, to, moves, path);
}

std::optional<Path> Query::path(UnitId id, Cell to, std::int32_t moves,
                                const std::vector<Cell>& via) const {
  Path found;
  if (!find_path(*this, id, to, moves, via, found)) return std::nullopt;
  return found;
}

}  // namespace gridstep
