#pragma once

#include <span>
#include <vector>

#include "ai/candidates/tolls.hpp"
#include "play/computer/computer_phase.hpp"

namespace gridstep::ai {

/// A cell from which a unit could strike in this phase, with its best strike from there.
struct Claim {
  UnitId unit;
  Cell cell;
  int steps = 0;
  Strike strike;
};

/// Shares out the attack slots among some units, as one assignment over all defenders. The search
/// takes it as advice: it orders the units, and tells each what a cell would cost the others.
class SlotPlan {
 public:
  SlotPlan() = default;
  SlotPlan(Appraiser& appraiser, Tolls& tolls, const PhaseNotes& notes, const Battle& battle,
           std::span<const UnitId> units);

  /// All that each unit could strike from, whoever gets it.
  std::span<const Claim> possible() const { return possible_; }
  bool can_strike(UnitId unit) const;
  /// Null if it has none.
  const Claim* of(UnitId unit) const;
  /// What the others lose if the unit ends on that cell: 0 or less.
  Value worth_of(const Query& battle, UnitId unit, Cell cell) const;

 private:
  void keep_within_caps(const PhaseNotes& notes, const Query& battle);
  void share(const Query& battle, std::span<const UnitId> units);

  std::vector<Claim> possible_;
  std::vector<Claim> won_;
};

}  // namespace gridstep::ai
