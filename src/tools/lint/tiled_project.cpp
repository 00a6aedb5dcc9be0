// A Tiled project that the author may think is being read.
#include <fmt/core.h>

#include "io/tiled/project.hpp"
#include "io/tiled/tileset.hpp"
#include "io/tiled/translation.hpp"
#include "tools/lint/lint.hpp"

namespace gridstep {

void advise_on_tiled_project(const Rules& rules, Advices& advice) {
  for (std::int32_t source = 0; source < std::ssize(rules.sources); ++source) {
    const std::string& path = rules.sources[source].path;
    const Result<XmlDocument> file = parse_xml(rules.sources[source].text, path);
    const XmlElement* map = file ? file->root.child("map") : nullptr;
    if (map == nullptr) continue;
    if (map->attribute("file") == nullptr || map->attribute("project") != nullptr) return;
    const std::filesystem::path project =
        tiled::project_to_suggest(tiled::beside(path, map->get("file")), rules.sources[0].path);
    if (!project.empty())
      advice.push_back({{source, map->line},
                        fmt::format("the defaults of classes in '{0}' are not read; to read them, "
                                    "add project=\"{0}\" to the <map>",
                                    path_from(path, project))});
    return;
  }
}

}  // namespace gridstep
