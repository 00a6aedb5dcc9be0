// Calls in an expression: of functions, of formulas and of tables, and the loops.

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "gridstep/model/registry.hpp"
#include "model/compiling.hpp"
#include "model/kinds.hpp"
#include "model/vocabulary.hpp"

namespace gridstep {
namespace {

SyntaxError wrong_count(std::string_view name, std::size_t wanted, bool at_least = false) {
  return {fmt::format("{}() takes {}{} argument{}", name, at_least ? "at least " : "", wanted,
                      wanted == 1 ? "" : "s")};
}

CompileOptions options_for_body(FormulaBodies& bodies, bool warnings) {
  // What it reads is judged at each call.
  return {.dice = true, .warnings = warnings, .refuses = {}, .bodies = &bodies};
}

/// Keeps a formula among those under way for as long as its body is being compiled.
class UnderWay {
 public:
  UnderWay(FormulaBodies& bodies, FormulaId formula) : bodies_(bodies) {
    bodies.under_way.push_back(formula);
  }
  UnderWay(const UnderWay&) = delete;
  ~UnderWay() { bodies_.under_way.pop_back(); }

 private:
  FormulaBodies& bodies_;
};

}  // namespace

Operand Compiler::call(const std::string& name) {
  if (name == "if") return choice();
  const bool loops = std::ranges::count(built_in_loops(), name, &BuiltInWord::word) > 0;
  if (loops && loop_is_next()) return loop(name);
  if (const auto formula = rules_.find<FormulaId>(name)) return formula_call(formula, true);
  if (const auto table = rules_.find<TableId>(name)) return table_call(table);
  const std::vector<Function>& functions = rules_.registry->functions();
  if (const auto found = std::ranges::find(functions, name, &Function::name);
      found != functions.end())
    return function_call(*found);
  if (loops) throw SyntaxError{fmt::format("{0}() ranges over units, as in {0}(u: u.hp)", name)};
  std::vector<std::string_view> known = rules_.names(IdKind::formula).all();
  for (const std::string_view table : rules_.names(IdKind::table).all()) known.push_back(table);
  known.insert(known.end(), {"if", "any", "sum", "first"});
  if (std::ranges::count(built_in_ranges(), name, &BuiltInRange::word) > 0)
    throw SyntaxError{
        fmt::format("{0}() is what a loop goes through, as in count(v in {0}(…): true)", name)};
  for (const Function& other : functions) known.push_back(other.name);
  const std::string hint =
      rules_.find<ProcedureId>(name) ? "; a procedure is run with <call>" : suggestion(name, known);
  throw SyntaxError{fmt::format("unknown function '{}'{}", name, hint)};
}

/// `if` is no function, since only the side that is chosen may roll dice or meet a fault.
Operand Compiler::choice() {
  need_truth(nested(&Compiler::either));
  expect(",");
  const std::size_t to_otherwise = emit({Op::jump_unless}, -1);
  const std::int64_t before = size_;
  Operand then = nested(&Compiler::either);
  expect(",");
  const std::size_t to_end = emit({Op::jump}, -1);
  land(to_otherwise);
  const std::int64_t with_then = std::exchange(size_, before);
  Operand otherwise = nested(&Compiler::either);
  expect(")");
  land(to_end);
  size_ = std::max(size_, with_then);
  match(then, otherwise);
  if (then.type == ValueType::unknown || otherwise.type == ValueType::unknown)
    return {ValueType::unknown};
  return {then.type == otherwise.type ? then.type : ValueType::name};
}

bool Compiler::loop_is_next() const {
  if (token_.kind != Token::Kind::word) return false;
  const Token after = next_token(text_, token_.end);
  return after.kind != Token::Kind::quoted && (after.text == ":" || after.text == "in");
}

const BuiltInRange& Compiler::range() {
  const std::span<const BuiltInRange> ranges = built_in_ranges();
  const auto found = std::ranges::find(ranges, token_.text, &BuiltInRange::word);
  if (token_.kind != Token::Kind::word || found == ranges.end())
    unexpected("cells, line(a,b), items(h), pile(h,'id') or passengers(u)");
  advance();
  note_reads(found->reads, found->word);
  const int depth_before = depth_;
  for (const ValueType& parameter : found->parameters) {
    if (!take(&parameter == found->parameters.data() ? "(" : ","))
      throw wrong_count(found->word, found->parameters.size());
    argument(parameter);
  }
  if (!found->parameters.empty()) expect(")");
  while (depth_ < depth_before + range_slots) emit({Op::constant}, 1);
  return *found;
}

Operand Compiler::table_call(TableId table) {
  const LookupTable& called = rules_.tables[table];
  const int wanted = called.columns.empty() ? 1 : 2;
  int given = 0, names = 0;
  for (bool more = !at(")"); more; more = take(","), ++given) {
    if (given == wanted) throw wrong_count(called.id, wanted);
    Operand key = nested(&Compiler::either);
    if (key.type == ValueType::number || key.type == ValueType::unknown) continue;
    need_name(key);
    names |= 1 << given;
  }
  expect(")");
  if (given < wanted) throw wrong_count(called.id, wanted);
  if (wanted == 1) emit({Op::constant}, 1);
  mention(IdKind::table, table.index);
  emit({Op::table, table.index, names}, -1);
  return {};
}

Operand Compiler::loop(const std::string& name) {
  const std::string unit = advance().text;
  const BuiltInRange* const through = take("in") ? &range() : nullptr;
  const ValueType member = through != nullptr ? through->member : ValueType::unit;
  expect(":");
  std::vector<LocalName> seen(options_.locals.begin(), options_.locals.end());
  for (const StackName& each : stack_names_) seen.push_back(each.local);
  if (std::string objection = objection_to_local(unit, seen); !objection.empty())
    throw SyntaxError{std::move(objection)};
  if (through == nullptr) note_reads({Reads::battle, Reads::others}, {});
  emit({Op::constant}, 1);
  stack_names_.push_back({{unit, member}, depth_});
  emit({Op::constant}, 1);
  const std::size_t next =
      through != nullptr ? emit({Op::next_member, 0, static_cast<std::int32_t>(through->range)}, 0)
                         : emit({Op::next_unit, 0, -1}, 0);
  const int rolls_before = rolls_;
  ++loops_;
  const Operand body = nested(&Compiler::either);
  --loops_;
  stack_names_.pop_back();
  expect(")");
  if (name == "sum")
    need_number(body);
  else
    need_truth(body);
  if (name == "count") emit({Op::truth}, 0);
  const bool stops_early = name == "any" || name == "first";
  emit({stops_early ? Op::take_first : Op::add_up, static_cast<std::int32_t>(next)}, -2);
  land(next);
  if (through != nullptr) emit({Op::close_range}, -range_slots);
  if (name == "any") emit({Op::truth}, 0);

  Operand result{name == "first" ? member : ValueType::number};
  // Passing over a unit must not pass over a roll.
  if (through != nullptr || !body.near || rolls_ != rolls_before) return result;
  Expression::Nearness filter = *body.near;
  filter.enemies_only = body.only_enemies;
  made_.code[next].b = static_cast<std::int32_t>(made_.filters.size());
  made_.filters.push_back(filter);
  if (filter.anchor.op != Op::slot) result.needs = filter;
  return result;
}

bool Compiler::is_loop_unit(const Operand& operand) const {
  return loops_ > 0 && operand.plain && operand.plain->op == Op::slot &&
         operand.plain->a == stack_names_.back().place;
}

Operand Compiler::function_call(const Function& function) {
  note_reads(function.reads, function.name);
  if (function.rolls_dice) note_reads({Reads::dice}, {});
  const std::size_t wanted = function.parameters.size();
  const int depth_before = depth_;
  std::vector<Operand> given;
  for (bool more = !at(")"); more; more = take(",")) {
    if (given.size() >= wanted && !function.repeats_last) throw wrong_count(function.name, wanted);
    given.push_back(argument(function.parameters[std::min(given.size(), wanted - 1)]));
  }
  expect(")");
  if (given.size() < wanted) throw wrong_count(function.name, wanted, function.repeats_last);
  const int pushed = depth_ - depth_before;
  const auto index = static_cast<std::int32_t>(&function - rules_.registry->functions().data());
  emit({Op::call, index, pushed}, 1 - pushed);

  Operand result{function.result};
  const bool relates_two =
      function.asks == Function::Asks::distance || function.asks == Function::Asks::enmity;
  if (!relates_two || is_loop_unit(given[0]) == is_loop_unit(given[1])) return result;
  const std::optional<Expression::Instruction> other = given[is_loop_unit(given[0]) ? 1 : 0].plain;
  if (function.asks == Function::Asks::distance) result.measured = other;
  if (function.asks == Function::Asks::enmity) result.only_enemies = other && other->op == Op::self;
  return result;
}

Operand Compiler::argument(ValueType type) {
  if (is_quoted_id(type)) {
    quoted_argument(type);
    return {type};
  }
  Operand given = nested(&Compiler::either);
  need(given, type);
  resolve(given, ValueType::name);
  return given;
}

void Compiler::quoted_argument(ValueType type) {
  if (token_.kind != Token::Kind::quoted) unexpected("a name in single quotes");
  const std::string name = advance().text;
  const auto push = [&](IdKind kind, bool must_exist) {
    const int index = rules_.names(kind).find(name);
    if (index < 0 && must_exist) throw SyntaxError{unknown_name(rules_, kind, name)};
    emit({Op::constant, index}, 1);
    mention(kind, index);
    return index >= 0;
  };
  if (type == ValueType::state || type == ValueType::state_or_tag)
    push(IdKind::state, type == ValueType::state);
  if (type == ValueType::ability) push(IdKind::ability, true);
  if (type == ValueType::team) push(IdKind::team, true);
  if (type == ValueType::slot) push(IdKind::slot, true);
  if (type == ValueType::pile) push(IdKind::pile, true);
  constexpr std::size_t most_warnings = 8;
  // Every state's id is also a tag.
  if ((type == ValueType::tag || type == ValueType::state_or_tag) && !push(IdKind::tag, false) &&
      options_.warnings && warnings_.size() < most_warnings)
    warnings_.push_back({.message = fmt::format("nothing carries the tag '{}'{}", name,
                                                suggestion(name, rules_.names(IdKind::tag).all())),
                         .warning = true});
}

Operand Compiler::formula_call(FormulaId formula, bool has_brackets) {
  const Formula& called = rules_.formulas[formula];
  const std::size_t start = read_to_;
  const int rolls_before = rolls_;
  std::vector<ValueType> types;
  for (bool more = has_brackets && !at(")"); more; more = take(","))
    types.push_back(argument(ValueType::unknown).type);
  const std::string_view arguments = text_.substr(start, read_to_ - start);
  if (has_brackets) expect(")");
  if (types.size() != called.arguments.size())
    throw wrong_count(called.id, called.arguments.size());

  const std::shared_ptr<const Expression> body = body_of(formula, types);
  note_reads(body->reads, called.id);
  made_.call_depth = std::max(made_.call_depth, body->call_depth + 1);
  if (made_.call_depth > limits::nesting)
    throw SyntaxError{fmt::format("its calls are nested over the limit of {}", limits::nesting)};
  // The same call gives the same result, so formulas that each call the last twice stay cheap.
  const bool may_repeat = loops_ == 0 && rolls_ == rolls_before;
  std::size_t index = 0;
  const std::size_t candidates = may_repeat ? std::min(made_.callees.size(), remembered_calls) : 0;
  while (index < candidates &&
         (made_.callees[index].body != body || callee_texts_[index] != arguments))
    ++index;
  if (index < candidates) {
    made_.callees[index].repeats = true;
  } else {
    index = made_.callees.size();
    made_.callees.push_back({formula, body});
    callee_texts_.push_back(may_repeat ? std::optional(arguments) : std::nullopt);
    size_ += body->size;
    mention(IdKind::formula, formula.index);
    made_.mentions.insert(made_.mentions.end(), body->mentions.begin(), body->mentions.end());
    made_.constants.insert(made_.constants.end(), body->constants.begin(), body->constants.end());
  }
  emit({Op::formula, static_cast<std::int32_t>(index)}, 1 - static_cast<int>(types.size()));
  return {.type = body->type, .needs = body->needs};
}

std::shared_ptr<const Expression> Compiler::body_of(FormulaId formula,
                                                    const std::vector<ValueType>& types) {
  FormulaBodies& bodies = options_.bodies != nullptr ? *options_.bodies : own_bodies_;
  const Formula& called = rules_.formulas[formula];
  if (std::ranges::count(bodies.under_way, formula) > 0)
    throw SyntaxError{fmt::format("formula '{}' calls itself; recursion is not allowed", called.id),
                      true};
  if (const auto found = bodies.done.find({formula, types}); found != bodies.done.end())
    return found->second;
  if (std::ssize(bodies.under_way) > limits::nesting)
    throw SyntaxError{fmt::format("its calls are nested over the limit of {}", limits::nesting),
                      true};
  if (std::ssize(bodies.done) > limits::formula_size)
    throw SyntaxError{"formulas are called with over the limit of 100,000 lists of kinds", true};
  try {
    const UnderWay under_way(bodies, formula);
    const CompileOptions options = options_for_body(bodies, false);
    Compiler compiler(rules_, called.value, options);
    compiler.take_parameters(called, types);
    Expression body = std::move(*compiler.whole());
    body.where = called.where;
    return bodies.done[{formula, types}] = std::make_shared<const Expression>(std::move(body));
  } catch (const SyntaxError& error) {
    if (error.is_placed) throw;
    throw SyntaxError{
        fmt::format("in formula '{}' ({}:{}): {}", called.id,
                    rules_.sources[called.where.source].path, called.where.line, error.message),
        true};
  }
}

Diagnostics check_formula(const Rules& rules, FormulaId formula, FormulaBodies& bodies) {
  const Formula& checked = rules.formulas[formula];
  const UnderWay under_way(bodies, formula);
  const CompileOptions options = options_for_body(bodies, true);
  try {
    Compiler compiler(rules, checked.value, options);
    compiler.take_parameters(checked, std::vector(checked.arguments.size(), ValueType::unknown));
    return compiler.whole().diagnostics();
  } catch (const SyntaxError& error) {
    return {failure(fmt::format("in \"{}\": {}", shorten(checked.value, 60), error.message))};
  }
}

}  // namespace gridstep
