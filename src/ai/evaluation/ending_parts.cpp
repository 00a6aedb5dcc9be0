#include "ai/evaluation/ending_parts.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <string>

#include "ai/evaluation/rule_analysis.hpp"
#include "model/compiler.hpp"
#include "model/lexer.hpp"

namespace gridstep::ai {
namespace {

using Relation = EndingPart::Relation;
using Tokens = std::span<const Token>;

/// Every part is evaluated after every trial, so an ending with more words is left whole.
constexpr std::size_t most_tokens = 400;

/// Each is beside its opposite.
constexpr std::string_view relation_symbols[] = {"==", "!=", "<", ">=", ">", "<="};
constexpr std::string_view relation_words[] = {"==", "!=", "lt", "ge", "gt", "le"};

bool is(const Token& token, std::string_view text) {
  return token.kind != Token::Kind::quoted && token.text == text;
}

/// The pieces between those tokens that are `separator` and stand outside all brackets.
std::vector<Tokens> split_at(Tokens tokens, std::string_view separator) {
  std::vector<Tokens> pieces;
  int depth = 0;
  std::size_t first = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (is(tokens[at], "(")) ++depth;
    if (is(tokens[at], ")")) --depth;
    if (depth > 0 || !is(tokens[at], separator)) continue;
    pieces.push_back(tokens.subspan(first, at - first));
    first = at + 1;
  }
  pieces.push_back(tokens.subspan(first));
  return pieces;
}

class EndingSplitter {
 public:
  EndingSplitter(const Rules& rules, const Ending& ending, bool is_win,
                 std::vector<EndingPart>& parts)
      : rules_(rules),
        text_(rules.expressions[ending.condition.index].text),
        is_win_(is_win),
        side_(rules.teams[ending.team].side),
        parts_(parts) {
    std::vector<Token> tokens;
    for (Token token = next_token(text_, 0); token.kind != Token::Kind::end;
         token = next_token(text_, token.end))
      tokens.push_back(token);
    if (tokens.size() > most_tokens)
      add_whole(std::string(text_), names_in(tokens), 1);
    else
      add(tokens, 1);
  }

 private:
  std::string text_of(Tokens tokens) const {
    if (tokens.empty()) return {};
    return std::string(
        text_.substr(tokens.front().start, tokens.back().end - tokens.front().start));
  }

  std::optional<Expression> compiled(const std::string& text) const {
    Result<Expression> expression = compile(rules_, text, {.warnings = false});
    return expression ? std::optional(std::move(*expression)) : std::nullopt;
  }

  std::vector<UnitNameId> names_in(Tokens tokens) const {
    std::vector<UnitNameId> names;
    for (const Token& token : tokens)
      if (const auto name = rules_.find<UnitNameId>(token.text);
          name && token.kind == Token::Kind::word && std::ranges::count(names, name) == 0)
        names.push_back(name);
    return names;
  }

  /// Coordinates say nothing of how far it is to walk, so where a unit stands is all or nothing.
  bool is_about_where_a_unit_stands(Tokens tokens) const {
    const std::optional<Expression> expression = compiled(text_of(tokens));
    return expression && expression->reads.has(Reads::place) && !names_in(tokens).empty();
  }

  void add(Tokens tokens, int one_of) {
    if (const std::vector<Tokens> choices = split_at(tokens, "or"); choices.size() > 1) {
      for (const Tokens choice : choices) add(choice, one_of);
    } else if (const std::vector<Tokens> terms = split_at(tokens, "and"); terms.size() > 1) {
      add_all_of(terms, one_of);
    } else if (tokens.size() > 2 && is(tokens.front(), "(") && split_at(tokens, ")").size() == 2 &&
               is(tokens.back(), ")")) {
      add(tokens.subspan(1, tokens.size() - 2), one_of);
    } else if (is_about_where_a_unit_stands(tokens) || !add_comparison(tokens, one_of)) {
      add_whole(text_of(tokens), names_in(tokens), one_of);
    }
  }

  /// `a.x == 8 and a.y == 2` is one part.
  void add_all_of(const std::vector<Tokens>& terms, int one_of) {
    std::map<std::vector<UnitNameId>, std::string> places;
    std::vector<Tokens> others;
    for (const Tokens term : terms) {
      if (!is_about_where_a_unit_stands(term)) {
        others.push_back(term);
        continue;
      }
      std::string& joined = places[names_in(term)];
      joined += (joined.empty() ? "" : " and ") + text_of(term);
    }
    one_of = std::min(one_of * static_cast<int>(places.size() + others.size()), int{most_tokens});
    for (const auto& [names, text] : places) add_whole(text, names, one_of);
    for (const Tokens term : others) add(term, one_of);
  }

  bool add_comparison(Tokens tokens, int one_of) {
    const bool negated = !tokens.empty() && is(tokens.front(), "not");
    if (negated) tokens = tokens.subspan(1);
    if (tokens.empty() || is(tokens.front(), "not")) return false;
    for (std::size_t at = 0; at < std::size(relation_words); ++at) {
      std::vector<Tokens> sides = split_at(tokens, relation_words[at]);
      if (sides.size() != 2) sides = split_at(tokens, relation_symbols[at]);
      if (sides.size() != 2) continue;
      std::optional<Expression> left = compiled(text_of(sides[0]));
      std::optional<Expression> right = compiled(text_of(sides[1]));
      if (!left || !right || left->type != ValueType::number || right->type != ValueType::number)
        return false;
      parts_.push_back({.left = std::move(*left),
                        .right = std::move(right),
                        .relation = static_cast<Relation>(negated ? at ^ 1U : at),
                        .is_win = is_win_,
                        .side = side_,
                        .one_of = one_of,
                        .named_units = names_in(tokens)});
      return true;
    }
    return false;
  }

  void add_whole(const std::string& text, std::vector<UnitNameId> names, int one_of) {
    std::optional<Expression> expression = compiled(text);
    if (!expression) return;
    parts_.push_back({.left = std::move(*expression),
                      .relation = Relation::unequal,
                      .is_win = is_win_,
                      .side = side_,
                      .one_of = one_of,
                      .named_units = std::move(names)});
  }

  const Rules& rules_;
  std::string_view text_;
  bool is_win_;
  TagId side_;
  std::vector<EndingPart>& parts_;
};

}  // namespace

std::int64_t EndingPart::gap(const Query& battle) const {
  const std::int64_t excess =
      std::int64_t{battle.evaluate(left)} - (right ? battle.evaluate(*right) : 0);
  switch (relation) {
    case Relation::equal: return std::abs(excess);
    case Relation::unequal: return excess == 0 ? 1 : 0;
    case Relation::less: return std::max<std::int64_t>(excess + 1, 0);
    case Relation::at_least: return std::max<std::int64_t>(-excess, 0);
    case Relation::greater: return std::max<std::int64_t>(1 - excess, 0);
    case Relation::at_most: return std::max<std::int64_t>(excess, 0);
  }
  return 0;
}

bool EndingPart::reads_place(const Rules& rules) const {
  return reads_where_units_stand(rules, left) || (right && reads_where_units_stand(rules, *right));
}

std::vector<EndingPart> split_endings(const Rules& rules) {
  std::vector<EndingPart> parts;
  for (const auto* endings : {&rules.wins, &rules.losses})
    for (const Ending& ending : *endings)
      EndingSplitter(rules, ending, endings == &rules.wins, parts);
  return parts;
}

}  // namespace gridstep::ai
