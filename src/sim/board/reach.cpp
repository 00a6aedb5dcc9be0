// Listing commands spends most of its time here.
#include "sim/board/reach.hpp"

#include <algorithm>
#include <bit>
#include <functional>

#include "sim/board/flood.hpp"

namespace gridstep {
namespace {

/// A cell and its index in one word, so that a neighbour is one addition away.
using Spot = std::uint64_t;

constexpr Spot spot_at(Cell cell, std::int64_t index) {
  return (static_cast<Spot>(index) << 32U) + std::bit_cast<std::uint32_t>(cell);
}
constexpr Cell cell_at(Spot spot) { return std::bit_cast<Cell>(static_cast<std::uint32_t>(spot)); }
constexpr Spot step_along(Cell direction, int width) {
  return spot_at(Cell(1, 1) + direction, direction.y * width + direction.x) - spot_at({1, 1}, 0);
}

/// Searches ring by ring. Keep one and use it again: a search costs only what it reaches.
class Rings {
 public:
  template <bool Diagonals>
  Destination* search(const Query& battle, UnitId unit, std::int32_t moves, Destination* found) {
    const Grid grid = battle.rules().grid;
    const std::uint32_t stamp = begin(grid.area());
    std::uint32_t* const stamps = stamps_.data();
    const Tile* const tiles = battle.state().tiles.data();
    const Walker walker(battle, unit);
    const Cell start = battle.unit(unit).cell;
    Spot *next = queue_.data(), *end = next;
    *end++ = spot_at(start, grid.index(start));
    stamps[grid.index(start)] = stamp;

    for (std::int32_t spent = 0; spent < moves;) {
      for (const Spot* const ring_end = end; next != ring_end; ++next) {
        const Spot from = *next;
        const Cell here = cell_at(from);
        const bool on_edge =
            here.x == 0 || here.y == 0 || here.x == grid.width - 1 || here.y == grid.height - 1;
#pragma GCC unroll 8
        for (const Cell direction : Grid{0, 0, Diagonals}.directions()) {
          if (on_edge && !grid.contains(here + direction)) [[unlikely]]
            continue;
          const Spot to = from + step_along(direction, grid.width), index = to >> 32U;
          if (stamps[index] == stamp ||
              (Diagonals && Walker::cuts_corner(battle, here, cell_at(to))))
            continue;
          stamps[index] = stamp;
          const Tile tile = tiles[index];
          const std::int32_t cost = walker.cost(tile);
          if (cost == 1) [[likely]]
            *end++ = to;
          else if (cost != 0 && cost <= moves - spent)
            put_off(spent + cost, to);
          else
            continue;
          if (!tile.unit) *found++ = {cell_at(to), spent + cost};
        }
      }
      if (next == end && dear_.empty()) break;
      spent = next != end ? spent + 1 : dear_.front().first;
      while (!dear_.empty() && dear_.front().first == spent) *end++ = take_cheapest();
    }
    return found;
  }

 private:
  std::uint32_t begin(int area) {
    if (++stamp_ == 0 || std::ssize(stamps_) < area) {
      stamps_.assign(area, 0);
      queue_.resize(area);
      stamp_ = 1;
    }
    dear_.clear();
    return stamp_;
  }
  [[gnu::noinline]] void put_off(std::int32_t total, Spot spot) {
    dear_.emplace_back(total, spot);
    std::ranges::push_heap(dear_, std::greater<>());
  }
  [[gnu::noinline]] Spot take_cheapest() {
    std::ranges::pop_heap(dear_, std::greater<>());
    const Spot spot = dear_.back().second;
    dear_.pop_back();
    return spot;
  }

  std::vector<std::uint32_t> stamps_;
  std::vector<Spot> queue_;
  std::vector<std::pair<std::int32_t, Spot>>
      dear_;  ///< What costs more than 1, until its ring comes.
  std::uint32_t stamp_ = 0;
};

}  // namespace

std::size_t find_reach(const Query& battle, UnitId unit, std::int32_t moves,
                       std::vector<Destination>& found, std::size_t count) {
  thread_local Rings rings;
  const Grid& grid = battle.rules().grid;
  const std::int64_t span = 2 * std::clamp(moves, 0, grid.width + grid.height) + 1;
  const std::size_t room = count + std::min<std::int64_t>(span * span, grid.area());
  if (found.size() < room) found.resize(room);
  Destination* const first = found.data() + count;
  return (grid.diagonals ? rings.search<true>(battle, unit, moves, first)
                         : rings.search<false>(battle, unit, moves, first)) -
         found.data();
}

void Query::destinations(UnitId id, std::int32_t moves, std::vector<Destination>& found) const {
  // Making room in the caller's vector each time would cost more than a short search.
  thread_local std::vector<Destination> roomy;
  const std::size_t count = find_reach(*this, id, moves, roomy, 0);
  found.assign(roomy.begin(), roomy.begin() + count);
}

}  // namespace gridstep
