// The words of an expression. The compiler stops at its first fault; this goes on to the end, and
// follows types only as far as it must to know what a word names.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "gridstep/model/registry.hpp"
#include "model/kinds.hpp"
#include "model/lexer.hpp"
#include "model/vocabulary.hpp"
#include "tools/language/phrase_reader.hpp"

namespace gridstep {
namespace {

constexpr BuiltInWord choice_word{"if", "`if(c, a, b)` is `a` if `c` holds, and otherwise `b`."};

std::string function_help(const Function& function) {
  std::vector<std::string_view> types;
  for (const ValueType type : function.parameters) types.push_back(word(type));
  if (function.repeats_last) types.emplace_back("…");
  return fmt::format("`{}({})`: {}", function.name, fmt::join(types, ", "), function.help);
}

std::string loop_help(const BuiltInWord& loop) {
  return fmt::format("`{0}(u: EXPR)` or `{0}(v in …: EXPR)`: {1}", loop.word, loop.help);
}

std::string range_help(const BuiltInRange& range) {
  std::vector<std::string_view> types;
  for (const ValueType type : range.parameters) types.push_back(word(type));
  const std::string list = types.empty() ? "" : fmt::format("({})", fmt::join(types, ", "));
  return fmt::format("`in {}{}`: {}", range.word, list, range.help);
}

std::string_view help_among(const std::vector<BuiltInWord>& table, std::string_view id) {
  const auto found = std::ranges::find(table, id, &BuiltInWord::word);
  return found == table.end() ? std::string_view() : found->help;
}

/// What the lexer refuses is a symbol, and a quote that is still open ends with its name.
Token token_or_stray(std::string_view text, std::size_t position) {
  try {
    Token token = next_token(text, position);
    if (token.kind != Token::Kind::quoted || token.text.find_first_of("(),=") == std::string::npos)
      return token;
  } catch (const SyntaxError&) {
    // It is read below.
  }
  const auto start = static_cast<std::size_t>(trim(text.substr(position)).data() - text.data());
  const CodePoint first = first_code_point(text.substr(start));
  const bool is_quote = first.value == '\'';
  std::size_t end = start + first.size;
  while (end < text.size() && (is_quote || is_id_character(first.value))) {
    const CodePoint next = first_code_point(text.substr(end));
    if (!is_id_character(next.value) && !(is_quote && next.value == '.')) break;
    end += next.size;
  }
  return {is_quote ? Token::Kind::quoted : Token::Kind::symbol, {}, start, end};
}

class ExpressionWords {
 public:
  ExpressionWords(PhraseReader& reader, std::string_view text)
      : reader_(reader), rules_(reader.rules), text_(text), token_(token_or_stray(text, 0)) {}

  ValueType read(ValueType wanted) {
    for (;; advance()) {
      Value value = sequence();
      settle(value, wanted);
      if (token_.kind == Token::Kind::end) return value.type;
      reader_.add(piece()).is_known = at(",");
    }
  }

 private:
  /// A name in quotes is looked up only once its use is known.
  struct Value {
    ValueType type = ValueType::unknown;
    std::vector<std::string_view> quoted;
  };

  std::string_view piece() const { return text_.substr(token_.start, token_.end - token_.start); }
  std::string_view advance() {
    const std::string_view passed = piece();
    token_ = token_or_stray(text_, token_.end);
    return passed;
  }
  bool at(std::string_view symbol) const {
    return token_.kind == Token::Kind::symbol && token_.text == symbol;
  }
  bool take(std::string_view symbol) { return at(symbol) && (advance(), true); }
  bool at_operator() const {
    if (token_.kind == Token::Kind::symbol) return !at("(") && !at(".");
    return token_.kind == Token::Kind::word &&
           std::ranges::count(operator_words(), token_.text) > 0;
  }

  /// Values and operators, up to a comma or a closing bracket.
  Value sequence() {
    Value left;
    bool wants_value = true, has_operator = false, compares = false;
    while (token_.kind != Token::Kind::end && !at(",") && !at(")")) {
      if (at_operator()) {
        const bool is_prefix = at("-") || at("+") || token_.text == "not";
        const bool fits = !token_.text.empty() && (!wants_value || is_prefix);
        compares = at("==") || at("!=");
        wants_value = has_operator = true;
        reader_.add(advance()).is_known = fits;
      } else if (!wants_value && token_.kind == Token::Kind::word &&
                 reader_.is_at_cursor(piece())) {
        reader_.read_name(advance(), {.words = operator_words()});
      } else {
        Value right = operand();
        if (std::exchange(compares, false)) match(left, right);
        settle(left, ValueType::name);
        left = std::move(right);
        wants_value = false;
      }
    }
    if (!has_operator) return left;
    if (wants_value && token_.kind != Token::Kind::end) reader_.add(piece());
    settle(left, ValueType::name);
    return {ValueType::number};
  }

  Value operand() {
    Value value;
    if (take("(")) {
      for (Value& inner : arguments()) {
        settle(value, ValueType::name);
        value = std::move(inner);
      }
    } else if (token_.kind == Token::Kind::quoted) {
      std::string_view name = advance().substr(1);
      if (name.ends_with('\'')) name.remove_suffix(1);
      value = {ValueType::name, {name}};
    } else if (token_.kind == Token::Kind::word) {
      const std::string_view name = advance();
      if (reader_.is_at_cursor(name)) offer_values();
      value = take("(") ? call(name) : Value{named(name)};
    } else if (!at(".")) {
      advance();
      value.type = ValueType::number;
    }
    while (take(".")) {
      settle(value, ValueType::team_name);
      if (token_.kind == Token::Kind::word) value = {field(advance(), value.type)};
    }
    return value;
  }

  /// After an opening bracket.
  std::vector<Value> arguments() {
    std::vector<Value> values;
    if (++depth_ > limits::nesting) token_ = token_or_stray(text_, text_.size());
    do values.push_back(sequence());
    while (take(","));
    take(")");
    --depth_;
    return values;
  }

  ValueType named(std::string_view name) {
    const std::string id = fold(name);
    const auto& locals = reader_.locals;
    const auto local = std::ranges::find(locals, id, &PhraseReader::Local::name);
    if (local != locals.end()) {
      Word& word = reader_.add(name);
      word.kinds = {word_kinds::local};
      word.binder = local->binder;
      word.is_known = true;
      return local->type;
    }
    if (rules_.find<FormulaId>(id)) return formula(name);
    return note(name, built_in_values(), [&] { return value_named(rules_, id, {}); });
  }

  ValueType formula(std::string_view name) {
    reader_.read_name(name, {{noun(IdKind::formula)}});
    return ValueType::unknown;
  }

  ValueType field(std::string_view name, ValueType owner) {
    using Kinds = Flags<Entity::Kind>;
    const Kinds kinds = entity_kinds(owner) == Kinds() ? Kinds::all() : entity_kinds(owner);
    if (reader_.is_at_cursor(name)) offer_fields(kinds);
    const ValueType type =
        note(name, built_in_fields(kinds), [&] { return field_named(rules_, fold(name), kinds); });
    // `type` may be a unit's or an item's.
    return owner == ValueType::unknown && fold(name) == "type" ? ValueType::unknown : type;
  }

  ValueType note(std::string_view name, const std::vector<BuiltInWord>& table,
                 const auto& look_up) {
    Word& word = reader_.add(name);
    try {
      const Meaning meaning = look_up();
      word.is_known = true;
      if (meaning.named)
        word.kinds = {noun(meaning.named->kind)};
      else
        word.help = help_among(table, fold(name));
      return meaning.type;
    } catch (const SyntaxError&) {
      return ValueType::unknown;
    }
  }

  void note_built_in(std::string_view name, std::string help) {
    Word& word = reader_.add(name);
    word.is_known = true;
    word.help = std::move(help);
  }

  Value call(std::string_view name) {
    const std::string id = fold(name);
    if (id == choice_word.word) return choice(name);
    for (const BuiltInWord& each : built_in_loops())
      if (each.word == id && loop_is_next()) return loop(name, each);
    if (rules_.find<TableId>(id) && !rules_.find<FormulaId>(id)) return table_call(name);
    const std::vector<Function>& functions = rules_.registry->functions();
    const auto function = std::ranges::find(functions, id, &Function::name);
    if (function != functions.end() && !rules_.find<FormulaId>(id))
      return function_call(name, *function);
    for (Value& argument : arguments()) settle(argument, ValueType::name);
    return {formula(name)};
  }

  Value choice(std::string_view name) {
    note_built_in(name, std::string(choice_word.help));
    std::vector<Value> given = arguments();
    given.resize(std::max<std::size_t>(given.size(), 3));
    Value& chosen = given[1];
    if (!chosen.quoted.empty() && !given[2].quoted.empty())
      for (const std::string_view other : std::exchange(given[2].quoted, {}))
        chosen.quoted.push_back(other);
    else
      match(chosen, given[2]);
    for (Value& other : given)
      if (&other != &chosen) settle(other, ValueType::name);
    return chosen;
  }

  Value table_call(std::string_view name) {
    reader_.read_name(name, {{noun(IdKind::table)}});
    for (Value& key : arguments()) settle(key, ValueType::name);
    return {ValueType::number};
  }

  bool loop_is_next() const {
    const Token after = token_or_stray(text_, token_.end);
    return token_.kind == Token::Kind::word && (after.text == ":" || after.text == "in");
  }

  /// From `in` on. Gives the type of what the loop goes through.
  ValueType range() {
    note_built_in(advance(), "What follows is what the loop goes through, in place of the units.");
    if (token_.kind != Token::Kind::word) return ValueType::unknown;
    const auto ranges = built_in_ranges();
    const auto found = std::ranges::find(ranges, token_.text, &BuiltInRange::word);
    const std::string_view name = advance();
    if (reader_.is_at_cursor(name))
      for (const BuiltInRange& each : ranges)
        offer({each.word, range_help(each), each.reads}, Completion::Sort::function);
    const bool is_known = found != ranges.end();
    if (is_known)
      note_built_in(name, range_help(*found));
    else
      reader_.add(name);
    std::size_t place = 0;
    for (Value& given : take("(") ? arguments() : std::vector<Value>())
      settle(given, is_known && place < found->parameters.size() ? found->parameters[place++]
                                                                 : ValueType::name);
    return is_known ? found->member : ValueType::unknown;
  }

  Value loop(std::string_view name, const BuiltInWord& kind) {
    note_built_in(name, loop_help(kind));
    const std::string_view local = advance();
    const ValueType member = at(":") ? ValueType::unit : range();
    reader_.bind(local, member);
    take(":");
    for (Value& body : arguments()) settle(body, ValueType::name);
    reader_.locals.pop_back();
    return {kind.word == "first" ? member : ValueType::number};
  }

  Value function_call(std::string_view name, const Function& function) {
    note_built_in(name, function_help(function));
    std::vector<Value> given = arguments();
    for (std::size_t at = 0; at < given.size(); ++at) {
      const ValueType type =
          at < function.parameters.size() ? function.parameters[at] : ValueType::name;
      if (type == ValueType::tag || type == ValueType::state_or_tag)
        read_quoted(given[at], {tag_kinds(function, type, given[0].type)});
      else
        settle(given[at], type == ValueType::name ? function.result : type);
    }
    return {function.result};
  }

  /// Each of these has its id as a tag. `bearer` is what is asked about.
  static std::vector<std::string_view> tag_kinds(const Function& function, ValueType type,
                                                 ValueType bearer) {
    const std::string_view state = noun(IdKind::state), item = noun(IdKind::item_type);
    if (function.asks == Function::Asks::cast_tag)
      return {noun(IdKind::ability), noun(IdKind::element), state, word_kinds::cast_tag};
    if (type == ValueType::tag || bearer == ValueType::item) return {item, word_kinds::tag};
    if (bearer == ValueType::unknown) return {state, item, word_kinds::tag};
    return {state, word_kinds::tag};
  }

  void match(Value& a, Value& b) {
    settle(a, b.type);
    settle(b, a.type);
  }

  void settle(Value& value, ValueType type) {
    if (value.quoted.empty()) return;
    const Quotable quotable = quotable_as(type == ValueType::holder ? ValueType::team_name : type);
    PhraseReader::Expected expected{.words = quotable.words};
    for (const IdKind kind : quotable.kinds) expected.kinds.push_back(noun(kind));
    read_quoted(value, expected);
    value.type = type;
  }

  void read_quoted(Value& value, const PhraseReader::Expected& expected) {
    for (const std::string_view name : std::exchange(value.quoted, {}))
      reader_.read_name(name, expected);
  }

  void offer(const BuiltInWord& word, Completion::Sort sort) {
    if (!word.reads.has_any(reader_.setting.refuses))
      reader_.offer({std::string(word.word), sort, {}, std::string(word.help)});
  }

  void offer_values() {
    using enum Completion::Sort;
    for (const PhraseReader::Local& local : reader_.locals)
      reader_.offer({local.name, name, std::string(word_kinds::local)});
    for (const IdKind kind :
         {IdKind::formula, IdKind::table, IdKind::var, IdKind::unit_name, IdKind::team})
      reader_.offer_names(noun(kind));
    for (const BuiltInWord& value : built_in_values()) offer(value, keyword);
    offer({"not"}, keyword);
    offer(choice_word, function);
    for (const BuiltInWord& each : built_in_loops()) offer({each.word, loop_help(each)}, function);
    for (const Function& each : rules_.registry->functions())
      if (!each.rolls_dice || !reader_.setting.refuses.has(Reads::dice))
        offer({each.name, function_help(each), each.reads}, function);
  }

  void offer_fields(Flags<Entity::Kind> owner) {
    for (const StatId id : rules_.stats.ids()) {
      const Stat& stat = rules_.stats[id];
      const bool may_have = !stat.is_built_in || owner.has(Entity::Kind::unit);
      if (may_have && !stat.is_modifier_only && is_id(rules_.name(id)))
        reader_.offer({rules_.name(id), Completion::Sort::name, std::string(noun(IdKind::stat))});
    }
    for (const BuiltInWord& each : built_in_fields(owner)) offer(each, Completion::Sort::field);
  }

  PhraseReader& reader_;
  const Rules& rules_;
  std::string_view text_;
  Token token_;
  int depth_ = 0;
};

}  // namespace

ValueType PhraseReader::read_expression(std::string_view text, ValueType wanted) {
  return ExpressionWords(*this, text).read(wanted);
}

}  // namespace gridstep
