#pragma once

#include <deque>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "play/forecast/strikes.hpp"

namespace gridstep {

/// What one unit threatens in its turn. It goes through all the places that the unit can get to
/// with a blow still to strike: by walking, and by abilities that move it or ready it.
class Threat {
 public:
  /// The unit may act in that battle.
  Threat(const Battle& turn, const StrikeOrder& order);

  /// Searches from the start of its turn: from where it stands, and from each cell to which an
  /// earlier turn could have brought it. A further search tries only what is new.
  void search(const Battle& turn, const std::set<Cell>& earlier);
  /// The next search tries everything again. What it has found stays.
  void forget_tries();
  /// The cells that it has been found to get to.
  std::set<Cell> stands() const;

  UnitId unit() const { return unit_; }
  const Wounds& wounds() const { return strikes_.wounds(); }
  int actions() const { return actions_; }
  /// The actions that it has beyond those for one blow; below 0 if it has no second blow.
  int spare_actions() const { return spare_actions_; }
  /// Whether a unit on that cell could be in its way.
  bool is_hindered_at(Cell cell) const;

 private:
  /// The abilities that the unit has ready.
  struct Kit {
    std::vector<AbilityId> attacks;
    std::vector<AbilityId> movers;
    std::vector<AbilityId> preparations;  ///< Used on itself.
    std::uint64_t key = 0;                ///< Of the attacks, their ranges and the movers.
  };

  Kit kit_of(const Battle& battle) const;
  bool leaves_an_attack(const Battle& battle) const;
  void go_on_from(const Battle& start);
  void go_on_from_any(const Battle& turn, const std::set<Cell>& earlier);
  void stand(const Battle& there, const Kit& kit);
  /// Uses an ability before the blow, to go on from there if that gains anything. Gives the cell
  /// that it comes to.
  Cell try_first(const Battle& there, const Command& use);

  UnitId unit_;
  Budget& budget_;
  Strikes strikes_;
  Battle& moved_;
  Battle& trial_;
  int actions_ = 0;
  int spare_actions_ = -1;
  bool sweeps_ = false;  ///< It has a shot or a mover, which a unit anywhere may be in the way of.
  std::deque<Battle> starts_;
  /// The most moves that it has had left on a cell with a kit.
  std::map<std::pair<Cell, std::uint64_t>, int> stood_;
  std::map<std::pair<Cell, std::uint64_t>, int> started_;
  /// The same for each aim of a mover.
  std::map<std::uint64_t, int> moved_by_;
  std::set<std::pair<Cell, std::uint64_t>> attacked_;
  std::set<AbilityId> ends_turn_;
};

}  // namespace gridstep
