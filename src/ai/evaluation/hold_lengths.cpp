#include "ai/evaluation/hold_lengths.hpp"

#include <algorithm>
#include <set>

#include "ai/evaluation/rule_analysis.hpp"
#include "model/operations.hpp"

namespace gridstep::ai {
namespace {

using Op = Expression::Op;

bool is_comparison(Op op) {
  return op == Op::equal || op == Op::unequal || op == Op::less || op == Op::at_most ||
         op == Op::greater || op == Op::at_least;
}

/// Whether the instruction at `at` is one side of a comparison whose other side is a number.
bool is_compared(const std::vector<Expression::Instruction>& code, std::size_t at) {
  const auto is = [&](std::size_t where, auto&& wanted) {
    return where < code.size() && wanted(code[where].op);
  };
  const auto number = [](Op op) { return op == Op::constant; };
  return (is(at + 1, number) && is(at + 2, is_comparison)) ||
         (is(at - 1, number) && is(at + 1, is_comparison));
}

bool has_element(const Rules& rules, NodeId parent, std::string_view element) {
  for (NodeId id = rules.nodes[parent].first_child; id; id = rules.nodes[id].next)
    if (rules.nodes[id].element == element || has_element(rules, id, element)) return true;
  return false;
}

}  // namespace

HoldLengths holds_that_matter(const Rules& rules, AbilityId id) {
  const Ability& ability = rules.abilities[id];
  HoldLengths holds;
  if (!ability.charge) return holds;
  // A hold can let something else run on meanwhile, and then its very length may matter.
  holds.complete = !has_element(rules, ability.effects, "background") &&
                   !has_element(rules, ability.effects, "parallel");
  std::set<std::int64_t> lengths;
  for (const Expression& expression : rules.expressions) {
    if (!has_op(expression, {Op::held})) continue;
    lengths.insert(0);
    for (std::size_t at = 0; at < expression.code.size(); ++at) {
      const Expression::Instruction& next = expression.code[at];
      if (next.op == Op::held && !is_compared(expression.code, at)) holds.complete = false;
      if (next.op == Op::constant) lengths.insert({next.a - 1LL, next.a, next.a + 1LL});
    }
  }
  constexpr int longest_guess = 5000, between_guesses = 100;
  for (int guess = 0; !holds.complete && guess <= longest_guess; guess += between_guesses)
    lengths.insert(guess);
  for (const std::int64_t length : lengths)
    if (length >= 0 && length == static_cast<std::int32_t>(length))
      holds.millis.push_back(static_cast<std::int32_t>(length));
  return holds;
}

}  // namespace gridstep::ai
