#include "ai/candidates/exploring.hpp"

#include <algorithm>

#include "gridstep/model/registry.hpp"
#include "play/trial/hashing.hpp"
#include "sim/board/distance_field.hpp"
#include "sim/board/movement.hpp"

namespace gridstep::ai {
namespace {

/// Further back than so many rounds, visits are all alike. Both keep costs within 32 bits.
constexpr int longest_memory = 200, greatest_depth = 100'000;
/// A cell seems so many steps further off for each by which it falls short of the one wanted.
constexpr int steps_for_falling_short = 3;

/// One of the squares by which visits are remembered.
struct MapPart {
  int last_visit = 0;  ///< 0 for never.
  int depth = 0;       ///< Of its cell that is furthest from home.
};

Cell corner_of(Cell cell) { return {cell.x - cell.x % Visit::span, cell.y - cell.y % Visit::span}; }

/// Where the unit's side began; or if that is not known, where the unit is.
std::vector<Destination> home_of(const Query& battle, UnitId unit) {
  const Rules& rules = battle.rules();
  const TagId side = battle.side_of(unit);
  std::vector<Destination> cells;
  for (const Placement& placed : rules.placements)
    if (rules.teams[placed.team].side == side && placed.at != nowhere)
      cells.push_back({placed.at, 0});
  if (rules.deployment && rules.teams[rules.first_team].side == side)
    for (const Cell cell : rules.deployment->cells) cells.push_back({cell, 0});
  if (cells.empty()) cells.push_back({battle.unit(unit).cell, 0});
  return cells;
}

/// The cells on which an enemy could be standing unseen: those that are not watched, and those
/// whose ground hides it. With none of either, it could be anywhere.
std::vector<bool> hiding_places(const Query& battle, UnitId unit) {
  const Rules& rules = battle.rules();
  const auto hides = [](const Traits& traits) {
    return std::ranges::count(traits.bans, Action::seen, &Ban::action) > 0;
  };
  std::vector<bool> places = battle.watched_cells(battle.unit(unit).team);
  places.flip();
  for (int at = 0; at < rules.grid.area(); ++at)
    if (hides(rules.terrains[battle.state().tiles[at].terrain].traits)) places[at] = true;
  for (const Holding& mark : battle.state().marks)
    if (hides(rules.states[mark.state].traits)) places[mark.holder] = true;
  if (std::ranges::count(places, true) == 0) places.flip();
  return places;
}

}  // namespace

std::vector<Destination> places_to_explore(const Query& battle, UnitId unit) {
  const Grid& grid = battle.rules().grid;
  const State& state = battle.state();
  std::vector<MapPart> all_parts(grid.area() / Visit::span + grid.width);
  const auto part_of = [&](Cell cell) -> MapPart& {
    return all_parts[grid.index({cell.x / Visit::span, cell.y / Visit::span})];
  };
  for (const Visit& visit : state.visits) part_of(visit.corner).last_visit = visit.round;

  std::vector<Destination> places;
  for (const Sighting& sighting : state.sightings) {
    const int last_visit = part_of(sighting.cell).last_visit;
    // One that never acts has been passed by on purpose.
    const bool is_idle =
        sighting.type &&
        battle.rules().registry->players()[battle.rules().unit_types[sighting.type].ai].never_acts;
    if (!sighting.in_view && !sighting.gone && last_visit <= (is_idle ? 0 : sighting.round) &&
        !battle.is_watched(sighting.cell, battle.unit(unit).team))
      places.push_back({sighting.cell, 0});
  }

  DistanceField from_home;
  from_home.fill(battle, unit, home_of(battle, unit));
  const Movement movement(battle, unit, Movement::Units::ignored);
  std::vector<Destination> depths;
  int deepest = 0;
  for (int at = 0; at < grid.area(); ++at) {
    const Cell cell = grid.cell(at);
    if (!movement.can_tread(cell)) continue;
    const int depth = from_home.distance(cell) < greatest_depth ? from_home.distance(cell) : 0;
    depths.push_back({cell, depth});
    MapPart& part = part_of(cell);
    part.depth = std::max(part.depth, depth);
    deepest = std::max(deepest, depth);
  }

  // A round of staleness outweighs any walk, or a unit would turn back before it got there.
  const int longest_walk = 2 * deepest + grid.width + grid.height;
  const int forgotten = std::max(state.round - longest_memory, 0);
  const std::vector<bool> may_hide = hiding_places(battle, unit);
  for (const auto& [cell, depth] : depths) {
    if (battle.unit_at(cell) || !may_hide[grid.index(cell)]) continue;
    const MapPart& part = part_of(cell);
    // Mostly a part's deepest cell, and now and then any, so that no nook is missed for ever.
    const std::uint64_t lot = mixed(mixed(1, part.last_visit), grid.index(corner_of(cell)));
    const auto nook = static_cast<int>(lot % (Visit::span * Visit::span * 3));
    const bool wants_nook = part.last_visit > 0 && nook < Visit::span * Visit::span;
    const int shortfall =
        wants_nook
            ? grid.distance(cell, corner_of(cell) + Cell(nook % Visit::span, nook / Visit::span))
            : part.depth - depth;
    const int staleness = std::max(part.last_visit - forgotten, 0) * longest_walk;
    // An enemy is likeliest to have begun far from home.
    const int unlikeliness = (deepest - part.depth) / 2;
    places.push_back(
        {cell, longest_walk + staleness + unlikeliness + shortfall * steps_for_falling_short});
  }
  return places;
}

}  // namespace gridstep::ai
