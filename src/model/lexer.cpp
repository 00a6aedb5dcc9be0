#include "model/lexer.hpp"

#include <fmt/core.h>

#include "core/limits.hpp"
#include "core/text.hpp"

namespace gridstep {
namespace {

std::size_t skip(std::string_view text, std::size_t at, bool (*wanted)(char32_t)) {
  while (at < text.size()) {
    const CodePoint next = first_code_point(text.substr(at));
    if (!wanted(next.value)) break;
    at += next.size;
  }
  return at;
}

void read_number(Token& token) {
  // One past the largest, since a minus sign may stand before it.
  constexpr std::uint64_t largest = std::uint64_t{1} << 31U;
  const std::string_view text = token.text;
  const std::size_t letter = text.find_first_not_of("0123456789");
  if (letter == std::string_view::npos) {
    const std::uint64_t value = parse_unsigned(text).value_or(largest + 1);
    if (value > largest) throw SyntaxError{shorten(text, 24) + " is outside 32 bits"};
    token.kind = Token::Kind::number;
    token.number = static_cast<std::int64_t>(value);
    return;
  }
  const auto count = parse_int(text.substr(0, letter)), sides = parse_int(text.substr(letter + 1));
  if (text[letter] != 'd' || !count || !sides)
    throw SyntaxError{fmt::format("'{}' is neither a whole number nor dice such as 2d6", text)};
  if (*sides < 1) throw SyntaxError{"a die needs at least one side"};
  if (*count > limits::dice)
    throw SyntaxError{fmt::format("a roll is over the limit of {} dice", limits::dice)};
  token.kind = Token::Kind::dice;
  token.number = *count;
  token.sides = *sides;
}

std::string stray(std::string_view rest) {
  const CodePoint found = first_code_point(rest);
  std::string_view hint;
  if (found.value == '=') hint = "; compare with ==";
  if (found.value == '&') hint = "; write 'and'";
  if (found.value == '|') hint = "; write 'or'";
  if (found.value == '!') hint = "; write 'not'";
  if (found.value == '"' || (found.value >= 0x2018 && found.value <= 0x201F))
    hint = "; names go in straight single quotes";
  return fmt::format("'{}' has no meaning in an expression{}", rest.substr(0, found.size), hint);
}

}  // namespace

Token next_token(std::string_view text, std::size_t position) {
  Token token;
  token.start = token.end = skip(text, position, is_space);
  const std::string_view rest = text.substr(token.start);
  if (rest.empty()) return token;

  if (rest.front() == '\'') {
    const std::size_t close = rest.find('\'', 1);
    if (close == std::string_view::npos) throw SyntaxError{"a quote is not closed"};
    token.kind = Token::Kind::quoted;
    token.text = fold(rest.substr(1, close - 1));
    token.end += close + 1;
    return token;
  }
  if (const std::size_t size = skip(rest, 0, is_id_character); size > 0) {
    token.kind = Token::Kind::word;
    token.text = fold(rest.substr(0, size));
    token.end += size;
    if (rest.front() >= '0' && rest.front() <= '9') read_number(token);
    return token;
  }
  for (const std::string_view symbol :
       {"==", "!=", "<=", ">=", "<", ">", "+", "-", "*", "/", "%", "(", ")", ",", ".", ":"}) {
    if (!rest.starts_with(symbol)) continue;
    token.kind = Token::Kind::symbol;
    token.text = symbol;
    token.end += symbol.size();
    return token;
  }
  throw SyntaxError{stray(rest)};
}

std::string_view first_piece_of_template(std::string_view text) {
  if (text.starts_with("{{")) return text.substr(0, 2);
  const std::size_t end =
      text.starts_with('{') ? text.find_first_of("{}", 1) : std::string_view::npos;
  return text.substr(0, end != std::string_view::npos && text[end] == '}' ? end + 1 : 1);
}

}  // namespace gridstep
