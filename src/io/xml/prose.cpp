#include "io/xml/prose.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace gridstep {

std::string without_layout(std::string_view text, std::size_t line_ends) {
  constexpr std::string_view blank = " \t\r\n";
  std::string plain;
  for (text = trim(text); !text.empty();) {
    const std::string_view word = text.substr(0, text.find_first_of(blank));
    text.remove_prefix(word.size());
    const std::string_view gap = text.substr(0, text.find_first_not_of(blank));
    text.remove_prefix(gap.size());
    plain += word;
    if (std::cmp_greater_equal(std::ranges::count(gap, '\n'), line_ends))
      plain.append(line_ends, '\n');
    else if (!gap.empty())
      plain += ' ';
  }
  return plain;
}

std::string readable(std::string_view id) {
  std::string text(id);
  std::ranges::replace_if(
      text, [](char c) { return c == '_' || c == '.'; }, ' ');
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] -= 'a' - 'A';
  return text;
}

}  // namespace gridstep
