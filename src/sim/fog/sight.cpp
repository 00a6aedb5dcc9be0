#include "sim/fog/sight.hpp"

#include <algorithm>
#include <utility>

#include "core/borrowed.hpp"
#include "sim/traits.hpp"

namespace gridstep {

Sight::Sight(const Query& battle, std::int32_t reach)
    : battle_(battle),
      fog_(battle.rules().fog),
      reach_(reach),
      was_judging_(std::exchange(battle.judging_sight_, true)) {}

std::int32_t Sight::range_of(UnitId watcher) const {
  return fog_ && fog_->range ? battle_.evaluate(fog_->range, {.self = watcher}) : unlimited;
}

std::int32_t Sight::longest_range() const {
  std::int32_t longest = 0;
  for (const UnitId unit : battle_.state().on_board)
    if (battle_.side_of(unit)) longest = std::max(longest, range_of(unit));
  return longest;
}

bool Sight::has_view(UnitId watcher, Cell own, Cell cell) const {
  if (!fog_) return true;
  if (fog_->watches) return battle_.holds(fog_->watches, {.self = watcher, .focus = cell});
  battle_.spend_work(battle_.rules().grid.distance(own, cell));
  return !fog_->sight || battle_.sees(own, cell);
}

void Sight::find_near(Footprint cells, std::int32_t distance, TagId side, bool are_of_it,
                      std::vector<UnitId>& found) const {
  // Copies, which the compiler knows that no write to `found` can change.
  const Grid grid = battle_.rules().grid;
  const std::span<const UnitId> units = battle_.state().on_board;
  const Unit* const all = battle_.state().units.data();
  const Team* const teams = battle_.rules().teams.data();
  const auto is_wanted = [&](UnitId id) {
    return (teams[all[id.index].team.index].side == side) == are_of_it;
  };
  const std::int64_t span = 2 * std::int64_t{std::min(distance, grid.width + grid.height)} + 1;
  found.clear();
  // Looking at a cell is about twice as quick as looking at a unit.
  if (span * span < 2 * std::ssize(units)) {
    grid.for_each_near(cells, distance, [&](Cell near) {
      if (const UnitId there = battle_.tile(near).unit; there && is_wanted(there))
        found.push_back(there);
    });
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
  } else {
    const bool all_small = !battle_.rules().uses.large_units;
    for (const UnitId id : units)
      if (is_wanted(id) && (all_small ? grid.distance(cells.anchor, all[id.index].cell)
                                      : grid.gap(cells, battle_.footprint(id))) <= distance)
        found.push_back(id);
  }
  battle_.spend_work(std::min<std::int64_t>(span * span, std::ssize(units)) / 2);
}

bool Sight::is_watching(UnitId watcher, Footprint cells) const {
  const std::int32_t range = range_of(watcher);
  return battle_.footprint(watcher).any([&](Cell own) {
    return cells.any([&](Cell cell) {
      return battle_.rules().grid.distance(own, cell) <= range && has_view(watcher, own, cell);
    });
  });
}

bool Sight::is_shown_to(UnitId watcher, UnitId unit) const {
  return (battle_.rules().uses.bans & bit(Action::seen)) == 0 ||
         !find_ban(battle_, unit, Action::seen, {.self = unit, .target = watcher});
}

bool Sight::has_in_view(UnitId watcher, UnitId unit) const {
  return is_watching(watcher, battle_.footprint(unit)) && is_shown_to(watcher, unit);
}

UnitId Sight::first_watching(TagId side, Footprint cells, const auto& accepts) const {
  const auto watches_it = [&](UnitId watcher) {
    return battle_.side_of(watcher) == side && is_watching(watcher, cells) && accepts(watcher);
  };
  if (!side) return {};
  if (reach_ == unlimited) {
    for (const UnitId watcher : battle_.state().on_board)
      if (watches_it(watcher)) return watcher;
    return {};
  }
  const Borrowed<std::vector<UnitId>> near;
  find_near(cells, reach_, side, true, *near);
  for (const UnitId watcher : *near)
    if (watches_it(watcher)) return watcher;
  return {};
}

UnitId Sight::watcher_of(UnitId unit, TagId side) const {
  return first_watching(side, battle_.footprint(unit),
                        [&](UnitId watcher) { return is_shown_to(watcher, unit); });
}

bool Sight::sees(TagId side, UnitId unit) const {
  if (!fog_ || (side && battle_.side_of(unit) == side)) return true;
  if (!battle_.alive(unit)) return side && battle_.side_of(battle_.carrier_of(unit)) == side;
  const Sighting* const sighting = find_sighting(battle_.state(), unit, side);
  return (sighting != nullptr && sighting->bumped_by) || watcher_of(unit, side);
}

bool Sight::watches(TagId side, Cell cell) const {
  return battle_.rules().grid.contains(cell) &&
         (!fog_ || first_watching(side, cell, [](UnitId) { return true; }));
}

bool Sight::sees(TagId side, const Holding& mark) const {
  const Rules& rules = battle_.rules();
  return (!rules.states[mark.state].secret || battle_.side_behind(mark.giver()) == side) &&
         watches(side, rules.grid.cell(mark.holder));
}

bool Sight::knows_state(TagId side, UnitId unit, StateId state) const {
  if (!battle_.rules().states[state].secret || battle_.side_of(unit) == side) return true;
  const Holding* const held = battle_.state().states.find(unit.index, state);
  return held != nullptr && battle_.side_behind(held->giver()) == side;
}

bool Sight::knows_place(TagId side, Entity holder, PileId pile) const {
  if (holder.unit()) return sees(side, holder.unit());
  if (holder.team()) return pile || !fog_ || battle_.side_behind(holder) == side;
  return watches(side, holder.cell());
}

bool Sight::sees_cast(TagId side, TeamId team, Cell aim) const {
  return battle_.side_behind(team) == side || aim == nowhere || watches(side, aim);
}

bool Sight::add_watched(UnitId watcher, std::vector<bool>& cells) const {
  const Grid& grid = battle_.rules().grid;
  bool added = false;
  for (const Cell own : battle_.footprint(watcher))
    grid.for_each_within(own, range_of(watcher), [&](Cell cell) {
      if (cells[grid.index(cell)] || !has_view(watcher, own, cell)) return;
      cells[grid.index(cell)] = true;
      added = true;
    });
  return added;
}

std::vector<bool> Sight::watched_by(TagId side) const {
  std::vector<bool> cells(battle_.rules().grid.area(), !fog_);
  if (!fog_) return cells;
  for (const UnitId unit : battle_.state().on_board)
    if (side && battle_.side_of(unit) == side) add_watched(unit, cells);
  return cells;
}

bool Query::is_seen(UnitId id, TeamId by) const {
  if (!rules_.fog || !alive(id))
    return alive(id) || (unit(id).is_living() && side_of(id) == rules_.teams[by].side);
  if (judging_sight_) return fault(rules_.fog->where, "seen() cannot decide what is seen") != 0;
  return Sight(*this).sees(rules_.teams[by].side, id);
}

bool Query::is_watched(Cell cell, TeamId by) const {
  if (!rules_.fog) return rules_.grid.contains(cell);
  if (judging_sight_) return fault(rules_.fog->where, "seen() cannot decide what is seen") != 0;
  return Sight(*this).watches(rules_.teams[by].side, cell);
}

std::vector<bool> Query::watched_cells(TeamId by) const {
  return Sight(*this).watched_by(rules_.teams[by].side);
}

}  // namespace gridstep
