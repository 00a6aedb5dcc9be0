// What the compiler's grammar stands on: checking kinds, emitting code and reading tokens.

#include <fmt/core.h>

#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "model/compiling.hpp"
#include "model/kinds.hpp"
#include "model/vocabulary.hpp"

namespace gridstep {
namespace {

SyntaxError wrong_kind(ValueType given, const std::string& wanted) {
  return {fmt::format("{} stands where {} is needed", kind_noun(given), wanted)};
}

}  // namespace

/// The operand must be on top of the stack, unless it needs no converting.
void Compiler::need(Operand& operand, ValueType type) {
  if (operand.type == type || operand.type == ValueType::unknown || type == ValueType::unknown)
    return;
  if (operand.type == ValueType::holder && type == ValueType::team_name) {
    emit({Op::team_symbol}, 0);
  } else if (is_name(type) && is_name(operand.type)) {
    resolve(operand, type);
  } else if (!is_name(type) && entity_kinds(type) != Flags<Entity::Kind>()) {
    need_entity(operand, entity_kinds(type));
  } else {
    throw wrong_kind(operand.type, kind_noun(type));
  }
}

void Compiler::need_entity(Operand& operand, Flags<Entity::Kind> kinds) {
  if (operand.type == ValueType::unknown) return;
  if (kinds.has(Entity::Kind::team)) resolve(operand, ValueType::team_name);
  const Flags<Entity::Kind> given = entity_kinds(operand.type);
  if (!given.has_any(kinds)) throw wrong_kind(operand.type, kind_noun(kinds));
  if (operand.type == ValueType::team_name) emit({Op::team_entity}, 0);
  if (given.is_within(kinds)) return;
  std::int32_t kept = 0;
  for (const Entity::Kind kind : {Entity::Kind::unit, Entity::Kind::team, Entity::Kind::cell})
    if (kinds.has(kind)) kept |= 1 << static_cast<int>(kind);
  emit({Op::only, kept}, 0);
  operand.plain.reset();
}

void Compiler::need_truth(const Operand& operand) {
  if (!operand.quoted.empty())
    throw SyntaxError{"a name in quotes is neither true nor false; compare it with =="};
}

/// Of a holder, that is the name of the team that it may be.
void Compiler::need_name(Operand& operand) {
  if (operand.type == ValueType::unit || operand.type == ValueType::item)
    throw SyntaxError{wrong_kind(operand.type, "a name").message + "; add .type to it"};
  const bool is_holder = operand.type == ValueType::holder;
  need(operand, is_holder ? ValueType::team_name : ValueType::name);
  resolve(operand, ValueType::name);
  if (is_holder) operand = {ValueType::team_name};
}

/// Two values that are compared, or are the two sides of an `if`.
void Compiler::match(Operand& a, Operand& b) {
  if (a.type == ValueType::unknown || b.type == ValueType::unknown) {
    resolve(a, ValueType::name);
    resolve(b, ValueType::name);
  } else if (is_name(a.type) && is_name(b.type)) {
    resolve(a, b.type);
    resolve(b, a.type);
  } else if (a.type != b.type) {
    throw wrong_kind(b.type, kind_noun(a.type));
  }
}

void Compiler::resolve(Operand& operand, ValueType type) {
  if (operand.quoted.empty()) return;
  made_.code[operand.quoted_at].a = symbol_named(rules_, operand.quoted, type);
  for (const IdKind kind : quotable_as(ValueType::name).kinds)
    mention(kind, rules_.names(kind).find(operand.quoted));
  operand = {type};
}

void Compiler::note_reads(Flags<Reads> reads, std::string_view by) {
  if (reads.has(Reads::dice)) {
    ++rolls_;
    if (!options_.dice)
      throw SyntaxError{by.empty()
                            ? "dice are not allowed here"
                            : fmt::format("dice are not allowed here, and '{}' rolls them", by)};
  }
  const auto refuses = [&](Reads what) { return reads.has(what) && options_.refuses.has(what); };
  if (refuses(Reads::next_cell))
    throw SyntaxError{"'to' is known only in a <step>, in 'watches' and on 'leaving'"};
  if (refuses(Reads::step_price)) throw SyntaxError{"'cost' is known only in a <step>"};
  if (refuses(Reads::paths))
    throw SyntaxError{"steps() is not allowed in a step rule, a modifier or <fog>"};
  made_.reads |= reads;
}

void Compiler::mention(IdKind kind, int index) {
  if (index >= 0) made_.mentions.push_back({kind, index});
}

std::size_t Compiler::emit(Expression::Instruction instruction, int stack_change) {
  if ((depth_ += stack_change) > expression_stack)
    throw SyntaxError{
        fmt::format("it holds over the limit of {} values at once", expression_stack)};
  ++size_;
  made_.code.push_back(instruction);
  return made_.code.size() - 1;
}

void Compiler::land(std::size_t jump) {
  made_.code[jump].a = static_cast<std::int32_t>(made_.code.size());
}

Operand Compiler::nested(Operand (Compiler::*inner)()) {
  if (++nesting_ > limits::nesting)
    throw SyntaxError{fmt::format("its nesting is over the limit of {}", limits::nesting)};
  Operand operand = (this->*inner)();
  --nesting_;
  return operand;
}

Token Compiler::advance() {
  read_to_ = token_.end;
  return std::exchange(token_, next_token(text_, token_.end));
}

bool Compiler::at(std::string_view text) const {
  return token_.kind != Token::Kind::quoted && token_.text == text;
}

bool Compiler::take(std::string_view text) {
  if (!at(text)) return false;
  advance();
  return true;
}

const Compiler::Operator* Compiler::take(std::span<const Operator> signs) {
  for (const Operator& sign : signs)
    if (take(sign.text)) return &sign;
  return nullptr;
}

void Compiler::expect(std::string_view text) {
  if (!take(text)) unexpected(fmt::format("'{}'", text));
}

void Compiler::unexpected(std::string_view wanted) const {
  if (token_.kind == Token::Kind::end)
    throw SyntaxError{fmt::format("{} is missing at the end", wanted)};
  throw SyntaxError{
      fmt::format("{} is needed where '{}' stands", wanted, shorten(token_.text, 40))};
}

}  // namespace gridstep
