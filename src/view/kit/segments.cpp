#include "view/kit/segments.hpp"

#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>
#include <unicode/utext.h>

#include <cstdint>
#include <stdexcept>
#include <string>

#include "core/text.hpp"

namespace gridstep::view {
namespace {

/// It uses the rules that belong to no one language, which are all that a runtime carries.
std::vector<std::string_view> split_by(UBreakIteratorType rules, std::string_view text) {
  UErrorCode error = U_ZERO_ERROR;
  const icu::LocalUTextPointer source(
      utext_openUTF8(nullptr, text.data(), std::ssize(text), &error));
  const icu::LocalUBreakIteratorPointer breaks(ubrk_open(rules, "", nullptr, 0, &error));
  if (U_SUCCESS(error)) ubrk_setUText(breaks.getAlias(), source.getAlias(), &error);
  if (U_FAILURE(error)) throw std::runtime_error(std::string("ICU: ") + u_errorName(error));
  std::vector<std::string_view> pieces;
  for (std::int32_t start = 0, end = 0; (end = ubrk_next(breaks.getAlias())) != UBRK_DONE;
       start = end) {
    pieces.push_back(text.substr(start, end - start));
  }
  return pieces;
}

/// `next` follows `piece` in the same text.
void lengthen(std::string_view& piece, std::string_view next) {
  piece = {piece.data(), piece.size() + next.size()};
}

}  // namespace

std::vector<std::string_view> clusters(std::string_view text) {
  return split_by(UBRK_CHARACTER, text);
}

std::vector<std::string_view> unbreakable_pieces(std::string_view text) {
  return split_by(UBRK_LINE, text);
}

bool begins_with_letter(std::string_view text) {
  return !text.empty() && u_isalpha(static_cast<UChar32>(first_code_point(text).value)) != 0;
}

std::vector<std::string_view> words_and_signs(std::string_view text) {
  std::vector<std::string_view> pieces;
  for (const std::string_view cluster : clusters(text)) {
    text.remove_prefix(cluster.size());
    const bool elides = (cluster == "'" || cluster == "’") && begins_with_letter(text);
    const bool in_word = !pieces.empty() && begins_with_letter(pieces.back());
    if (in_word && (elides || begins_with_letter(cluster))) {
      lengthen(pieces.back(), cluster);
    } else {
      pieces.push_back(cluster);
    }
  }
  return pieces;
}

std::vector<ScriptRun> script_runs(std::string_view text) {
  if (text.empty()) return {};
  std::vector<ScriptRun> runs{{text.substr(0, 0), "Latn"}};
  UScriptCode current = USCRIPT_COMMON;
  while (!text.empty()) {
    const CodePoint next = first_code_point(text);
    const auto character = static_cast<UChar32>(next.value);
    UErrorCode error = U_ZERO_ERROR;
    const UScriptCode script = uscript_getScript(character, &error);
    const bool is_mark = (U_GET_GC_MASK(character) & U_GC_M_MASK) != 0;
    const bool has_none = script <= USCRIPT_INHERITED || script == USCRIPT_UNKNOWN;
    if (!has_none && script != current && (!is_mark || current == USCRIPT_COMMON)) {
      if (current != USCRIPT_COMMON) runs.push_back({text.substr(0, 0)});
      runs.back().script = uscript_getShortName(current = script);
    }
    lengthen(runs.back().text, text.substr(0, next.size));
    text.remove_prefix(next.size);
  }
  return runs;
}

}  // namespace gridstep::view
