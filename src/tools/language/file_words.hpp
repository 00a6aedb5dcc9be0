#pragma once

#include <optional>
#include <vector>

#include "tools/language/sketch.hpp"
#include "tools/language/word.hpp"

namespace gridstep {

struct FileWords {
  std::vector<Word> words;  ///< In order of place. They point into the file's document.
  Completions completions;
};

/// What each word of a file means in one battle. A tag or an attribute has help only at the cursor.
/// For completions, a `cursor_mark` must have been put in there.
FileWords read_words(const Sketch& sketch, const Sketch::File& file,
                     std::optional<std::size_t> cursor = {});

/// The one that a cursor is in or at the end of, or null.
const Word* word_at(const std::vector<Word>& words, std::size_t offset);

}  // namespace gridstep
