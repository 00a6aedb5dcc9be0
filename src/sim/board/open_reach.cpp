#include "sim/board/open_reach.hpp"

#include <algorithm>

#include "sim/board/walk_search.hpp"

namespace gridstep {
namespace {

bool is_solid(const Query& battle, TerrainId terrain) {
  return (battle.rules().terrains[terrain].blocks & Terrain::move) != 0;
}

}  // namespace

Destination* OpenReach::find(const Query& battle, const Movement& movement, Cell from,
                             std::int32_t moves, Destination* found) {
  // Enough for every walk on a map of a thousand cells.
  constexpr std::size_t most_kept = 8192;
  thread_local std::vector<OpenReach> kept;
  const Grid& grid = battle.rules().grid;
  const std::size_t place = (grid.index(from) * most_moves + moves - 1) % most_kept;
  if (place >= kept.size()) kept.resize(place + 1);
  OpenReach& reach = kept[place];
  if (!reach.is_about(grid, from, moves) || !reach.has_bounds_of(battle, movement))
    reach.search(battle, movement, from, moves);

  const Tile* const tiles = battle.state().tiles.data();
  Destination* end = found;
  for (const Reached& each : reach.reached_) {
    const Tile tile = tiles[each.index];
    if (movement.price_of(tile.terrain) != each.price) [[unlikely]] {
      reach.search(battle, movement, from, moves);
      return find(battle, movement, from, moves, found);
    }
    if (!tile.unit)
      *end++ = each.destination;
    else if (each.destination.cost < moves && movement.is_in_the_way(tile.unit))
      return nullptr;
  }
  return end;
}

bool OpenReach::is_about(const Grid& grid, Cell from, std::int32_t moves) const {
  return from == from_ && moves == moves_ && grid.width == grid_.width &&
         grid.height == grid_.height && grid.diagonals == grid_.diagonals &&
         grid.tiling == grid_.tiling;
}

bool OpenReach::has_bounds_of(const Query& battle, const Movement& movement) const {
  const Tile* const tiles = battle.state().tiles.data();

  for (const Bound& each : bounds_) {
    const TerrainId terrain = tiles[each.index].terrain;
    if (movement.price_of(terrain) != each.price) return false;
    if (grid_.diagonals && is_solid(battle, terrain) != each.is_solid) return false;
  }
  return true;
}

void OpenReach::search(const Query& battle, const Movement& movement, Cell from,
                       std::int32_t moves) {
  grid_ = battle.rules().grid;
  from_ = from;
  moves_ = moves;
  reached_.clear();
  bounds_.clear();
  const Tile* const tiles = battle.state().tiles.data();
  const auto add_bound = [&](std::int32_t index) {
    const TerrainId terrain = tiles[index].terrain;
    bounds_.push_back({.index = index,
                       .price = movement.price_of(terrain),
                       .is_solid = is_solid(battle, terrain)});
  };
  const BorrowedSearch walks;
  walks->start(grid_, moves);
  walks->add_source(from);
  walks->run(
      [&](Spot before, Spot after) {
        const std::int32_t price = movement.price_if_empty(before, after);
        if (price != 1) add_bound(after.index);
        return price;
      },
      [&](Spot spot, std::int64_t total) {
        if (total == 0)
          add_bound(spot.index);
        else
          reached_.push_back({.destination = {spot.cell, static_cast<std::int32_t>(total)},
                              .index = spot.index,
                              .price = movement.price_of(tiles[spot.index].terrain)});
        return WalkSearch::Onward::spread;
      });
}

}  // namespace gridstep
