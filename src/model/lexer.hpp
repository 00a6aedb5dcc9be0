#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gridstep {

/// Thrown while reading an expression, and caught before it leaves `compile`.
struct SyntaxError {
  std::string message;
  bool is_placed = false;  ///< It already names the formula that it is in.
};

struct Token {
  enum class Kind : std::uint8_t { end, number, dice, word, quoted, symbol };
  Kind kind = Kind::end;
  std::string text;  ///< In lower case, and without any quotes.
  std::size_t start = 0;
  std::size_t end = 0;
  std::int64_t number = 0;  ///< Or how many dice.
  std::int32_t sides = 0;
};

/// The token that follows a position in an expression.
Token next_token(std::string_view text, std::size_t position);

/// The `{{`, the whole `{EXPR}` or else the one byte that a text with expressions begins with.
std::string_view first_piece_of_template(std::string_view text);

}  // namespace gridstep
