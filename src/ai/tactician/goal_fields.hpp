#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "ai/evaluation/evaluator.hpp"
#include "play/computer/computer_phase.hpp"
#include "sim/board/distance_field.hpp"

namespace gridstep::ai {

/// Where a unit would be of most use, and how far that is from each cell.
struct GoalField {
  DistanceField field;
  std::vector<UnitId> targets;  ///< The enemies that it can hurt, or a healer's friends.
  bool has_prizes = false;
  bool seeks_a_cell = false;  ///< A prize or a wish draws it, and not a unit.
};

/// The abilities whose range says where the unit wants to be: those aimed at units, if it has any.
std::vector<AbilityId> ranging_abilities(const Query& battle, UnitId unit);

/// Makes each unit's goal field. Units that are alike share one.
class GoalFields {
 public:
  GoalFields(Evaluator& evaluator, const PhaseNotes& notes)
      : evaluator_(evaluator), notes_(notes) {}

  /// Drops what it knows of the board, which a fight has changed.
  void forget() { fields_.clear(); }
  /// Makes the unit's field if it has none, which `of` would otherwise do all at once.
  Sliced<> prepare(UnitId unit);
  const GoalField& of(UnitId unit);
  /// A field with that one goal. It lasts until the next call.
  Sliced<const DistanceField*> toward(UnitId unit, Cell goal);

 private:
  std::uint64_t key_of(UnitId unit) const;
  Sliced<> make(UnitId unit, GoalField& made);
  std::vector<UnitId> targets_of(UnitId unit);
  Sliced<> set_tolls(UnitId unit);
  void add_rings(UnitId unit, const std::vector<UnitId>& targets, int handicap);
  Sliced<bool> steer(UnitId unit, DistanceField& field);

  Evaluator& evaluator_;
  const PhaseNotes& notes_;
  std::map<std::uint64_t, GoalField> fields_;
  DistanceField single_;
  std::vector<std::int32_t> tolls_;
  std::vector<Destination> goals_;
};

/// In steps: how much further off a slot seems when it is taken, and a way that somebody stands in.
constexpr int taken_slot = 4, blocked_way = 12;

}  // namespace gridstep::ai
