#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "ai/distance_field.hpp"
#include "ai/reach.hpp"
#include "play/computer/computer_phase.hpp"

namespace gridstep::ai {

/// Moves the units that have no slot: toward free slots by walking distance, or else to an outer
/// ring, and in any case out of harm's way.
class Approach {
 public:
  Approach(Judge& judge, Reach& reach, const Briefing& briefing)
      : judge_(judge), reach_(reach), briefing_(briefing) {}

  /// Drops what it knows of the board, which a fight has changed.
  void forget() { courses_.clear(); }
  /// How far the unit has to go to where it would be of use.
  std::int32_t distance(UnitId unit) {
    return course_of(unit).field.distance(judge_.query().unit(unit).cell);
  }
  /// There is a cell that wins the battle for the unit's side if it gets there.
  bool races(UnitId unit);
  /// How many steps nearer to its goal a cell is.
  Value progress(UnitId unit, Cell cell) {
    return std::clamp<Value>(Value{distance(unit)} - course_of(unit).field.distance(cell), -64, 64);
  }
  /// Its move, if it has any reason for one. Unless it is to `advance`, harm is the only reason.
  std::optional<Command> move(UnitId unit, bool advance);

  /// A teleport, a dash or the like that takes it well on its way, and harms nobody.
  std::optional<Command> leap(UnitId unit);

 private:
  struct Course {
    explicit Course(const Grid& grid) : field(grid) {}
    DistanceField field;
    std::vector<UnitId> quarry;
    Value best_prize = 0;
  };

  const Course& course_of(UnitId unit);
  std::vector<UnitId> quarry_of(UnitId unit) const;
  Value lay_ground(UnitId unit, DistanceField& field);
  void add_rings(UnitId unit, const std::vector<UnitId>& quarry, int handicap,
                 DistanceField& field) const;
  bool crowds_full_defender(UnitId unit, Cell cell) const;
  bool bides_its_time(UnitId unit);

  Judge& judge_;
  Reach& reach_;
  const Briefing& briefing_;
  std::map<std::uint64_t, Course> courses_;  ///< Units that are alike share one.
};

}  // namespace gridstep::ai
