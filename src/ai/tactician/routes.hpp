#pragma once

#include <vector>

#include "ai/evaluation/evaluator.hpp"

namespace gridstep::ai {

/// How many steps out of its way a unit goes to be spared some harm.
int detour_for(Value gain);

/// Where one unit can walk in this phase, and the least harmful way to each cell.
class Routes {
 public:
  struct Stop : Destination {
    int detour = 0;  ///< What the harm on the way comes to, in steps.
    Value harm = 0;
    Value benefit = 0;  ///< What good comes of the last step.
    int previous = -1;
  };

  /// With no `moves`, the unit's own cell is the only stop.
  void explore(Evaluator& evaluator, UnitId unit, int moves);
  /// Its own cell first. Cells that friends hold are among them, since friends can make way.
  const std::vector<Stop>& stops() const { return stops_; }
  const Stop* find(Cell cell) const;
  /// The command that takes it there by that way.
  Command move_to(const Query& battle, const Stop& stop) const;

 private:
  struct Label {
    int visit = 0;
    int stop = -1;
    int detour = 0;
    std::int32_t cost = 0;
    Value stepping = 0;
  };
  void spread(Evaluator& evaluator, int from, int moves, bool exact);

  UnitId unit_;
  Grid grid_;
  std::vector<Stop> ways_;  ///< Every way that was better than those before it in some respect.
  std::vector<Stop> stops_;
  std::vector<std::pair<std::int32_t, int>> open_;  ///< A heap of costs and ways.
  std::vector<Label> labels_;
  int visit_ = 0;
  bool met_harm_ = false;
};

/// The moves that a unit may still spend.
int free_moves(const Query& battle, UnitId unit);

}  // namespace gridstep::ai
