#include "io/tiled/project.hpp"

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "platform/files.hpp"

namespace gridstep::tiled {

bool is_project(const std::filesystem::path& file) {
  return fold(file.extension().string()) == ".tiled-project" &&
         !file.filename().string().starts_with('.');
}

std::filesystem::path find_project(const std::filesystem::path& map) {
  namespace fs = std::filesystem;
  std::error_code error;
  std::set<fs::path> found;
  fs::path folder = (map.parent_path() / ".").lexically_normal();
  const fs::path whole = fs::absolute(map, error).lexically_normal().relative_path();
  for (auto left = std::distance(whole.begin(), whole.end()); left > 0 && found.empty(); --left) {
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error))
      if (is_project(entry->path())) found.insert(entry->path().lexically_normal());
    folder = (folder / "..").lexically_normal();
  }
  // One with no classes would only be one more file for the game to depend on.
  const auto useful = std::ranges::find_if(found, [](const fs::path& file) {
    const Result<std::string> text = read_file(file);
    return text && text->find("\"members\"") != std::string::npos;
  });
  return useful == found.end() ? fs::path() : *useful;
}

Classes read_classes(const XmlElement& project, const std::string& file, Diagnostics& errors) {
  // A class may hold others, in any order. Each pass sees one level deeper, and a cycle ends.
  constexpr int deepest = 4;
  Classes classes;
  for (int pass = 0; pass < deepest; ++pass) {
    Classes deeper;
    Diagnostics faults;
    for (const XmlElement& one : project.children)
      deeper.members[fold(one.get("name"))] = read_properties(one, file, classes, faults);
    errors.insert(errors.end(), faults.begin(), faults.end());
    if (!faults.empty()) break;
    classes = std::move(deeper);
  }
  return classes;
}

}  // namespace gridstep::tiled
