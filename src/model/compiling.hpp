#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/compiler.hpp"
#include "model/lexer.hpp"
#include "model/operations.hpp"
#include "model/vocabulary.hpp"

namespace gridstep {

/// What has just been compiled. A name in quotes is looked up only once its use is known.
struct Operand {
  ValueType type = ValueType::number;
  std::string quoted;
  std::size_t quoted_at = 0;

  // What is known of it, from which a loop over units learns that it need look only at near ones.
  std::optional<Expression::Instruction> plain;  ///< It is this one load.
  std::optional<Expression::Instruction>
      measured;                               ///< It is the distance from the loop's unit to this.
  std::optional<Expression::Nearness> near;   ///< It holds only if the loop's unit is so near.
  bool only_enemies = false;                  ///< It holds only if that unit is an enemy of `self`.
  std::optional<Expression::Nearness> needs;  ///< As `Expression::needs`.
};

/// Recursive descent, with one function for each level of precedence. It throws `SyntaxError`.
class Compiler {
 public:
  Compiler(const Rules& rules, std::string_view text, const CompileOptions& options)
      : rules_(rules), text_(text), options_(options), token_(next_token(text, 0)) {}

  /// Makes this a formula's body, whose arguments are on the stack.
  void take_parameters(const Formula& formula, const std::vector<ValueType>& types);
  Result<Expression> whole();

 private:
  using Op = Expression::Op;
  struct Operator {
    std::string_view text;
    Op op;
  };
  /// A name for a place on the stack.
  struct StackName {
    LocalName local;
    int place;
  };

  // Operators and values, in compiler.cpp.
  Operand either();
  Operand both();
  Operand logic(std::string_view word, Op shortcut, Operand (Compiler::*side)());
  Operand negation();
  Operand comparison();
  Operand sum();
  Operand product();
  Operand arithmetic(std::span<const Operator> signs, Operand (Compiler::*side)());
  Operand signed_value();
  Operand atom();
  Operand constant(std::int64_t value);
  Operand load(Expression::Instruction instruction, ValueType type);
  Operand named(const std::string& word);
  Operand field(const Operand& owner);

  // Calls, in compiler_calls.cpp.
  Operand call(const std::string& name);
  Operand choice();
  bool loop_is_next() const;
  Operand loop(const std::string& name);
  /// Puts on the stack what a loop with `in` goes through.
  const BuiltInRange& range();
  Operand table_call(TableId table);
  Operand function_call(const Function& function);
  Operand argument(ValueType type);
  void quoted_argument(ValueType type);
  Operand formula_call(FormulaId formula, bool has_brackets);
  std::shared_ptr<const Expression> body_of(FormulaId formula, const std::vector<ValueType>& types);
  bool is_loop_unit(const Operand& operand) const;

  // Kinds, code and tokens, in compiler_code.cpp.
  void need(Operand& operand, ValueType type);
  void need_number(Operand operand) { need(operand, ValueType::number); }
  void need_entity(Operand& operand, Flags<Entity::Kind> kinds);
  void need_name(Operand& operand);
  static void need_truth(const Operand& operand);
  void match(Operand& a, Operand& b);
  void resolve(Operand& operand, ValueType type);
  /// `by` is what reads it, for a message.
  void note_reads(Flags<Reads> reads, std::string_view by);
  void mention(IdKind kind, int index);
  std::size_t emit(Expression::Instruction instruction, int stack_change);
  void land(std::size_t jump);
  Operand nested(Operand (Compiler::*inner)());
  Token advance();
  bool at(std::string_view text) const;
  bool take(std::string_view text);
  const Operator* take(std::span<const Operator> signs);
  void expect(std::string_view text);
  [[noreturn]] void unexpected(std::string_view wanted) const;

  const Rules& rules_;
  std::string_view text_;
  const CompileOptions& options_;
  Token token_;
  std::size_t read_to_ = 0;
  Expression made_;
  Diagnostics warnings_;
  std::vector<StackName> stack_names_;
  /// Each callee's arguments; nothing for a call whose result cannot serve twice.
  std::vector<std::optional<std::string_view>> callee_texts_;
  FormulaBodies own_bodies_;
  std::int64_t size_ = 0;
  int rolls_ = 0;
  int loops_ = 0;
  int depth_ = 0;
  int nesting_ = 0;
};

}  // namespace gridstep
