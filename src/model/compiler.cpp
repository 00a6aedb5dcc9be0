#include "model/compiler.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "gridstep/model/registry.hpp"
#include "model/lexer.hpp"
#include "model/operations.hpp"
#include "model/vocabulary.hpp"

namespace gridstep {
namespace {

using Op = Expression::Op;
using Kind = Token::Kind;

struct Operator {
  std::string_view text;
  Op op;
};
constexpr Operator comparisons[] = {{"==", Op::equal},   {"!=", Op::unequal}, {"<", Op::less},
                                    {"lt", Op::less},    {"<=", Op::at_most}, {"le", Op::at_most},
                                    {">", Op::greater},  {"gt", Op::greater}, {">=", Op::at_least},
                                    {"ge", Op::at_least}};
constexpr Operator sums[] = {{"+", Op::add}, {"-", Op::subtract}};
constexpr Operator products[] = {{"*", Op::multiply}, {"/", Op::divide}, {"%", Op::remainder}};

/// What has just been compiled. A name in quotes is looked up only once its use is known.
struct Operand {
  ValueType type = ValueType::number;
  std::string quoted;
  std::size_t quoted_at = 0;
};

bool is_name(ValueType type) { return type != ValueType::number && type != ValueType::unit; }

std::string_view noun(ValueType type) {
  return is_name(type) ? "a name" : (type == ValueType::unit ? "a unit" : "a number");
}

Flags<Reads> reads_of(const std::vector<Expression::Instruction>& code, const Registry& registry) {
  Flags<Reads> reads;
  for (const Expression::Instruction& next : code) {
    if (next.op == Op::call) reads |= registry.functions()[next.a].reads;
    if (next.op == Op::roll || (next.op == Op::call && registry.functions()[next.a].rolls_dice))
      reads |= {Reads::dice};
    if (next.op == Op::self) reads |= {Reads::self};
    if (next.op == Op::held) reads |= {Reads::held};
    if (next.op == Op::target || next.op == Op::other) reads |= {Reads::aim};
    if (next.op == Op::focus_x || next.op == Op::focus_y) reads |= {Reads::aim, Reads::place};
    if (next.op == Op::x || next.op == Op::y || next.op == Op::moves_left) reads |= {Reads::place};
    if (next.op > Op::constant && next.op <= Op::type && next.op != Op::roll)
      reads |= {Reads::battle};
  }
  return reads;
}

/// Recursive descent, with one function for each level of precedence.
class Compiler {
 public:
  Compiler(const Rules& rules, std::string_view text, const CompileOptions& options)
      : rules_(rules), text_(text), options_(options), token_(next_token(text, 0)) {}

  Result<Expression> whole() {
    using Wanted = CompileOptions::Wanted;
    Operand result = either();
    if (token_.kind != Kind::end) unexpected("an operator");
    if (options_.wanted == Wanted::number) need(result, ValueType::number);
    if (options_.wanted == Wanted::unit) need(result, ValueType::unit);
    if (options_.wanted == Wanted::condition) need_truth(result);
    resolve(result, ValueType::name);
    const Flags<Reads> reads = reads_of(code_, *rules_.registry);
    return {Expression{std::move(code_), result.type, std::string(trim(text_)), {}, reads},
            std::move(warnings_)};
  }

 private:
  Operand either() { return logic("or", Op::or_else, &Compiler::both); }
  Operand both() { return logic("and", Op::and_then, &Compiler::negation); }

  Operand logic(std::string_view word, Op shortcut, Operand (Compiler::*side)()) {
    Operand left = (this->*side)();
    while (take(word)) {
      need_truth(left);
      const std::size_t jump = emit({shortcut}, -1);
      need_truth((this->*side)());
      land(jump);
      emit({Op::truth}, 0);
      left = {};
    }
    return left;
  }

  Operand negation() {
    if (!take("not")) return comparison();
    need_truth(nested(&Compiler::negation));
    emit({Op::logical_not}, 0);
    return {};
  }

  Operand comparison() {
    Operand left = sum();
    const Operator* sign = take(comparisons);
    if (sign == nullptr) return left;
    Operand right = sum();
    if (sign->op == Op::equal || sign->op == Op::unequal)
      match(left, right);
    else
      need(left, ValueType::number), need(right, ValueType::number);
    emit({sign->op}, -1);
    if (take(comparisons) != nullptr)
      throw SyntaxError{"comparisons cannot be chained; join them with 'and'"};
    return {};
  }

  Operand sum() { return arithmetic(sums, &Compiler::product); }
  Operand product() { return arithmetic(products, &Compiler::signed_value); }

  Operand arithmetic(std::span<const Operator> signs, Operand (Compiler::*side)()) {
    Operand left = (this->*side)();
    while (const Operator* sign = take(signs)) {
      if (sign->op == Op::remainder && token_.kind == Kind::end)
        throw SyntaxError{"'%' takes a remainder; write a percentage as a plain number"};
      need(left, ValueType::number), need((this->*side)(), ValueType::number);
      emit({sign->op}, -1);
    }
    return left;
  }

  Operand signed_value() {
    if (take("-")) {
      if (token_.kind == Kind::number) return constant(-advance().number);
      need(nested(&Compiler::signed_value), ValueType::number);
      emit({Op::negate}, 0);
      return {};
    }
    take("+");
    const Token first = token_;
    Operand value = atom();
    if (take(".")) value = field(value);
    const bool telling =
        value.type != ValueType::unit && first.text != "true" && first.text != "false";
    if (options_.parts != nullptr && first.kind == Kind::word && telling)
      options_.parts->push_back(text_.substr(first.start, read_to_ - first.start));
    return value;
  }

  Operand atom() {
    if (take("(")) {
      Operand inner = nested(&Compiler::either);
      expect(")");
      return inner;
    }
    if (token_.kind == Kind::end || token_.kind == Kind::symbol) unexpected("a value");
    Token token = advance();
    if (token.kind == Kind::number) return constant(token.number);
    if (token.kind == Kind::dice) {
      need_dice();
      emit({Op::roll, static_cast<std::int32_t>(token.number), token.sides}, 1);
      return {};
    }
    if (token.kind == Kind::quoted) {
      if (token.text.empty()) throw SyntaxError{"there is no name between the quotes"};
      return {ValueType::name, std::move(token.text), emit({Op::constant}, 1)};
    }
    if (take("(")) return token.text == "if" ? choice() : call(token.text);
    if (token.text == "focus") return focus();
    const Meaning meaning = value_named(rules_, token.text);
    emit(meaning.instruction, 1);
    return {meaning.type};
  }

  Operand constant(std::int64_t value) {
    if (value > std::numeric_limits<std::int32_t>::max())
      throw SyntaxError{fmt::format("{} is outside 32 bits", value)};
    emit({Op::constant, static_cast<std::int32_t>(value)}, 1);
    return {};
  }

  Operand focus() {
    expect(".");
    if (!at("x") && !at("y")) unexpected("x or y");
    emit({advance().text == "x" ? Op::focus_x : Op::focus_y}, 1);
    return {};
  }

  Operand field(const Operand& owner) {
    if (token_.kind == Kind::number) throw SyntaxError{"numbers must be whole"};
    need(owner, ValueType::unit);
    if (token_.kind != Kind::word) unexpected("a stat");
    const Meaning meaning = field_named(rules_, advance().text);
    emit(meaning.instruction, 0);
    return {meaning.type};
  }

  /// `if` is no function, since only the side that is chosen may roll dice or meet a fault.
  Operand choice() {
    need_truth(nested(&Compiler::either));
    expect(",");
    const std::size_t to_otherwise = emit({Op::jump_unless}, -1);
    Operand then = nested(&Compiler::either);
    expect(",");
    const std::size_t to_end = emit({Op::jump}, -1);
    land(to_otherwise);
    Operand otherwise = nested(&Compiler::either);
    expect(")");
    land(to_end);
    match(then, otherwise);
    return {then.type == otherwise.type ? then.type : ValueType::name};
  }

  Operand call(const std::string& name) {
    const std::vector<Function>& functions = rules_.registry->functions();
    const auto function = std::ranges::find(functions, name, &Function::name);
    if (function == functions.end()) {
      std::vector<std::string_view> known{"if"};
      for (const Function& other : functions) known.push_back(other.name);
      throw SyntaxError{fmt::format("unknown function '{}'{}", name, suggestion(name, known))};
    }
    if (function->rolls_dice) need_dice();
    const std::size_t wanted = function->parameters.size();
    const auto wrong_count = [&] {
      return SyntaxError{fmt::format("{}() takes {}{} argument{}", name,
                                     function->repeats_last ? "at least " : "", wanted,
                                     wanted == 1 ? "" : "s")};
    };
    const int depth_before = depth_;
    std::size_t given = 0;
    for (bool more = !at(")"); more; more = take(","), ++given) {
      if (given >= wanted && !function->repeats_last) throw wrong_count();
      argument(function->parameters[std::min(given, wanted - 1)]);
    }
    expect(")");
    if (given < wanted) throw wrong_count();
    const int pushed = depth_ - depth_before;
    emit({Op::call, static_cast<std::int32_t>(function - functions.begin()), pushed}, 1 - pushed);
    return {function->result};
  }

  void argument(ValueType type) {
    if (type < ValueType::state) {
      Operand given = nested(&Compiler::either), wanted{type};
      return is_name(type) ? match(given, wanted) : need(given, type);
    }
    if (token_.kind != Kind::quoted) unexpected("a name in single quotes");
    const std::string name = advance().text;
    const auto push = [&](IdKind kind, bool must_exist) {
      const int index = rules_.names(kind).find(name);
      if (index < 0 && must_exist) throw SyntaxError{unknown_name(rules_, kind, name)};
      constant(index);
      return index >= 0;
    };
    if (type == ValueType::state || type == ValueType::state_or_tag)
      push(IdKind::state, type == ValueType::state);
    if (type == ValueType::ability) push(IdKind::ability, true);
    if (type == ValueType::team) push(IdKind::team, true);
    constexpr std::size_t most_warnings = 8;
    // Every state's id is also a tag.
    if ((type == ValueType::tag || type == ValueType::state_or_tag) && !push(IdKind::tag, false) &&
        options_.warnings && warnings_.size() < most_warnings)
      warnings_.push_back({{},
                           0,
                           fmt::format("nothing carries the tag '{}'{}", name,
                                       suggestion(name, rules_.names(IdKind::tag).all())),
                           true});
  }

  // Types.
  static void need(const Operand& operand, ValueType type) {
    if (operand.type != type)
      throw SyntaxError{
          fmt::format("{} stands where {} is needed", noun(operand.type), noun(type))};
  }
  static void need_truth(const Operand& operand) {
    if (is_name(operand.type))
      throw SyntaxError{"a name is neither true nor false; compare it with =="};
  }
  void need_dice() const {
    if (!options_.dice) throw SyntaxError{"dice are not allowed here"};
  }
  void match(Operand& a, Operand& b) {
    if (!is_name(a.type) || !is_name(b.type)) return need(b, a.type);
    resolve(a, b.type), resolve(b, a.type);
  }
  void resolve(Operand& operand, ValueType type) {
    if (operand.quoted.empty()) return;
    code_[operand.quoted_at].a = symbol_named(rules_, operand.quoted, type);
    operand = {type};
  }

  // Code.
  std::size_t emit(Expression::Instruction instruction, int stack_change) {
    if ((depth_ += stack_change) > expression_stack)
      throw SyntaxError{
          fmt::format("it holds over the limit of {} values at once", expression_stack)};
    code_.push_back(instruction);
    return code_.size() - 1;
  }
  void land(std::size_t jump) { code_[jump].a = static_cast<std::int32_t>(code_.size()); }
  Operand nested(Operand (Compiler::*inner)()) {
    if (++nesting_ > limits::nesting)
      throw SyntaxError{fmt::format("its nesting is over the limit of {}", limits::nesting)};
    Operand operand = (this->*inner)();
    --nesting_;
    return operand;
  }

  // Tokens.
  Token advance() {
    read_to_ = token_.end;
    return std::exchange(token_, next_token(text_, token_.end));
  }
  bool at(std::string_view text) const {
    return token_.kind != Kind::quoted && token_.text == text;
  }
  bool take(std::string_view text) { return at(text) && (advance(), true); }
  const Operator* take(std::span<const Operator> signs) {
    for (const Operator& sign : signs)
      if (take(sign.text)) return &sign;
    return nullptr;
  }
  void expect(std::string_view text) {
    if (!take(text)) unexpected(fmt::format("'{}'", text));
  }
  [[noreturn]] void unexpected(std::string_view wanted) const {
    if (token_.kind == Kind::end)
      throw SyntaxError{fmt::format("{} is missing at the end", wanted)};
    throw SyntaxError{
        fmt::format("{} is needed where '{}' stands", wanted, shorten(token_.text, 40))};
  }

  const Rules& rules_;
  std::string_view text_;
  const CompileOptions& options_;
  Token token_;
  std::size_t read_to_ = 0;
  std::vector<Expression::Instruction> code_;
  Diagnostics warnings_;
  int depth_ = 0;
  int nesting_ = 0;
};

}  // namespace

Result<Expression> compile(const Rules& rules, std::string_view text,
                           const CompileOptions& options) {
  try {
    return Compiler(rules, text, options).whole();
  } catch (const SyntaxError& error) {
    return failure(fmt::format("in \"{}\": {}", shorten(trim(text), 60), error.message));
  }
}

}  // namespace gridstep
