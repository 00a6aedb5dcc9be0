#include "tools/language/sketch.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "io/scenario/names_only.hpp"
#include "model/vocabulary.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

/// Names need neither text nor true lines.
XmlElement tags_alone(const SourceElement& source) {
  XmlElement element{.name = source.name, .line = 1};
  for (const SourceAttribute& attribute : source.attributes)
    element.attributes.push_back({attribute.name, attribute.text.value, 1});
  for (const SourceElement& child : source.children) element.children.push_back(tags_alone(child));
  return element;
}

Sketch sketch_from(Workspace& workspace, const std::vector<fs::path>& files) {
  Sketch sketch;
  std::vector<std::pair<std::string, XmlElement>> roots;
  for (const fs::path& file : files) {
    const Result<DocumentPointer> document = workspace.document(file);
    if (!document) continue;
    sketch.files.push_back({file, *document});
    if (const SourceElement& root = (*document)->root(); root.name != "campaign")
      roots.emplace_back(file.string(), tags_alone(root));
  }
  const LoadedRules rules = load_names(std::move(roots));
  sketch.rules = *rules;
  sketch.faults = rules.diagnostics();
  return sketch;
}

/// The files of each sketch that these scenarios, books and campaigns make.
std::vector<std::vector<fs::path>> battle_file_lists(Workspace& workspace,
                                                     const std::vector<fs::path>& games) {
  std::vector<std::vector<fs::path>> lists;
  const auto list_of = [&](const fs::path& battle) -> std::vector<fs::path>& {
    const auto known = std::ranges::find_if(lists, [&](auto& list) { return list[0] == battle; });
    return known != lists.end() ? *known : lists.emplace_back(workspace.files_of(battle));
  };
  for (const fs::path& game : games) {
    std::vector<fs::path> battles;
    if (workspace.root_of(game) == "campaign") battles = workspace.files_of(game);
    std::erase_if(battles, [&](const auto& file) { return workspace.root_of(file) != "scenario"; });
    if (battles.empty()) list_of(game);
    for (const fs::path& battle : battles) list_of(battle).push_back(game);
  }
  return lists;
}

std::vector<Sketch> sketches_from(Workspace& workspace,
                                  const std::vector<std::vector<fs::path>>& lists) {
  std::vector<Sketch> sketches;
  sketches.reserve(lists.size());
  for (const std::vector<fs::path>& files : lists)
    sketches.push_back(sketch_from(workspace, files));
  return sketches;
}

}  // namespace

const Sketch::File* Sketch::find(const fs::path& path) const {
  const auto found = std::ranges::find(files, path, &File::path);
  return found == files.end() ? nullptr : &*found;
}

std::vector<Sketch> sketches_of(Workspace& workspace, const fs::path& file) {
  return sketches_from(workspace, battle_file_lists(workspace, {workspace.path_of(file)}));
}

std::vector<Sketch> sketches_around(Workspace& workspace, const fs::path& file) {
  std::vector<fs::path> users;
  if (workspace.root_of(file) == "rules") users = workspace.users_of(file);
  std::erase_if(users, [&](const fs::path& user) { return workspace.root_of(user) != "scenario"; });
  if (users.empty()) return sketches_of(workspace, file);
  return sketches_from(workspace, battle_file_lists(workspace, users));
}

std::vector<Sketch> sketches_linked_to(Workspace& workspace, const fs::path& file) {
  const fs::path start = workspace.path_of(file);
  std::vector<fs::path> games = workspace.files(start);
  if (std::ranges::count(games, start) == 0) games.push_back(start);
  std::vector<std::vector<fs::path>> lists = battle_file_lists(workspace, games), linked;

  // A book stands alone only if no scenario includes it.
  std::set<fs::path> included;
  for (const std::vector<fs::path>& files : lists)
    if (workspace.root_of(files[0]) == "scenario") included.insert(files.begin() + 1, files.end());
  std::erase_if(lists, [&](const auto& files) { return included.contains(files[0]); });

  std::set<fs::path> reached{start};
  const auto is_reached = [&](const std::vector<fs::path>& files) {
    return std::ranges::any_of(files, [&](const fs::path& each) { return reached.contains(each); });
  };
  for (auto next = lists.end(); (next = std::ranges::find_if(lists, is_reached)) != lists.end();) {
    reached.insert(next->begin(), next->end());
    linked.push_back(std::move(*next));
    lists.erase(next);
  }
  return sketches_from(workspace, linked);
}

std::vector<IdKind> named_kinds() {
  std::vector<IdKind> kinds;
  for (IdKind kind{}; kind < IdKind::node; kind = static_cast<IdKind>(static_cast<int>(kind) + 1))
    kinds.push_back(kind);
  return kinds;
}

const Names* names_called(const Rules& rules, std::string_view kind) {
  static const std::vector<IdKind> kinds = named_kinds();
  const auto found = std::ranges::find(kinds, kind, noun);
  return found == kinds.end() ? nullptr : &rules.names(*found);
}

}  // namespace gridstep
