#include "play/trial/odds/dice_folding.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "gridstep/model/registry.hpp"
#include "model/operations.hpp"

namespace gridstep {
namespace {

using Op = Expression::Op;

/// Instructions that leave one value, and read nothing but numbers and dice.
struct DicePart {
  int first = 0;
  int end = 0;
  int rolls = 0;
};

/// How many values an instruction takes, if it reads nothing else.
std::optional<int> operands_of(const Rules& rules, const Expression::Instruction& next) {
  if (next.op == Op::constant || next.op == Op::roll) return 0;
  if (next.op >= Op::negate && next.op <= Op::truth) return 1;
  if (next.op >= Op::add && next.op <= Op::at_least) return 2;
  if (next.op != Op::call) return std::nullopt;
  const Function& called = rules.registry->functions()[next.a];
  const bool is_pure = called.reads == Flags<Reads>() && !called.rolls_dice && next.b > 0;
  return is_pure ? std::optional(next.b) : std::nullopt;
}

/// The largest such parts that have more than one roll.
std::vector<DicePart> dice_parts(const Rules& rules, const Expression& expression) {
  std::set<int> landings;
  for (const Expression::Instruction& next : expression.code)
    if (next.op >= Op::next_unit) landings.insert(next.a);
  std::vector<DicePart> found, open;
  const auto close_all = [&] {
    std::ranges::copy_if(open, std::back_inserter(found),
                         [](const DicePart& part) { return part.rolls > 1; });
    open.clear();
  };
  for (int at = 0; at < std::ssize(expression.code); ++at) {
    if (landings.contains(at)) close_all();
    const std::optional<int> operands = operands_of(rules, expression.code[at]);
    if (!operands || *operands > std::ssize(open)) {
      close_all();
      continue;
    }
    DicePart part{.first = at, .end = at + 1, .rolls = expression.code[at].op == Op::roll ? 1 : 0};
    for (int taken = 0; taken < *operands; ++taken) {
      part.first = open.back().first;
      part.rolls += open.back().rolls;
      open.pop_back();
    }
    open.push_back(part);
  }
  close_all();
  return found;
}

}  // namespace

const Expression& DiceFolding::folded(const Query& battle, const Expression& expression) {
  const std::shared_ptr<const Expression> found = fold(battle, expression);
  return found ? *found : expression;
}

std::shared_ptr<const Expression> DiceFolding::fold(const Query& battle,
                                                    const Expression& expression) {
  if (!expression.reads.has(Reads::dice)) return nullptr;
  if (const auto found = known_.find(&expression); found != known_.end()) return found->second;
  const auto copy = std::make_shared<Expression>(expression);
  bool changed = false;
  for (Expression::Callee& callee : copy->callees)
    if (std::shared_ptr<const Expression> body = fold(battle, *callee.body)) {
      callee.body = std::move(body);
      changed = true;
    }
  for (const DicePart& part : dice_parts(battle.rules(), expression))
    changed |= fold_part(battle, *copy, part.first, part.end);
  return known_[&expression] = changed ? copy : nullptr;
}

bool DiceFolding::fold_part(const Query& battle, Expression& expression, int first, int end) {
  Expression part;
  part.code.assign(expression.code.begin() + first, expression.code.begin() + end);
  std::vector<RollValue> entries =
      distribution_of({.battle = battle, .expression = part, .scope = {}}, dice_, meter_);
  // A fault must come from the whole expression, which has the line and the text.
  if (entries.back().fault) return false;
  expression.code[first] = totals_.add_folded(std::move(entries));
  expression.code[first + 1] = {Op::jump, end};
  return true;
}

}  // namespace gridstep
