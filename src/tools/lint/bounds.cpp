// Runs an expression's code on bounds in place of values.
//
// This is abstract interpretation over intervals. The result holds every value that the expression
// can have, and may hold more, so `check` can miss a mistake but does not invent one.
#include "tools/lint/bounds.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "gridstep/model/registry.hpp"
#include "model/operations.hpp"
#include "tools/lint/facts.hpp"

namespace gridstep {
namespace {

using Op = Expression::Op;
using Stack = std::vector<Bounds>;

Bounds joined(const Bounds& a, const Bounds& b) {
  return {.low = std::min(a.low, b.low),
          .high = std::max(a.high, b.high),
          .grounds = a.grounds | b.grounds};
}

Bounds truth_of(bool can_be_false, bool can_be_true) {
  return {can_be_false ? 0 : 1, can_be_true ? 1 : 0};
}

Bounds spanning(std::initializer_list<std::int64_t> corners) {
  const auto [low, high] = std::minmax(corners);
  return {low, high};
}

Bounds of_unary(Op op, const Bounds& a) {
  if (op == Op::negate) return spanning({-a.low, -a.high});
  return op == Op::truth ? truth_of(a.can_be_false(), a.can_be_true())
                         : truth_of(a.can_be_true(), a.can_be_false());
}

Bounds of_binary(Op op, const Bounds& a, const Bounds& b) {
  const bool may_meet = a.low <= b.high && b.low <= a.high;
  const bool may_differ = !a.is_exact() || !b.is_exact() || a.low != b.low;
  switch (op) {
    case Op::add: return spanning({a.low + b.low, a.high + b.high});
    case Op::subtract: return spanning({a.low - b.high, a.high - b.low});
    case Op::multiply:
      return spanning({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
    case Op::divide:
      if (b.can_be_false()) return {};
      return spanning({a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high});
    case Op::remainder:
      if (b.low <= 0) return {};
      if (a.is_exact() && b.is_exact()) return Bounds::exactly(a.low % b.low);
      return {a.low < 0 ? 1 - b.high : 0, b.high - 1};
    case Op::equal: return truth_of(may_differ, may_meet);
    case Op::unequal: return truth_of(may_meet, may_differ);
    case Op::less: return truth_of(a.high >= b.low, a.low < b.high);
    case Op::at_most: return truth_of(a.high > b.low, a.low <= b.high);
    case Op::greater: return truth_of(a.low <= b.high, a.high > b.low);
    case Op::at_least: return truth_of(a.low < b.high, a.high >= b.low);
    default: return {};
  }
}

Bounds pop(Stack& stack) {
  const Bounds top = stack.back();
  stack.pop_back();
  return top;
}

Stack pop(Stack& stack, std::size_t count) {
  Stack top(stack.end() - static_cast<std::ptrdiff_t>(count), stack.end());
  stack.resize(stack.size() - count);
  return top;
}

/// Whether an instruction only asks of the value before it whether that is true.
bool only_tests(Op op) {
  return op == Op::logical_not || op == Op::truth || op == Op::and_then || op == Op::or_else ||
         op == Op::jump_unless;
}

/// One run of some code. All its jumps but a loop's go forward, so each instruction is met once.
class BoundsRun {
 public:
  BoundsRun(const Expression& expression, Facts& facts, int& instructions_left)
      : expression_(expression), facts_(facts), instructions_left_(instructions_left) {}

  Bounds from(Stack arguments) {
    stack_ = std::move(arguments);
    for (at_ = 0;; ++at_) {
      if (const auto landing = landings_.find(at_); landing != landings_.end())
        join(stack_, landing->second);
      if (at_ == std::ssize(expression_.code)) return stack_ ? stack_->back() : Bounds();
      if (stack_ && (--instructions_left_ < 0 || !run(expression_.code[at_], *stack_))) return {};
    }
  }

 private:
  static void join(std::optional<Stack>& into, const std::optional<Stack>& other) {
    if (into && other)
      std::ranges::transform(*into, *other, into->begin(), joined);
    else if (other)
      into = other;
  }

  /// Whether the value that is being pushed is only asked whether it is true.
  bool is_tested() const {
    return at_ + 1 == std::ssize(expression_.code) || only_tests(expression_.code[at_ + 1].op);
  }

  /// The part of a result that is no fault.
  Bounds within_32_bits(Bounds result) {
    const Bounds any;
    if (result.low > any.high || result.high < any.low) {
      facts_.note_fault("a result outside 32 bits", result.grounds);
      return any;
    }
    return {std::max(result.low, any.low), std::min(result.high, any.high), result.grounds};
  }

  /// Says whether it knows the instruction.
  bool run(const Expression::Instruction& next, Stack& stack) {
    if (next.op == Op::slot) {
      stack.push_back(Bounds(stack[next.a]));
    } else if (next.op <= Op::roll) {
      stack.push_back(facts_.of_value(next, is_tested()));
    } else if (next.op <= Op::team_entity) {
      stack.back() = facts_.of_field(next, stack.back());
    } else if (next.op <= Op::truth) {
      const Bounds a = pop(stack);
      stack.push_back(within_32_bits(of_unary(next.op, a).resting_on(a.grounds)));
    } else if (next.op <= Op::at_least) {
      const Bounds b = pop(stack), a = pop(stack);
      if ((next.op == Op::divide || next.op == Op::remainder) && !b.can_be_true())
        facts_.note_fault("division by zero", b.grounds);
      const Bounds result = of_binary(next.op, a, b);
      const bool is_open = next.op >= Op::equal && !result.is_exact();
      stack.push_back(within_32_bits(result.resting_on(is_open ? 0 : a.grounds | b.grounds)));
    } else if (next.op == Op::call) {
      const Stack arguments = pop(stack, next.b);
      stack.push_back(facts_.of_call(next.a, arguments));
    } else if (next.op == Op::formula) {
      const Expression& body = *expression_.callees[next.a].body;
      Stack arguments = pop(stack, body.parameters.size());
      stack.push_back(BoundsRun(body, facts_, instructions_left_).from(std::move(arguments)));
    } else if (next.op == Op::table || next.op == Op::close_range) {
      pop(stack, next.op == Op::table ? 2 : range_slots + 1);
      stack.emplace_back();
    } else {
      return loop(next, stack) || jump(next, stack);
    }
    return true;
  }

  /// The body is run once, for its slips. The result may be anything.
  bool loop(const Expression::Instruction& next, Stack& stack) {
    if (next.op == Op::next_unit || next.op == Op::next_member) {
      pop(stack, 2);
      stack.emplace_back();
      join(landings_[next.a], stack);
      stack.emplace_back();
    } else if (next.op == Op::add_up || next.op == Op::take_first) {
      pop(stack, 3);
      stack.emplace_back();
      if (next.op == Op::add_up) stack_.reset();
    } else {
      return false;
    }
    return true;
  }

  bool jump(const Expression::Instruction& next, Stack& stack) {
    if (next.op == Op::jump) {
      join(landings_[next.a], std::exchange(stack_, std::nullopt));
      return true;
    }
    if (next.op != Op::jump_unless && next.op != Op::and_then && next.op != Op::or_else)
      return false;
    const Bounds test = pop(stack);
    const bool if_true = next.op == Op::or_else;
    if (if_true ? test.can_be_true() : test.can_be_false()) {
      Stack there = stack;
      if (next.op != Op::jump_unless)
        there.push_back(Bounds::exactly(if_true ? 1 : 0).resting_on(test.grounds));
      join(landings_[next.a], there);
    }
    const bool goes_on = if_true ? test.can_be_false() : test.can_be_true();
    // What an `or` passes over is part of why the whole comes out as it does.
    if (goes_on && test.is_exact()) facts_.always_mention(test.grounds);
    if (!goes_on) stack_.reset();
    return true;
  }

  const Expression& expression_;
  Facts& facts_;
  int& instructions_left_;
  int at_ = 0;
  std::optional<Stack> stack_;  ///< Nothing, where no run can come.
  std::map<int, std::optional<Stack>> landings_;
};

}  // namespace

Estimate estimate(const Expression& expression, const Premises& premises) {
  // Formulas that each call the last twice would otherwise take for ever.
  int instructions_left = 2'000;
  Facts facts(premises);
  return facts.conclude(BoundsRun(expression, facts, instructions_left).from({}));
}

bool reads_itself(const Expression& expression, Op value) {
  return std::ranges::count(expression.code, value, &Expression::Instruction::op) > 0;
}

bool tests_self(const Expression& expression) {
  const auto is_test = [](const Expression::Instruction& value,
                          const Expression::Instruction& use) {
    return value.op == Op::self && only_tests(use.op);
  };
  return std::ranges::adjacent_find(expression.code, is_test) != expression.code.end();
}

}  // namespace gridstep
