#include "ai/candidates/approach.hpp"

#include <algorithm>
#include <bit>

#include "ai/candidates/exploring.hpp"
#include "ai/evaluation/places.hpp"
#include "core/limits.hpp"
#include "play/trial/hashing.hpp"
#include "play/trial/threats/threat.hpp"

namespace gridstep::ai {
namespace {

/// A goal seems so many steps further off if somebody stands on it, if no ending turns on its prey,
/// or if the blow from it would cost more than it gains.
constexpr int steps_for_taken = 3, steps_for_lesser_prey = 4, steps_for_poor_blow = 30;
/// Long shots are found as they come into range, so goals need not lie all over the map.
constexpr int widest_ring = 4, distance_behind_friends = 2;
/// The fields that are kept may come to so many cells in all.
constexpr std::size_t most_cells_kept = 1'000'000;
/// With more units than this, a field is not made again for each of them that falls or is moved.
constexpr std::size_t most_units_followed = 40;
constexpr int cells_per_tick = 2;

}  // namespace

std::int32_t Approach::steps_from(const Grid& grid, Cell cell, std::int32_t far) const {
  if (const std::int32_t steps = field.distance(cell); steps != DistanceField::unreached)
    return steps;
  int nearest = prey.empty() ? 0 : grid.width + grid.height;
  for (const Cell each : prey) nearest = std::min(nearest, grid.distance(cell, each));
  return far + nearest;
}

std::uint64_t Approaches::board_of(const Query& battle, UnitId unit) const {
  const State& state = battle.state();
  std::uint64_t key = 0;
  if (const std::size_t count = state.on_board.size(); count > most_units_followed)
    return mixed(std::bit_width(count), count >> (std::bit_width(count) - 4));
  for (const UnitId other : state.on_board)
    if (!battle.allies(unit, other))
      key = mixed(mixed(key, Entity(battle.unit(other).cell).code), notes_.room(battle, other));
  for (const Tile& tile : state.tiles) key = key * 31 + tile.terrain.index;
  for (const TerrainId edge : state.edges) key = key * 31 + edge.index;
  return mixed(key, std::ssize(state.marks));
}

std::shared_ptr<const Approach> Approaches::of(const Battle& battle, UnitId unit) {
  const Query query = battle.query();
  const Grid& grid = battle.rules().grid;
  if (known_.size() * grid.area() > most_cells_kept) known_.clear();
  const bool has_slot = std::ranges::count(battle.state().slot_uses, unit, &SlotUse::attacker) > 0;
  std::shared_ptr<const Approach>& known =
      known_[mixed(appraiser_.blows().kind_of(query, unit), has_slot ? 1 : 0)];
  const std::uint64_t board = board_of(query, unit);
  const Cell home = query.unit(unit).cell;
  const auto must_explore = [&](const Approach& approach) {
    return is_in_fog(query) && !approach.explores && !approach.prey.empty() &&
           !approach.is_open_from(home);
  };
  if (known && known->board == board && !must_explore(*known)) return known;

  const auto made = std::make_shared<Approach>();
  made->board = board;
  std::vector<Destination> goals = stands_against_prey(battle, unit, *made);
  made->leads_to_prey = !goals.empty();
  if (made->prey.empty()) {
    const bool is_armed = appraiser_.blows().longest_range(query, unit) >= 0;
    if (!is_armed || !is_in_fog(query)) goals = stands_behind_friends(battle, unit);
    if (goals.empty() && is_in_fog(query)) goals = places_to_explore(query, unit);
  }
  if (!goals.empty()) made->nearest_goal = std::ranges::min(goals, {}, &Destination::cost).cost;
  made->tolls = tolls_.for_all_cells(battle, unit);
  made->field.fill(query, unit, goals, made->tolls);
  if (must_explore(*made)) {
    made->explores = true;
    for (const Destination& place : places_to_explore(query, unit))
      goals.push_back({place.cell, Approach::beyond_prey + place.cost});
    made->field.fill(query, unit, goals, made->tolls);
  }
  appraiser_.meter().spend_ticks(grid.area() / cells_per_tick);
  return known = made;
}

std::vector<Destination> Approaches::stands_against_prey(const Battle& battle, UnitId unit,
                                                         Approach& made) {
  const Query query = battle.query();
  std::vector<Destination> goals;
  if (appraiser_.blows().longest_range(query, unit) < 0) return goals;
  for (const UnitId other : battle.state().on_board) {
    if (!appraiser_.is_prey(query, unit, other)) continue;
    const std::span<const Blow> blows = appraiser_.blows().between(battle, unit, other);
    const auto is_suicide = [&](const Blow& blow) {
      return blow.backlash >= query.stat(unit, stats::max_hp) * Blow::parts_of_hp &&
             appraiser_.strike_of(query, unit, other, blow).worth <= 1;
    };
    if (std::ranges::all_of(blows, is_suicide)) continue;
    const Footprint aim = query.footprint(other);
    made.prey.push_back(aim.anchor);
    // It will have to be seen before it can be struck.
    const bool is_guessed = is_in_fog(query) && !query.is_watched(aim.anchor, appraiser_.team());
    const bool is_vital = appraiser_.utility().weight_of(query, other) < -1;
    for (const Blow& blow : blows) {
      const Value worth = appraiser_.strike_of(query, unit, other, blow).worth;
      made.best_blow = std::max(made.best_blow, worth - zeal);
      const int steps =
          (is_vital ? 0 : steps_for_lesser_prey) + (worth > 1 ? 0 : steps_for_poor_blow);
      // One who may not attack waits just outside the slots.
      const int outside = std::min(blow.range.high, 2 * limits::map_side) + 1;
      const Range ring = notes_.allows(query, unit, other) ? blow.range : Range{outside, outside};
      const int radius = std::min(ring.high, std::max(ring.low, is_guessed ? 1 : widest_ring));
      for_each_stand(query, unit, aim, radius, [&](Footprint stand) {
        if (stand.overlaps(aim) || !reaches(query, blow.use.ability, ring, stand, aim)) return;
        const UnitId holder = query.unit_in_way(unit, stand.anchor);
        const bool is_taken = holder && (!query.may_act(holder) || query.actions_left(holder) == 0);
        goals.push_back({stand.anchor, steps + (is_taken ? steps_for_taken : 0)});
      });
    }
  }
  appraiser_.meter().spend_ticks(std::ssize(goals));
  return goals;
}

std::vector<Destination> Approaches::stands_behind_friends(const Battle& battle, UnitId unit) {
  const Query query = battle.query();
  std::vector<Destination> goals;
  if (appraiser_.blows().longest_range(query, unit) >= 0) return goals;
  for (const UnitId other : battle.state().on_board)
    if (query.allies(unit, other) && appraiser_.blows().longest_range(query, other) >= 0)
      for_each_stand(query, unit, query.footprint(other), distance_behind_friends,
                     [&](Footprint stand) {
                       goals.push_back({stand.anchor, 0});
                     });
  return goals;
}

}  // namespace gridstep::ai
