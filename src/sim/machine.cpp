#include "sim/machine.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gridstep/model/registry.hpp"
#include "model/kinds.hpp"
#include "model/operations.hpp"
#include "model/vocabulary.hpp"
#include "model/words.hpp"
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

bool is_ordered(Op comparison, std::int32_t a, std::int32_t b) {
  if (a == b) return comparison == Op::at_most || comparison == Op::at_least;
  return (a < b) == (comparison <= Op::at_most);
}

}  // namespace

std::int64_t Machine::load(const Instruction& next, const std::int32_t* stack) const {
  const State& state = battle_.state();
  switch (next.op) {
    case Op::var: return next.a == amount_var.index ? scope_.amount : state.vars[VarId(next.a)];
    case Op::named_unit: return Entity(battle_.named(UnitNameId(next.a))).code;
    case Op::self: return unit_value(battle_, scope_.self);
    case Op::target: return unit_value(battle_, scope_.target);
    case Op::other: return unit_value(battle_, scope_.other);
    case Op::source: return unit_value(battle_, scope_.source);
    case Op::round: return state.round;
    case Op::phase: return phase_symbol(battle_);
    case Op::outcome: return first_outcome_symbol + static_cast<int>(state.outcome);
    case Op::amount: return scope_.amount;
    case Op::index: return scope_.index;
    case Op::held: return scope_.held;
    case Op::focus_x: return scope_.focus == nowhere ? 0 : scope_.focus.x;
    case Op::focus_y: return scope_.focus == nowhere ? 0 : scope_.focus.y;
    case Op::focus: return cell_value(battle_, scope_.focus).code;
    case Op::origin: return cell_value(battle_, scope_.origin).code;
    case Op::from: return cell_value(battle_, scope_.from).code;
    case Op::to: return cell_value(battle_, scope_.to != nowhere ? scope_.to : scope_.focus).code;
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

/// One that a bent save has lost, or has given another type, reads 0.
std::int32_t Machine::local(const Instruction& next) const {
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
  const Entity centre = filter == nullptr
                            ? Entity()
                            : Entity::coded(static_cast<std::int32_t>(load(filter->anchor, stack)));
  const Cell anchor = place_of(battle_, centre);
  const Footprint around = footprint_of(battle_, centre);
  const auto is_wanted = [&](UnitId id) {
    return filter == nullptr || !filter->enemies_only || battle_.enemies(scope_.self, id);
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

std::int32_t Machine::call(const Expression& caller, const Expression::Callee& callee,
                           std::span<const std::int32_t> arguments) {
  const bool explains = battle_.reasons_ != nullptr && battle_.modifying_ == nullptr;
  return explains ? call_and_explain(caller, callee, arguments) : run(*callee.body, arguments);
}

[[gnu::noinline]] std::int32_t Machine::call_and_explain(const Expression& caller,
                                                         const Expression::Callee& callee,
                                                         std::span<const std::int32_t> arguments) {
  constexpr std::size_t most_reasons = 40;
  const Expression& body = *callee.body;
  std::vector<Reason>* const reasons = battle_.reasons_;
  const std::size_t place = reasons->size();
  const std::int32_t result = run(body, arguments);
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

Entity Machine::next_in_loop(const Expression& expression, const Instruction& next,
                             const std::int32_t* stack, std::int32_t* top) {
  if (next.op == Op::next_member)
    return next_member(battle_, static_cast<LoopRange>(next.b), top - 2 - range_slots);
  return next_unit(UnitId(top[-1] - 1), next.b < 0 ? nullptr : &expression.filters[next.b], stack);
}

[[gnu::cold]] void Machine::note_comparison(Expression::Op comparison, std::int32_t a,
                                            std::int32_t b) const {
  const int sign = static_cast<int>(comparison) - static_cast<int>(Op::less);
  *compared_ = fmt::format("{} {} {}", a, word_list<"< <= > >=">[sign], b);
}

[[gnu::cold]] std::int32_t Machine::fail(const Expression& expression, std::string_view what) {
  failed_ = true;
  return battle_.fault(expression.where, fmt::format("{} in \"{}\"", what, expression.text));
}

std::int32_t Machine::run(const Expression& expression, std::span<const std::int32_t> arguments) {
  std::int32_t stack[expression_stack];
  std::int32_t* top = stack;  // One past the last value.
  for (const std::int32_t argument : arguments) *top++ = argument;
  std::int32_t remembered[remembered_calls];
  std::uint32_t known = 0;
  const Instruction* const code = expression.code.data();
  for (const Instruction *at = code, *end = code + expression.code.size(); at != end;) {
    const Instruction& next = *at++;
    // The commonest loads and fields are repeated here, which spares a call.
    // An instruction that can overflow leaves its result here and breaks. The rest continue.
    std::int64_t result = 0;
    switch (next.op) {
      case Op::constant: *top++ = next.a; continue;
      case Op::slot: *top++ = stack[next.a]; continue;
      case Op::self: *top++ = unit_value(battle_, scope_.self); continue;
      case Op::target: *top++ = unit_value(battle_, scope_.target); continue;
      case Op::stat:
        if (top[-1] != 0) top[-1] = battle_.stat(UnitId(top[-1] - 1), StatId(next.a), scope_);
        continue;
      case Op::alive:
        if (top[-1] != 0) top[-1] = battle_.unit(UnitId(top[-1] - 1)).is_living() ? 1 : 0;
        continue;
      case Op::named_unit: *top++ = Entity(battle_.named(UnitNameId(next.a))).code; continue;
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
      case Op::less:
      case Op::at_most:
      case Op::greater:
      case Op::at_least:
        --top;
        if (compared_ != nullptr) note_comparison(next.op, top[-1], *top);
        top[-1] = is_ordered(next.op, top[-1], *top) ? 1 : 0;
        continue;
      case Op::call:
        top -= next.b;
        result = battle_.rules().registry->functions()[next.a].call(
            {battle_, scope_, {top, top + next.b}});
        break;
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
      default:
        if (next.op <= Op::roll)
          result = load(next, stack);
        else if (next.op <= Op::type)
          result = unit_field(battle_, scope_, next, UnitId(*--top - 1));
        else
          result = entity_field(battle_, scope_, next, *--top);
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
