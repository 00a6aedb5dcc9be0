#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "gridstep/sim/query.hpp"

namespace gridstep {

/// Who sees what under `<fog>`, as the battle now stands.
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
  /// Sets the cells that a unit watches, and says whether any was not set before.
  bool add_watched(UnitId watcher, std::vector<bool>& cells) const;
  std::vector<bool> watched_by(TagId side) const;

  /// The living units within a distance of a cell, in the order they joined.
  std::vector<UnitId> units_near(Cell cell, std::int32_t distance) const;

 private:
  bool has_view(UnitId watcher, Cell cell) const;
  bool is_watching(UnitId watcher, Cell cell) const;
  bool is_shown_to(UnitId watcher, UnitId unit) const;
  /// The first of a side's units that watches a cell, and that `accepts`.
  UnitId first_watching(TagId side, Cell cell, const auto& accepts) const;

  const Query& battle_;
  const Fog& fog_;
  std::int32_t reach_;
  bool was_judging_;
};

/// What a side remembers of a unit, or null.
const Sighting* find_sighting(const State& state, UnitId unit, TagId side);

}  // namespace gridstep
