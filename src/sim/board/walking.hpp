#pragma once

#include "gridstep/sim/context.hpp"
#include "sim/board/movement.hpp"

namespace gridstep {

/// Inserts the steps that walk a path. A walk that is not `paid` is a cutscene's: it costs
/// nothing, and heeds no ban, stop or halt.
void start_walk(Context& battle, UnitId unit, const Path& path, bool paid);

/// Tells watchers and triggers that a unit has come to its cell from another.
/// `held_it` is false for one that comes from off the board.
void tell_of_move(Context& battle, UnitId unit, Cell from, Motion how, bool held_it = true);

/// Fires `stopped`, once a walk's strides have all run.
struct WalkEnd {
  static constexpr std::string_view name = "walk-end";
  static constexpr bool follows_through = true;
  UnitId unit;
  bool entered_cell = false;

  bool operator()(Context& battle) const;
  void fields(auto& visit) { visit("unit", unit), visit("entered_cell", entered_cell); }
};

/// Walks a stretch of a path a cell at a time, and lets each cell's triggers run before going on.
struct Stride {
  static constexpr std::string_view name = "stride";
  static constexpr int longest = 16;
  std::uint64_t route = 0;  ///< Four bits for each step's direction, the next one lowest.
  UnitId unit;
  Cell at;
  std::int32_t owed = 0;  ///< For cells passed over, which are paid for on reaching a free one.
  std::int8_t left = 0;
  bool paid = false;
  bool last = false;
  bool under_way = false;
  bool is_leaving = false;  ///< `leaving` has fired for the cell that it holds.

  bool operator()(Context& battle);
  /// Fires `leaving`, unless the way is closed.
  void tell_of_leaving(Context& battle) const;
  /// Says whether the walk goes on.
  bool enter(Context& battle, Cell to, Passage passage);
  bool is_sound(const StepSite& site) const {
    return site.mid_command && unit && site.rules.grid.contains(at) && left <= longest && owed >= 0;
  }
  void fields(auto& visit) {
    visit("route", route), visit("unit", unit), visit("at", at), visit("owed", owed);
    visit("left", left), visit("paid", paid), visit("last", last), visit("under_way", under_way);
    visit.added("is_leaving", is_leaving);
  }
};

}  // namespace gridstep
