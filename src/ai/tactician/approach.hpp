#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "ai/tactician/distance_field.hpp"
#include "ai/tactician/routes.hpp"
#include "play/computer/computer_phase.hpp"

namespace gridstep::ai {

/// Moves the units that have no slot: toward free slots by walking distance, or else to an outer
/// ring, and in any case out of harm's way.
class Approach {
 public:
  Approach(Evaluator& evaluator, Routes& routes, const PhaseNotes& notes)
      : evaluator_(evaluator), routes_(routes), notes_(notes) {}

  /// Drops what it knows of the board, which a fight has changed.
  void forget() { fields_.clear(); }
  /// How far the unit has to go to where it would be of use.
  std::int32_t distance(UnitId unit) {
    return goals_of(unit).field.distance(evaluator_.query().unit(unit).cell);
  }
  /// There is a cell that wins the battle for the unit's side if it gets there.
  bool races(UnitId unit);
  /// How many steps nearer to its goal a cell is.
  Value progress(UnitId unit, Cell cell) {
    return std::clamp<Value>(Value{distance(unit)} - goals_of(unit).field.distance(cell), -64, 64);
  }
  /// Its move, if it has any reason for one. Unless it is to `advance`, harm is the only reason.
  std::optional<Command> move(UnitId unit, bool advance);

  /// A teleport, a dash or the like that takes it well on its way, and harms nobody.
  std::optional<Command> leap(UnitId unit);

 private:
  struct GoalField {
    explicit GoalField(const Grid& grid) : field(grid) {}
    DistanceField field;
    std::vector<UnitId> targets;
    Value best_prize = 0;
  };

  const GoalField& goals_of(UnitId unit);
  std::vector<UnitId> targets_of(UnitId unit) const;
  Value price_cells(UnitId unit, DistanceField& field);
  void add_rings(UnitId unit, const std::vector<UnitId>& targets, int handicap,
                 DistanceField& field) const;
  bool crowds_full_defender(UnitId unit, Cell cell) const;
  bool has_no_need_to_move(UnitId unit);

  Evaluator& evaluator_;
  Routes& routes_;
  const PhaseNotes& notes_;
  std::map<std::uint64_t, GoalField> fields_;  ///< Units that are alike share one.
};

}  // namespace gridstep::ai
