#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/model/rules.hpp"
#include "model/operations.hpp"

// What the words in an expression stand for.
namespace gridstep {

struct Meaning {
  Expression::Instruction instruction;
  ValueType type;
  Flags<Reads> reads;
  std::optional<AnyId> named;
};

/// `word` is in lower case. Each throws a `SyntaxError`, with a suggestion, for an unknown one.
Meaning value_named(const Rules& rules, std::string_view word, Words locals);
/// `owner` is what the value before the dot may be.
Meaning field_named(const Rules& rules, std::string_view word, Flags<Entity::Kind> owner);
/// A name in quotes as a symbol. `type` narrows what it may be the name of.
int symbol_named(const Rules& rules, std::string_view word, ValueType type);

/// What may stand in quotes where a value of some type is wanted. Tags are left out.
struct Quotable {
  std::vector<IdKind> kinds;
  Words words;
};
Quotable quotable_as(ValueType type);

struct BuiltInWord {
  std::string_view word;
  std::string_view help;
  Flags<Reads> reads;
};
std::vector<BuiltInWord> built_in_values();
std::vector<BuiltInWord> built_in_fields(Flags<Entity::Kind> owner);
/// They are called as `count(u: u.hp gt 1)`.
std::vector<BuiltInWord> built_in_loops();
/// What may follow `in`, as in `count(c in cells: c.owner)`.
struct BuiltInRange {
  std::string_view word;
  std::string_view help;
  LoopRange range;
  std::vector<ValueType> parameters;
  ValueType member;
  Flags<Reads> reads;
};
std::span<const BuiltInRange> built_in_ranges();
Words operator_words();

/// Whether it is a keyword, which no unit, var or stat may take. An author's name hides any other
/// built-in one, so a new word is never a keyword.
bool is_reserved(std::string_view word);
/// The same, less the fields and the modifiers' names, which never stand alone in an expression.
bool is_reserved_alone(std::string_view word);

/// What a message calls that kind of thing.
std::string_view noun(IdKind kind);
/// `unknown ability 'strke'; did you mean 'strike'?`
std::string unknown_name(const Rules& rules, IdKind kind, std::string_view name);

/// Fills in `Rules::symbols`, once teams, unit types and terrain are known.
void gather_symbols(Rules& rules);

/// The first symbols, after which come those of `Outcome`.
constexpr int no_symbol = 0, start_symbol = 1, end_symbol = 2, first_outcome_symbol = 3;
constexpr int deploy_symbol = 7, front_symbol = 8, flank_symbol = 9, back_symbol = 10;

}  // namespace gridstep
