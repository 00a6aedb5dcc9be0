#include "gridstep/io/tiled.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "gridstep/io/scenario.hpp"
#include "io/tiled/formats.hpp"
#include "io/tiled/project.hpp"
#include "io/tiled/translation.hpp"
#include "model/literals.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view seal_opening =
    "<!-- Importing again replaces this file only while it is unedited: ";

std::string seal_of(std::string_view text) {
  return fmt::format("{}{:016x} -->\n", seal_opening, hash_text(text));
}

std::string to_xml(const XmlElement& element) {
  std::string text = "<" + element.name;
  for (const XmlAttribute& attribute : element.attributes)
    text += fmt::format(" {}=\"{}\"", attribute.name, escape_xml(attribute.value));
  if (element.children.empty()) return text + "/>";
  text += ">";
  for (const XmlElement& child : element.children) text += to_xml(child);
  return fmt::format("{}</{}>", text, element.name);
}

/// The usual sign or the id's first letter if that is free; then any, running on into ideographs.
std::string free_glyph(const XmlElement& terrain, std::set<std::string>& taken) {
  const std::string id = fold(terrain.get("id")), blocks = fold(terrain.get("blocks"));
  std::vector<std::string> wanted{std::string(split_glyphs(id).front())};
  if (id == open_ground) wanted.insert(wanted.begin(), ".");
  if (!blocks.empty()) wanted.insert(wanted.begin(), blocks == "walk" ? "~" : "#");
  for (const char letter :
       std::string_view("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"))
    wanted.emplace_back(1, letter);
  for (const std::string& glyph : wanted)
    if (taken.insert(glyph).second) return glyph;
  for (std::size_t code = 0x4E00 + taken.size();; ++code) {
    std::string glyph{static_cast<char>(0xE0 | code >> 12U),
                      static_cast<char>(0x80 | (code >> 6U & 0x3FU)),
                      static_cast<char>(0x80 | (code & 0x3FU))};
    if (taken.insert(glyph).second) return glyph;
  }
}

/// Each once, in order of first use.
std::vector<std::string> named_by_units(const Translation& map, std::string_view attribute) {
  std::vector<std::string> names;
  std::set<std::string> seen;
  for (const Translated& unit : map.units)
    for (const std::string_view name : split_list(unit.element.get(attribute)))
      if (is_id(name, attribute == "states") && seen.insert(fold(name)).second)
        names.emplace_back(name);
  return names;
}

std::string teams_of(const Translation& map) {
  std::vector<std::string> teams = named_by_units(map, "team");
  const auto is_usual = [](const std::string& team) {
    return fold(team) == "player" || fold(team) == "enemy";
  };
  if (std::ranges::all_of(teams, is_usual)) return {};
  std::ranges::stable_sort(teams, {}, [](const std::string& team) {
    return fold(team) == "player" ? 0 : (fold(team) == "enemy" ? 2 : 1);
  });
  std::string text;
  for (const std::string& team : teams)
    text +=
        fmt::format("  <team id=\"{}\" control=\"{}\"/>\n", team, text.empty() ? "human" : "ai");
  return text;
}

/// What the map's units name, for the author to fill in.
std::string definitions_of(const Translation& map) {
  std::string text = teams_of(map);
  for (const std::string& state : named_by_units(map, "states"))
    text += fmt::format("  <state id=\"{}\"/>\n", state);
  if (!map.units.empty())
    text +=
        "  <ability id=\"strike\" name=\"Strike\">\n    <damage amount=\"self.attack\"/>\n  "
        "</ability>\n";
  for (const std::string& type : named_by_units(map, "type"))
    text += fmt::format(
        "  <unit-type id=\"{}\" abilities=\"strike\">\n    <stats hp=\"10\" move=\"4\" "
        "attack=\"3\"/>\n  </unit-type>\n",
        type);
  return text;
}

/// The attribute of a `<map>` in `scenario` that names a file; nothing, if there is no file.
std::string naming(std::string_view attribute, const fs::path& file, const fs::path& scenario) {
  if (file.empty()) return {};
  return fmt::format(R"( {}="{}")", attribute, escape_xml(path_from(scenario, file)));
}

std::string map_tag_of(const TiledMap& tiled, const std::string& pictures) {
  std::string tag = "  <map";
  if (!tiled.stagger.empty()) tag += fmt::format(R"( neighbours="6" stagger="{}")", tiled.stagger);
  if (tiled.isometric) tag += R"( view="isometric")";
  if (!tiled.pictures.empty()) tag += pictures;
  return tag + ">";
}

std::string board_of(Translation& map, const TiledMap& tiled, const std::string& pictures) {
  std::string text;
  std::set<std::string> taken;
  std::vector<std::string> glyphs;
  for (Translated& terrain : map.terrains) {
    std::vector<XmlAttribute>& attributes = terrain.element.attributes;
    attributes.insert(attributes.begin() + 1,
                      {"glyph", glyphs.emplace_back(free_glyph(terrain.element, taken))});
    text += "  " + to_xml(terrain.element) + "\n";
  }
  text += map_tag_of(tiled, pictures);
  for (std::size_t at = 0; at < map.cells.size(); ++at)
    (text += at % tiled.width == 0 ? "\n    " : "") += glyphs[map.cells[at]];
  text += "\n  </map>\n";
  if (!map.heights.empty()) text += fmt::format("  <heights>{}\n  </heights>\n", map.heights);
  for (const Translated& unit : map.units) text += "  " + to_xml(unit.element) + "\n";
  return text;
}

}  // namespace

Result<Import> import_tiled(const fs::path& map, const fs::path& destination,
                            const fs::path& project) {
  const Result<TiledMap> tiled = read_tiled(map, read_tiled_file, project);
  if (!tiled) return tiled.diagnostics();
  Translation translation = translate(*tiled, destination.string());
  const std::string opening =
      fmt::format("<scenario format=\"1\" name=\"{}\">\n{}", escape_xml(map.stem().string()),
                  definitions_of(translation));

  // Following the map first puts each fault at its line in Tiled's files, where it can be mended.
  const fs::path beside_map = map.parent_path() / destination.filename();
  const std::string follower = fmt::format(
      "{}<map file=\"{}\"{}/>{}</scenario>", opening, escape_xml(map.filename().string()),
      naming("project", project, beside_map), translation.heights.empty() ? "" : "<heights/>");
  const LoadedRules followed = parse_scenario(follower, beside_map);
  if (!followed) return followed.diagnostics();
  Diagnostics warnings = followed.diagnostics();
  if (const fs::path unread = project.empty() ? tiled::project_to_suggest(map, destination) : "";
      !unread.empty())
    warnings.push_back(TiledOrigin{map.string()}.warning(fmt::format(
        "the defaults of classes in '{0}' are not read; to read them, add --project \"{0}\"",
        unread.generic_string())));

  // Pictures are laid by heights, which the defaults may give.
  std::string pictures = naming("pictures", map, destination);
  if (!translation.heights.empty()) pictures += naming("project", project, destination);
  Import result{opening + board_of(translation, *tiled, pictures) + "</scenario>\n", tiled->notes};
  result.scenario += seal_of(result.scenario);
  if (const LoadedRules written = parse_scenario(result.scenario, destination); !written)
    return written.diagnostics();
  result.notes.emplace_back(
      translation.units.empty()
          ? "the map has no units; add a <unit> for each team before playing"
          : "each unit type has stand-in stats and a plain strike; edit them in the scenario");
  return {std::move(result), std::move(warnings)};
}

bool is_unedited_import(std::string_view text) {
  const std::size_t seal = text.rfind(seal_opening);
  return seal != std::string_view::npos && text.substr(seal) == seal_of(text.substr(0, seal));
}

}  // namespace gridstep
