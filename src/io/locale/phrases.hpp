#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "io/xml/xml.hpp"

// The interface's own words.
namespace gridstep {

class Catalog;

/// A `<phrase>` of `ui/text.xml`.
struct Phrase {
  std::string text;
  std::string one;  ///< For a `{count}` of 1; empty if its words agree with no number.
};

Phrase read_phrase(const XmlElement& element);
std::string phrase_context(std::string_view id);

/// The whole number in what fills `{count}`, such as `+1` or `1,900`.
std::optional<std::int64_t> count_shown(std::string_view value);
/// The words that go with a count, with their slots still to be filled. `catalog` may be null.
const std::string& word_phrase(std::string_view id, const Phrase& phrase,
                               std::optional<std::int64_t> count, const Catalog* catalog);

}  // namespace gridstep
