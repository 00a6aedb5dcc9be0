#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <utility>

#include "gridstep/model/rules.hpp"
#include "gridstep/model/state.hpp"

// Who is on the board, and on which cell. No other rule writes a unit's `cell`, `alive` or `away`,
// `Tile::unit` or `State::on_board`. Nothing here sends an event or fires a trigger.
namespace gridstep {

/// Writes a unit, or nobody, into each tile that `unit` covers.
inline void set_tiles_under(const Rules& rules, State& state, UnitId unit, UnitId holder) {
  const Unit& covering = state.units[unit];
  for (const Cell cell : rules.unit_types[covering.type].footprint(covering.cell))
    state.tiles[rules.grid.index(cell)].unit = holder;
}

/// Frees the cells that a unit holds, if it holds any. It still remembers where it stood.
inline void lift_unit(const Rules& rules, State& state, UnitId unit) {
  if (state.tiles[rules.grid.index(state.units[unit].cell)].unit != unit) return;
  set_tiles_under(rules, state, unit, {});
  state.on_board.erase(std::ranges::lower_bound(state.on_board, unit));
}

/// Puts a unit that holds no cell where it fits.
inline void set_down_unit(const Rules& rules, State& state, UnitId unit, Cell cell) {
  assert(!state.tiles[rules.grid.index(cell)].unit);
  state.units[unit].cell = cell;
  set_tiles_under(rules, state, unit, unit);
  state.on_board.insert(std::ranges::upper_bound(state.on_board, unit), unit);
}

enum class Presence : std::uint8_t {
  on_board,
  dead,
  withdrawn,
  reserve,
  absent,  ///< Its `if` does not hold, or has not been judged.
};

/// Brings a unit that is off the board onto it at `cell`, or puts any unit off the board in one of
/// the other ways. It then keeps its last cell and its facing, unless it goes into reserve.
inline void set_presence(const Rules& rules, State& state, UnitId id, Presence presence,
                         Cell cell = nowhere) {
  constexpr Away away_for[] = {Away::no, Away::no, Away::withdrawn, Away::reserve, Away::absent};
  Unit& unit = state.units[id];
  unit.alive = presence == Presence::on_board;
  unit.away = away_for[static_cast<int>(presence)];
  unit.striding = false;
  if (unit.alive) return set_down_unit(rules, state, id, cell);
  lift_unit(rules, state, id);
  if (presence != Presence::reserve) return;
  unit.cell = {};
  unit.facing = 0;
}

/// Works out who holds which cell from the units alone, as when a state has been read. If two are
/// on one cell, it is for the invariants to refuse.
inline void list_units_on_board(const Rules& rules, State& state) {
  state.on_board.clear();
  for (Tile& tile : state.tiles) tile.unit = {};
  for (const UnitId id : state.units.ids()) {
    const Unit& unit = state.units[id];
    if (!unit.alive || !unit.type || !rules.grid.contains(unit.cell)) continue;
    set_tiles_under(rules, state, id, id);
    state.on_board.push_back(id);
  }
}

/// Moves a unit that is on the board to another cell. Whoever was there takes its place.
inline void move_unit(const Rules& rules, State& state, UnitId unit, Cell to) {
  const UnitId other = state.tiles[rules.grid.index(to)].unit;
  set_tiles_under(rules, state, unit, {});
  const Cell from = std::exchange(state.units[unit].cell, to);
  if (other && other != unit) {
    set_tiles_under(rules, state, other, {});
    state.units[other].cell = from;
    set_tiles_under(rules, state, other, other);
  }
  set_tiles_under(rules, state, unit, unit);
}

}  // namespace gridstep
