#pragma once

#include <vector>

#include "ai/evaluation/evaluator.hpp"

namespace gridstep::ai {

/// How many steps out of its way a unit goes to be spared what comes of a step.
int detour_for(const StepResult& step);

/// Where one unit can walk in this phase, and the least harmful way to each cell.
class Routes {
 public:
  struct Stop : Destination {
    int detour = 0;  ///< What the harm on the way comes to, in steps.
    Value harm = 0;
    Value last_step = 0;     ///< What comes of the last step, good or bad.
    bool displaced = false;  ///< The last step leaves it somewhere else.
    int previous = -1;

    Value benefit() const { return last_step > 0 ? last_step : 0; }
  };

  /// With no `moves`, the unit's own cell is the only stop.
  void explore(Evaluator& evaluator, UnitId unit, int moves);
  /// Its own cell first. Cells that friends hold are among them, since friends can make way.
  const std::vector<Stop>& stops() const { return stops_; }
  const Stop* find(Cell cell) const;
  /// The command that takes it there by that way.
  Command move_to(const Query& battle, const Stop& stop) const;

 private:
  struct CellLabel {
    int visit = 0;
    int stop = -1;
    StepResult step;
    // The best way to it so far in the present search:
    int search = 0;
    std::int64_t weight = 0;
    Stop way;
    bool rests = true;
    int settled = -1;  ///< In `ways_`.
  };

  /// A way's weight is its cost and its detour, each times a factor.
  void search(Evaluator& evaluator, int moves, std::int64_t cost_factor,
              std::int64_t detour_factor);
  void settle(CellLabel& label);

  UnitId unit_;
  Grid grid_;
  std::vector<Stop> ways_;
  std::vector<Stop> stops_;
  std::vector<CellLabel> labels_;
  int visit_ = 0;
  int search_ = 0;
  bool met_harm_ = false;
};

}  // namespace gridstep::ai
