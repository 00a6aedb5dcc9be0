// Listing commands spends most of its time here.

#include "sim/board/reach.hpp"

#include <algorithm>

#include "sim/board/open_reach.hpp"
#include "sim/board/walk_search.hpp"

namespace gridstep {
namespace {

/// A step that stops takes all the moves that are left.
std::int64_t price_paid(Passage passage, std::int64_t left) {
  return passage && passage.stops ? std::max<std::int64_t>(passage.price, left) : passage.price;
}

/// Where the cheapest way in may be one that no walk ends on, each way in is looked at again.
Destination* keep_restful(const Grid& grid, const Movement& movement, const WalkSearch& search,
                          std::int32_t moves, Destination* first, Destination* end) {
  for (Destination* each = first; each != end; ++each) {
    std::int64_t cheapest = WalkSearch::unreached;
    for (const Cell direction : grid.directions()) {
      const Cell before = grid.shifted(each->cell, direction);
      const std::int64_t total =
          grid.contains(before) ? search.total(before) : WalkSearch::unreached;
      if (total >= moves) continue;
      if (const Passage passage = movement.step(before, each->cell); passage && passage.rests)
        cheapest = std::min(cheapest, total + price_paid(passage, moves - total));
    }
    each->cost = cheapest <= moves ? static_cast<std::int32_t>(cheapest) : 0;
  }
  return std::remove_if(first, end, [](const Destination& each) { return each.cost == 0; });
}

}  // namespace

std::size_t find_reach(const Query& battle, UnitId unit, std::int32_t moves,
                       std::vector<Destination>& found, std::size_t count) {
  const Grid& grid = battle.rules().grid;
  const std::int64_t span = 2 * std::clamp(moves, 0, grid.width + grid.height) + 1;
  const std::size_t room = count + std::min<std::int64_t>(span * span, grid.area());
  if (found.size() < room) found.resize(room);
  Destination* end = found.data() + count;

  const Movement movement(battle, unit, Movement::Units::block, moves);
  const Cell start = battle.unit(unit).cell;
  if (!movement.is_ruled() && moves > 0 && moves <= OpenReach::most_moves)
    if (const Destination* const last = OpenReach::find(battle, movement, start, moves, end))
      return last - found.data();
  const Tile* const tiles = battle.state().tiles.data();
  const BorrowedSearch search;
  search->start(grid, std::max(moves, 0));
  search->add_source(start);
  const auto reached = [&](Spot spot, std::int64_t total) {
    if (!tiles[spot.index].unit && total > 0)
      *end++ = {spot.cell, static_cast<std::int32_t>(total)};
    return WalkSearch::Onward::spread;
  };
  if (!movement.is_ruled()) {
    search->run([&](Spot from, Spot to) { return movement.price(from, to); }, reached);
    return end - found.data();
  }
  search->run(
      [&](Spot from, Spot to) {
        return price_paid(movement.step(from, to), moves - search->total(from.cell));
      },
      reached);
  if (movement.may_deny_rest())
    end = keep_restful(grid, movement, *search, moves, found.data() + count, end);
  return end - found.data();
}

void Query::destinations(UnitId id, std::int32_t moves, std::vector<Destination>& found) const {
  // Making room in the caller's vector each time would cost more than a short search.
  thread_local std::vector<Destination> roomy;
  const std::size_t count = find_reach(*this, id, moves, roomy, 0);
  found.assign(roomy.begin(), roomy.begin() + count);
}

}  // namespace gridstep
