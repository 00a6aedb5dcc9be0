#include "io/tiled/project.hpp"

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "io/tiled/formats.hpp"
#include "model/literals.hpp"

namespace gridstep::tiled {
namespace {

/// One that cannot be read may have classes too.
bool may_define_classes(const std::filesystem::path& file) {
  if (fold(file.extension().string()) != ".tiled-project" ||
      file.filename().string().starts_with('.'))
    return false;
  const Result<XmlDocument> project = read_tiled_file(file);
  return !project || !project->root.children.empty();
}

}  // namespace

Classes read_classes(const XmlElement& project, const std::string& file, Diagnostics& errors) {
  // A class may hold others, in any order. Each pass sees one level deeper, and a cycle ends.
  constexpr int deepest = 4;
  Classes classes;
  for (int pass = 0; pass < deepest; ++pass) {
    Classes deeper;
    Diagnostics faults;
    for (const XmlElement& one : project.children) {
      const TiledProperties members = read_properties(one, file, classes, faults);
      for (const std::string_view use : split_list(one.get("uses", "property,layer,object,tile")))
        deeper.members[{fold(use), fold(one.get("name"))}] = members;
    }
    errors.insert(errors.end(), faults.begin(), faults.end());
    if (!faults.empty()) break;
    classes = std::move(deeper);
  }
  return classes;
}

std::filesystem::path project_to_suggest(const std::filesystem::path& map,
                                         const std::filesystem::path& scenario) {
  namespace fs = std::filesystem;
  for (const fs::path& neighbour : {map, scenario}) {
    std::set<fs::path> found;
    std::error_code error;
    for (fs::directory_iterator entry(neighbour.parent_path() / ".", error), end;
         !error && entry != end; entry.increment(error))
      if (may_define_classes(entry->path())) found.insert(entry->path().lexically_normal());
    if (found.empty()) continue;
    const Result<TiledMap> read = read_tiled(map, read_tiled_file);
    const bool has_classes = read && (!read->units.empty() || read->terrains.size() > 1);
    return has_classes ? *found.begin() : fs::path();
  }
  return {};
}

}  // namespace gridstep::tiled
