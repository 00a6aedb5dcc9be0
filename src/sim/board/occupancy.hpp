#pragma once

#include <algorithm>
#include <cassert>
#include <utility>

#include "gridstep/model/rules.hpp"
#include "gridstep/model/state.hpp"

namespace gridstep {

// Who is on which cell. Nothing else writes `Unit::cell`, `Tile::unit` or `State::on_board`, and
// nobody hears of it.

/// Frees the cell that a unit holds. It still remembers that cell.
inline void lift_unit(const Grid& grid, State& state, UnitId unit) {
  UnitId& holder = state.tiles[grid.index(state.units[unit].cell)].unit;
  if (holder != unit) return;
  holder = {};
  state.on_board.erase(std::ranges::lower_bound(state.on_board, unit));
}

/// Puts a unit that holds no cell on a free one.
inline void set_down_unit(const Grid& grid, State& state, UnitId unit, Cell cell) {
  assert(!state.tiles[grid.index(cell)].unit);
  state.units[unit].cell = cell;
  state.tiles[grid.index(cell)].unit = unit;
  state.on_board.insert(std::ranges::upper_bound(state.on_board, unit), unit);
}

/// Works out who holds which cell from the units alone, as when a state has been read. If two are
/// on one cell, it is for the invariants to refuse.
inline void list_units_on_board(const Grid& grid, State& state) {
  state.on_board.clear();
  for (Tile& tile : state.tiles) tile.unit = {};
  for (const UnitId id : state.units.ids()) {
    const Unit& unit = state.units[id];
    if (!unit.alive || !grid.contains(unit.cell)) continue;
    state.tiles[grid.index(unit.cell)].unit = id;
    state.on_board.push_back(id);
  }
}

/// Moves a unit from its cell to another. Whoever was there takes its place.
inline void move_unit(const Grid& grid, State& state, UnitId unit, Cell to) {
  const Cell from = state.units[unit].cell;
  if (const UnitId other = state.tiles[grid.index(to)].unit) state.units[other].cell = from;
  state.units[unit].cell = to;
  std::swap(state.tiles[grid.index(from)].unit, state.tiles[grid.index(to)].unit);
}

}  // namespace gridstep
