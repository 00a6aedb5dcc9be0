#include "io/tiled/translation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "core/text.hpp"
#include "io/source/written_size.hpp"
#include "io/tiled/tileset.hpp"
#include "model/literals.hpp"
#include "model/vocabulary.hpp"
#include "model/words.hpp"

namespace gridstep {
namespace {

constexpr Words looks = word_list<"name description icon sprite color">;

/// Whether a name in a map makes no stat and no unit's id. Saves hold the maps that their battles
/// follow, so these names belong to the stored format, and the list never changes.
bool is_passed_over(std::string_view name) {
  constexpr Words functions = word_list<
      "min max abs clamp distance sees has stacks cooldown count terrain marked tagged chance">;
  return is_reserved(name) || std::ranges::count(functions, name) > 0;
}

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

bool names_a_file(const TiledProperty& property) {
  return (property.name == "sprite" || property.name == "icon") &&
         (property.type == "file" || property.value.find('.') != std::string::npos);
}

std::string states_from(std::string_view list) {
  std::string ids;
  for (const std::string_view name : split(list, ','))
    if (!name.empty()) (ids += is_id(name, true) ? std::string(name) : id_from(name)) += ' ';
  return std::string(trim(ids));
}

std::string rows_of_heights(const TiledMap& map) {
  constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuvwxyz";
  std::string rows;
  for (std::size_t at = 0; at < map.heights.size(); ++at)
    (rows += at % map.width == 0 ? "\n    " : "") += digits[map.heights[at]];
  return rows;
}

/// Why no unit can start on a cell. In Tiled, objects lie on walls and on each other freely.
class Obstacles {
 public:
  Obstacles(const TiledMap& map, const Translation& board,
            const std::vector<const XmlElement*>& scenario)
      : map_(map), board_(board) {
    for (const XmlElement* element : scenario) {
      if (element->name == "terrain") terrains_.emplace(fold(element->get("id")), element);
      if (const auto at = element->name == "unit" ? parse_cell(element->get("at")) : std::nullopt)
        for (const Cell cell : Footprint(*at, written_size(scenario, element->get("type"))))
          taken_.emplace(cell, fmt::format("the scenario's unit '{}'", element->get("id")));
    }
    for (const Translated& terrain : board.terrains)
      terrains_.emplace(fold(terrain.element.get("id")), &terrain.element);
  }

  /// Gives the unit its cells, or says what is in the way.
  std::optional<std::string> claim(const TiledUnit& unit, Footprint cells) {
    for (const Cell cell : cells)
      if (const std::optional<std::string> obstacle = obstacle_at(cell))
        return fmt::format("it {} {}, {}", cells.is_large() ? "covers" : "is at", to_string(cell),
                           *obstacle);
    for (const Cell cell : cells) taken_.emplace(cell, unit.label());
    return std::nullopt;
  }

 private:
  std::optional<std::string> obstacle_at(Cell cell) const {
    if (!Grid{.width = map_.width, .height = map_.height}.contains(cell))
      return "which is outside the map";
    const int ground = board_.cells[cell.y * map_.width + cell.x];
    const XmlElement& terrain = *terrains_.at(fold(board_.terrains[ground].element.get("id")));
    for (const std::string_view word : split_list(terrain.get("blocks")))
      if (is_among(fold(word), word_list<"move all">))
        return fmt::format("inside '{}', where no unit can be", terrain.get("id"));
    const auto holder = taken_.find(cell);
    if (holder == taken_.end()) return std::nullopt;
    return fmt::format("which is occupied by {}", holder->second);
  }

  const TiledMap& map_;
  const Translation& board_;
  std::map<std::string, const XmlElement*> terrains_;
  std::map<Cell, std::string> taken_;
};

class Translator {
 public:
  Translator(Translation& result, const std::string& destination)
      : result_(result), destination_(destination) {}

  int add_terrain(const TiledTerrain& terrain) {
    const std::string id = terrain.name.empty() ? std::string(open_ground) : id_from(terrain.name);
    const auto [entry, is_new] = terrains_.emplace(fold(id), result_.terrains.size());
    if (is_new) result_.terrains.push_back({{"terrain", 0, {{"id", id}}}});
    Translated& whole = result_.terrains[entry->second];
    whole.file = terrain.origin.file;
    whole.element.line = whole.element.attributes[0].line = terrain.origin.line;
    for (const TiledProperties& tile : terrain.tiles)
      for (const TiledProperty& property : own_properties(tile))
        add_to_terrain(whole, property, terrain.name);
    return entry->second;
  }

  void add_unit(const TiledUnit& unit, Cell anchor) {
    const int line = unit.origin.line;
    XmlElement element{
        "unit", line, {{"id", unique_id(unit), line}, {"type", id_from(unit.type), line}}};
    XmlElement stats{"stats", line};
    for (const TiledProperty& property : own_properties(unit.properties)) {
      if (!is_among(property.name, looks) && !is_among(property.name, word_list<"team ai states">))
        add_stat(stats, property);
      else if (!property.value.empty() && element.attribute(property.name) == nullptr)
        set(element, property, unit.origin.file);
    }
    if (element.attribute("team") == nullptr) {
      element.attributes.push_back({"team", "enemy", line});
      result_.diagnostics.push_back(unit.origin.warning(fmt::format(
          "'{}' has no 'team' property, so it is on the team 'enemy'", element.get("id"))));
    }
    element.attributes.push_back({"at", to_string(anchor), line});
    if (element.attribute("name") == nullptr && !trim(unit.name).empty() &&
        unit.name != fold(element.get("id")))
      element.attributes.push_back({"name", unit.name, line});
    if (!stats.attributes.empty()) element.children.push_back(std::move(stats));
    result_.units.push_back({std::move(element), unit.origin.file});
  }

 private:
  /// Many tiles and objects may share a property, and one warning does for them all.
  void warn(Diagnostic warning) {
    if (told_.insert(warning.message).second) result_.diagnostics.push_back(std::move(warning));
  }

  /// A class's member counts as its holder's own, unless something else has its name.
  TiledProperties own_properties(const TiledProperties& all) {
    TiledProperties own;
    for (const TiledProperty& property : all) {
      const auto outranks = [&](const TiledProperty& other) {
        return other.name == property.name && other.member_of != property.member_of &&
               (other.member_of.empty() || property.member_of != "stats");
      };
      if (!property.member_of.empty() && std::ranges::any_of(all, outranks)) {
        leave_out(property, ": another property has the same name");
        continue;
      }
      if (!property.member_of.empty() && property.member_of != "stats")
        warn(property.origin.warning(fmt::format("the member '{}' is taken as plain '{}'",
                                                 property.full_name(), property.name)));
      own.push_back(property);
    }
    return own;
  }

  void leave_out(const TiledProperty& property, const std::string& why) {
    warn(property.unused(why));
    if (const std::string name = id_from(property.name);
        !is_passed_over(name) && !name.starts_with("max_") &&
        (parse_int(property.value) || property.type == "bool"))
      result_.former_stats.push_back(name);
  }

  /// `owner` is the file that the element stands for.
  void set(XmlElement& element, const TiledProperty& property, const std::string& owner) const {
    std::string value = property.value;
    // Tiled writes a colour as #aarrggbb.
    if (property.type == "color" && value.size() == 9) value.erase(1, 2);
    if (property.name == "team") value = id_from(value);
    if (property.name == "states" && property.type == "list") value = states_from(value);
    if (names_a_file(property)) {
      const std::string& written_in = property.type == "file" ? property.origin.file : owner;
      value =
          path_from(destination_.empty() ? owner : destination_, tiled::beside(written_in, value));
    }
    element.attributes.push_back({property.name, std::move(value), element.line});
  }

  void add_to_terrain(Translated& terrain, const TiledProperty& property, std::string_view name) {
    constexpr Words rules = word_list<"cost blocks avoid">;
    const XmlAttribute* earlier = terrain.element.attribute(property.name);
    const auto words_of = [](std::string_view value) {
      return fold(fmt::format("{}", fmt::join(split_words(value, ","), " ")));
    };
    if (!is_among(property.name, looks) && !is_among(property.name, rules)) {
      const std::string hint = suggestion(property.name, rules);
      if (property.full_name() != "height")
        warn(property.unused(
            hint.empty() ? ": terrain takes only cost, blocks, avoid, height and looks" : hint));
    } else if (earlier == nullptr) {
      if (!property.value.empty() || !is_among(property.name, looks))
        set(terrain.element, property, terrain.file);
    } else if (is_among(property.name, rules) &&
               words_of(earlier->value) != words_of(property.value)) {
      result_.diagnostics.push_back(
          property.origin.error(fmt::format("tiles of class '{}' disagree on '{}': '{}' and '{}'",
                                            name, property.name, earlier->value, property.value)));
    }
  }

  /// A built-in stat goes through whatever it holds, so that the loader can say what is wrong.
  void add_stat(XmlElement& stats, const TiledProperty& property) {
    if (property.type == "object") return leave_out(property, ": it refers to another object");
    if (property.type == "list") return leave_out(property, ": a stat cannot hold a list");
    const std::string name = id_from(property.name);
    const std::string word = fold(property.value);
    const std::string value =
        property.type != "bool" ? property.value : (word == "true" ? "1" : "0");
    const bool built_in = is_among(name, word_list<"hp max_hp move actions">);
    if (!is_passed_over(name) && stats.attribute(name) == nullptr &&
        (built_in || parse_int(trim(value))))
      return stats.attributes.push_back({name, value, stats.line});
    warn(property.unused(parse_int(trim(value))
                             ? ": no stat can take that name"
                             : ": only team, ai, states, looks and whole numbers are"));
  }

  std::string unique_id(const TiledUnit& unit) {
    const bool named = !trim(unit.name).empty();
    std::string id = id_from(named ? unit.name : unit.type);
    for (bool usable = named;
         !usable || is_passed_over(fold(id)) || !units_.insert(fold(id)).second; usable = true)
      id += fmt::format("_{}", unit.number > 0 ? unit.number : std::ssize(units_) + 1);
    return id;
  }

  Translation& result_;
  const std::string& destination_;
  std::set<std::string> told_;
  std::map<std::string, int> terrains_;
  std::set<std::string> units_;
};

}  // namespace

std::string path_from(const std::filesystem::path& file, const std::filesystem::path& target) {
  std::error_code unknown;
  const auto folder = std::filesystem::absolute(file, unknown).parent_path();
  const auto path =
      std::filesystem::proximate(std::filesystem::absolute(target, unknown), folder, unknown);
  return (unknown ? target : path).generic_string();
}

Translation translate(const TiledMap& map, const std::string& destination,
                      const std::vector<const XmlElement*>& scenario) {
  Translation result{.heights = rows_of_heights(map), .diagnostics = map.left_out};
  Translator translator(result, destination);
  std::vector<int> places;
  places.reserve(map.terrains.size());
  for (const TiledTerrain& terrain : map.terrains)
    places.push_back(terrain.used ? translator.add_terrain(terrain) : -1);
  for (const int terrain : map.cells) result.cells.push_back(places[terrain]);
  Obstacles obstacles(map, result, scenario);
  for (const TiledUnit& unit : map.units) {
    const Footprint cells = unit.footprint(written_size(scenario, id_from(unit.type)));
    if (const std::optional<std::string> obstacle = obstacles.claim(unit, cells))
      result.diagnostics.push_back(unit.left_out(*obstacle));
    else
      translator.add_unit(unit, cells.anchor);
  }
  return result;
}

}  // namespace gridstep
