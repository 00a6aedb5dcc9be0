// Listing commands spends most of its time here.

#include "sim/board/reach.hpp"

#include <algorithm>

#include "sim/board/walk_search.hpp"

namespace gridstep {

std::size_t find_reach(const Query& battle, UnitId unit, std::int32_t moves,
                       std::vector<Destination>& found, std::size_t count) {
  const Grid& grid = battle.rules().grid;
  const std::int64_t span = 2 * std::clamp(moves, 0, grid.width + grid.height) + 1;
  const std::size_t room = count + std::min<std::int64_t>(span * span, grid.area());
  if (found.size() < room) found.resize(room);
  Destination* end = found.data() + count;

  const Movement movement(battle, unit);
  const Tile* const tiles = battle.state().tiles.data();
  const BorrowedSearch search;
  search->start(grid, std::max(moves, 0));
  search->add_source(battle.unit(unit).cell);
  search->run([&](Spot from, Spot to) { return movement.step(from, to).price; },
              [&](Spot spot, std::int64_t total) {
                if (!tiles[spot.index].unit && total > 0)
                  *end++ = {spot.cell, static_cast<std::int32_t>(total)};
                return WalkSearch::Onward::spread;
              });
  return end - found.data();
}

void Query::destinations(UnitId id, std::int32_t moves, std::vector<Destination>& found) const {
  // Making room in the caller's vector each time would cost more than a short search.
  thread_local std::vector<Destination> roomy;
  const std::size_t count = find_reach(*this, id, moves, roomy, 0);
  found.assign(roomy.begin(), roomy.begin() + count);
}

}  // namespace gridstep
