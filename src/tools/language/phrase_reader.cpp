#include "tools/language/phrase_reader.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "model/lexer.hpp"
#include "model/vocabulary.hpp"
#include "tools/language/sketch.hpp"

namespace gridstep {

void PhraseReader::read_name(std::string_view piece, const Expected& expected) {
  piece = trim(piece);
  if (piece.empty()) return;
  Word& word = add(piece);
  word.role = expected.role;
  word.is_known = std::ranges::count(expected.words, fold(piece)) > 0;
  for (const std::string_view kind : expected.kinds) {
    const bool is_there = has_name(kind, piece);
    word.is_known |= is_there;
    // Asking after a tag that nothing carries is no error.
    if (is_there || word_kinds::is_tag(kind)) word.kinds.push_back(kind);
  }
  if (!is_at_cursor(piece) || expected.role == Word::Role::definition) return;
  for (const std::string_view kind : expected.kinds) offer_names(kind);
  for (const std::string_view each : expected.words)
    offer({std::string(each), Completion::Sort::keyword});
}

void PhraseReader::read_recipe(std::string_view text) {
  constexpr IdKind kinds[] = {IdKind::emission, IdKind::form, IdKind::element};
  for (const std::string_view link : split(text, '+')) {
    const std::vector<std::string_view> parts = split(link, '/');
    for (std::size_t at = 0; at < std::min(parts.size(), std::size(kinds)); ++at)
      read_name(parts[at], {{noun(kinds[at])}});
  }
}

void PhraseReader::read_template(std::string_view text) {
  while (!text.empty()) {
    const std::string_view piece = first_piece_of_template(text);
    text.remove_prefix(piece.size());
    if (piece.size() > 2) read_expression(piece.substr(1, piece.size() - 2));
    // A brace that is not closed is plain text, unless it is being typed.
    if (piece != "{") continue;
    if (const auto rest = text.substr(0, text.find('{')); is_at_cursor(rest)) read_expression(rest);
  }
}

void PhraseReader::bind(std::string_view piece, ValueType type) {
  piece = trim(piece);
  if (piece.empty()) return;
  const std::string name = fold(piece);
  Word& word = add(piece);
  word.kinds = {word_kinds::local};
  word.role = Word::Role::definition;
  word.binder = word.span.begin;
  word.is_known = std::ranges::count(locals, name, &Local::name) == 0;
  locals.push_back({name, type, word.binder});
}

Word& PhraseReader::add(Span span, std::string_view text) {
  if (is_at_cursor(span)) completions.word = {span.begin, span.end - cursor_mark.size()};
  return words.emplace_back(Word{.span = span,
                                 .text = std::string(text),
                                 .element = setting.element,
                                 .attribute = setting.attribute});
}

void PhraseReader::offer_names(std::string_view kind) {
  const Names* names = names_of(kind);
  if (names == nullptr) return;
  // These are tags as well, but are offered as what they are.
  const auto is_definition = [&](std::string_view id) {
    return std::ranges::any_of(
        std::array{IdKind::ability, IdKind::state, IdKind::element, IdKind::item_type},
        [&](IdKind other) { return rules.names(other).find(id) >= 0; });
  };
  for (const std::string_view id : names->all())
    if (is_id(id, true) && !(word_kinds::is_tag(kind) && is_definition(id)))
      offer({std::string(id), Completion::Sort::name, std::string(kind)});
}

bool PhraseReader::has_name(std::string_view kind, std::string_view id) const {
  const Names* names = names_of(kind);
  return names != nullptr && names->find(id) >= 0;
}

Span PhraseReader::span_of(std::string_view piece) const {
  const auto begin = static_cast<std::size_t>(piece.data() - setting.text->value.data());
  return setting.text->span_of(begin, begin + piece.size());
}

const Names* PhraseReader::names_of(std::string_view kind) const {
  if (const auto own = campaign_names.find(kind); own != campaign_names.end()) return &own->second;
  return names_called(rules, word_kinds::is_tag(kind) ? noun(IdKind::tag) : kind);
}

}  // namespace gridstep
