// Which files must be loaded to judge some others.
#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <tuple>

#include "io/xml/gate.hpp"
#include "tools/language/problems.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

/// Finds the scenarios that include each book, and looks through the workspace only once.
class BookJudges {
 public:
  explicit BookJudges(Workspace& workspace) : workspace_(workspace) {}

  std::vector<fs::path> of(const fs::path& file) {
    if (workspace_.root_of(file) != "rules") return {file};
    if (searched_.insert(file.parent_path()).second)
      for (const fs::path& each : workspace_.files(file)) note(each);
    const auto found = judges_.find(file);
    return found != judges_.end() ? found->second : std::vector{file};
  }

 private:
  /// A scenario that is not well formed would say nothing of its books.
  void note(const fs::path& file) {
    if (!noted_.insert(file).second || workspace_.root_of(file) != "scenario") return;
    if (const Result<std::string> bytes = read_file(file); !bytes || first_malformed_place(*bytes))
      return;
    for (const fs::path& book : workspace_.files_of(file)) judges_[book].push_back(file);
  }

  Workspace& workspace_;
  std::set<fs::path> searched_, noted_;
  std::map<fs::path, std::vector<fs::path>> judges_;
};

}  // namespace

Diagnostics check_files(Workspace& workspace, Checker& checker,
                        const std::vector<fs::path>& files) {
  std::set<fs::path> asked, judged;
  // Campaigns go first, since one that loads speaks for its battles too.
  std::vector<fs::path> in_order;
  for (const fs::path& file : files) {
    const bool is_campaign = workspace.root_of(file) == "campaign";
    in_order.insert(is_campaign ? in_order.begin() : in_order.end(), workspace.path_of(file));
    for (const fs::path& used : workspace.files_of(file)) asked.insert(used);
  }

  BookJudges judges(workspace);
  Diagnostics found;
  std::set<std::tuple<fs::path, int, std::string>> told;
  for (const fs::path& file : in_order) {
    for (const fs::path& game : judges.of(file)) {
      if (!judged.insert(game).second) continue;
      const Diagnostics said = checker.check(game);
      if (workspace.root_of(game) == "campaign" && std::ranges::all_of(said, &Diagnostic::warning))
        for (const fs::path& used : workspace.files_of(game)) judged.insert(used);
      for (const Diagnostic& each : said) {
        const fs::path blamed = each.file.empty() ? game : workspace.path_of(each.file);
        const bool is_wanted = asked.contains(game) || asked.contains(blamed);
        if (is_wanted && told.emplace(blamed, each.line, each.message).second)
          found.emplace_back(each).file = blamed.string();
      }
    }
  }
  return found;
}

}  // namespace gridstep
