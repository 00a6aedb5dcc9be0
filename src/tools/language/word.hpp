#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "io/source/source_document.hpp"

namespace gridstep {

/// The kinds of thing that a word can name, besides those that `noun` gives.
namespace word_kinds {
inline constexpr std::string_view local = "local", stage = "stage", way = "campaign option";
// The rules keep these four in one table of tags, but none ever stands for another.
inline constexpr std::string_view tag = "tag", cast_tag = "cast tag", group = "group",
                                  side = "side";

constexpr bool is_tag(std::string_view kind) {
  return kind == tag || kind == cast_tag || kind == group || kind == side;
}
}  // namespace word_kinds

/// One word of a file, and what it means there.
struct Word {
  enum class Role : std::uint8_t {
    use,
    mention,  ///< It brings its name into being, if nothing else has.
    definition,
  };

  Span span;
  std::string text;
  /// What it is the id of. There are none for a built-in word, and several where it means them all,
  /// as `has(u, 'wet')` means both a state and a tag.
  std::vector<std::string_view> kinds;
  Role role{};
  bool is_known = false;
  std::string help;        ///< For a built-in word, in Markdown.
  std::size_t binder = 0;  ///< For a local, where its definition begins.
  const SourceElement* element = nullptr;
  const SourceAttribute* attribute = nullptr;  ///< In whose value it stands.
};

struct Completion {
  enum class Sort : std::uint8_t { element, attribute, keyword, name, function, field, file };

  std::string label;
  Sort sort{};
  std::string detail;
  std::string help;  ///< In Markdown.
};

/// All that may stand at a cursor, whatever has been typed there so far.
struct Completions {
  Span word;
  std::vector<Completion> offers;
};

}  // namespace gridstep
