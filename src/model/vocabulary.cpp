#include "model/vocabulary.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "gridstep/model/state.hpp"
#include "model/lexer.hpp"
#include "model/operations.hpp"
#include "model/words.hpp"

namespace gridstep {
namespace {

using Op = Expression::Op;

struct BuiltIn {
  std::string_view word;
  Op op;
  ValueType type = ValueType::number;
  std::int32_t operand = 0;
};

constexpr BuiltIn values[] = {
    {"self", Op::self, ValueType::unit},
    {"target", Op::target, ValueType::unit},
    {"other", Op::other, ValueType::unit},
    {"source", Op::source, ValueType::unit},
    {"round", Op::round},
    {"phase", Op::phase, ValueType::phase_name},
    {"outcome", Op::outcome, ValueType::outcome_name},
    {"amount", Op::amount},
    {"index", Op::index},
    {"held", Op::held},
    {"true", Op::constant, ValueType::number, 1},
    {"false", Op::constant},
};

constexpr BuiltIn fields[] = {
    {"x", Op::x},
    {"y", Op::y},
    {"alive", Op::alive},
    {"busy", Op::busy},
    {"moves_left", Op::moves_left},
    {"actions_left", Op::actions_left},
    {"team", Op::team, ValueType::team_name},
    {"type", Op::type, ValueType::type_name},
};

std::optional<Meaning> look_up(std::span<const BuiltIn> table, std::string_view word) {
  const auto found = std::ranges::find(table, word, &BuiltIn::word);
  if (found == table.end()) return std::nullopt;
  return Meaning{{found->op, found->operand}, found->type};
}

std::string suggest(const Rules& rules, std::string_view word, std::span<const BuiltIn> table,
                    std::initializer_list<IdKind> kinds) {
  std::vector<std::string_view> known;
  for (const IdKind kind : kinds)
    for (const std::string_view name : rules.names(kind).all()) known.push_back(name);
  for (const BuiltIn& entry : table) known.push_back(entry.word);
  return suggestion(word, known);
}

}  // namespace

Meaning value_named(const Rules& rules, std::string_view word) {
  if (const auto meaning = look_up(values, word)) return *meaning;
  if (const auto var = rules.find<VarId>(word)) return {{Op::var, var.index}, ValueType::number};
  if (const auto name = rules.find<UnitNameId>(word))
    return {{Op::named_unit, name.index}, ValueType::unit};
  std::string hint = suggest(rules, word, values, {IdKind::var, IdKind::unit_name});
  if (rules.symbols.find(word) >= 0 || rules.find<TagId>(word))
    hint = fmt::format("; a name goes in single quotes, as '{}'", word);
  if (rules.find<StatId>(word)) hint = fmt::format("; say whose stat it is, as self.{}", word);
  if (word.starts_with('d') && parse_int(word.substr(1)))
    hint = fmt::format("; one die is written 1{}", word);
  throw SyntaxError{fmt::format("unknown name '{}'{}", word, hint)};
}

Meaning field_named(const Rules& rules, std::string_view word) {
  if (const auto meaning = look_up(fields, word)) return *meaning;
  const auto stat = rules.find<StatId>(word);
  if (stat && is_reserved(word))
    throw SyntaxError{fmt::format("'{}' is only for a <modifier> to alter; it is no stat", word)};
  if (stat) return {{Op::stat, stat.index}, ValueType::number};
  const std::string hint =
      word == "dead" ? "; write 'not UNIT.alive'" : suggest(rules, word, fields, {IdKind::stat});
  throw SyntaxError{fmt::format("unknown stat '{}'{}", word, hint)};
}

int symbol_named(const Rules& rules, std::string_view word, ValueType type) {
  const auto require = [&](IdKind kind) {
    if (rules.names(kind).find(word) < 0) throw SyntaxError{unknown_name(rules, kind, word)};
  };
  const bool between_phases = word == "start" || word == "end";
  if (type == ValueType::team_name || (type == ValueType::phase_name && !between_phases))
    require(IdKind::team);
  if (type == ValueType::type_name) require(IdKind::unit_type);
  if (type == ValueType::terrain_name) require(IdKind::terrain);
  if (type == ValueType::outcome_name && std::ranges::count(words(Outcome{}), word) == 0)
    throw SyntaxError{fmt::format("an outcome is {}, not '{}'", one_of(words(Outcome{})), word)};
  const int symbol = rules.symbols.find(word);
  if (symbol <= no_symbol)
    throw SyntaxError{fmt::format("no team, unit type, terrain, phase or outcome is called '{}'{}",
                                  word, suggestion(word, rules.symbols.all()))};
  return symbol;
}

bool is_reserved(std::string_view word) {
  constexpr Words others = word_list<
      "focus and or not lt le gt ge if min max abs clamp distance sees has stacks cooldown count "
      "terrain marked tagged chance damage_dealt damage_taken healing range radius">;
  return look_up(values, word) || look_up(fields, word) || std::ranges::count(others, word) > 0;
}

std::string_view noun(IdKind kind) {
  if (kind == IdKind::player) return "computer player";
  return word_list<
      "terrain unit-type ability state team stat var tag form emission element ai "
      "unit effect unit cast lane">[static_cast<std::size_t>(kind)];
}

std::string unknown_name(const Rules& rules, IdKind kind, std::string_view name) {
  const std::vector<std::string_view> known = rules.names(kind).all();
  const std::string hint =
      kind == IdKind::var ? suggestion(name, known) : suggestion_or_list(name, known);
  return fmt::format("unknown {} '{}'{}", noun(kind), shorten(trim(name), 60), hint);
}

void gather_symbols(Rules& rules) {
  for (const std::string_view name : {"", "start", "end"}) rules.symbols.intern(name);
  for (const std::string_view name : words(Outcome{})) rules.symbols.intern(name);
  for (Team& team : rules.teams) team.symbol = rules.symbols.intern(team.id);
  for (UnitType& type : rules.unit_types) type.symbol = rules.symbols.intern(type.id);
  for (Terrain& terrain : rules.terrains) terrain.symbol = rules.symbols.intern(terrain.id);
}

}  // namespace gridstep
