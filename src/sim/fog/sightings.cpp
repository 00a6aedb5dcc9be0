#include "sim/fog/sightings.hpp"

#include <algorithm>
#include <utility>

#include "core/borrowed.hpp"
#include "model/known_state.hpp"
#include "sim/fog/sight.hpp"
#include "sim/triggers.hpp"

namespace gridstep {
namespace {

Sighting& sighting_of(Context& battle, UnitId unit, TagId side) {
  std::vector<Sighting>& sightings = battle.edit().sightings;
  if (const Sighting* known = find_sighting(battle.state(), unit, side))
    return sightings[known - sightings.data()];
  const Sighting added{
      .unit = unit, .side = side, .cell = battle.unit(unit).cell, .round = battle.state().round};
  const std::size_t place = add_sighting(battle.rules(), battle.edit(), added);
  return sightings[place];
}

/// Notes what a unit is, but not where.
void remember_nature(Context& battle, Sighting& sighting) {
  State& state = battle.edit();
  const Unit& unit = state.units[sighting.unit];
  sighting.type = unit.type;
  sighting.team = unit.team;
  sighting.died = sighting.withdrew = sighting.outdated = false;
  const std::size_t width = battle.rules().stats.size();
  state.sighted_stats.resize(state.sightings.size() * width, State::lacking);
  state.sighted_stats.copy_row(&sighting - state.sightings.data(), state.stats, sighting.unit.index,
                               width);
}

void remember(Context& battle, Sighting& sighting) {
  remember_nature(battle, sighting);
  sighting.cell = battle.unit(sighting.unit).cell;
  sighting.round = battle.state().round;
  sighting.gone = false;
}

/// The mover, and those whom its side may have gained or lost from view by its step alone.
void find_stepped_near(const Query& battle, const Sight& sight, UnitId mover, std::int32_t distance,
                       std::vector<UnitId>& units) {
  const TagId side = battle.side_of(mover);
  sight.find_near(battle.footprint(mover), distance, side, false, units);
  std::erase_if(units, [&](UnitId unit) {
    const Sighting* const known = find_sighting(battle.state(), unit, side);
    return (known != nullptr && known->in_view) == sight.has_in_view(mover, unit);
  });
  units.insert(std::ranges::upper_bound(units, mover), mover);
}

/// Those whose being seen may have changed, in the order they joined.
void find_units_to_judge(Context& battle, Sight& sight, UnitId mover, Cell from,
                         std::vector<UnitId>& units) {
  // No range has grown since all were last judged, but for those of the units that have walked.
  std::int32_t& reach = battle.scratch().sight_reach;
  const bool only_mover =
      reach >= 0 && is_sight_current(battle) && mover && battle.rules().fog->is_pairwise;
  reach = only_mover ? std::max(reach, sight.range_of(mover)) : sight.longest_range();
  sight.narrow(reach);
  const Grid& grid = battle.rules().grid;
  if (only_mover)
    return find_stepped_near(
        battle, sight, mover,
        std::min(reach, grid.width + grid.height) + grid.distance(from, battle.unit(mover).cell),
        units);
  units.clear();
  for (const UnitId unit : battle.state().units.ids()) units.push_back(unit);
}

/// Gives the unit by which the side has newly seen it, if it has.
UnitId judge_one(Context& battle, const Sight& sight, UnitId unit, TagId side, UnitId mover) {
  const Sighting* const known = find_sighting(battle.state(), unit, side);
  const bool is_others = battle.side_of(unit) != side;
  UnitId watcher = is_others && battle.alive(unit) ? sight.watcher_of(unit, side) : UnitId();
  if (!watcher && known != nullptr && is_others && battle.alive(unit)) watcher = known->bumped_by;
  if (!watcher && known == nullptr) return {};
  std::vector<Sighting>& sightings = battle.edit().sightings;
  Sighting& sighting =
      known != nullptr ? sightings[known - sightings.data()] : sighting_of(battle, unit, side);
  const bool was_in_view = std::exchange(sighting.in_view, static_cast<bool>(watcher));
  if (!is_others) sighting.gone = true;
  // It was in view until this very move.
  const bool slipped_away = was_in_view && !watcher && battle.alive(unit) && mover &&
                            (mover == unit || battle.side_of(mover) == side);
  if (slipped_away) remember_nature(battle, sighting);
  if (!watcher) return {};
  remember(battle, sighting);
  return was_in_view ? UnitId() : watcher;
}

}  // namespace

bool judges_sight(const Query& battle) {
  return battle.rules().fog && (battle.has_secrets() || is_heard(battle, Happening::spotted));
}

bool is_sight_current(Context& battle) {
  return battle.scratch().only_walking && battle.state().effects_run == 0;
}

bool judge_sight(Context& battle, UnitId mover, Cell from) {
  if (!mover && is_sight_current(battle)) return false;
  std::vector<Occasion> news;
  try {
    Sight sight(battle);
    const Borrowed<std::vector<UnitId>> units;
    find_units_to_judge(battle, sight, mover, from, *units);
    for (const UnitId unit : *units)
      for (const TagId side : battle.rules().sides) {
        const UnitId watcher = judge_one(battle, sight, unit, side, mover);
        if (!watcher || !battle.side_of(unit) || !is_heard(battle, Happening::spotted)) continue;
        news.push_back(about(battle, Happening::spotted, unit));
        news.back().scope.other = watcher;
      }
  } catch (const Fault& fault) {
    battle.report(fault);
  }
  for (const Occasion& occasion : news) announce_later(battle, occasion);
  return !news.empty();
}

std::vector<UnitId> enemies_in_view(const Query& battle, UnitId unit, bool as_judged) {
  std::vector<UnitId> found;
  const TagId side = battle.side_of(unit);
  if (as_judged) {
    for (const Sighting& sighting : battle.state().sightings)
      if (sighting.in_view && sighting.side == side && battle.enemies(unit, sighting.unit))
        found.push_back(sighting.unit);
    return found;
  }
  Sight sight(battle);
  sight.narrow(sight.longest_range());
  for (const UnitId other : battle.state().on_board)
    if (battle.enemies(unit, other) && sight.sees(side, other)) found.push_back(other);
  return found;
}

void note_bump(Context& battle, UnitId walker, UnitId unit) {
  const TagId side = battle.side_of(walker);
  if (!unit || !side || battle.side_of(unit) == side) return;
  Sighting& sighting = sighting_of(battle, unit, side);
  if (!sighting.bumped_by) sighting.bumped_by = walker;
  battle.scratch().only_walking = false;
}

void note_desertion(Context& battle, UnitId unit, TagId side) {
  const Query lenient(battle.rules(), battle.state());
  if (!side || battle.side_of(unit) == side) return;
  const bool is_watched = static_cast<bool>(Sight(lenient).watcher_of(unit, side));
  if (!is_watched && find_sighting(battle.state(), unit, side) == nullptr) return;
  Sighting& sighting = sighting_of(battle, unit, side);
  if (!is_watched) return remember_nature(battle, sighting);
  remember(battle, sighting);
  sighting.in_view = true;
}

void note_departure(Context& battle, UnitId unit, bool withdraws) {
  const Query lenient(battle.rules(), battle.state());
  const Sight sight(lenient);
  for (const TagId side : battle.rules().sides) {
    if (battle.side_of(unit) == side) continue;
    if (!sight.sees(side, unit)) {
      if (find_sighting(battle.state(), unit, side) != nullptr)
        sighting_of(battle, unit, side).outdated = true;
      continue;
    }
    Sighting& sighting = sighting_of(battle, unit, side);
    remember(battle, sighting);
    sighting.gone = true;
    (withdraws ? sighting.withdrew : sighting.died) = true;
    sighting.bumped_by = {};
  }
}

void note_phase_end(Context& battle) {
  State& state = battle.edit();
  for (Sighting& sighting : state.sightings) sighting.bumped_by = {};
  for (const UnitId unit : state.on_board) {
    if (!battle.may_act(unit)) continue;
    const Cell cell = battle.unit(unit).cell;
    const Visit visit{{cell.x - cell.x % Visit::span, cell.y - cell.y % Visit::span},
                      battle.side_of(unit),
                      state.round};
    auto place = std::ranges::lower_bound(state.visits, visit.corner, {}, &Visit::corner);
    while (place != state.visits.end() && place->corner == visit.corner &&
           place->side != visit.side)
      ++place;
    if (place != state.visits.end() && place->corner == visit.corner)
      *place = visit;
    else
      state.visits.insert(place, visit);
  }
}

}  // namespace gridstep
