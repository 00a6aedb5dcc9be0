#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "gridstep/sim/query.hpp"

namespace gridstep {

/// What a planner thinks of stepping onto a cell.
struct Toll {
  int detour = 0;          ///< How many steps out of its way a unit goes to be spared it.
  std::int64_t gain = 0;   ///< In the planner's own terms. Below 0, it is harm.
  bool displaces = false;  ///< The walker ends up on another cell, so the walk stops.
  bool is_barred = false;
};

/// A unit's reach where cells have tolls, with the least harmful way to each. It runs Dijkstra's
/// search for the fewest moves; and if that met a toll, again for the least detour.
class Routes {
 public:
  using Tolls = std::function<Toll(Cell)>;

  struct Stop : Destination {
    int detour = 0;  ///< What the harm on the way comes to, in steps.
    std::int64_t harm = 0;
    std::int64_t last_step = 0;  ///< The gain of the last step, good or bad.
    bool displaced = false;      ///< The last step leaves it somewhere else.
    int previous = -1;

    std::int64_t benefit() const { return last_step > 0 ? last_step : 0; }
  };

  /// With no `moves`, the unit's own cell is the only stop. Each cell's toll is asked for once.
  void explore(const Query& battle, UnitId unit, int moves, const Tolls& tolls);
  /// Its own cell first. Cells that friends hold are among them, since friends can make way.
  const std::vector<Stop>& stops() const { return stops_; }
  const Stop* find(Cell cell) const;
  /// The command that takes it there by that way.
  Command move_to(const Query& battle, const Stop& stop) const;

 private:
  struct CellLabel {
    int visit = 0;
    int stop = -1;
    Toll step;
    // The best way to it so far in the present search:
    int search = 0;
    std::int64_t weight = 0;
    Stop way;
    bool rests = true;
    int settled = -1;  ///< In `ways_`.
  };

  /// A way's weight is its cost and its detour, each times a factor.
  void search(const Query& battle, int moves, const Tolls& tolls, std::int64_t cost_factor,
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

}  // namespace gridstep
