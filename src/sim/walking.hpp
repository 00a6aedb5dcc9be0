#pragma once

#include "gridstep/sim/context.hpp"

namespace gridstep {

/// Inserts a `Stride` for each cell of a path. A walk that is not `paid` is a cutscene's: it costs
/// nothing and heeds no ban.
void start_walk(Context& battle, UnitId unit, const Path& path, bool paid);

/// Tells watchers and triggers that a unit has come to its cell from another.
void tell_of_move(Context& battle, UnitId unit, Cell from, Motion how);

/// Walks one cell, then lets that cell's triggers run before the next stride.
struct Stride {
  static constexpr std::string_view name = "stride";
  UnitId unit;
  Cell from;
  Cell to;
  std::int32_t spent = 0;  ///< The unit's spent moves once it is there.
  bool paid = false;
  bool last = false;
  bool under_way = false;

  bool operator()(Context& battle);
  void fields(auto& visit) {
    visit("unit", unit), visit("from", from), visit("to", to), visit("spent", spent);
    visit("paid", paid), visit("last", last), visit("under_way", under_way);
  }
};

}  // namespace gridstep
