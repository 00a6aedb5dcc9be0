#include "io/locale/phrases.hpp"

#include "core/text.hpp"
#include "io/locale/catalog.hpp"

namespace gridstep {
namespace {

/// A long phrase may be laid out over several lines of its file.
std::string single_spaced(std::string_view text) {
  std::string joined;
  for (const std::string_view line : split_lines(trim(text)))
    joined.append(joined.empty() ? "" : " ").append(trim(line));
  return joined;
}

}  // namespace

Phrase read_phrase(const XmlElement& element) {
  return {single_spaced(element.text), single_spaced(element.get("one"))};
}

std::string phrase_context(std::string_view id) { return "interface: " + std::string(id); }

std::optional<std::int64_t> count_shown(std::string_view value) {
  if (value.starts_with('+') || value.starts_with('-')) value.remove_prefix(1);
  std::string digits(value);
  std::erase(digits, ',');
  return parse_int(digits);
}

const std::string& word_phrase(std::string_view id, const Phrase& phrase,
                               std::optional<std::int64_t> count, const Catalog* catalog) {
  if (catalog != nullptr && !catalog->is_idle())
    if (const Message* message = catalog->find({phrase_context(id), phrase.text}))
      return count ? message->form_for(*count) : message->common_form();
  return !phrase.one.empty() && count == 1 ? phrase.one : phrase.text;
}

}  // namespace gridstep
