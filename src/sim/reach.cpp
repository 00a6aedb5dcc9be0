#include "sim/reach.hpp"

#include <algorithm>
#include <bit>
#include <functional>

#include "sim/flood.hpp"

namespace gridstep {

void Reach::begin(int places) {
  if (++stamp_ == 0 || std::ssize(stamps_) < places) {
    stamps_.assign(places, 0);
    touched_.resize(places + 1);
    found_.resize(places);
    stamp_ = 1;
  }
  dear_.clear();
}

void Reach::put_off(std::int64_t total, int place) {
  dear_.emplace_back(total, place);
  std::ranges::push_heap(dear_, std::greater<>());
}

int Reach::take_cheapest() {
  std::ranges::pop_heap(dear_, std::greater<>());
  const int place = dear_.back().second;
  dear_.pop_back();
  return place;
}

/// A place counts cells in rows whose length is a power of two, with a border all round. So a
/// neighbour is one addition away, and its cell is a shift and a mask.
template <bool Diagonals>
std::span<const Destination> Reach::search(const Query& battle, UnitId unit, std::int64_t moves) {
  const int width = battle.rules().grid.width;
  const unsigned height = battle.rules().grid.height;
  const int shift = std::bit_width(static_cast<unsigned>(width)), row = 1 << shift;
  begin(static_cast<int>(height + 3) * row);
  const Tile* const tiles = battle.state().tiles.data();
  const Walker walker(battle, unit);
  const std::uint32_t stamp = stamp_;
  std::uint32_t* const stamps = stamps_.data() + row + 1;
  int* end = touched_.data();
  Destination* found = found_.data();

  *end = battle.unit(unit).cell.y * row + battle.unit(unit).cell.x;
  stamps[*end++] = stamp;
  const int* next = touched_.data();
  for (std::int64_t spent = 0; spent < moves;) {
    for (const int* const ring_end = end; next != ring_end; ++next) {
      const int from = *next;
#pragma GCC unroll 8
      for (const Cell direction : Grid{0, 0, Diagonals}.directions()) {
        const int place = from + direction.y * row + direction.x;
        if (stamps[place] == stamp) continue;
        const int x = place & (row - 1), y = place >> shift;
        if (x >= width || static_cast<unsigned>(y) >= height) continue;
        if (Diagonals && Walker::cuts_corner(battle, Cell(x, y) - direction, {x, y})) continue;
        stamps[place] = stamp;
        const Tile& tile = tiles[y * width + x];
        const std::int64_t cost = walker.cost(tile);
        if (cost == 1)
          *end++ = place;
        else if (cost != 0 && spent + cost <= moves)
          put_off(spent + cost, place);
        else
          continue;
        if (!tile.unit) *found++ = {{x, y}, static_cast<std::int32_t>(spent + cost)};
      }
    }
    if (next == end && dear_.empty()) break;
    spent = next != end ? spent + 1 : dear_.front().first;
    while (!dear_.empty() && dear_.front().first == spent) *end++ = take_cheapest();
  }
  return {found_.data(), found};
}

std::span<const Destination> Reach::search(const Query& battle, UnitId unit, std::int32_t moves) {
  return battle.rules().grid.diagonals ? search<true>(battle, unit, moves)
                                       : search<false>(battle, unit, moves);
}

Reach& shared_reach() {
  thread_local Reach reach;
  return reach;
}

void Query::destinations(UnitId id, std::int32_t moves, std::vector<Destination>& found) const {
  const std::span<const Destination> reached = shared_reach().search(*this, id, moves);
  found.assign(reached.begin(), reached.end());
}

}  // namespace gridstep
