#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "platform/files.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "tools/check.hpp"
#include "tools/editing/edits.hpp"
#include "tools/editing/starters.hpp"

namespace gridstep {

/// A folder of files that takes the studio's edits, as the page would apply them.
class EditedProject {
 public:
  explicit EditedProject(std::string_view battle = {}) {
    if (!battle.empty()) write("battle.xml", battle);
  }

  Folder folder;
  Workspace workspace{folder.path()};
  std::string edited = "battle.xml";
  editing::Edited last;

  void start(std::string_view starter) {
    const Result<editing::NewGame> game = editing::start(starter);
    REQUIRE(to_string(game.diagnostics()).empty());
    for (const auto& [name, text] : game->texts) write(name.string(), text);
    for (const auto& [name, file] : game->copies) write(name.string(), *read_file(file));
  }

  std::filesystem::path path(const std::string& name = "battle.xml") const {
    return workspace.path_of(name);
  }
  void write(const std::string& name, std::string_view bytes) const { folder.write(name, bytes); }
  std::string bytes(const std::string& name = "battle.xml") const { return *read_file(path(name)); }
  DocumentPointer document(const std::string& name = "battle.xml") {
    return *workspace.document(path(name));
  }

  editing::Ref at(ElementPath inside = {}, const std::string& name = "battle.xml") const {
    return {path(name), std::move(inside)};
  }
  /// The child of the root that has this id, or else the first of this name.
  editing::Ref the(std::string_view word, const std::string& name = "battle.xml") {
    const std::vector<SourceElement>& all = document(name)->root().children;
    auto found =
        std::ranges::find(all, word, [](const SourceElement& one) { return one.get("id"); });
    if (found == all.end()) found = std::ranges::find(all, word, &SourceElement::name);
    REQUIRE(found != all.end());
    return at({static_cast<int>(found - all.begin())}, name);
  }
  const SourceElement& element(const editing::Ref& ref) {
    return *(*workspace.document(ref.file))->find(ref.path);
  }

  /// Gives the refusal, if there is one.
  std::string attempt(const std::vector<editing::Edit>& edits) {
    const Result<editing::Edited> answer = editing::edit(workspace, path(edited), edits);
    if (!answer) return answer.diagnostics().front().message;
    last = *answer;
    for (const auto& [file, splices] : last.changes)
      write(file.string(), (*workspace.document(file))->spliced(splices).bytes());
    for (const auto& [file, text] : last.files) write(file.string(), text);
    return {};
  }
  template <class... Edits>
  void edit(Edits... edits) {
    const std::string refusal = attempt({std::move(edits)...});
    INFO(refusal);
    REQUIRE(refusal.empty());
  }

  /// What `check` finds wrong, without its warnings.
  std::string errors(const std::string& name = "battle.xml") const {
    Diagnostics found = Checker(nullptr).check(path(name));
    std::erase_if(found, [](const Diagnostic& one) { return one.warning; });
    return to_string(found);
  }
};

}  // namespace gridstep
