// The operators and plain values of an expression.

#include "model/compiler.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "model/compiling.hpp"
#include "model/kinds.hpp"
#include "model/vocabulary.hpp"

namespace gridstep {
namespace {

template <class T>
void sort_out(std::vector<T>& values) {
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());
}

}  // namespace

void Compiler::take_parameters(const Formula& formula, const std::vector<ValueType>& types) {
  made_.parameters = types;
  for (const ValueType type : types) {
    stack_names_.push_back({{formula.arguments[depth_], type}, depth_});
    ++depth_;
  }
}

Result<Expression> Compiler::whole() {
  using Wanted = CompileOptions::Wanted;
  Operand result = either();
  if (token_.kind != Token::Kind::end) unexpected("an operator");
  if (options_.wanted == Wanted::number) need(result, ValueType::number);
  if (options_.wanted == Wanted::unit) need(result, ValueType::unit);
  if (options_.wanted == Wanted::entity) need_entity(result, options_.kinds);
  if (options_.wanted == Wanted::condition) need_truth(result);
  if (options_.wanted == Wanted::name) need_name(result);
  resolve(result, ValueType::name);
  if (!made_.callees.empty() && size_ > limits::formula_size)
    throw SyntaxError{"with its formulas written out, it is over the limit of 100,000 operations"};
  made_.type = result.type;
  made_.text = trim(text_);
  made_.needs = result.needs;
  made_.size = static_cast<std::int32_t>(size_);
  sort_out(made_.mentions);
  sort_out(made_.constants);
  return {std::move(made_), std::move(warnings_)};
}

Operand Compiler::either() { return logic("or", Op::or_else, &Compiler::both); }

Operand Compiler::both() { return logic("and", Op::and_then, &Compiler::negation); }

Operand Compiler::logic(std::string_view word, Op shortcut, Operand (Compiler::*side)()) {
  Operand left = (this->*side)();
  while (take(word)) {
    need_truth(left);
    const std::size_t jump = emit({shortcut}, -1);
    const Operand right = (this->*side)();
    need_truth(right);
    land(jump);
    emit({Op::truth}, 0);
    Operand joined;
    if (shortcut == Op::and_then) {
      joined.near = left.near ? left.near : right.near;
      joined.needs = left.needs ? left.needs : right.needs;
      joined.only_enemies = left.only_enemies || right.only_enemies;
    }
    left = joined;
  }
  return left;
}

Operand Compiler::negation() {
  if (!take("not")) return comparison();
  need_truth(nested(&Compiler::negation));
  emit({Op::logical_not}, 0);
  return {};
}

Operand Compiler::comparison() {
  static constexpr Operator signs[] = {
      {"==", Op::equal},    {"!=", Op::unequal}, {"<", Op::less},    {"lt", Op::less},
      {"<=", Op::at_most},  {"le", Op::at_most}, {">", Op::greater}, {"gt", Op::greater},
      {">=", Op::at_least}, {"ge", Op::at_least}};
  Operand left = sum();
  const Operator* sign = take(signs);
  if (sign == nullptr) return left;
  Operand right = sum();
  if (sign->op != Op::equal && sign->op != Op::unequal) {
    need(left, ValueType::number);
    need(right, ValueType::number);
  } else if (left.type == ValueType::team_name && right.type == ValueType::holder) {
    // The team is under the holder on the stack, so it is the holder that changes form.
    need(right, ValueType::team_name);
  } else if (left.type == ValueType::holder || right.type == ValueType::holder) {
    need_entity(left.type == ValueType::holder ? right : left, entity_kinds(ValueType::holder));
  } else {
    match(left, right);
  }
  emit({sign->op}, -1);
  if (take(signs) != nullptr)
    throw SyntaxError{"comparisons cannot be chained; join them with 'and'"};

  Operand result;
  if (!right.plain || right.plain->op != Op::constant) return result;
  const std::int32_t bound = right.plain->a;
  if (left.measured && (sign->op == Op::equal || sign->op == Op::less || sign->op == Op::at_most))
    result.near = {*left.measured, bound};
  if ((sign->op == Op::greater && bound >= 0) || (sign->op == Op::at_least && bound > 0))
    result.needs = left.needs;
  return result;
}

Operand Compiler::sum() {
  static constexpr Operator signs[] = {{"+", Op::add}, {"-", Op::subtract}};
  return arithmetic(signs, &Compiler::product);
}

Operand Compiler::product() {
  static constexpr Operator signs[] = {
      {"*", Op::multiply}, {"/", Op::divide}, {"%", Op::remainder}};
  return arithmetic(signs, &Compiler::signed_value);
}

Operand Compiler::arithmetic(std::span<const Operator> signs, Operand (Compiler::*side)()) {
  Operand left = (this->*side)();
  while (const Operator* sign = take(signs)) {
    if (sign->op == Op::remainder && token_.kind == Token::Kind::end)
      throw SyntaxError{"'%' takes a remainder; write a percentage as a plain number"};
    need_number(left);
    need_number((this->*side)());
    emit({sign->op}, -1);
    left = {};
  }
  return left;
}

Operand Compiler::signed_value() {
  if (take("-")) {
    if (token_.kind == Token::Kind::number) return constant(-advance().number);
    need_number(nested(&Compiler::signed_value));
    emit({Op::negate}, 0);
    return {};
  }
  take("+");
  const Token first = token_;
  Operand value = atom();
  while (take(".")) value = field(value);
  const std::string_view text = text_.substr(first.start, read_to_ - first.start);
  const bool is_bare_entity = value.plain && entity_kinds(value.type) != Flags<Entity::Kind>();
  const bool telling = value.type != ValueType::unit && !is_bare_entity && first.text != "true" &&
                       first.text != "false";
  if (options_.parts != nullptr && first.kind == Token::Kind::word && telling && loops_ == 0)
    options_.parts->push_back(text);
  return value;
}

Operand Compiler::atom() {
  if (take("(")) {
    Operand inner = nested(&Compiler::either);
    expect(")");
    return inner;
  }
  if (token_.kind == Token::Kind::end || token_.kind == Token::Kind::symbol) unexpected("a value");
  Token token = advance();
  if (token.kind == Token::Kind::number) return constant(token.number);
  if (token.kind == Token::Kind::dice) {
    note_reads({Reads::dice}, {});
    emit({Op::roll, static_cast<std::int32_t>(token.number), token.sides}, 1);
    return {};
  }
  if (token.kind == Token::Kind::quoted) {
    if (token.text.empty()) throw SyntaxError{"there is no name between the quotes"};
    return {.type = ValueType::name,
            .quoted = std::move(token.text),
            .quoted_at = emit({Op::constant}, 1)};
  }
  return take("(") ? call(token.text) : named(token.text);
}

Operand Compiler::constant(std::int64_t value) {
  if (value > std::numeric_limits<std::int32_t>::max())
    throw SyntaxError{fmt::format("{} is outside 32 bits", value)};
  made_.constants.push_back(static_cast<std::int32_t>(value));
  return load({Op::constant, static_cast<std::int32_t>(value)}, ValueType::number);
}

Operand Compiler::load(Expression::Instruction instruction, ValueType type) {
  emit(instruction, 1);
  return {.type = type, .plain = instruction};
}

Operand Compiler::named(const std::string& word) {
  for (const auto& [local, place] : stack_names_)
    if (local.name == word) return load({Op::slot, place}, local.type);
  const std::span<const LocalName> locals = options_.locals;
  if (const auto found = std::ranges::find(locals, word, &LocalName::name); found != locals.end()) {
    note_reads({Reads::locals}, word);
    const auto before = static_cast<std::int32_t>(locals.end() - found - 1);
    return load({Op::local, before, static_cast<std::int32_t>(found->type)}, found->type);
  }
  if (const auto formula = rules_.find<FormulaId>(word)) return formula_call(formula, false);
  std::vector<std::string_view> others;
  for (const StackName& each : stack_names_) others.emplace_back(each.local.name);
  for (const LocalName& each : locals) others.emplace_back(each.name);
  const Meaning meaning = value_named(rules_, word, others);
  note_reads(meaning.reads, word);
  if (meaning.named) mention(meaning.named->kind, meaning.named->index);
  return load(meaning.instruction, meaning.type);
}

Operand Compiler::field(const Operand& owner) {
  if (token_.kind == Token::Kind::number) throw SyntaxError{"numbers must be whole"};
  Operand entity = owner;
  const Flags<Entity::Kind> kinds =
      owner.type == ValueType::unknown ? Flags<Entity::Kind>::all() : entity_kinds(owner.type);
  if (kinds == Flags<Entity::Kind>())
    throw SyntaxError{fmt::format("{} stands where a unit is needed, or a team, a cell or an item",
                                  kind_noun(owner.type))};
  if (token_.kind != Token::Kind::word) unexpected("a stat");
  const Meaning meaning = field_named(rules_, advance().text, kinds);
  note_reads(meaning.reads, {});
  if (meaning.named) mention(meaning.named->kind, meaning.named->index);
  const Op op = meaning.instruction.op;
  if (owner.plain && owner.plain->op == Op::focus && (op == Op::entity_x || op == Op::entity_y)) {
    // A focus just off the map is no cell, but still has its column and row.
    made_.code.back().op = op == Op::entity_x ? Op::focus_x : Op::focus_y;
    return {};
  }
  if (op <= Op::type)
    need(entity, ValueType::unit);
  else
    need_entity(entity, Flags<Entity::Kind>::all());
  emit(meaning.instruction, 0);
  return {owner.type == ValueType::unknown && !meaning.named ? ValueType::unknown : meaning.type};
}

Result<Expression> compile(const Rules& rules, std::string_view text,
                           const CompileOptions& options) {
  try {
    return Compiler(rules, text, options).whole();
  } catch (const SyntaxError& error) {
    return failure(fmt::format("in \"{}\": {}", shorten(trim(text), 60), error.message));
  }
}

}  // namespace gridstep
