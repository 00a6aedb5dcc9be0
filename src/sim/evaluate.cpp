// The stack machine that runs expressions.
#include "gridstep/model/registry.hpp"
#include "gridstep/sim/query.hpp"
#include "model/operations.hpp"
#include "model/vocabulary.hpp"

namespace gridstep {
namespace {

using Op = Expression::Op;

std::int32_t value_of(UnitId unit) { return unit.index + 1; }

std::int32_t phase_symbol(const Query& battle) {
  if (const TeamId team = battle.active_team()) return battle.rules().teams[team].symbol;
  return battle.state().phase == 0 ? start_symbol : end_symbol;
}

std::int64_t load(const Query& battle, const Scope& scope, const Expression::Instruction& next) {
  switch (next.op) {
    case Op::var:
      return next.a == amount_var.index ? scope.amount : battle.state().vars[VarId(next.a)];
    case Op::named_unit: return value_of(battle.named(UnitNameId(next.a)));
    case Op::self: return value_of(scope.self);
    case Op::target: return value_of(scope.target);
    case Op::other: return value_of(scope.other);
    case Op::source: return value_of(scope.source);
    case Op::round: return battle.state().round;
    case Op::phase: return phase_symbol(battle);
    case Op::outcome: return first_outcome_symbol + static_cast<int>(battle.state().outcome);
    case Op::amount: return scope.amount;
    case Op::index: return scope.index;
    case Op::held: return scope.held;
    case Op::focus_x: return scope.focus == nowhere ? 0 : scope.focus.x;
    case Op::focus_y: return scope.focus == nowhere ? 0 : scope.focus.y;
    case Op::roll: return battle.roll_sum(next.a, next.b);
    default: return next.a;
  }
}

std::int32_t field(const Query& battle, const Scope& scope, const Expression::Instruction& next,
                   UnitId id) {
  if (!id) return 0;
  const Unit& unit = battle.unit(id);
  switch (next.op) {
    case Op::x: return unit.cell.x;
    case Op::y: return unit.cell.y;
    case Op::alive: return unit.alive ? 1 : 0;
    case Op::busy: return unit.casts > 0 ? 1 : 0;
    case Op::moves_left: return battle.moves_left(id);
    case Op::actions_left: return battle.actions_left(id);
    case Op::team: return battle.rules().teams[unit.team].symbol;
    case Op::type: return battle.type_of(id).symbol;
    default: return battle.stat(id, StatId(next.a), scope);
  }
}

std::int64_t unary(Op op, std::int64_t value) {
  if (op == Op::negate) return -value;
  return (value != 0) == (op == Op::truth) ? 1 : 0;
}

std::int64_t binary(Op op, std::int64_t a, std::int64_t b) {
  switch (op) {
    case Op::add: return a + b;
    case Op::subtract: return a - b;
    case Op::multiply: return a * b;
    case Op::divide: return a / b;
    case Op::remainder: return a % b;
    case Op::equal: return a == b;
    case Op::unequal: return a != b;
    case Op::less: return a < b;
    case Op::at_most: return a <= b;
    case Op::greater: return a > b;
    default: return a >= b;
  }
}

}  // namespace

std::int32_t Query::evaluate(const Expression& expression, const Scope& scope) const {
  if (roller_ != nullptr && expression.reads.has_any({Reads::dice, Reads::locals}) &&
      roller_->evaluates())
    return roller_->evaluate(*this, expression, scope, false);
  std::int32_t stack[expression_stack];
  std::int32_t* top = stack;  // One past the last value.
  const auto* const code = expression.code.data();
  if (work_ != nullptr) *work_ += std::ssize(expression.code);
  for (const auto *at = code, *end = code + expression.code.size(); at != end;) {
    const Expression::Instruction& next = *at++;
    std::int64_t result = 0;
    if (next.op <= Op::roll) {
      result = load(*this, scope, next);
    } else if (next.op <= Op::type) {
      result = field(*this, scope, next, UnitId(*--top - 1));
    } else if (next.op <= Op::truth) {
      result = unary(next.op, *--top);
    } else if (next.op <= Op::at_least) {
      top -= 2;
      if (top[1] == 0 && (next.op == Op::divide || next.op == Op::remainder))
        return fault(expression.where, "division by zero in \"" + expression.text + '"');
      result = binary(next.op, top[0], top[1]);
    } else if (next.op == Op::call) {
      top -= next.b;
      result = rules_.registry->functions()[next.a].call({*this, scope, {top, top + next.b}});
    } else {
      const bool jumps = next.op == Op::jump || (top[-1] != 0) == (next.op == Op::or_else);
      if (next.op == Op::jump_unless || !jumps) --top;
      if (jumps) at = code + next.a;
      continue;
    }
    if (result != static_cast<std::int32_t>(result))
      return fault(expression.where, "a result is outside 32 bits in \"" + expression.text + '"');
    *top++ = static_cast<std::int32_t>(result);
  }
  return top[-1];
}

}  // namespace gridstep
