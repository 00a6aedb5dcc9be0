#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "ai/tactician/option_rater.hpp"

namespace gridstep::ai {

/// A unit's part in the plan.
struct UnitPlan {
  UnitId unit;
  UnitOptions options;
  int chosen = 0;
  bool stale = true;     ///< Something has happened near it since it had its options found.
  bool engaged = false;  ///< It has attacked, and keeps its slot.
  bool asleep = false;   ///< A guard with no enemy in reach.
  bool pinned = false;   ///< It is on its way to a goal, and walks no other way.
  bool has_walked = false;
  int free_actions = 0;
  int failures = 0;
  std::vector<Cell> unusable_cells;  ///< Cells that it turned out not to be able to use.

  const UnitOption& option() const { return options.all[chosen]; }
  const Command* command() const {
    return option().command < 0 ? nullptr : &options.commands[option().command];
  }
};

/// Who goes to which cell, to do what. Cells are shared out as an assignment, which gets the most
/// out of the team as a whole.
class SlotPlan {
 public:
  SlotPlan(Evaluator& evaluator, OptionRater& rater, const PhaseNotes& notes);

  /// Takes in the units that are new, and lets go of those that are no longer among `units`.
  /// Those of the new ones that are among `pinned` stay on their cells. Says whether any are new.
  bool set_units(std::span<const UnitId> units, std::span<const UnitId> pinned = {});
  /// Finds the options of these again and shares out the cells among them. Other roles keep their
  /// cells, but for those that want a cell on which one of these stands.
  void revise(std::span<UnitPlan* const> roles);
  void revise(UnitPlan& role) { revise(std::array{&role}); }
  /// Revising only begins it. The plan is then busy until `work` has been done.
  bool is_busy() const { return !revised_.empty(); }
  Sliced<> work();
  /// Revises a few of the roles that something on a cell may bear on, and marks the rest stale.
  void react_to(Cell cell, UnitPlan& actor);
  /// The role is about to walk to a cell for a reason of its own, so its options are void.
  void note_walk(UnitPlan& role, Cell cell);
  /// Gives up a role's choice, for good if that keeps happening.
  void reject_choice(UnitPlan& role);

  std::span<UnitPlan* const> roles() const { return active_; }
  UnitPlan* role_of(UnitId unit) {
    return roles_.has(unit) && roles_[unit] ? roles_[unit].get() : nullptr;
  }
  UnitId reserver(Cell cell) const { return cells_[grid_.index(cell)].reserver; }

 private:
  struct CellUse {
    UnitId reserver;
    int thing = -1;  ///< Its number in the assignment in hand.
  };

  Effort allowance_for_a_unit() const;
  Sliced<> find_options(UnitPlan& role);
  void release(const UnitPlan& role);
  void share_out(const std::vector<UnitPlan*>& roles);
  void assign_cells(const std::vector<UnitPlan*>& roles);
  bool enforce_caps(const std::vector<UnitPlan*>& roles);

  Evaluator& evaluator_;
  const PhaseNotes& notes_;
  OptionRater& rater_;
  Grid grid_;
  Table<UnitId, std::unique_ptr<UnitPlan>> roles_;
  std::vector<UnitPlan*> active_;
  std::vector<UnitPlan*> revised_;
  std::vector<CellUse> cells_;
};

/// Whether something on a cell may bear on what a unit does in this phase.
bool is_within_reach(const Query& battle, UnitId unit, Cell cell);
/// The most that a role could gain by leaving its present defender alone.
Value second_best(const UnitPlan& role);

}  // namespace gridstep::ai
