#pragma once

#include <map>
#include <vector>

#include "gridstep/sim/query.hpp"
#include "tools/lint/potential.hpp"

namespace gridstep {

/// Where the units that open a battle could ever stand, were the others not in their way.
class Regions {
 public:
  Regions(const Query& battle, const Potential& potential);

  /// Whether the map shows all the ways that there are. It does not if something in play can
  /// teleport, change the ground, or open a step that is barred now.
  bool are_fixed() const { return fixed_; }
  bool has_rules_that_open() const;
  /// A number that is shared by units that can walk to the same cells.
  int of(UnitId unit);
  /// Where their anchors can be.
  const std::vector<Cell>& cells(int region) const { return cells_[region]; }

 private:
  const Query& battle_;
  /// Step rules bar and open the same steps all battle long, and no push can undo that.
  bool heeds_rules_;
  bool fixed_;
  bool may_gain_moves_;
  /// For each way of moving, the region that each cell is in; -1 where that is not yet known.
  std::map<int, std::vector<int>> labels_;
  std::vector<std::vector<Cell>> cells_;
};

}  // namespace gridstep
