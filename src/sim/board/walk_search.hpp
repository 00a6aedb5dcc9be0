#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "core/borrowed.hpp"
#include "sim/board/movement.hpp"

namespace gridstep {

/// The one walking search: Dijkstra's, with a plain queue for steps of the least weight. Borrow
/// one or keep one, since a search costs only what it reaches.
///
///     search.start(grid, moves);
///     search.add_source(cell);
///     search.run([&](Spot from, Spot to) { return movement.step(from, to).price; },
///                [&](Spot spot, std::int64_t total) { return Onward::spread; });
///
/// To search back from a goal, weigh `movement.step(to, from)`.
class WalkSearch {
 public:
  static constexpr std::int64_t unreached = std::numeric_limits<std::int64_t>::max();
  static constexpr std::int64_t no_limit = std::int64_t{1} << 52;
  enum class Onward : std::uint8_t { spread, dead_end, finish };

  /// No total goes past `limit`, and no step may weigh less than `least_step`.
  void start(const Grid& grid, std::int64_t limit = no_limit, std::int64_t least_step = 1) {
    limit_ = std::min(limit, no_limit);
    least_step_ = least_step;
    if (grid.width != grid_.width || grid.height != grid_.height || grid.tiling != grid_.tiling ||
        base_ <= limit_)
      fit(grid);
    grid_ = grid;
    base_ -= limit_ + 1;
    queued_ = 0;
    dear_.clear();
  }
  void add_source(Cell cell, std::int64_t total = 0) {
    std::int64_t& label = labels_[padded(cell)];
    if (total > limit_ || label <= base_ + total) return;
    label = base_ + total;
    if (total == 0)
      queue_[queued_++] = {cell, grid_.index(cell)};
    else
      put_off({cell, grid_.index(cell)}, label);
  }

  /// `weigh(from, to)` gives a step's weight, or 0 if it is barred. `reached(spot, total)` hears
  /// of each cell once, cheapest first, and gives an `Onward`.
  void run(auto&& weigh, auto&& reached) {
    if (grid_.hexagonal()) return spread<6>(weigh, reached);
    return grid_.diagonals ? spread<8>(weigh, reached) : spread<4>(weigh, reached);
  }

  /// The weight of the best way found to a cell of the map, or `unreached`.
  std::int64_t total(Cell cell) const {
    const std::int64_t found = labels_[padded(cell)] - base_;
    return found <= limit_ ? found : unreached;
  }

 private:
  struct HexStep {
    Cell to_cell;
    int to_label;
  };
  struct Waiting {
    std::int64_t label;
    Spot spot;
    bool operator>(const Waiting& other) const {
      return label != other.label ? label > other.label : spot.index > other.spot.index;
    }
  };

  template <int Neighbours>
  void spread(auto& weigh, auto& reached) {
    // Copies, which the compiler knows that no write to a label can change.
    const Grid grid = grid_;
    const std::int64_t base = base_, most = base_ + limit_, least_step = least_step_;
    const int stride = grid.width + 2;
    std::int64_t* const labels = labels_.data() + stride + 1;
    const auto label_of = [&](Spot spot) { return labels + (spot.index + 2 * spot.cell.y); };
    Spot* next = queue_.data();
    Spot* end = next + queued_;
    bool any_dear = !dear_.empty();
    while (next != end || any_dear) {
      Spot from{};
      if (!any_dear || (next != end && *label_of(*next) <= dear_.front().label)) [[likely]] {
        from = *next++;
      } else {
        const Waiting cheapest = take_cheapest();
        any_dear = !dear_.empty();
        if (cheapest.label != *label_of(cheapest.spot)) continue;
        from = cheapest.spot;
      }
      std::int64_t* const here = label_of(from);
      const std::int64_t so_far = *here, soonest = so_far + least_step;
      const Onward onward = reached(from, so_far - base);
      if (onward == Onward::finish) return;
      if (onward == Onward::dead_end || soonest > most) continue;
      const auto& hex_steps = hex_steps_[(grid.staggers_columns() ? from.cell.x : from.cell.y) & 1];
#pragma GCC unroll 8
      for (int way = 0; way < Neighbours; ++way) {
        const Cell square = Grid{.diagonals = Neighbours != 4}.directions()[way];
        std::int64_t& there =
            here[Neighbours == 6 ? hex_steps[way].to_label : square.y * stride + square.x];
        if (there <= soonest) continue;
        const Cell step = Neighbours == 6 ? hex_steps[way].to_cell : square;
        const Spot to{from.cell + step, from.index + step.y * grid.width + step.x};
        const std::int64_t weight = weigh(from, to);
        if (weight == least_step) [[likely]] {
          there = soonest;
          *end++ = to;
        } else if (weight != 0 && so_far + weight <= most && so_far + weight < there) {
          there = so_far + weight;
          put_off(to, there);
          any_dear = true;
        }
      }
    }
  }

  int padded(Cell cell) const { return (cell.y + 1) * (grid_.width + 2) + cell.x + 1; }
  void fit(const Grid& grid);
  void put_off(Spot spot, std::int64_t label);
  Waiting take_cheapest();

  Grid grid_;
  /// From a hex to each of its neighbours, in an even and in an odd column or row.
  std::array<std::array<HexStep, 6>, 2> hex_steps_{};
  /// `base_` plus the total. Each search has a lower base, so that older labels need no clearing.
  /// A border that no way can better spares every test for the map's edge.
  std::vector<std::int64_t> labels_;
  std::int64_t base_ = 0;
  std::int64_t limit_ = 0;
  std::int64_t least_step_ = 1;
  std::vector<Spot> queue_;
  std::size_t queued_ = 0;
  std::vector<Waiting> dear_;  ///< A heap.
};

}  // namespace gridstep
