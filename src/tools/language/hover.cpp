// What the word at a cursor is, and where it is defined.
#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "core/text.hpp"
#include "io/scenario/documents.hpp"
#include "tools/language/assistance.hpp"
#include "tools/language/file_words.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

std::string escape_markdown(std::string_view text) {
  constexpr std::string_view signs = "\\`*_[]<>&#!~|:@";
  std::string escaped;
  for (const std::string_view word : split_words(text)) {
    if (!escaped.empty()) escaped += ' ';
    for (const char byte : word) {
      if (signs.find(byte) != std::string_view::npos) escaped += '\\';
      escaped += byte;
    }
  }
  return escaped;
}

struct Defining {
  fs::path file;
  Word word;
};

std::vector<Defining> definitions_of(const Word& used, const Sketch& sketch, const fs::path& file) {
  std::vector<Defining> defined, mentioned;
  const std::string id = fold(used.text);
  if (used.kinds.empty()) return {};
  for (const Sketch::File& each : sketch.files) {
    if (used.kinds.front() == word_kinds::local && each.path != file) continue;
    for (Word& word : read_words(sketch, each).words) {
      if (word.role == Word::Role::use || word.binder != used.binder || fold(word.text) != id ||
          std::ranges::find_first_of(word.kinds, used.kinds) == word.kinds.end())
        continue;
      auto& list = word.role == Word::Role::definition ? defined : mentioned;
      list.push_back({each.path, std::move(word)});
    }
  }
  if (defined.empty() && !mentioned.empty()) defined.push_back(mentioned.front());
  return defined;
}

}  // namespace

std::string describe_definition(const SourceElement& element) {
  std::string text;
  const auto add = [&](std::string_view before, std::string_view said,
                       std::string_view after = "") {
    if (trim(said).empty()) return;
    text +=
        fmt::format("{}{}{}{}", text.empty() ? "" : "\n\n", before, escape_markdown(said), after);
  };
  add("**", element.get("name"), "**");
  add("", element.get("description"));
  add("Arguments: ", element.get("args"));
  add("Columns: ", element.get("columns"));
  add("Value: ", element.get("value"));
  return text;
}

std::optional<Hover> hover_at(Workspace& workspace, const fs::path& file, std::size_t offset) {
  const fs::path path = workspace.path_of(file);
  std::optional<Hover> vague;
  for (const Sketch& sketch : sketches_around(workspace, path)) {
    if (sketch.find(path) == nullptr) continue;
    const std::vector<Word> words = read_words(sketch, *sketch.find(path), offset).words;
    const Word* word = word_at(words, offset);
    if (word == nullptr || !word->is_known) continue;
    if (word->kinds.empty()) return word->help.empty() ? vague : Hover{word->span, word->help};
    Hover hover{word->span, fmt::format("{} {}", word->kinds.front(), escape_markdown(word->text))};
    for (const Defining& found : definitions_of(*word, sketch, path)) {
      if (found.word.role != Word::Role::definition) break;
      if (const std::string said = describe_definition(*found.word.element); !said.empty())
        hover.markdown += "\n\n" + said;
      return hover;
    }
    vague = hover;
  }
  return vague;
}

std::vector<FileSpan> definitions_at(Workspace& workspace, const fs::path& file,
                                     std::size_t offset) {
  const fs::path path = workspace.path_of(file);
  std::set<FileSpan> found;
  for (const Sketch& sketch : sketches_around(workspace, path)) {
    if (sketch.find(path) == nullptr) continue;
    const std::vector<Word> words = read_words(sketch, *sketch.find(path), offset).words;
    const Word* word = word_at(words, offset);
    if (word == nullptr) continue;
    for (const Defining& each : definitions_of(*word, sketch, path))
      found.insert({each.file, each.word.span});
    if (word->attribute == nullptr || word->attribute->name != "file") continue;
    if (const fs::path named = included_file(path, word->text); is_file(named))
      found.insert({workspace.path_of(named), {}});
  }
  return {found.begin(), found.end()};
}

}  // namespace gridstep
