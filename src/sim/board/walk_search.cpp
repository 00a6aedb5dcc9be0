#include "sim/board/walk_search.hpp"

#include <algorithm>
#include <functional>

namespace gridstep {

void WalkSearch::fit(const Grid& grid) {
  constexpr std::int64_t highest_base = std::int64_t{1} << 62;
  grid_ = grid;
  base_ = highest_base;
  labels_.assign((grid.width + 2) * (grid.height + 2), 0);
  for (int y = 0; y < grid.height; ++y)
    std::fill_n(labels_.begin() + padded({0, y}), grid.width, highest_base);
  queue_.resize(grid.area());
  if (!grid.hexagonal()) return;
  for (const Cell hex : {Cell(0, 0), Cell(1, 1)})
    std::ranges::transform(grid.directions(), hex_steps_[hex.x].begin(), [&](Cell direction) {
      const Cell next = grid.shifted(hex, direction);
      return HexStep{next - hex, padded(next) - padded(hex)};
    });
}

[[gnu::noinline]] void WalkSearch::put_off(Spot spot, std::int64_t label) {
  dear_.push_back({label, spot});
  std::ranges::push_heap(dear_, std::greater<>());
}

[[gnu::noinline]] WalkSearch::Waiting WalkSearch::take_cheapest() {
  std::ranges::pop_heap(dear_, std::greater<>());
  const Waiting cheapest = dear_.back();
  dear_.pop_back();
  return cheapest;
}

}  // namespace gridstep
