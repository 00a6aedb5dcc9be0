#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/model/rules.hpp"
#include "tools/language/word.hpp"

namespace gridstep {

/// It is put in at a cursor, so that there is always a word to complete.
inline constexpr std::string_view cursor_mark = "_";

/// A word that can begin a line of a script.
struct ScriptVerb {
  std::string_view word;
  std::string_view arguments;  ///< The kind of each, with spaces between them.
  std::string_view help;
};

/// Finds the words in expressions, texts, lists and scripts, however much of them is wrong. If a
/// word is at the cursor, it also lists all that could stand there.
class PhraseReader {
 public:
  /// What may stand in some place.
  struct Expected {
    std::vector<std::string_view> kinds;
    Words words;
    Word::Role role{};
  };
  struct Local {
    std::string name;  ///< In lower case.
    ValueType type;
    std::size_t binder;
  };
  /// Where the pieces that it is given lie. Each is a view of `text->value`.
  struct Setting {
    const SourceText* text = nullptr;
    const SourceElement* element = nullptr;
    const SourceAttribute* attribute = nullptr;
    Flags<Reads> refuses{Reads::next_cell, Reads::step_price, Reads::dice};
  };

  PhraseReader(const Rules& names, std::optional<std::size_t> cursor)
      : rules(names), cursor_(cursor) {}

  const Rules& rules;
  std::map<std::string_view, Names> campaign_names;  ///< By kind.
  Setting setting;
  std::vector<Local> locals;  ///< The innermost last.
  std::vector<Word> words;
  Completions completions;

  void read_name(std::string_view piece, const Expected& expected);
  void read_recipe(std::string_view text);
  void read_template(std::string_view text);
  /// Takes a list with commas, too. Gives the type of the last.
  ValueType read_expression(std::string_view text, ValueType wanted = ValueType::name);
  void read_script_line(std::string_view line, std::span<const ScriptVerb> more_verbs = {});
  /// Defines a local, for all that is read until it is taken from `locals`.
  void bind(std::string_view piece, ValueType type);

  Word& add(Span span, std::string_view text);
  Word& add(std::string_view piece) { return add(span_of(piece), piece); }
  bool is_at_cursor(Span span) const {
    return cursor_ && span.begin <= *cursor_ && *cursor_ < span.end;
  }
  bool is_at_cursor(std::string_view piece) const {
    return cursor_ && is_at_cursor(span_of(piece));
  }
  bool is_near_cursor(Span span) const { return cursor_ && span.touches(*cursor_); }
  void offer(Completion completion) { completions.offers.push_back(std::move(completion)); }
  void offer_names(std::string_view kind);
  bool has_name(std::string_view kind, std::string_view id) const;

 private:
  Span span_of(std::string_view piece) const;
  const Names* names_of(std::string_view kind) const;

  std::optional<std::size_t> cursor_;
};

/// For a cursor at the end of the line.
Completions complete_script_line(const Rules& rules, std::string_view line,
                                 std::span<const ScriptVerb> more_verbs = {});

}  // namespace gridstep
