#include "model/vocabulary.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "gridstep/model/state.hpp"
#include "model/compiler.hpp"
#include "model/kinds.hpp"
#include "model/lexer.hpp"
#include "model/operations.hpp"
#include "model/words.hpp"

namespace gridstep {
namespace {

using Op = Expression::Op;

using Kind = Entity::Kind;

struct BuiltIn {
  std::string_view word;
  std::string_view help;
  Op op;
  ValueType type = ValueType::number;
  Flags<Reads> reads = reads_anything;
  Flags<Kind> owners;  ///< Of a field.
  std::int32_t operand = 0;
  /// A stat of whatever stands before the dot hides it, and so does one that only `of` ever sets.
  bool gives_way = false;
};

constexpr Flags<Reads> of_battle{Reads::battle}, aim{Reads::aim, Reads::battle},
    place{Reads::place, Reads::battle};

/// Effects' defaults, campaigns and captured tests are written with these, so nothing hides them.
constexpr BuiltIn keywords[] = {
    {"self",
     "The unit whose ability or rule this is.",
     Op::self,
     ValueType::unit,
     {Reads::self, Reads::battle}},
    {"target", "The unit that is aimed at, or that the event is about.", Op::target,
     ValueType::unit, aim},
    {"other", "The other party to the event.", Op::other, ValueType::unit, aim},
    {"source",
     "The unit that applied the state or mark.",
     Op::source,
     ValueType::unit,
     {Reads::battle, Reads::others}},
    {"focus",
     "The cell that effects act on.",
     Op::focus,
     ValueType::cell,
     {Reads::aim, Reads::place, Reads::battle}},
    {"round", "The number of the round.", Op::round, ValueType::number, of_battle},
    {"phase", "A team's id, `'start'`, `'end'` or `'deploy'`.", Op::phase, ValueType::phase_name,
     of_battle},
    {"outcome", "`'playing'`, `'won'`, `'lost'` or `'draw'`.", Op::outcome, ValueType::outcome_name,
     of_battle},
    {"amount", "The event's amount, such as its damage.", Op::amount, ValueType::number, of_battle},
    {"index", "Counts passes or pulses, from 0.", Op::index, ValueType::number, of_battle},
    {"held",
     "How long the button is held, in milliseconds.",
     Op::held,
     ValueType::number,
     {Reads::held, Reads::battle}},
    {"true", "1.", Op::constant, ValueType::number, {}, {}, 1},
    {"false", "0.", Op::constant, ValueType::number, {}},
};

/// An author's name hides one of these.
constexpr BuiltIn values[] = {
    {"origin", "The cell that effects come from.", Op::origin, ValueType::cell, place},
    {"from",
     "The cell that a step leaves.",
     Op::from,
     ValueType::cell,
     {Reads::last_cell, Reads::place, Reads::battle}},
    {"to",
     "The cell that a step enters.",
     Op::to,
     ValueType::cell,
     {Reads::next_cell, Reads::place, Reads::battle}},
    {"cost",
     "The step's price so far.",
     Op::amount,
     ValueType::number,
     {Reads::step_price, Reads::battle}},
    {"us",
     "The team of `self`, or else the team whose cast it is.",
     Op::us,
     ValueType::team_name,
     {Reads::self, Reads::battle}},
    {"item", "The item in hand.", Op::item, ValueType::item, of_battle},
    {"asking", "Whether a question is open.", Op::asking, ValueType::number, of_battle},
    {"active",
     "The unit whose turn it is, with `<turns>`.",
     Op::active,
     ValueType::unit,
     {Reads::battle, Reads::others}},
};

constexpr Flags<Reads> actions_spent{Reads::spending, Reads::battle},
    moves_spent{Reads::spending, Reads::place, Reads::battle};

constexpr BuiltIn keyword_fields[] = {
    {"x", "Its column, from 0.", Op::x, ValueType::number, place, {Kind::unit}},
    {"y", "Its row, from 0.", Op::y, ValueType::number, place, {Kind::unit}},
    {"alive", "Whether it lives.", Op::alive, ValueType::number, of_battle, {Kind::unit}},
    {"busy", "Whether it is casting.", Op::busy, ValueType::number, of_battle, {Kind::unit}},
    {"moves_left", "In this turn.", Op::moves_left, ValueType::number, moves_spent, {Kind::unit}},
    {"actions_left",
     "In this turn.",
     Op::actions_left,
     ValueType::number,
     actions_spent,
     {Kind::unit}},
    {"team", "Its team.", Op::team, ValueType::team_name, of_battle, {Kind::unit}},
    {"type", "Its unit type.", Op::type, ValueType::type_name, of_battle, {Kind::unit}},
};

/// A stat of the same kind of thing hides one of these.
constexpr BuiltIn fields[] = {
    {"cell", "Where it stands.", Op::cell, ValueType::cell, place, {Kind::unit}},
    {"placed",
     "Whether it is on the board.",
     Op::placed,
     ValueType::number,
     of_battle,
     {Kind::unit}},
    {.word = "carrier",
     .help = "The unit that it is inside.",
     .op = Op::carrier,
     .type = ValueType::unit,
     .reads = {Reads::battle, Reads::others},
     .owners = {Kind::unit},
     .gives_way = true},
    {.word = "owner",
     .help = "The team that owns it.",
     .op = Op::owner,
     .type = ValueType::team_name,
     .reads = place,
     .owners = {Kind::cell},
     .gives_way = true},
    {.word = "pile",
     .help = "The pile that it is in.",
     .op = Op::pile,
     .type = ValueType::pile_name,
     .reads = of_battle,
     .owners = {Kind::item},
     .gives_way = true},
    {"x", "Its column, from 0.", Op::entity_x, ValueType::number, place, {Kind::cell}},
    {"y", "Its row, from 0.", Op::entity_y, ValueType::number, place, {Kind::cell}},
    {"terrain", "Its terrain.", Op::terrain, ValueType::terrain_name, place, {Kind::cell}},
    {"height", "Its height.", Op::height, ValueType::number, place, {Kind::cell}},
    {"unit",
     "Whoever stands on it.",
     Op::occupant,
     ValueType::unit,
     {Reads::place, Reads::battle, Reads::others},
     {Kind::cell}},
    {"type", "The item's id.", Op::item_type, ValueType::item_name, of_battle, {Kind::item}},
    {"holder",
     "The unit, team or cell that has it.",
     Op::holder,
     ValueType::holder,
     of_battle,
     {Kind::item}},
    {"equipped",
     "Whether it is equipped.",
     Op::equipped,
     ValueType::number,
     of_battle,
     {Kind::item}},
};

constexpr Words sides = word_list<"front flank back">;

const BuiltIn* look_up(std::span<const BuiltIn> table, std::string_view word) {
  const auto found = std::ranges::find(table, word, &BuiltIn::word);
  return found == table.end() ? nullptr : &*found;
}

bool hides(const Stat& stat, const BuiltIn& field, Flags<Kind> owner) {
  return stat.holders.has_any(field.owners) ||
         (field.gives_way && (stat.holders.has_any(owner) || stat.holders == Flags<Kind>()));
}

Meaning meaning_of(const BuiltIn& built_in) {
  return {.instruction = {built_in.op, built_in.operand},
          .type = built_in.type,
          .reads = built_in.reads};
}

template <class Key>
Meaning meaning_of(Op op, Key id, ValueType type) {
  return {.instruction = {op, id.index},
          .type = type,
          .reads = {Reads::battle},
          .named = AnyId{Key::kind, id.index}};
}

std::string suggest(const Rules& rules, std::string_view word, std::span<const BuiltIn> table,
                    std::span<const BuiltIn> more, std::initializer_list<IdKind> kinds,
                    Words others = {}) {
  std::vector<std::string_view> known(others.begin(), others.end());
  for (const IdKind kind : kinds)
    for (const std::string_view name : rules.names(kind).all()) known.push_back(name);
  for (const BuiltIn& entry : table) known.push_back(entry.word);
  for (const BuiltIn& entry : more) known.push_back(entry.word);
  return suggestion(word, known);
}

}  // namespace

Meaning value_named(const Rules& rules, std::string_view word, Words locals) {
  if (const BuiltIn* built_in = look_up(keywords, word)) return meaning_of(*built_in);
  if (const auto var = rules.find<VarId>(word)) return meaning_of(Op::var, var, ValueType::number);
  if (const auto name = rules.find<UnitNameId>(word)) {
    Meaning meaning = meaning_of(Op::named_unit, name, ValueType::unit);
    meaning.reads |= {Reads::others};
    return meaning;
  }
  if (const auto team = rules.find<TeamId>(word))
    return {.instruction = {Op::constant, rules.teams[team].symbol},
            .type = ValueType::team_name,
            .named = AnyId{IdKind::team, team.index}};
  if (const BuiltIn* built_in = look_up(values, word)) return meaning_of(*built_in);
  std::string hint =
      suggest(rules, word, keywords, values,
              {IdKind::var, IdKind::unit_name, IdKind::formula, IdKind::team}, locals);
  if (rules.symbols.find(word) >= 0 || rules.find<TagId>(word))
    hint = fmt::format("; a name goes in single quotes, as '{}'", word);
  if (rules.find<TableId>(word)) hint = fmt::format("; a table is called, as in {}(ROW)", word);
  if (rules.find<StatId>(word)) hint = fmt::format("; say whose stat it is, as self.{}", word);
  if (word.starts_with('d') && parse_int(word.substr(1)))
    hint = fmt::format("; one die is written 1{}", word);
  throw SyntaxError{fmt::format("unknown name '{}'{}", word, hint)};
}

Meaning field_named(const Rules& rules, std::string_view word, Flags<Kind> owner) {
  const auto stat = rules.find<StatId>(word);
  const BuiltIn* const field = look_up(fields, word);
  if (field != nullptr && field->owners.has_any(owner) &&
      !(stat && hides(rules.stats[stat], *field, owner)))
    return meaning_of(*field);
  if (const BuiltIn* keyword = look_up(keyword_fields, word);
      keyword != nullptr && owner.has(Kind::unit))
    return meaning_of(*keyword);
  if (stat && is_reserved(word))
    throw SyntaxError{fmt::format("'{}' is only for a <modifier> to alter; it is no stat", word)};
  if (stat) {
    Meaning meaning = meaning_of(owner == Flags{Kind::unit} ? Op::stat : Op::entity_stat, stat,
                                 ValueType::number);
    if (owner.has(Kind::cell)) meaning.reads |= place;
    return meaning;
  }
  if (const BuiltIn* other = field != nullptr ? field : look_up(keyword_fields, word))
    throw SyntaxError{fmt::format("unknown stat '{}': that is a field of {}, and not of {}", word,
                                  kind_noun(other->owners), kind_noun(owner))};
  const std::string hint = word == "dead"
                               ? "; write 'not UNIT.alive'"
                               : suggest(rules, word, keyword_fields, fields, {IdKind::stat});
  throw SyntaxError{fmt::format("unknown stat '{}'{}", word, hint)};
}

int symbol_named(const Rules& rules, std::string_view word, ValueType type) {
  if (const auto [kinds, listed] = quotable_as(type); std::ranges::count(listed, word) == 0) {
    if (kinds.empty())
      throw SyntaxError{fmt::format("{} is {}, not '{}'",
                                    type == ValueType::side_name ? "a side" : "an outcome",
                                    one_of(listed), word)};
    if (kinds.size() == 1 && rules.names(kinds[0]).find(word) < 0)
      throw SyntaxError{unknown_name(rules, kinds[0], word)};
  }
  const int symbol = rules.symbols.find(word);
  if (symbol <= no_symbol)
    throw SyntaxError{
        fmt::format("no team, unit type, item, terrain, phase or outcome is called '{}'{}", word,
                    suggestion(word, rules.symbols.all()))};
  return symbol;
}

Quotable quotable_as(ValueType type) {
  switch (type) {
    case ValueType::team:
    case ValueType::team_name: return {{IdKind::team}};
    case ValueType::phase_name: return {{IdKind::team}, word_list<"start end deploy">};
    case ValueType::type_name: return {{IdKind::unit_type}};
    case ValueType::terrain_name: return {{IdKind::terrain}};
    case ValueType::item_name: return {{IdKind::item_type}};
    case ValueType::state: return {{IdKind::state}};
    case ValueType::ability: return {{IdKind::ability}};
    case ValueType::slot: return {{IdKind::slot}};
    case ValueType::pile:
    case ValueType::pile_name: return {{IdKind::pile}};
    case ValueType::party: return {{IdKind::team}};
    case ValueType::side_name: return {{}, sides};
    case ValueType::outcome_name: return {{}, words(Outcome{})};
    default:
      return {{IdKind::team, IdKind::unit_type, IdKind::terrain, IdKind::item_type, IdKind::pile}};
  }
}

std::vector<BuiltInWord> built_in_values() {
  std::vector<BuiltInWord> found;
  for (const std::span<const BuiltIn> table : {std::span<const BuiltIn>(keywords), {values}})
    for (const BuiltIn& each : table) found.push_back({each.word, each.help, each.reads});
  return found;
}

std::vector<BuiltInWord> built_in_fields(Flags<Kind> owner) {
  std::vector<BuiltInWord> found;
  for (const std::span<const BuiltIn> table : {std::span<const BuiltIn>(keyword_fields), {fields}})
    for (const BuiltIn& each : table)
      if (each.owners.has_any(owner)) found.push_back({each.word, each.help, each.reads});
  return found;
}

std::vector<BuiltInWord> built_in_loops() {
  return {{"count", "How many living units, or things after `in`, it holds for."},
          {"any", "Whether it holds for some living unit, or thing after `in`."},
          {"sum", "Its total over the living units, or the things after `in`."},
          {"first", "The first living unit, or thing after `in`, that it holds for."}};
}

std::span<const BuiltInRange> built_in_ranges() {
  using Type = ValueType;
  static const BuiltInRange ranges[] = {
      {"cells", "Every cell, in reading order.", LoopRange::cells, {}, Type::cell, place},
      {"line",
       "The cells of a shot between two units or cells, without its ends, and past any blocker.",
       LoopRange::line,
       {Type::place, Type::place},
       Type::cell,
       place},
      {"items",
       "What a unit, a team or a cell holds, in order.",
       LoopRange::items,
       {Type::holder},
       Type::item,
       of_battle},
      {"pile",
       "One of a unit's or a team's piles, from the top.",
       LoopRange::pile,
       {Type::holder, Type::pile},
       Type::item,
       of_battle},
      {"passengers",
       "Those that a unit carries, in the order they boarded.",
       LoopRange::passengers,
       {Type::unit},
       Type::unit,
       {Reads::battle, Reads::others}}};
  return ranges;
}

Words operator_words() { return word_list<"and or not lt le gt ge">; }

bool is_reserved_alone(std::string_view word) {
  return look_up(keywords, word) != nullptr || word == "if" ||
         std::ranges::count(operator_words(), word) > 0;
}

bool is_reserved(std::string_view word) {
  constexpr Words modified = word_list<"damage_dealt damage_taken healing range radius">;
  return is_reserved_alone(word) || look_up(keyword_fields, word) != nullptr ||
         std::ranges::count(modified, word) > 0;
}

std::string objection_to_local(std::string_view name, std::span<const LocalName> seen) {
  if (!is_id(name))
    return fmt::format("'{}' is no id: use letters, digits and _, and start with no digit",
                       shorten(name, 60));
  if (is_reserved_alone(name))
    return fmt::format(
        "'{}' is reserved: it means something else in expressions, so no local or argument may "
        "take it",
        name);
  if (std::ranges::count(seen, name, &LocalName::name) > 0)
    return fmt::format("'{}' is already the name of a local or an argument here; choose another",
                       name);
  return {};
}

std::string_view noun(IdKind kind) {
  if (kind == IdKind::player) return "computer player";
  return word_list<
      "terrain unit-type ability state team stat var tag form emission element ai "
      "unit item slot formula procedure event option pile table effect unit cast lane "
      "item">[static_cast<std::size_t>(kind)];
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
  rules.symbols.intern("deploy");
  for (const std::string_view name : sides) rules.symbols.intern(name);
  for (Team& team : rules.teams) team.symbol = rules.symbols.intern(team.id);
  for (UnitType& type : rules.unit_types) type.symbol = rules.symbols.intern(type.id);
  for (Terrain& terrain : rules.terrains) terrain.symbol = rules.symbols.intern(terrain.id);
  for (ItemType& type : rules.item_types) type.symbol = rules.symbols.intern(type.id);
  for (Pile& pile : rules.piles) pile.symbol = rules.symbols.intern(pile.id);
  rules.team_of_symbol.resize(rules.symbols.size());
  for (const TeamId team : rules.teams.ids()) rules.team_of_symbol[rules.teams[team].symbol] = team;
}

}  // namespace gridstep
