#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <utility>

#include "gridstep/model/rules.hpp"
#include "gridstep/model/state.hpp"

// Who is on the board, and on which cell. No other rule writes a unit's `cell`, `alive` or `away`,
// `Tile::unit`, `State::on_board` or `State::rides`. Nothing here sends an event or fires a
// trigger.
namespace gridstep {

/// Writes a unit, or nobody, into each tile that `unit` covers.
inline void set_tiles_under(const Rules& rules, State& state, UnitId unit, UnitId holder) {
  const Unit& covering = state.units[unit];
  const Extent size = rules.unit_types[covering.type].size;
  Tile* row = &state.tiles[rules.grid.index(covering.cell)];
  row->unit = holder;
  if (size == Extent()) [[likely]]
    return;
  for (int down = 0; down < size.rows; ++down)
    for (int across = 0; across < size.columns; ++across)
      row[down * rules.grid.width + across].unit = holder;
}

/// A unit, and then its passengers and theirs.
inline std::vector<UnitId> with_all_aboard(const State& state, UnitId unit) {
  std::vector<UnitId> found{unit};
  for (std::size_t at = 0; at < found.size(); ++at)
    for (const Ride& ride : state.rides)
      if (ride.carrier == found[at]) found.push_back(ride.passenger);
  return found;
}

/// Gives a unit a cell, which its passengers share.
inline void set_cell(State& state, UnitId unit, Cell cell) {
  state.units[unit].cell = cell;
  if (state.rides.empty()) return;
  for (const UnitId each : with_all_aboard(state, unit)) {
    state.units[each].cell = cell;
    state.work += std::ssize(state.rides);
  }
}

/// Puts a withdrawn unit inside another.
inline void take_aboard(State& state, UnitId unit, UnitId carrier) {
  state.rides.push_back({unit, carrier});
  set_cell(state, unit, state.units[carrier].cell);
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
  set_cell(state, unit, cell);
  set_tiles_under(rules, state, unit, unit);
  state.on_board.insert(std::ranges::upper_bound(state.on_board, unit), unit);
}

enum class Presence : std::uint8_t {
  on_board,
  dead,
  withdrawn,
  reserve,
  absent,  ///< Its `if` does not hold, or has not been judged.
  removed,
};

/// Brings a unit that is off the board onto it at `cell`, or puts any unit off the board in one of
/// the other ways. It then keeps its last cell and its facing, unless it goes into reserve.
inline void set_presence(const Rules& rules, State& state, UnitId id, Presence presence,
                         Cell cell = nowhere) {
  constexpr Away away_for[] = {Away::no,      Away::no,     Away::withdrawn,
                               Away::reserve, Away::absent, Away::removed};
  Unit& unit = state.units[id];
  unit.alive = presence == Presence::on_board;
  unit.away = away_for[static_cast<int>(presence)];
  unit.striding = false;
  std::erase_if(state.rides, [id](const Ride& ride) { return ride.passenger == id; });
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
    if (!unit.alive || !unit.type || !rules.grid.contains(unit.cell) ||
        !rules.grid.contains_all(rules.unit_types[unit.type].footprint(unit.cell)))
      continue;
    set_tiles_under(rules, state, id, id);
    state.on_board.push_back(id);
  }
}

/// Moves a unit that is on the board to where it fits.
inline void move_unit(const Rules& rules, State& state, UnitId unit, Cell to) {
  set_tiles_under(rules, state, unit, {});
  set_cell(state, unit, to);
  set_tiles_under(rules, state, unit, unit);
}

/// Each must fit at the other's cell.
inline void swap_units(const Rules& rules, State& state, UnitId a, UnitId b) {
  const Cell was_at = state.units[b].cell;
  set_tiles_under(rules, state, b, {});
  set_cell(state, b, state.units[a].cell);
  move_unit(rules, state, a, was_at);
  set_tiles_under(rules, state, b, b);
}

/// Gives a unit another type, at whose size it must fit if it is on the board.
inline void set_type(const Rules& rules, State& state, UnitId unit, UnitTypeId type) {
  const bool holds_cells = state.units[unit].alive;
  if (holds_cells) set_tiles_under(rules, state, unit, {});
  state.units[unit].type = type;
  if (holds_cells) set_tiles_under(rules, state, unit, unit);
}

}  // namespace gridstep
