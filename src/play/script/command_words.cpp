#include "play/script/command_words.hpp"

#include "core/text.hpp"

namespace gridstep {

std::vector<std::string_view> split_command(std::string_view line) {
  constexpr std::string_view joiners = ",=+/";
  std::vector<std::string_view> tokens;
  for (const std::string_view word : split_words(line)) {
    if (!tokens.empty() && (joiners.find(tokens.back().back()) != std::string_view::npos ||
                            joiners.find(word.front()) != std::string_view::npos))
      tokens.back() = {tokens.back().data(), word.data() + word.size()};
    else
      tokens.push_back(word);
  }
  return tokens;
}

}  // namespace gridstep
