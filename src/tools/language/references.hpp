#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "gridstep/io/scenario.hpp"
#include "tools/language/assistance.hpp"
#include "tools/language/file_words.hpp"

namespace gridstep {

/// All the words of a workspace that stand or fall with the one at a cursor. A name is one thing in
/// two battles if a word of a file that they share means it in both, or if a campaign carries it.
class References {
 public:
  /// A name in one battle.
  struct Name {
    std::size_t battle;  ///< In `battles`.
    std::string_view kind;
    std::string id;  ///< In lower case.
    auto operator<=>(const Name&) const = default;
  };

  References(Workspace& workspace, const std::filesystem::path& file, std::size_t offset);

  /// The word at the cursor, or null if that names nothing.
  const Word* subject() const { return subject_; }
  /// With the subject's `max_` partners and sub-states.
  const std::map<FileSpan, const Word*>& words() const { return words_; }
  const std::set<Name>& names() const { return names_; }

  /// Whether the subject is both an item and a unit type, whose ids must stay the same because an
  /// `{EXPR}` may find the one by the other.
  bool has_namesake() const { return has_namesake_; }

  const std::vector<Sketch>& battles() const { return battles_; }
  const std::vector<Word>& words_in(std::size_t battle, const Sketch::File& file);
  /// Whether the battle has it. A tag must be given to something, and not just asked after.
  bool exists(const Name& name);
  /// The other battles in which a campaign would take that id for the same thing.
  std::vector<std::size_t> carried_to(const Name& name, std::string_view id);

 private:
  void add(const Name& name);
  void add_meanings(std::size_t battle, const Word& word);
  void follow(const Name& name);
  void add_family(const Name& name);
  void add_namesake(const Name& name);
  bool fights_for_player(std::size_t battle, std::string_view unit);

  std::vector<Sketch> battles_;
  std::map<std::pair<std::size_t, std::filesystem::path>, std::vector<Word>> read_;
  std::map<std::size_t, LoadedRules> loaded_;
  const Word* subject_ = nullptr;
  bool has_namesake_ = false;
  std::set<Name> names_;
  std::vector<Name> to_follow_;
  std::map<FileSpan, const Word*> words_;
};

/// `flying`, `dash` and the like, which mean something to the engine.
bool is_built_in_tag(const Rules& rules, std::string_view id);

}  // namespace gridstep
