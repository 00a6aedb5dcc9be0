#pragma once

#include <span>

#include "gridstep/sim/query.hpp"

// The terrain and the marks under a footprint. Each kind counts once, on the first cell in reading
// order that has it.
namespace gridstep {

inline std::span<const Holding> marks_on(const Query& battle, Cell cell) {
  return battle.state().marks.of(battle.rules().grid.index(cell));
}

/// The cells whose ground counts: those of a footprint that are on the map, less some that do not.
struct Ground {
  Footprint cells;
  Footprint except = nowhere;

  bool has(const Query& battle, Cell cell) const {
    return battle.rules().grid.contains(cell) && !except.contains(cell);
  }
  /// Whether no earlier cell is `alike`.
  bool is_first(const Query& battle, Cell cell, const auto& alike) const {
    for (const Cell earlier : cells) {
      if (earlier == cell) break;
      if (has(battle, earlier) && alike(earlier)) return false;
    }
    return true;
  }
  bool is_first_terrain(const Query& battle, Cell cell) const {
    return is_first(battle, cell, [&](Cell earlier) {
      return battle.tile(earlier).terrain == battle.tile(cell).terrain;
    });
  }
  bool is_first_mark(const Query& battle, Cell cell, StateId state) const {
    return is_first(battle, cell, [&](Cell earlier) {
      return battle.state().marks.find(battle.rules().grid.index(earlier), state) != nullptr;
    });
  }

  /// Calls `on_terrain(cell)` for each kind of terrain, and then `on_mark(mark)` for each state.
  void visit(const Query& battle, auto&& on_terrain, auto&& on_mark) const {
    if (!cells.is_large()) {
      on_terrain(cells.anchor);
      for (const Holding& mark : marks_on(battle, cells.anchor)) on_mark(mark);
      return;
    }
    for (const Cell cell : cells)
      if (has(battle, cell) && is_first_terrain(battle, cell)) on_terrain(cell);
    for (const Cell cell : cells)
      if (has(battle, cell))
        for (const Holding& mark : marks_on(battle, cell))
          if (is_first_mark(battle, cell, mark.state)) on_mark(mark);
  }
};

}  // namespace gridstep
