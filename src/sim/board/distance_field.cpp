#include "sim/board/distance_field.hpp"

namespace gridstep {
namespace {

/// A step that ends a walk wastes about so many moves.
constexpr std::int64_t price_of_stopping = 2;
/// Only a unit with a great many moves could take a dearer step, and then it hardly matters.
constexpr std::int64_t dearest_step = 1000;

std::int64_t weight_of(Passage passage) {
  if (passage.price <= 1 && !passage.stops) return passage.price;
  return passage ? std::min<std::int64_t>(passage.price, dearest_step) +
                       (passage.stops ? price_of_stopping : 0)
                 : 0;
}

}  // namespace

void DistanceField::fill(const Query& battle, UnitId unit, std::span<const Destination> goals,
                         std::span<const std::int32_t> tolls) {
  const Movement movement(battle, unit, Movement::Units::ignored);
  // A step that costs more than all its moves is one that it will never take.
  const std::int32_t moves = std::max(battle.stat(unit, stats::move), 1);
  const auto step_back = [&](Spot from, Spot to) {
    const Passage passage = movement.step(to, from);
    return passage.price > moves ? 0 : weight_of(passage);
  };
  const auto spread = [](Spot, std::int64_t) { return WalkSearch::Onward::spread; };
  search_.start(battle.rules().grid);
  for (const Destination& goal : goals) search_.add_source(goal.cell, goal.cost);
  if (tolls.empty()) return search_.run(step_back, spread);
  search_.run(
      [&](Spot from, Spot to) -> std::int64_t {
        const std::int64_t weight = tolls[from.index] == closed ? 0 : step_back(from, to);
        return weight == 0 ? 0 : weight + tolls[from.index];
      },
      spread);
}

std::vector<Destination> cells_in_walking_reach(const Query& battle, UnitId unit, std::size_t most,
                                                const std::function<bool(Cell)>& is_closed) {
  const Movement movement(battle, unit, Movement::Units::ignored), hindered(battle, unit);
  const std::int32_t moves = battle.stat(unit, stats::move);
  std::vector<Destination> cells;
  const Borrowed<WalkSearch> search;
  search->start(battle.rules().grid, DistanceField::unreached);
  search->add_source(battle.unit(unit).cell);
  search->run(
      [&](Spot from, Spot to) -> std::int64_t {
        const UnitId holder = battle.state().tiles[to.index].unit;
        const Passage passage =
            (holder && !battle.side_of(holder) ? hindered : movement).step(from, to);
        return !passage || passage.price > moves || is_closed(to.cell) ? 0 : weight_of(passage);
      },
      [&](Spot spot, std::int64_t total) {
        cells.push_back({spot.cell, static_cast<std::int32_t>(total)});
        return cells.size() < most ? WalkSearch::Onward::spread : WalkSearch::Onward::finish;
      });
  return cells;
}

}  // namespace gridstep
