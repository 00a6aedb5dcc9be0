#include "play/clauses.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "model/lexer.hpp"

namespace gridstep {
namespace {

/// Those that are outside all brackets.
std::vector<Token> outer_tokens(std::string_view text) {
  std::vector<Token> found;
  int depth = 0;
  for (Token token = next_token(text, 0); token.kind != Token::Kind::end;
       token = next_token(text, token.end)) {
    const bool is_symbol = token.kind == Token::Kind::symbol;
    if (is_symbol && token.text == ")") --depth;
    if (depth == 0) found.push_back(token);
    if (is_symbol && token.text == "(") ++depth;
  }
  return found;
}

bool is_keyword(const Token& token, std::string_view word) {
  return token.kind == Token::Kind::word && token.text == word;
}

}  // namespace

std::vector<std::string_view> clauses_of(const Rules& rules, std::string_view condition,
                                         std::string_view joiner) {
  const std::vector<Token> tokens = outer_tokens(condition);
  if (tokens.size() == 1 && tokens.front().kind == Token::Kind::word) {
    if (const auto formula = rules.find<FormulaId>(tokens.front().text))
      return clauses_of(rules, rules.formulas[formula].value, joiner);
  }
  const auto has = [&](std::string_view word) {
    return std::ranges::any_of(tokens, [&](const Token& token) { return is_keyword(token, word); });
  };
  // `and` binds the tighter.
  if (!has(joiner) || (joiner == "and" && has("or"))) return {trim(condition)};
  std::vector<std::string_view> found;
  std::size_t start = 0;
  const auto take = [&](std::size_t end) {
    for (const std::string_view part :
         clauses_of(rules, condition.substr(start, end - start), joiner))
      found.push_back(part);
  };
  for (const Token& token : tokens) {
    if (!is_keyword(token, joiner)) continue;
    take(token.start);
    start = token.end;
  }
  take(condition.size());
  return found;
}

std::string spelled_out(std::string_view clause) {
  std::string words;
  for (Token token = next_token(clause, 0); token.kind != Token::Kind::end;
       token = next_token(clause, token.end))
    words.append(words.empty() ? "" : " ").append(token.text);
  return words;
}

std::optional<Threshold> threshold_in(std::string_view clause) {
  const std::vector<Token> tokens = outer_tokens(clause);
  std::size_t name = 0;
  while (name + 2 < tokens.size() && tokens[name + 1].text == ".") name += 2;
  const auto joins = [](const Token& token) {
    return is_keyword(token, "and") || is_keyword(token, "or");
  };
  if (name + 2 >= tokens.size() || tokens[name].kind != Token::Kind::word ||
      std::ranges::any_of(tokens, joins))
    return std::nullopt;
  const Token& sign = tokens[name + 1];
  const bool is_strict = sign.text == "gt" || sign.text == ">";
  if (!is_strict && sign.text != "ge" && sign.text != ">=") return std::nullopt;
  return Threshold{.subject = clause.substr(0, tokens[name].end),
                   .name = tokens[name].text,
                   .bound = trim(clause.substr(sign.end)),
                   .is_strict = is_strict};
}

}  // namespace gridstep
