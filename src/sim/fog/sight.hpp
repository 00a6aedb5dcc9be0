#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include "gridstep/sim/query.hpp"

namespace gridstep {

/// Who sees what as the battle now stands. Without `<fog>`, every unit and cell is seen, and only
/// secrets are kept.
class Sight {
 public:
  static constexpr std::int32_t unlimited = std::numeric_limits<std::int32_t>::max();

  /// If no unit watches further than `reach`, saying so spares looking at those further off.
  explicit Sight(const Query& battle, std::int32_t reach = unlimited);
  Sight(const Sight&) = delete;
  ~Sight() { battle_.judging_sight_ = was_judging_; }

  std::int32_t range_of(UnitId watcher) const;
  /// The longest range of any unit that has a side.
  std::int32_t longest_range() const;
  void narrow(std::int32_t reach) { reach_ = reach; }

  /// Whether one unit, by itself, sees another that is on the board.
  bool has_in_view(UnitId watcher, UnitId unit) const;
  /// The earliest to join of a side's units that see a unit on the board.
  UnitId watcher_of(UnitId unit, TagId side) const;
  /// That, or it is the side's own, or it has closed the way of one of them in this phase.
  bool sees(TagId side, UnitId unit) const;
  bool watches(TagId side, Cell cell) const;
  bool sees(TagId side, const Holding& mark) const;
  /// Whether a state of a unit that the side sees is no secret from it.
  bool knows_state(TagId side, UnitId unit, StateId state) const;
  /// The same for a stat of a unit, a team, an item or a cell.
  bool knows_stat(TagId side, Entity owner, StatId stat) const {
    return !battle_.rules().stats[stat].secret || owner.cell() != nowhere ||
           battle_.side_behind(owner) == side;
  }
  /// Whether it knows what is held there, or at least how much.
  bool knows_place(TagId side, Entity holder, PileId pile) const;
  /// Whether it knows of a team's own cast that is aimed at that cell, or `nowhere`.
  bool sees_cast(TagId side, TeamId team, Cell aim) const;
  /// Sets the cells that a unit watches, and says whether any was not set before.
  bool add_watched(UnitId watcher, std::vector<bool>& cells) const;
  std::vector<bool> watched_by(TagId side) const;

  /// Fills `found` with the living units within a distance of some cells that are of a side, or
  /// else with those that are not, in the order they joined.
  void find_near(Footprint cells, std::int32_t distance, TagId side, bool are_of_it,
                 std::vector<UnitId>& found) const;

 private:
  bool has_view(UnitId watcher, Cell own, Cell cell) const;
  /// Whether it watches any of them, from any of its own.
  bool is_watching(UnitId watcher, Footprint cells) const;
  bool is_shown_to(UnitId watcher, UnitId unit) const;
  /// The first of a side's units that watches a cell, and that `accepts`.
  UnitId first_watching(TagId side, Footprint cells, const auto& accepts) const;

  const Query& battle_;
  const std::optional<Fog>& fog_;
  std::int32_t reach_;
  bool was_judging_;
};

/// What a side remembers of a unit, or null.
inline const Sighting* find_sighting(const State& state, UnitId unit, TagId side) {
  auto each = std::ranges::lower_bound(state.sightings, unit, {}, &Sighting::unit);
  for (; each != state.sightings.end() && each->unit == unit; ++each)
    if (each->side == side) return &*each;
  return nullptr;
}

}  // namespace gridstep
