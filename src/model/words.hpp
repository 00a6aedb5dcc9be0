#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace gridstep {

template <std::size_t Size>
struct SpacedWords {
  char text[Size]{};

  constexpr SpacedWords(const char (&literal)[Size]) {
    for (std::size_t i = 0; i < Size; ++i) text[i] = literal[i];
  }
  constexpr std::size_t count() const {
    std::size_t spaces = 0;
    for (const char letter : text) spaces += letter == ' ' ? 1 : 0;
    return spaces + 1;
  }
};

/// `word_list<"a b">` is a constant array of "a" and "b".
template <SpacedWords Spaced>
inline constexpr auto word_list = [] {
  std::array<std::string_view, Spaced.count()> list;
  std::size_t start = 0;
  for (std::string_view& entry : list) {
    std::size_t end = start;
    while (Spaced.text[end] != ' ' && Spaced.text[end] != '\0') ++end;
    entry = std::string_view(Spaced.text + start, end - start);
    start = end + 1;
  }
  return list;
}();

}  // namespace gridstep
