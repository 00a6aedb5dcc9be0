#include "sim/board/open_reach.hpp"

#include <algorithm>
#include <bit>
#include <span>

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
    if (std::bit_cast<std::uint32_t>(tile) == std::bit_cast<std::uint32_t>(each.vacant))
        [[likely]] {
      *end++ = each.destination;
    } else if (tile.terrain != each.vacant.terrain) {
      reach.search(battle, movement, from, moves);
      return find(battle, movement, from, moves, found);
    } else if (each.destination.cost < moves && movement.is_in_the_way(tile.unit)) {
      return nullptr;
    }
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

  for (const Bound& each : bounds_)
    if (tiles[each.index].terrain != each.terrain) return false;
  for (const auto& [terrain, price, solid] : std::span(terrains_).first(terrain_count_))
    if (!battle.rules().terrains.has(terrain) || movement.price_of(terrain) != price ||
        (grid_.diagonals && is_solid(battle, terrain) != solid))
      return false;
  return true;
}

[[gnu::noinline]] void OpenReach::search(const Query& battle, const Movement& movement, Cell from,
                                         std::int32_t moves) {
  grid_ = battle.rules().grid;
  from_ = from;
  moves_ = moves;
  reached_.clear();
  bounds_.clear();
  terrain_count_ = 0;
  const Tile* const tiles = battle.state().tiles.data();
  const auto terrain_at = [&](std::int32_t index) {
    const TerrainId terrain = tiles[index].terrain;
    if (std::ranges::count(std::span(terrains_).first(terrain_count_), terrain, &Going::terrain) >
        0)
      return terrain;
    if (terrain_count_ == terrains_.size())
      from_ = nowhere;
    else
      terrains_[terrain_count_++] = {terrain, movement.price_of(terrain),
                                     is_solid(battle, terrain)};
    return terrain;
  };
  const auto add_bound = [&](std::int32_t index) { bounds_.push_back({index, terrain_at(index)}); };
  const Borrowed<WalkSearch> walks;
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
                              .vacant = {terrain_at(spot.index), {}}});
        return WalkSearch::Onward::spread;
      });
}

}  // namespace gridstep
