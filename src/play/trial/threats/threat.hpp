#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gridstep/sim/query.hpp"

// Which enemy can do how much harm to whom comes at two precisions, which share their rules of
// walking and of range. `ThreatSearch` plays an enemy's commands out, for the danger zone and the
// red tags. `ThreatEstimate` plays none, for the computer, which asks about hundreds of cells.
namespace gridstep {

struct Threat {
  UnitId enemy;
  Cell from;
  AbilityId ability;
  ItemChoice item;
  UnitId victim;
  std::int64_t harm = 0;
};

/// Whether an attack with that range, made from some cells, can be aimed at others.
bool reaches(const Query& battle, AbilityId ability, Range range, Footprint from, Footprint to);

/// One enemy's threat to one victim, wherever that may stand: a walk, and then a known attack.
class ThreatEstimate {
 public:
  struct Attack {
    AbilityId ability;
    ItemChoice item;
    Range range;
    std::int64_t harm = 0;
  };

  /// The victim is left out of the enemy's way, since it is about to move.
  ThreatEstimate(const Query& battle, UnitId enemy, UnitId victim, int moves,
                 std::vector<Attack> attacks);

  /// The hardest attack that reaches the victim, were its anchor on that cell.
  std::optional<Threat> at(const Query& battle, Cell cell) const;
  UnitId enemy() const { return enemy_; }
  std::size_t stands() const { return stands_.size(); }

 private:
  UnitId enemy_;
  UnitId victim_;
  std::int64_t radius_ = 0;
  std::vector<Attack> attacks_;      ///< The hardest first.
  std::vector<Destination> stands_;  ///< Its own cell first.
};

}  // namespace gridstep
