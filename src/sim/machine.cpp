#include "sim/machine.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "gridstep/model/registry.hpp"
#include "model/kinds.hpp"
#include "model/operations.hpp"
#include "model/vocabulary.hpp"
#include "model/words.hpp"
#include "sim/fields.hpp"
#include "sim/ranges.hpp"

namespace gridstep {
namespace {

using Op = Expression::Op;

/// Loops in one expression may look at this many units, and run this many operations, in all.
constexpr std::int64_t most_looped = 200'000'000;

std::int32_t phase_symbol(const Query& battle) {
  if (battle.state().deploying) return deploy_symbol;
  if (const TeamId team = battle.active_team()) return battle.rules().teams[team].symbol;
  return battle.state().phase == 0 ? start_symbol : end_symbol;
}

}  // namespace

[[gnu::always_inline]] inline std::int64_t Machine::load(Op op, const Instruction& next,
                                                         const std::int32_t* stack) const {
  const State& state = battle_.state();
  switch (op) {
    case Op::var: return next.a == amount_var.index ? scope_.amount : state.vars[VarId(next.a)];
    case Op::named_unit: return Entity(battle_.named(UnitNameId(next.a))).code;
    case Op::self: return unit_value(battle_, scope_.self);
    case Op::target: return unit_value(battle_, aim().target);
    case Op::other: return unit_value(battle_, aim().other);
    case Op::source: return unit_value(battle_, scope_.source);
    case Op::round: return state.round;
    case Op::phase: return phase_symbol(battle_);
    case Op::outcome: return first_outcome_symbol + static_cast<int>(state.outcome);
    case Op::amount: return scope_.amount;
    case Op::index: return scope_.index;
    case Op::held: return scope_.held;
    case Op::focus_x: return aim().focus == nowhere ? 0 : scope_.focus.x;
    case Op::focus_y: return aim().focus == nowhere ? 0 : scope_.focus.y;
    case Op::focus: return cell_value(battle_, aim().focus).code;
    case Op::origin: return cell_value(battle_, aim().origin).code;
    case Op::from: return cell_value(battle_, scope_.from).code;
    case Op::to: return cell_value(battle_, scope_.to != nowhere ? scope_.to : aim().focus).code;
    case Op::us: return team_value(battle_, battle_.us(scope_));
    case Op::item: return Entity(scope_.item).code;
    case Op::asking: return state.question ? 1 : 0;
    case Op::active: return unit_value(battle_, state.active);
    case Op::slot: return stack[next.a];
    case Op::local: return local(next);
    case Op::roll: return battle_.roll_sum(next.a, next.b);
    default: return next.a;
  }
}

[[gnu::noinline]] std::int64_t Machine::read(const Instruction& next, const std::int32_t* stack,
                                             std::int32_t top) const {
  if (next.op <= Op::roll) return load(next.op, next, stack);
  return next.op <= Op::type ? unit_field(battle_, scope_, next.op, next.a, top)
                             : entity_field(battle_, scope_, next.op, next.a, top);
}

/// One that a bent save has lost, or has given another type, reads 0.
[[gnu::noinline]] std::int32_t Machine::local(const Instruction& next) const {
  const auto& casts = battle_.state().casts;
  if (!casts.has(scope_.locals.cast)) return 0;
  const std::vector<Local>& locals = casts[scope_.locals.cast].locals;
  std::int32_t end = scope_.locals.end;
  for (int before = next.a; end > 0 && end <= std::ssize(locals); --before) {
    const Local& found = locals[end - 1];
    end = found.before;
    if (before > 0) continue;
    if (found.type != static_cast<ValueType>(next.b)) return 0;
    const std::int32_t value =
        battle_.roller_ != nullptr ? battle_.roller_->recall(found.value) : found.value;
    return holds_entity(found.type) ? entity_value(battle_, Entity::coded(value)) : value;
  }
  return 0;
}

UnitId Machine::next_unit(UnitId last, const Expression::Nearness* filter,
                          const std::int32_t* stack) {
  const Grid& grid = battle_.rules().grid;
  const std::vector<UnitId>& units = battle_.state().on_board;
  const Entity centre =
      filter == nullptr ? Entity()
                        : Entity::coded(static_cast<std::int32_t>(read(filter->anchor, stack, 0)));
  const Footprint around = footprint_of(battle_, centre);
  const Cell anchor = around.anchor;
  const bool enemies_only = filter != nullptr && filter->enemies_only;
  const auto is_wanted = [&](UnitId id) {
    return !enemies_only || battle_.enemies(scope_.self, id);
  };
  const std::int64_t side =
      anchor == nowhere
          ? 0
          : 2 * std::int64_t{std::clamp(filter->radius, 0, grid.width + grid.height)} + 1;
  if (anchor != nowhere && side * side < std::ssize(units)) {
    UnitId found;
    grid.for_each_near(around, filter->radius, [&](Cell cell) {
      const UnitId there = battle_.tile(cell).unit;
      if (there > last && (!found || there < found) && is_wanted(there)) found = there;
    });
    looped_ += side * side;
    return found;
  }
  const auto first = std::ranges::upper_bound(units, last);
  const auto found = std::find_if(first, units.end(), [&](UnitId id) {
    return is_wanted(id) &&
           (anchor == nowhere || battle_.distance(around, battle_.footprint(id)) <= filter->radius);
  });
  looped_ += found - first + 1;
  return found != units.end() ? *found : UnitId();
}

inline std::int32_t Machine::run_apart(const Expression& expression,
                                       std::span<const std::int32_t> arguments) {
  // Twice what one expression may need, so that formulas seldom need another.
  std::int32_t stack[2 * expression_stack];
  const std::int32_t* const outer_end = std::exchange(stack_end_, std::end(stack));
  const std::int32_t result = run(expression, stack, std::ranges::copy(arguments, stack).out);
  stack_end_ = outer_end;
  return result;
}

std::int32_t Machine::run(const Expression& expression) { return run_apart(expression, {}); }

std::int32_t Machine::call(const Expression& caller, const Expression::Callee& callee,
                           std::span<std::int32_t> arguments) {
  if (battle_.reasons_ != nullptr || stack_end_ - arguments.data() < expression_stack) [[unlikely]]
    return call_apart(caller, callee, arguments);
  return run(*callee.body, arguments.data(), arguments.data() + arguments.size());
}

[[gnu::noinline]] std::int32_t Machine::call_apart(const Expression& caller,
                                                   const Expression::Callee& callee,
                                                   std::span<const std::int32_t> arguments) {
  constexpr std::size_t most_reasons = 40;
  const Expression& body = *callee.body;
  std::vector<Reason>* const reasons = battle_.reasons_;
  if (reasons == nullptr || battle_.modifying_ != nullptr) return run_apart(body, arguments);
  const std::size_t place = reasons->size();
  const std::int32_t result = run_apart(body, arguments);
  if (reasons->size() >= most_reasons) return result;
  const Formula& formula = battle_.rules().formulas[callee.formula];
  std::vector<std::string> given;
  for (std::size_t at = 0; at < arguments.size(); ++at)
    given.push_back(formula.arguments[at] + " = " +
                    value_text(battle_, body.parameters[at], arguments[at]));
  // Its arguments are shown too, and where those came from is not known here.
  const bool is_secret = battle_.rules().reads_secret(body) || battle_.rules().reads_secret(caller);
  const std::string brackets = given.empty() ? "" : fmt::format("({})", fmt::join(given, ", "));
  reasons->insert(reasons->begin() + place, {Reason::Kind::formula,
                                             fmt::format("{}{} = {}", formula.id, brackets,
                                                         value_text(battle_, body.type, result)),
                                             body.where, is_secret});
  return result;
}

[[gnu::noinline]] Entity Machine::next_in_loop(const Expression& expression,
                                               const Instruction& next, const std::int32_t* stack,
                                               std::int32_t* top) {
  if (next.op == Op::next_member)
    return next_member(battle_, static_cast<LoopRange>(next.b), top - 2 - range_slots);
  return next_unit(UnitId(top[-1] - 1), next.b < 0 ? nullptr : &expression.filters[next.b], stack);
}

[[gnu::cold, gnu::noinline]] void Machine::note_comparison(Expression::Op comparison,
                                                           std::int32_t a, std::int32_t b) const {
  const int sign = static_cast<int>(comparison) - static_cast<int>(Op::less);
  *compared_ = fmt::format("{} {} {}", a, word_list<"< <= > >=">[sign], b);
}

[[gnu::cold, gnu::noinline]] std::int32_t Machine::fail(const Expression& expression,
                                                        std::string_view what) {
  failed_ = true;
  return battle_.fault(expression.where, fmt::format("{} in \"{}\"", what, expression.text));
}

/// `top` is one past the last value.
[[gnu::noinline]] std::int32_t Machine::run(const Expression& expression, std::int32_t* const stack,
                                            std::int32_t* top) {
  std::int32_t remembered[remembered_calls];
  std::uint32_t known = 0;
  const Instruction* const code = expression.code.data();
  for (const Instruction *at = code, *end = code + expression.code.size(); at != end;) {
    const Instruction& next = *at++;
    const auto push = [&](Op op) __attribute__((always_inline)) {
      *top++ = static_cast<std::int32_t>(load(op, next, stack));
    };
    const auto of_unit = [&](Op op) __attribute__((always_inline)) {
      top[-1] = unit_field(battle_, scope_, op, next.a, top[-1]);
    };
    const auto of_entity = [&](Op op) __attribute__((always_inline)) {
      top[-1] = entity_field(battle_, scope_, op, next.a, top[-1]);
    };
    const auto compare = [&](auto is_ordered) {
      --top;
      if (compared_ != nullptr) note_comparison(next.op, top[-1], *top);
      top[-1] = is_ordered(top[-1], *top) ? 1 : 0;
    };
    // An instruction that can overflow leaves its result here and breaks. The rest continue.
    std::int64_t result = 0;
    switch (next.op) {
      // The commonest loads and fields have cases of their own, which spares a call and a switch.
      case Op::constant: push(Op::constant); continue;
      case Op::slot: push(Op::slot); continue;
      case Op::self: push(Op::self); continue;
      case Op::target: push(Op::target); continue;
      case Op::named_unit: push(Op::named_unit); continue;
      case Op::focus: push(Op::focus); continue;
      case Op::from: push(Op::from); continue;
      case Op::to: push(Op::to); continue;
      case Op::item: push(Op::item); continue;
      case Op::focus_x: push(Op::focus_x); continue;
      case Op::focus_y: push(Op::focus_y); continue;
      case Op::x: of_unit(Op::x); continue;
      case Op::y: of_unit(Op::y); continue;
      case Op::actions_left: of_unit(Op::actions_left); continue;
      case Op::stat: of_unit(Op::stat); continue;
      case Op::alive: of_unit(Op::alive); continue;
      case Op::cell: of_unit(Op::cell); continue;
      case Op::height: of_entity(Op::height); continue;
      case Op::terrain: of_entity(Op::terrain); continue;
      case Op::entity_stat: of_entity(Op::entity_stat); continue;
      case Op::logical_not: top[-1] = top[-1] == 0 ? 1 : 0; continue;
      case Op::truth: top[-1] = top[-1] != 0 ? 1 : 0; continue;
      case Op::negate: result = -std::int64_t{*--top}; break;
      case Op::add: top -= 2, result = std::int64_t{top[0]} + top[1]; break;
      case Op::subtract: top -= 2, result = std::int64_t{top[0]} - top[1]; break;
      case Op::multiply: top -= 2, result = std::int64_t{top[0]} * top[1]; break;
      case Op::divide:
      case Op::remainder:
        top -= 2;
        if (top[1] == 0) return fail(expression, "division by zero");
        result =
            next.op == Op::divide ? std::int64_t{top[0]} / top[1] : std::int64_t{top[0]} % top[1];
        break;
      case Op::equal: --top, top[-1] = top[-1] == *top ? 1 : 0; continue;
      case Op::unequal: --top, top[-1] = top[-1] != *top ? 1 : 0; continue;
      case Op::less: compare(std::less()); continue;
      case Op::at_most: compare(std::less_equal()); continue;
      case Op::greater: compare(std::greater()); continue;
      case Op::at_least: compare(std::greater_equal()); continue;
      case Op::call: {
        const Function& function = battle_.rules().registry->functions()[next.a];
        const bool may_read_aim = function.reads.has_any({Reads::aim, Reads::place});
        top -= next.b;
        result = function.call({battle_, may_read_aim ? aim() : scope_, {top, top + next.b}});
        break;
      }
      case Op::formula: {
        const Expression::Callee& callee = expression.callees[next.a];
        const std::size_t count = callee.body->parameters.size();
        top -= count;
        const bool is_known = callee.repeats && (known >> next.a & 1U) != 0;
        *top = is_known ? remembered[next.a] : call(expression, callee, {top, count});
        if (failed_) return 0;
        if (callee.repeats) remembered[next.a] = *top, known |= 1U << next.a;
        ++top;
        continue;
      }
      case Op::table:
        --top;
        top[-1] = battle_.rules().tables[TableId(next.a)].look_up({(next.b & 1) != 0, top[-1]},
                                                                  {(next.b & 2) != 0, *top});
        continue;
      case Op::close_range: top -= range_slots, top[-1] = top[range_slots - 1]; continue;
      case Op::next_unit:
      case Op::next_member:
        top[-1] = next_in_loop(expression, next, stack, top).code;
        if ((looped_ += expression.size) > most_looped)
          return fail(expression, "its loops are over the limit of work");
        if (top[-1] == 0) --top, at = code + next.a;
        continue;
      case Op::add_up:
        result = std::int64_t{top[-3]} + top[-1];
        if (result != static_cast<std::int32_t>(result))
          return fail(expression, "a result is outside 32 bits");
        top[-3] = static_cast<std::int32_t>(result);
        --top, at = code + next.a;
        continue;
      case Op::take_first:
        if (*--top == 0)
          at = code + next.a;
        else
          --top, top[-1] = *top;
        continue;
      case Op::jump: at = code + next.a; continue;
      case Op::jump_unless:
        if (*--top == 0) at = code + next.a;
        continue;
      case Op::and_then:
      case Op::or_else:
        if ((top[-1] != 0) == (next.op == Op::or_else))
          at = code + next.a;
        else
          --top;
        continue;
      default: result = read(next, stack, next.op <= Op::roll ? 0 : *--top);
    }
    if (result != static_cast<std::int32_t>(result))
      return fail(expression, "a result is outside 32 bits");
    *top++ = static_cast<std::int32_t>(result);
  }
  return top[-1];
}

std::int32_t Query::evaluate(const Expression& expression, const Scope& scope) const {
  if (roller_ != nullptr && expression.reads.has_any({Reads::dice, Reads::locals}) &&
      roller_->evaluates())
    return roller_->evaluate(*this, expression, scope, false);
  Machine machine(*this, scope);
  const std::int32_t result = machine.run(expression);
  spend_work(expression.size + machine.looped());
  return result;
}

}  // namespace gridstep
