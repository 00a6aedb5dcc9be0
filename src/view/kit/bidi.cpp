#include "view/kit/bidi.hpp"

#include <fribidi.h>

#include <algorithm>
#include <numeric>

#include "core/text.hpp"

namespace gridstep::view {
namespace {

constexpr std::string_view rightward_mark = "\xe2\x80\x8e";
constexpr std::string_view leftward_mark = "\xe2\x80\x8f";
constexpr std::string_view begin_isolate = "\xe2\x81\xa8";
constexpr std::string_view end_isolate = "\xe2\x81\xa9";

/// A text as FriBidi takes it.
struct BidiText {
  explicit BidiText(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
      const CodePoint next = first_code_point(text.substr(at));
      starts.push_back(at);
      characters.push_back(next.value);
      types.push_back(fribidi_get_bidi_type(next.value));
      at += next.size;
    }
    starts.push_back(text.size());
  }

  FriBidiStrIndex size() const { return static_cast<FriBidiStrIndex>(characters.size()); }
  bool has_leftward() const {
    return std::ranges::any_of(types, [](FriBidiCharType type) { return FRIBIDI_IS_RTL(type); });
  }

  std::vector<FriBidiChar> characters;
  std::vector<FriBidiCharType> types;
  std::vector<std::size_t> starts;  ///< In bytes; the last is the text's end.
};

bool is_direction_mark(char32_t character) {
  const FriBidiCharType type = fribidi_get_bidi_type(character);
  return character == FRIBIDI_CHAR_LRM || character == FRIBIDI_CHAR_RLM ||
         FRIBIDI_IS_EXPLICIT(type) || FRIBIDI_IS_ISOLATE(type);
}

}  // namespace

std::vector<DirectedText> visual_order(std::string_view line) {
  const BidiText text(line);
  if (line.empty()) return {};
  std::vector<FriBidiBracketType> brackets(text.size());
  fribidi_get_bracket_types(text.characters.data(), text.size(), text.types.data(),
                            brackets.data());
  std::vector<FriBidiLevel> levels(text.size());
  std::vector<FriBidiStrIndex> order(text.size());
  std::iota(order.begin(), order.end(), 0);
  FriBidiParType base = FRIBIDI_PAR_ON;
  if (fribidi_get_par_embedding_levels_ex(text.types.data(), brackets.data(), text.size(), &base,
                                          levels.data()) == 0 ||
      fribidi_reorder_line(0, text.types.data(), text.size(), 0, base, levels.data(), nullptr,
                           order.data()) == 0) {
    return {{line}};
  }

  std::vector<DirectedText> parts;
  std::size_t start = 0;  // Of the last part, as is `end`.
  std::size_t end = 0;
  for (const FriBidiStrIndex at : order) {
    if (is_direction_mark(text.characters[at])) continue;
    const bool leftward = FRIBIDI_LEVEL_IS_RTL(levels[at]) != 0;
    const bool adjoins = leftward ? text.starts[at + 1] == start : text.starts[at] == end;
    const bool goes_on = !parts.empty() && parts.back().leftward == leftward && adjoins;
    if (!goes_on) parts.emplace_back();
    if (!goes_on || leftward) start = text.starts[at];
    if (!goes_on || !leftward) end = text.starts[at + 1];
    parts.back() = {line.substr(start, end - start), leftward};
  }
  return parts;
}

std::string_view direction_mark(std::string_view paragraph) {
  const BidiText text(paragraph);
  if (!text.has_leftward()) return {};
  std::vector<FriBidiLevel> levels(text.size());
  FriBidiParType base = FRIBIDI_PAR_ON;
  const bool resolved = fribidi_get_par_embedding_levels_ex(text.types.data(), nullptr, text.size(),
                                                            &base, levels.data()) != 0;
  return resolved && FRIBIDI_IS_RTL(base) ? leftward_mark : rightward_mark;
}

std::string isolated(std::string_view text) {
  const bool ascii = std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
  if (ascii || !BidiText(text).has_leftward()) return std::string(text);
  return std::string(begin_isolate).append(text).append(end_isolate);
}

std::string without_direction_marks(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const CodePoint next = first_code_point(text);
    if (!is_direction_mark(next.value)) plain += text.substr(0, next.size);
    text.remove_prefix(next.size);
  }
  return plain;
}

}  // namespace gridstep::view
