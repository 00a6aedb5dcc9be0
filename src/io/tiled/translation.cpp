#include "io/tiled/translation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/text.hpp"
#include "model/vocabulary.hpp"
#include "model/words.hpp"

namespace gridstep {
namespace {

constexpr Words looks = word_list<"name description icon sprite color">;

bool is_among(std::string_view word, Words known) { return std::ranges::count(known, word) > 0; }

/// `Deep water` becomes `Deep_water`.
std::string id_from(std::string_view name) {
  std::string id;
  for (name = trim(name); !name.empty();) {
    const CodePoint next = first_code_point(name);
    id += is_id_character(next.value) ? name.substr(0, next.size) : "_";
    name.remove_prefix(next.size);
  }
  return is_id(id) ? id : "_" + id;
}

void set(XmlElement& element, const TiledProperty& property) {
  std::string value = property.value;
  // Tiled writes a colour as #aarrggbb.
  if (property.type == "color" && value.size() == 9) value.erase(1, 2);
  element.attributes.push_back({property.name, std::move(value), element.line});
}

class Translator {
 public:
  explicit Translator(Translation& result) : result_(result) {}

  int add_terrain(const TiledTerrain& terrain) {
    const std::string id = terrain.name.empty() ? std::string(open_ground) : id_from(terrain.name);
    const auto [entry, is_new] = terrains_.emplace(fold(id), result_.terrains.size());
    if (is_new) result_.terrains.push_back({{"terrain", 0, {{"id", id}}}});
    auto& [element, file] = result_.terrains[entry->second];
    file = terrain.origin.file;
    element.line = element.attributes[0].line = terrain.origin.line;
    for (const TiledProperty& property : terrain.properties) {
      if (!is_among(property.name, looks) &&
          !is_among(property.name, word_list<"cost blocks avoid">)) {
        warn_if_slip(property, word_list<"cost blocks avoid">);
      } else if (const XmlAttribute* earlier = element.attribute(property.name);
                 earlier == nullptr) {
        set(element, property);
      } else if (!is_among(property.name, looks) && fold(earlier->value) != fold(property.value)) {
        result_.diagnostics.push_back(property.origin.error(
            fmt::format("tiles of class '{}' disagree on '{}': '{}' and '{}'", terrain.name,
                        property.name, earlier->value, property.value)));
      }
    }
    return entry->second;
  }

  void add_unit(const TiledUnit& unit) {
    const int line = unit.origin.line;
    XmlElement element{
        "unit", line, {{"id", unique_id(unit), line}, {"type", id_from(unit.type), line}}};
    XmlElement stats{"stats", line};
    for (const TiledProperty& property : unit.properties)
      if (is_among(property.name, looks) || is_among(property.name, word_list<"team ai states">))
        set(element, property);
      else
        add_stat(stats, property);
    if (element.attribute("team") == nullptr) {
      element.attributes.push_back({"team", "enemy", line});
      result_.diagnostics.push_back(unit.origin.warning(fmt::format(
          "'{}' has no 'team' property, so it is on the team 'enemy'", element.get("id"))));
    }
    element.attributes.push_back({"at", to_string(unit.at), line});
    if (element.attribute("name") == nullptr && !trim(unit.name).empty() &&
        unit.name != fold(element.get("id")))
      element.attributes.push_back({"name", unit.name, line});
    if (!stats.attributes.empty()) element.children.push_back(std::move(stats));
    result_.units.push_back({std::move(element), unit.origin.file});
  }

 private:
  void warn_if_slip(const TiledProperty& property, Words known) {
    if (const std::string hint = suggestion(property.name, known); !hint.empty())
      result_.diagnostics.push_back(property.origin.warning(
          fmt::format("the property '{}' is not used{}", property.name, hint)));
  }

  /// A built-in stat goes through whatever it holds, so that the loader can say what is wrong.
  void add_stat(XmlElement& stats, const TiledProperty& property) {
    const std::string name = id_from(property.name);
    const std::string word = fold(property.value);
    const std::string value =
        property.type != "bool" ? property.value : (word == "true" ? "1" : "0");
    const bool built_in = is_among(name, word_list<"hp max_hp move actions">);
    if (!is_reserved(name) && stats.attribute(name) == nullptr &&
        (built_in || parse_int(trim(value))))
      return stats.attributes.push_back({name, value, stats.line});
    result_.diagnostics.push_back(property.origin.warning(fmt::format(
        "the property '{}' is not used: {}", property.name,
        parse_int(trim(value)) ? "no stat can take that name"
                               : "only team, ai, states, looks and whole numbers are")));
  }

  std::string unique_id(const TiledUnit& unit) {
    const bool named = !trim(unit.name).empty();
    std::string id = id_from(named ? unit.name : unit.type);
    for (bool usable = named; !usable || is_reserved(fold(id)) || !units_.insert(fold(id)).second;
         usable = true)
      id += fmt::format("_{}", unit.number > 0 ? unit.number : std::ssize(units_) + 1);
    return id;
  }

  Translation& result_;
  std::map<std::string, int> terrains_;
  std::set<std::string> units_;
};

}  // namespace

Translation translate(const TiledMap& map) {
  Translation result;
  Translator translator(result);
  std::vector<int> places;
  places.reserve(map.terrains.size());
  for (const TiledTerrain& terrain : map.terrains)
    places.push_back(terrain.used ? translator.add_terrain(terrain) : -1);
  for (const int terrain : map.cells) result.cells.push_back(places[terrain]);
  for (const TiledUnit& unit : map.units) translator.add_unit(unit);
  return result;
}

}  // namespace gridstep
