#include "model/plurals.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <functional>

#include "core/text.hpp"
#include "model/lexer.hpp"

namespace gridstep {
namespace {

/// Evaluates the part of C that gettext allows in `plural=`, by precedence climbing.
class PluralFormula {
 public:
  using Number = std::uint64_t;

  /// Throws `SyntaxError`, whatever `n` is.
  static Number evaluate(std::string_view text, Number n) {
    PluralFormula formula(text, n);
    const Number value = formula.choice(0);
    if (!trim(formula.rest_).empty()) formula.fail();
    return value;
  }

 private:
  struct Operator {
    std::string_view sign;
    int precedence;
    Number (*apply)(Number, Number);
  };
  template <class Operation>
  static Number by(Number left, Number right) {
    return Operation()(left, right);
  }
  /// Both arms of a choice are evaluated, so the one not taken may divide by 0.
  template <class Operation>
  static Number dividing(Number left, Number right) {
    return right == 0 ? 0 : Operation()(left, right);
  }

  PluralFormula(std::string_view text, Number n) : rest_(text), n_(n) {}

  [[noreturn]] void fail() const {
    throw SyntaxError{trim(rest_).empty()
                          ? "it ends too soon"
                          : fmt::format("it goes wrong at '{}'", shorten(trim(rest_), 20))};
  }

  bool take(std::string_view sign) {
    rest_ = trim(rest_);
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(sign.size());
    return true;
  }

  Number choice(int depth) {
    const Number condition = operation(0, depth);
    if (!take("?")) return condition;
    const Number then = choice(depth + 1);
    if (!take(":")) fail();
    const Number otherwise = choice(depth + 1);
    return condition != 0 ? then : otherwise;
  }

  Number operation(int above, int depth) {
    static constexpr std::array<Operator, 13> operators{{{"||", 1, by<std::logical_or<>>},
                                                         {"&&", 2, by<std::logical_and<>>},
                                                         {"==", 3, by<std::equal_to<>>},
                                                         {"!=", 3, by<std::not_equal_to<>>},
                                                         {"<=", 4, by<std::less_equal<>>},
                                                         {">=", 4, by<std::greater_equal<>>},
                                                         {"<", 4, by<std::less<>>},
                                                         {">", 4, by<std::greater<>>},
                                                         {"+", 5, by<std::plus<>>},
                                                         {"-", 5, by<std::minus<>>},
                                                         {"*", 6, by<std::multiplies<>>},
                                                         {"/", 6, dividing<std::divides<>>},
                                                         {"%", 6, dividing<std::modulus<>>}}};
    Number value = operand(depth);
    for (;;) {
      const auto next = std::ranges::find_if(operators, [&](const Operator& each) {
        return each.precedence > above && take(each.sign);
      });
      if (next == operators.end()) return value;
      value = next->apply(value, operation(next->precedence, depth));
    }
  }

  Number operand(int depth) {
    if (depth > 32) throw SyntaxError{"it is nested too deeply"};
    if (take("n")) return n_;
    if (take("!")) return operand(depth + 1) == 0 ? 1 : 0;
    Number value = 0;
    if (take("(")) {
      value = choice(depth + 1);
      if (!take(")")) fail();
      return value;
    }
    const auto [end, fault] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (fault != std::errc()) fail();
    rest_.remove_prefix(end - rest_.data());
    return value;
  }

  std::string_view rest_;
  Number n_;
};

std::string_view plural_setting(std::string_view header, std::string_view key) {
  for (const std::string_view setting : split(header, ';'))
    if (const std::size_t sign = setting.find('=');
        sign != std::string_view::npos && fold(setting.substr(0, sign)) == key)
      return trim(setting.substr(sign + 1));
  return {};
}

}  // namespace

Result<PluralRule> PluralRule::parse(std::string_view header) {
  const std::int32_t forms = parse_int(plural_setting(header, "nplurals")).value_or(0);
  if (forms < 1 || forms > 10) return failure("nplurals must be a number from 1 to 10");
  PluralRule rule;
  rule.formula_ = plural_setting(header, "plural");
  if (rule.formula_.size() > 2000) return failure("it is over the limit of 2,000 characters");
  rule.uses_.assign(forms, 0);
  try {
    for (std::uint64_t n = 0; n < 1000; ++n) {
      const std::uint64_t form = PluralFormula::evaluate(rule.formula_, n);
      if (form >= rule.forms())
        return failure(fmt::format("it gives form {} for {}, but nplurals is {}", form, n, forms));
      ++rule.uses_[form];
    }
  } catch (const SyntaxError& error) {
    return failure(error.message);
  }
  return rule;
}

std::size_t PluralRule::form_for(std::int64_t count) const {
  const auto bits = static_cast<std::uint64_t>(count);
  const std::uint64_t form = PluralFormula::evaluate(formula_, count < 0 ? -bits : bits);
  return form < forms() ? static_cast<std::size_t>(form) : common_form();
}

std::size_t PluralRule::common_form() const {
  return std::ranges::max_element(uses_) - uses_.begin();
}

std::shared_ptr<const Expression> count_in(const Template& text) {
  for (std::size_t at = 0; at + 1 < text.parts.size(); ++at)
    if (const auto& value = text.parts[at].value; value && value->type == ValueType::number &&
                                                  !trim(text.parts[at + 1].text).starts_with('%'))
      return value;
  return nullptr;
}

}  // namespace gridstep
