// Listing commands spends most of its time here.

#include "sim/board/reach.hpp"

#include <algorithm>

#include "sim/board/open_reach.hpp"
#include "sim/board/walk_search.hpp"

namespace gridstep {
namespace {

/// Searches from the sources that have been added, and writes the cells that `is_open` allows from
/// `first` on. Gives their end.
Destination* find_rests(const Grid& grid, WalkSearch& search, std::int32_t moves,
                        const Movement& movement, const auto& is_open, Destination* first) {
  Destination* end = first;
  std::int64_t left = 0;
  bool all_rest = true;
  search.run(
      [&](Spot from, Spot to) {
        const Passage passage = movement.step(from, to);
        all_rest &= passage.rests;
        return moves_taken(passage, left);
      },
      [&](Spot spot, std::int64_t total) {
        if (total > 0 && is_open(spot)) *end++ = {spot.cell, static_cast<std::int32_t>(total)};
        left = moves - total;
        return WalkSearch::Onward::spread;
      });
  if (all_rest) return end;
  // The cheapest way in may be one that no walk ends on, so each way in is looked at again.
  for (Destination* each = first; each != end; ++each) {
    std::int64_t cheapest = WalkSearch::unreached;
    for (const Cell direction : grid.directions()) {
      const Cell before = grid.shifted(each->cell, direction);
      const std::int64_t total =
          grid.contains(before) ? search.total(before) : WalkSearch::unreached;
      if (total >= moves) continue;
      const Passage passage = movement.step(before, each->cell);
      if (const std::int32_t taken = moves_taken(passage, moves - total);
          taken > 0 && passage.rests)
        cheapest = std::min(cheapest, total + taken);
    }
    each->cost = cheapest <= moves ? static_cast<std::int32_t>(cheapest) : 0;
  }
  return std::remove_if(first, end, [](const Destination& each) { return each.cost == 0; });
}

/// No walk from one cell gets to more cells than this.
std::int64_t most_cells_within(const Grid& grid, std::int32_t moves) {
  const std::int64_t span = 2 * std::clamp(moves, 0, grid.width + grid.height) + 1;
  return std::min<std::int64_t>(span * span, grid.area());
}

/// Writes the cells that a `move` can name from `end` on, and gives their end.
[[gnu::noinline]] Destination* search_reach(const Query& battle, UnitId unit,
                                            const Movement& movement, std::int32_t moves,
                                            Destination* end) {
  const Grid& grid = battle.rules().grid;
  const Tile* const tiles = battle.state().tiles.data();
  const Borrowed<WalkSearch> search;
  search->start(grid, std::max(moves, 0));
  search->add_source(battle.unit(unit).cell);
  if (movement.is_ruled()) {
    const bool is_large = battle.footprint(unit).is_large();
    const auto is_free = [&](Spot spot) {
      return is_large ? !battle.unit_in_way(unit, spot.cell) : !tiles[spot.index].unit;
    };
    return find_rests(grid, *search, moves, movement, is_free, end);
  }
  search->run([&](Spot from, Spot to) { return movement.price(from, to); },
              [&](Spot spot, std::int64_t total) {
                if (!tiles[spot.index].unit && total > 0)
                  *end++ = {spot.cell, static_cast<std::int32_t>(total)};
                return WalkSearch::Onward::spread;
              });
  return end;
}

}  // namespace

std::vector<Destination> reach(const Query& battle, UnitId unit, const ReachOptions& options) {
  const Grid& grid = battle.rules().grid;
  const std::span<const Cell> starts =
      options.starts.empty() ? std::span(&battle.unit(unit).cell, 1) : options.starts;
  const auto is_open = [&](Spot spot) {
    for (const Cell cell : battle.footprint(unit, spot.cell)) {
      const UnitId holder = battle.unit_at(cell);
      if (holder && holder != unit && holder != options.absent &&
          !(options.friends_make_way && battle.allies(unit, holder)))
        return false;
    }
    return true;
  };
  const Borrowed<WalkSearch> search;
  search->start(grid, std::max(options.moves, 0));
  std::vector<Destination> found;
  for (const Cell start : starts) {
    search->add_source(start);
    if (is_open({start, grid.index(start)})) found.push_back({start, 0});
  }
  const std::size_t count = found.size();
  found.resize(count + (starts.size() > 1 ? grid.area() : most_cells_within(grid, options.moves)));

  Movement movement(battle, unit);
  movement.leave_out(options.absent);
  const Destination* const end =
      find_rests(grid, *search, options.moves, movement, is_open, found.data() + count);
  found.resize(end - found.data());
  std::ranges::stable_sort(found, {}, &Destination::cost);
  return found;
}

std::size_t find_reach(const Query& battle, UnitId unit, std::int32_t moves,
                       std::vector<Destination>& found, std::size_t count) {
  const Grid& grid = battle.rules().grid;
  const std::size_t room = count + most_cells_within(grid, moves);
  if (found.size() < room) found.resize(room);
  Destination* end = found.data() + count;

  const Movement movement(battle, unit, Movement::Units::block, moves);
  const Cell start = battle.unit(unit).cell;
  if (!movement.is_ruled() && moves > 0 && moves <= OpenReach::most_moves)
    if (const Destination* const last = OpenReach::find(battle, movement, start, moves, end))
      return last - found.data();
  return search_reach(battle, unit, movement, moves, end) - found.data();
}

void Query::destinations(UnitId id, std::int32_t moves, std::vector<Destination>& found) const {
  // Making room in the caller's vector each time would cost more than a short search.
  thread_local std::vector<Destination> roomy;
  const std::size_t count = find_reach(*this, id, moves, roomy, 0);
  found.assign(roomy.begin(), roomy.begin() + count);
}

}  // namespace gridstep
