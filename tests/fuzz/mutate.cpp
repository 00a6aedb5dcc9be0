#include "fuzz/mutate.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

namespace gridstep::fuzz {
namespace {

struct Span {
  std::size_t first;
  std::size_t size;
};

struct Assignment {
  Span name;
  Span value;
};

std::vector<Assignment> assignments(std::string_view text, std::size_t from) {
  std::vector<Assignment> found;
  for (std::size_t sign = text.find("=\"", from); sign != std::string_view::npos;
       sign = text.find("=\"", sign + 2)) {
    const std::size_t space = text.rfind(' ', sign), end = text.find('"', sign + 2);
    if (space != std::string_view::npos && end != std::string_view::npos)
      found.push_back({{space, sign - space}, {sign + 2, end - sign - 2}});
  }
  return found;
}

/// The lines that are one whole element.
std::vector<Span> leaves(std::string_view text, std::size_t from) {
  std::vector<Span> found;
  for (std::size_t end = text.find('\n', from); end != std::string_view::npos;
       from = end + 1, end = text.find('\n', from))
    if (text.substr(from, end - from).ends_with("/>")) found.push_back({from, end + 1 - from});
  return found;
}

}  // namespace

void mutate_xml(std::string& text, std::size_t from, Dice& dice) {
  static const std::vector<std::string> extremes{
      "",        "0",          "1",          "-1",          "2",           "3",   "127",
      "32767",   "#0",         "#1",         "#2",          "#9",          "0,0", "-1,0",
      "1,1",     "999,-999",   "0ms",        "1 turn",      "1d6",         "1/0", "self",
      "other",   "target",     "2147483647", "-2147483648", "yes",         "all", "ask",
      "item",    "self.team",  "focus",      "1 round",     "{1/0} turns", "us",  "8x8",
      "0,0 1,0", "{item.type}"};
  const auto any = [&](const auto& among) {
    return among[dice.below(static_cast<int>(among.size()))];
  };
  const auto piece = [&](Span span) { return text.substr(span.first, span.size); };
  std::vector<Assignment> all = assignments(text, from);
  const std::vector<Span> lines = leaves(text, from);
  if (all.empty() || lines.empty()) return;
  const Assignment chosen = any(all), other = any(all);
  const Span line = any(lines);
  std::erase_if(all,
                [&](const Assignment& each) { return piece(each.name) != piece(chosen.name); });
  switch (dice.below(8)) {
    case 0:
    case 1: text.replace(chosen.value.first, chosen.value.size, any(extremes)); break;
    case 2: text.erase(chosen.name.first, chosen.name.size + chosen.value.size + 3); break;
    case 3:
      text.insert(chosen.name.first, piece(other.name) + "=\"" + piece(other.value) + "\"");
      break;
    case 4: text.erase(line.first, line.size); break;
    case 5: text.insert(any(lines).first, piece(line)); break;
    default: text.replace(chosen.value.first, chosen.value.size, piece(any(all).value));
  }
}

}  // namespace gridstep::fuzz
