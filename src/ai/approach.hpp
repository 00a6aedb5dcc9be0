#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "ai/distance_field.hpp"
#include "ai/reach.hpp"
#include "play/computer_phase.hpp"

namespace gridstep::ai {

/// Moves the units that have no slot: toward free slots by walking distance, or else to an outer
/// ring, and in any case out of harm's way.
class Approach {
 public:
  Approach(Judge& judge, Reach& reach, const Briefing& briefing)
      : judge_(judge), reach_(reach), briefing_(briefing) {}

  /// How far the unit has to go to where it would be of use.
  std::int32_t distance(UnitId unit) {
    return field_for(unit).distance(judge_.query().unit(unit).cell);
  }
  /// Its move, if it has any reason for one. Unless it is to `advance`, harm is the only reason.
  std::optional<Command> move(UnitId unit, bool advance);

 private:
  const DistanceField& field_for(UnitId unit);
  std::vector<UnitId> quarry_of(UnitId unit) const;
  bool lay_ground(UnitId unit, DistanceField& field);
  void add_rings(UnitId unit, const std::vector<UnitId>& quarry, int handicap,
                 DistanceField& field) const;
  bool crowds_full_defender(UnitId unit, Cell cell) const;
  bool bides_its_time(UnitId unit) const;

  Judge& judge_;
  Reach& reach_;
  const Briefing& briefing_;
  std::map<std::uint64_t, DistanceField> fields_;  ///< Units that are alike share one.
};

}  // namespace gridstep::ai
