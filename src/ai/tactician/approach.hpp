#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ai/evaluation/threat_map.hpp"
#include "ai/tactician/goal_fields.hpp"
#include "sim/board/routes.hpp"

namespace gridstep::ai {

/// Moves the units that have no slot: toward free slots by walking distance, or else to an outer
/// ring, and in any case out of harm's way.
class Approach {
 public:
  Approach(Evaluator& evaluator, Routes& routes, ThreatMap& threats, const PhaseNotes& notes)
      : evaluator_(evaluator),
        routes_(routes),
        threats_(threats),
        notes_(notes),
        fields_(evaluator, notes) {}

  /// Drops what it knows of the board, which a fight has changed.
  void forget() { fields_.forget(); }
  /// Does in slices what the next three would otherwise do all at once, when first asked.
  Sliced<> prepare(UnitId unit) { return fields_.prepare(unit); }
  /// How far the unit has to go to where it would be of use.
  std::int32_t distance(UnitId unit) {
    return fields_.of(unit).field.distance(evaluator_.query().unit(unit).cell);
  }
  /// Some cell does it good just by its going there, and draws it already.
  bool has_prizes(UnitId unit) { return fields_.of(unit).has_prizes; }
  /// No walk brings it to an enemy that it can do anything to.
  bool is_cut_off(UnitId unit);

  /// Its move, if it has any reason for one. Unless it is to `advance`, the reasons are harm and
  /// wishes.
  Thought move(UnitId unit, bool advance);
  /// Its move on the way to a cell, if it dares any.
  Thought move_toward(UnitId unit, Cell goal);
  /// A teleport, a dash or the like that takes it well on its way, and harms nobody.
  std::optional<Command> leap(UnitId unit);

 private:
  struct StopChoice {
    const Routes::Stop* stop = nullptr;
    std::int64_t remoteness = 0;  ///< In steps.
    Value ground = 0;             ///< What comes of waiting there.
    EnemyReply reply;
    bool shunned = false;
  };
  enum class Haste : std::uint8_t { may_wait, goes_on };

  Thought choose_move(UnitId unit, const DistanceField* field, Haste haste);
  Sliced<std::vector<StopChoice>> list_stops(UnitId unit, const DistanceField* field, Haste haste);
  static void seek_shelter(const StopChoice& stay, std::vector<StopChoice>& choices);
  void brave_the_ground(UnitId unit, const StopChoice& stay, std::vector<StopChoice>& choices);
  void explain(const std::vector<StopChoice>& choices, const StopChoice& chosen,
               const StopChoice& stay, bool advances) const;
  bool crowds_full_defender(UnitId unit, Cell cell) const;
  bool is_near_enough(UnitId unit);

  Evaluator& evaluator_;
  Routes& routes_;
  ThreatMap& threats_;
  const PhaseNotes& notes_;
  GoalFields fields_;
};

}  // namespace gridstep::ai
