// The path that a move takes.
//
// It is the cheapest; of those, the one with the fewest avoided cells; and of those, the one that
// takes the first direction at each step. A greedy walk toward the goal is tried first. If that
// meets anything dear, Dijkstra's algorithm runs back from the goal, and the path is read off by
// going downhill from the start. Each `via` begins a leg of its own.
#include "sim/board/paths.hpp"

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

#include "sim/board/walk_search.hpp"

namespace gridstep {
namespace {

/// A move counts for more than any number of avoided cells.
constexpr std::int64_t move_weight = std::int64_t{1} << 20;

/// Finds the way from one cell to another: a whole path, or a part of one with `via`.
class Leg {
 public:
  enum class End : std::uint8_t { passing, resting, resting_or_stopping };

  Leg(const Query& battle, const Movement& movement, Stops stops, Cell to, End end)
      : battle_(battle),
        grid_(battle.rules().grid),
        movement_(movement),
        stops_(stops),
        to_(to),
        end_(end) {}

  /// Adds its cells, and their plain prices, to a path.
  bool add_to(Path& path, Cell from, std::int64_t moves) const {
    if (!grid_.contains(to_) || grid_.distance(from, to_) > moves) return false;
    return go_straight(path, from) || go_round(path, from, moves);
  }

 private:
  /// 0 if this leg cannot take that step.
  std::int32_t price(Cell before, Cell after, bool is_last) const {
    const Passage passage = movement_.step(before, after);
    const bool may_stop = stops_ == Stops::ignored || (is_last && end_ == End::resting_or_stopping);
    return (passage.stops && !may_stop) || (is_last && end_ != End::passing && !passage.rests)
               ? 0
               : passage.price;
  }
  std::int64_t weight(Cell before, Cell after, bool is_last) const {
    const std::int64_t moves = price(before, after, is_last);
    return moves == 0 ? 0 : moves * move_weight + (movement_.avoids(after) ? 1 : 0);
  }

  /// Most walks cross open ground. If always taking the first step that gets nearer at the least
  /// cost arrives, no path can be cheaper or come earlier.
  bool go_straight(Path& path, Cell from) const {
    const std::size_t start = path.cells.size();
    for (int left = grid_.distance(from, to_); left > 0; --left) {
      const auto directions = grid_.directions();
      const auto step = std::ranges::find_if(directions, [&](Cell direction) {
        const Cell next = grid_.shifted(from, direction);
        return grid_.distance(next, to_) < left && price(from, next, left == 1) == 1 &&
               !movement_.avoids(next);
      });
      if (step == directions.end()) {
        path.cells.resize(start);
        return false;
      }
      from = grid_.shifted(from, *step);
      path.cells.push_back(from);
    }
    path.cost += static_cast<std::int32_t>(path.cells.size() - start);
    return true;
  }

  /// Searches back from the end, so that the way can then take the first direction at each tie.
  [[gnu::noinline]] bool go_round(Path& path, Cell from, std::int64_t moves) const {
    const Borrowed<WalkSearch> search;
    search->start(grid_, (moves + 1) * move_weight - 1, move_weight);
    for (const Cell direction : grid_.directions()) {
      const Cell before = grid_.shifted(to_, direction);
      const std::int64_t last = grid_.contains(before) ? weight(before, to_, true) : 0;
      if (last != 0) search->add_source(before, last);
    }
    std::int64_t reached = 0;
    search->run([&](Spot after, Spot before) { return weight(before.cell, after.cell, false); },
                [&](Spot spot, std::int64_t total) {
                  ++reached;
                  if (spot.cell == from) return WalkSearch::Onward::finish;
                  const bool may_arrive =
                      total / move_weight + grid_.distance(from, spot.cell) <= moves;
                  return may_arrive ? WalkSearch::Onward::spread : WalkSearch::Onward::dead_end;
                });
    battle_.spend_work(reached * std::ssize(grid_.directions()));
    if (search->total(from) == WalkSearch::unreached) return false;
    for (std::int64_t left = search->total(from); left > 0;) {
      const auto [next, step] = first_step(*search, from, left);
      path.cost += static_cast<std::int32_t>(step / move_weight);
      path.cells.push_back(next);
      from = next;
      left -= step;
    }
    return true;
  }

  std::pair<Cell, std::int64_t> first_step(const WalkSearch& search, Cell from,
                                           std::int64_t left) const {
    for (const Cell direction : grid_.directions()) {
      const Cell next = grid_.shifted(from, direction);
      if (next == to_ && weight(from, next, true) == left) return {next, left};
      if (!grid_.contains(next) || search.total(next) >= left) continue;
      if (const std::int64_t step = weight(from, next, false);
          step != 0 && search.total(next) == left - step)
        return {next, step};
    }
    // Only a program's function that answers the same question in two ways can lead here.
    throw Fault{{}, "a step rule gave two answers for one step"};
  }

  const Query& battle_;
  const Grid& grid_;
  const Movement& movement_;
  Stops stops_;
  Cell to_;
  End end_;
};

bool find_path(const Query& battle, const Movement& movement, Cell from, Cell to,
               std::int32_t moves, std::span<const Cell> via, Path& path, Stops stops) {
  path.cells.clear();
  path.cost = 0;
  while (!via.empty() && via.back() == to) via = via.first(via.size() - 1);
  for (const Cell corner : via)
    if (!Leg(battle, movement, stops, corner, Leg::End::passing)
             .add_to(path, std::exchange(from, corner), moves - path.cost))
      return false;
  const std::int32_t left = moves - path.cost;
  if (!movement.is_ruled() || stops == Stops::ignored || from == to)
    return Leg(battle, movement, stops, to, Leg::End::resting).add_to(path, from, left);
  // Any way that leaves a move over is cheaper than one that stops. The rest all cost the same, and
  // then the lowest sum of plain prices comes first.
  if (Leg(battle, movement, stops, to, Leg::End::resting).add_to(path, from, left - 1)) return true;
  if (!Leg(battle, movement, stops, to, Leg::End::resting_or_stopping).add_to(path, from, left))
    return false;
  path.cost = moves;
  return true;
}

}  // namespace

bool find_path(const Query& battle, UnitId unit, Cell to, std::int32_t moves,
               const std::vector<Cell>& via, Path& path, Movement::Units others, Stops stops) {
  // A search back from the end looks at steps up to twice as far from the unit.
  const std::int32_t within = moves < Movement::anywhere / 2 ? 2 * moves : Movement::anywhere;
  const Movement movement(battle, unit, others, within);
  return find_path(battle, movement, battle.unit(unit).cell, to, moves, via, path, stops);
}

std::optional<Path> Query::path(UnitId id, Cell to, std::int32_t moves,
                                const std::vector<Cell>& via) const {
  Path found;
  if (!find_path(*this, id, to, moves, via, found)) return std::nullopt;
  return found;
}

std::int64_t walking_cost(const Query& battle, UnitId unit, Cell to) {
  if (to == battle.unit(unit).cell) return 0;
  if (battle.unit_in_way(unit, to)) return -1;
  const Movement movement(battle, unit);
  const Leg leg(battle, movement, Stops::heeded, to, Leg::End::resting_or_stopping);
  Path path;
  return leg.add_to(path, battle.unit(unit).cell, std::numeric_limits<std::int32_t>::max())
             ? path.cost
             : -1;
}

const StepRule* rule_in_the_way(const Query& battle, UnitId unit, Cell to, std::int32_t moves,
                                const std::vector<Cell>& via) {
  if (battle.rules().step_rules.empty()) return nullptr;
  const Movement movement(battle, unit);
  Cell from = battle.unit(unit).cell;
  Path plain;
  if (!find_path(battle, movement.without_rules(), from, to, moves, via, plain, Stops::heeded))
    return nullptr;
  const StepRule* dearer = nullptr;
  for (const Cell next : plain.cells) {
    const StepRule* const rule = movement.rule_against(from, next, next == to);
    const Passage passage = movement.step(std::exchange(from, next), next);
    if (!passage || (next == to ? !passage.rests : passage.stops)) return rule;
    if (dearer == nullptr) dearer = rule;
  }
  return dearer;
}

}  // namespace gridstep
