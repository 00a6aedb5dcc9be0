#pragma once

#include <span>
#include <vector>

#include "ai/scout.hpp"

namespace gridstep::ai {

/// A unit's part in the plan.
struct Role {
  UnitId unit;
  Options options;
  int chosen = 0;
  bool stale = true;     ///< Something has happened near it since it was scouted.
  bool engaged = false;  ///< It has attacked, and keeps its slot.
  bool asleep = false;   ///< A guard with no enemy in reach.
  int free_actions = 0;
  int setbacks = 0;
  std::vector<Cell> shunned;  ///< Cells that it turned out not to be able to use.

  const Option& option() const { return options.all[chosen]; }
  const Command* command() const {
    return option().command < 0 ? nullptr : &options.commands[option().command];
  }
};

/// Who goes to which cell, to do what. Cells are shared out as an assignment, which gets the most
/// out of the team as a whole.
class Plan {
 public:
  Plan(Judge& judge, Scout& scout, const Briefing& briefing);

  /// Takes in the units that are new, and lets go of those that are no longer among `units`.
  void enlist(std::span<const UnitId> units);
  /// Scouts these again and shares out the cells among them. Other roles keep their cells, but for
  /// those that want a cell on which one of these stands.
  void revise(std::vector<Role*> roles);
  /// Revises a few of the roles that something on a cell may bear on, and marks the rest stale.
  void react_to(Cell cell, Role& actor);
  /// Gives up a role's choice, for good if that keeps happening.
  void set_back(Role& role);

  std::span<Role* const> roles() const { return active_; }
  Role* role_of(UnitId unit) {
    return roles_.has(unit) && roles_[unit] ? roles_[unit].get() : nullptr;
  }
  UnitId reserver(Cell cell) const { return cells_[grid_.index(cell)].reserver; }

 private:
  struct CellNotes {
    UnitId reserver;
    int thing = -1;  ///< Its number in the assignment in hand.
  };

  void scout(Role& role);
  void release(const Role& role);
  void share_out(const std::vector<Role*>& roles);
  void assign_cells(const std::vector<Role*>& roles);
  bool enforce_caps(const std::vector<Role*>& roles);

  Judge& judge_;
  const Briefing& briefing_;
  Scout& scout_;
  Grid grid_;
  PlayerId guard_;
  Table<UnitId, std::unique_ptr<Role>> roles_;
  std::vector<Role*> active_;
  std::vector<CellNotes> cells_;
};

/// The most that a role could gain by leaving its present defender alone.
Value second_best(const Role& role);

}  // namespace gridstep::ai
