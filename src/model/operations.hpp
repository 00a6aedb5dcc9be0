#pragma once

#include "gridstep/model/expression.hpp"

namespace gridstep {

/// `a` and `b` are the instruction's operands.
enum class Expression::Op : std::uint8_t {
  constant,  ///< Pushes a.
  var,
  named_unit,
  self,
  target,
  other,
  source,
  round,
  phase,
  outcome,
  amount,
  index,
  held,
  focus_x,
  focus_y,
  focus,
  origin,
  from,
  to,
  us,
  item,
  asking,
  active,
  slot,   ///< The value at place a of the stack: a formula's argument, or a loop's unit.
  local,  ///< The one that is a before the innermost, of type b.
  roll,   ///< a dice of b sides.

  // These replace the unit on top with one of its fields.
  stat,
  x,
  y,
  alive,
  busy,
  placed,
  moves_left,
  actions_left,
  team,
  cell,
  carrier,
  type,
  // These do the same for any entity. A field that it lacks reads 0.
  entity_stat,
  entity_x,
  entity_y,
  terrain,
  height,
  occupant,
  item_type,
  holder,
  equipped,
  pile,
  owner,
  only,         ///< Keeps it if its kind has a bit in a.
  team_symbol,  ///< Its id, if it is a team.
  team_entity,  ///< The other way about.

  negate,
  logical_not,
  truth,
  add,
  subtract,
  multiply,
  divide,
  remainder,
  equal,
  unequal,
  less,
  at_most,
  greater,
  at_least,

  call,     ///< Function a, with b arguments.
  formula,  ///< Callee a.
  table,    ///< Table a, by a row and a column. Bits 0 and 1 of b say which of those are names.
  // Under a loop over anything but units lie `range_slots` values, which say what it goes through.
  close_range,  ///< Takes those from under its result.
  // A loop keeps its result so far, and then its unit or other member, on the stack.
  next_unit,    ///< Under filter b, if that is not -1. With none left, it pops and jumps to a.
  next_member,  ///< The same, in a range of kind b.
  add_up,       ///< Pops into the result, and jumps to a.
  take_first,   ///< Pops. Jumps to a if that is false; otherwise the unit becomes the result.
  jump,         ///< To a.
  jump_unless,  ///< Pops.
  and_then,     ///< Jumps if the top is false, and otherwise pops it.
  or_else,      ///< Jumps if the top is true, and otherwise pops it.
};

/// What a loop goes through, if not the units on the board.
enum class LoopRange : std::uint8_t { cells, line, items, pile, passengers };
/// Its two arguments, and how many members have been passed.
constexpr int range_slots = 3;

/// The most values that an expression may hold at once.
constexpr int expression_stack = 512;
/// How many of an expression's first callees can keep their results for a later call.
constexpr std::size_t remembered_calls = 32;

}  // namespace gridstep
