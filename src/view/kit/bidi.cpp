#include "view/kit/bidi.hpp"

#include <unicode/ubidi.h>
#include <unicode/uchar.h>
#include <unicode/utf16.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <new>

#include "core/text.hpp"

namespace gridstep::view {
namespace {

constexpr std::string_view rightward_mark = "\xe2\x80\x8e";
constexpr std::string_view leftward_mark = "\xe2\x80\x8f";
constexpr std::string_view begin_isolate = "\xe2\x81\xa8";
constexpr std::string_view end_isolate = "\xe2\x81\xa9";

/// A text with its directions resolved. ICU counts in units of UTF-16.
struct BidiText {
  explicit BidiText(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
      const CodePoint next = first_code_point(text.substr(at));
      starts.push_back(at);
      at += next.size;
      if (U_IS_BMP(next.value)) {
        units += static_cast<char16_t>(next.value);
      } else {
        units += {U16_LEAD(next.value), U16_TRAIL(next.value)};
        starts.push_back(at);
      }
    }
    starts.push_back(text.size());
    UErrorCode error = U_ZERO_ERROR;
    ubidi_setPara(bidi.getAlias(), units.data(), static_cast<std::int32_t>(units.size()),
                  UBIDI_DEFAULT_LTR, nullptr, &error);
    order.resize(units.size());
    ubidi_getVisualMap(bidi.getAlias(), order.data(), &error);
    if (U_FAILURE(error)) throw std::bad_alloc();
  }

  bool runs_leftward() const { return ubidi_getParaLevel(bidi.getAlias()) % 2 == 1; }
  bool is_leftward_at(std::int32_t unit) const {
    return ubidi_getLevelAt(bidi.getAlias(), unit) % 2 == 1;
  }

  std::u16string units;
  /// Of each unit, in bytes, and then the text's end. The second of a surrogate pair has no bytes.
  std::vector<std::size_t> starts;
  std::vector<std::int32_t> order;  ///< The units from left to right.
  icu::LocalUBiDiPointer bidi{ubidi_open()};
};

bool has_leftward(std::string_view text) {
  constexpr std::array leftward{U_RIGHT_TO_LEFT, U_RIGHT_TO_LEFT_ARABIC, U_RIGHT_TO_LEFT_EMBEDDING,
                                U_RIGHT_TO_LEFT_OVERRIDE, U_RIGHT_TO_LEFT_ISOLATE};
  while (!text.empty()) {
    const CodePoint next = first_code_point(text);
    if (std::ranges::count(leftward, u_charDirection(static_cast<UChar32>(next.value))) > 0)
      return true;
    text.remove_prefix(next.size);
  }
  return false;
}

bool is_direction_mark(char32_t character) {
  // LRM and RLM; the embeddings and overrides; the isolates.
  return character == 0x200e || character == 0x200f ||
         (character >= 0x202a && character <= 0x202e) ||
         (character >= 0x2066 && character <= 0x2069);
}

}  // namespace

std::vector<DirectedText> visual_order(std::string_view line) {
  if (line.empty()) return {};
  const BidiText text(line);
  std::vector<DirectedText> parts;
  std::size_t start = 0;  // Of the last part, as is `end`.
  std::size_t end = 0;
  for (const std::int32_t at : text.order) {
    if (is_direction_mark(text.units[at])) continue;
    const bool leftward = text.is_leftward_at(at);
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
  if (!has_leftward(paragraph)) return {};
  return BidiText(paragraph).runs_leftward() ? leftward_mark : rightward_mark;
}

std::string isolated(std::string_view text) {
  if (!has_leftward(text)) return std::string(text);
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
