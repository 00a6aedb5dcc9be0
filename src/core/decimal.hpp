#pragma once

#include <locale>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>

namespace gridstep {

/// The whole text as a number such as `-1.5` or `2e3`, or nothing. Emscripten's library has no
/// `from_chars` for these, and `strtod` would follow the locale.
inline std::optional<double> parse_decimal(std::string_view text) {
  if (text.starts_with('+') || text.find_first_not_of("0123456789.eE+-") != std::string_view::npos)
    return std::nullopt;
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double value = 0;
  if (stream >> value && stream.eof()) return value;
  return std::nullopt;
}

}  // namespace gridstep
