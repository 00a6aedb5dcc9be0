#include "ai/evaluation/hold_lengths.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "model/operations.hpp"

namespace gridstep::ai {
namespace {

using Op = Expression::Op;

/// Where the lengths cannot be worked out, these are tried: what a person could tell apart and
/// would sit through.
constexpr int longest_guess = 5000, between_guesses = 100;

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

struct HeldReadings {
  std::set<std::int64_t> lengths;
  bool complete = true;
  bool guess = false;

  void add(const Expression& expression) {
    lengths.insert(0);
    bool seen = false;
    for (std::size_t at = 0; at < expression.code.size(); ++at) {
      const Expression::Instruction& next = expression.code[at];
      if (next.op == Op::constant) lengths.insert({next.a - 1LL, next.a, next.a + 1LL});
      if (next.op != Op::held) continue;
      seen = true;
      guess |= !is_compared(expression.code, at);
    }
    // Otherwise it is read somewhere out of sight, as in a program's function.
    complete &= seen && !guess;
  }
};

}  // namespace

Table<AbilityId, HoldLengths> find_hold_lengths(const Rules& rules) {
  // An expression outside any ability, as in a spell's element, may be run by all of them.
  std::vector<AbilityId> owners(rules.expressions.size());
  for (const NodeId id : rules.nodes.ids())
    for (const Expr expr : rules.nodes[id].expressions)
      if (expr) owners[expr.index] = rules.nodes[rules.root_of(id)].ability;
  HeldReadings shared;
  for (std::size_t at = 0; at < owners.size(); ++at)
    if (!owners[at] && rules.expressions[at].reads.has(Reads::held))
      shared.add(rules.expressions[at]);
  std::vector<HeldReadings> readings(rules.abilities.size(), shared);
  for (std::size_t at = 0; at < owners.size(); ++at)
    if (owners[at] && rules.expressions[at].reads.has(Reads::held))
      readings[owners[at].index].add(rules.expressions[at]);

  Table<AbilityId, HoldLengths> all;
  for (const AbilityId id : rules.abilities.ids()) {
    const Ability& ability = rules.abilities[id];
    HeldReadings& read = readings[id.index];
    read.complete &= rules.nodes[ability.effects].tree_may != Flags<May>::all();
    if (read.guess || (!read.complete && ability.charge))
      for (int guess = 0; guess <= longest_guess; guess += between_guesses)
        read.lengths.insert(guess);
    HoldLengths& found = all.emplace_back();
    found.complete = read.complete;
    for (const std::int64_t length : read.lengths)
      if (length >= 0 && length <= std::numeric_limits<std::int32_t>::max())
        found.millis.push_back(static_cast<std::int32_t>(length));
  }
  return all;
}

}  // namespace gridstep::ai
