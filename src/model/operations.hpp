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
  roll,  ///< a dice of b sides.

  // These replace the unit on top with one of its fields.
  stat,
  x,
  y,
  alive,
  busy,
  moves_left,
  actions_left,
  team,
  type,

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

  call,         ///< Function a, with b arguments.
  jump,         ///< To a.
  jump_unless,  ///< Pops.
  and_then,     ///< Jumps if the top is false, and otherwise pops it.
  or_else,      ///< Jumps if the top is true, and otherwise pops it.
};

/// The most values that an expression may hold at once.
constexpr int expression_stack = 512;

}  // namespace gridstep
