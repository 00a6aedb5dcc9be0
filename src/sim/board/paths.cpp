#include "sim/board/paths.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "sim/board/walk_search.hpp"

namespace gridstep {
namespace {

/// A move counts for more than any number of avoided cells.
constexpr std::int64_t move_weight = std::int64_t{1} << 20;

/// Most walks cross open ground. If always taking the first step that gets nearer at the least
/// cost arrives, no path can be cheaper or come earlier.
bool go_straight(const Query& battle, const Movement& movement, Cell from, Cell to, Path& path) {
  const Grid& grid = battle.rules().grid;
  const std::size_t start = path.cells.size();
  for (int left = grid.distance(from, to); left > 0; --left) {
    const auto directions = grid.directions();
    const auto step = std::ranges::find_if(directions, [&](Cell direction) {
      const Cell next = grid.shifted(from, direction);
      return grid.distance(next, to) < left && movement.step(from, next).price == 1 &&
             !battle.is_avoided(next);
    });
    if (step == directions.end()) {
      path.cells.resize(start);
      return false;
    }
    from = grid.shifted(from, *step);
    path.cells.push_back(from);
  }
  path.cost += static_cast<std::int32_t>(path.cells.size() - start);
  return true;
}

/// Searches back from `to`, so that the way can then take the first direction at each tie.
bool go_round(const Query& battle, const Movement& movement, Cell from, Cell to, std::int64_t moves,
              Path& path) {
  const Grid& grid = battle.rules().grid;
  const auto weight = [&](Cell before, Cell after) -> std::int64_t {
    const Passage passage = movement.step(before, after);
    return passage ? passage.price * move_weight + (battle.is_avoided(after) ? 1 : 0) : 0;
  };
  const BorrowedSearch search;
  search->start(grid, (moves + 1) * move_weight - 1, move_weight);
  search->add_source(to);
  std::int64_t reached = 0;
  search->run([&](Spot after, Spot before) { return weight(before.cell, after.cell); },
              [&](Spot spot, std::int64_t total) {
                ++reached;
                if (spot.cell == from) return WalkSearch::Onward::finish;
                const bool may_arrive =
                    total / move_weight + grid.distance(from, spot.cell) <= moves;
                return may_arrive ? WalkSearch::Onward::spread : WalkSearch::Onward::dead_end;
              });
  battle.spend_work(reached * std::ssize(grid.directions()));
  if (search->total(from) == WalkSearch::unreached) return false;
  while (from != to) {
    const auto directions = grid.directions();
    const auto best = std::ranges::find_if(directions, [&](Cell direction) {
      const Cell next = grid.shifted(from, direction);
      const std::int64_t step = weight(from, next);
      return step != 0 && search->total(next) == search->total(from) - step;
    });
    assert(best != directions.end());
    const Cell next = grid.shifted(from, *best);
    path.cost += movement.step(from, next).price;
    path.cells.push_back(next);
    from = next;
  }
  return true;
}

bool add_leg(const Query& battle, const Movement& movement, Cell from, Cell to, std::int32_t moves,
             Path& path) {
  const Grid& grid = battle.rules().grid;
  if (!grid.contains(to) || grid.distance(from, to) > moves - path.cost) return false;
  return go_straight(battle, movement, from, to, path) ||
         go_round(battle, movement, from, to, moves - path.cost, path);
}

}  // namespace

bool find_path(const Query& battle, UnitId unit, Cell to, std::int32_t moves,
               const std::vector<Cell>& via, Path& path) {
  path.cells.clear();
  path.cost = 0;
  const Movement movement(battle, unit);
  Cell from = battle.unit(unit).cell;
  for (const Cell stop : via)
    if (!add_leg(battle, movement, std::exchange(from, stop), stop, moves, path)) return false;
  return add_leg(battle, movement, from, to, moves, path);
}

std::optional<Path> Query::path(UnitId id, Cell to, std::int32_t moves,
                                const std::vector<Cell>& via) const {
  Path found;
  if (!find_path(*this, id, to, moves, via, found)) return std::nullopt;
  return found;
}

}  // namespace gridstep
