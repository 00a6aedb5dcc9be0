#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "play/forecast/idle_outcome.hpp"

namespace gridstep {

/// What one unit has been seen to do to its enemies, over all the uses that were tried.
class Wounds {
 public:
  /// Where it must stand, and then stay, to hurt a victim.
  struct Places {
    std::set<Cell> cells;
    bool anywhere = false;  ///< It can walk on afterwards, or not every cell was tried.
  };

  /// With `watched`, the harm that a blow goes on doing to that team's side is counted too.
  Wounds(UnitId unit, TeamId watched, Budget& budget)
      : unit_(unit), watched_(watched), budget_(budget) {}

  /// Notes what a use has done, and appends the cells of those that it hurt. Gives the harm in all.
  std::int64_t note(const Battle& before, const Command& use, const Battle& after,
                    std::vector<Cell>& hurt);

  std::vector<UnitId> victims() const;
  /// The most hp that it can take from a unit with so many actions.
  std::int64_t most_harm(const Rules& rules, UnitId victim, int actions) const;
  /// The states that it has put its enemies in, if a team is watched.
  const std::set<std::pair<UnitId, StateId>>& afflictions() const { return afflictions_; }
  const Places& places_against(UnitId victim) const { return places_.at(victim); }

 private:
  int lingering_harm(const Battle& before, const Battle& after, UnitId victim);

  UnitId unit_;
  TeamId watched_;
  Budget& budget_;
  std::map<std::pair<UnitId, AbilityId>, int> harm_;
  std::map<UnitId, Places> places_;
  std::set<std::pair<UnitId, StateId>> afflictions_;
  std::optional<IdleOutcome> without_a_blow_;
  std::map<std::uint64_t, int> lingering_;  ///< By how the blow leaves its victim.
};

/// The unit that a use is aimed at, be that by its cell.
UnitId aimed_unit(const Query& battle, const Command& use);

}  // namespace gridstep
