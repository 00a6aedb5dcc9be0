#include "io/save/saved_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "io/tiled/formats.hpp"
#include "io/xml/gate.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

void gather_pictures(const XmlElement& element, const fs::path& folder, std::set<fs::path>& found) {
  for (const XmlAttribute& given : element.attributes) {
    const bool is_tiled_image = element.name == "image" && given.name == "source";
    const bool is_look = given.name == "sprite" || given.name == "icon" ||
                         given.name == "portrait" || given.name == "backdrop";
    if (!(is_look || is_tiled_image) || given.value.find('.') == std::string::npos) continue;
    std::string name(trim(given.value));
    std::ranges::replace(name, '\\', '/');
    found.insert((folder / name).lexically_normal());
  }
  for (const XmlElement& child : element.children) gather_pictures(child, folder, found);
}

std::vector<Source> sources_at(const XmlElement& root, const fs::path& save,
                               const Relocation& relocation) {
  const auto path_of = [&](const XmlElement& element) {
    const StoredPath stored = read_path("path", element);
    const fs::path expected = resolve_path(stored, save);
    // An exported game's own files are in its data folder, and may move from one export to the
    // next.
    const bool stays = stored.shipped && !stored.path.starts_with("scenarios/game/");
    return (stays ? expected : relocation.apply(expected)).generic_string();
  };
  std::vector<Source> sources;
  for (const XmlElement& element : root.children) {
    if (element.name != "file") continue;
    Source& source = sources.emplace_back(Source{.path = path_of(element)});
    // Release 1.0 took an unknown entity for plain text, and its saves must open as they were.
    if (const XmlElement* text = element.child("text"))
      source.text = with_unknown_entities_escaped(text->text);
    for (const XmlElement& child : element.children)
      if (child.name == "asked-as") source.asked_as.push_back(path_of(child));
  }
  return sources;
}

}  // namespace

void write_sources(std::string& out, const std::vector<Source>& sources, const fs::path& save) {
  const auto stored = [&](const std::string& path) {
    return path_attributes("path", store_path(path, save));
  };
  for (const Source& source : sources) {
    out += fmt::format("  <file {}>\n", stored(source.path));
    for (const std::string& path : source.asked_as)
      out += fmt::format("    <asked-as {}/>\n", stored(path));
    out += "    <text>" + escape_xml(source.text) + "</text>\n  </file>\n";
  }
}

std::vector<Source> read_sources(const XmlElement& root, const fs::path& save,
                                 const Relocation& known) {
  std::vector<Source> sources = sources_at(root, save, known);
  if (sources.empty() || known.from != known.to) return sources;
  std::optional<Relocation> relocation = trace_file(sources.front().path, save);
  // A save needs no scenario, so it may have been sent with only its pictures.
  if (!relocation)
    for (const fs::path& picture : own_pictures(sources))
      if ((relocation = trace_file(picture, save))) break;
  if (!relocation || relocation->from == relocation->to) return sources;
  return sources_at(root, save, *relocation);
}

std::vector<fs::path> own_pictures(const std::vector<Source>& sources) {
  std::set<fs::path> found;
  for (const Source& source : sources)
    if (const Result<XmlDocument> document = parse_tiled_file(source.text, source.path))
      gather_pictures(document->root, fs::path(source.path).parent_path(), found);
  return {found.begin(), found.end()};
}

Diagnostics warn_of_missing_pictures(const std::vector<Source>& sources, const std::string& save) {
  std::vector<fs::path> missing = own_pictures(sources);
  std::error_code unknown;
  std::erase_if(missing, [&](const fs::path& file) { return fs::is_regular_file(file, unknown); });
  if (missing.empty()) return {};
  const std::string others =
      missing.size() == 1 ? "is" : fmt::format("and {} more are", missing.size() - 1);
  return {{.file = save,
           .message = fmt::format("the picture '{}' {} missing; put the scenario's files back "
                                  "there, or beside this save",
                                  missing.front().string(), others),
           .warning = true}};
}

}  // namespace gridstep
