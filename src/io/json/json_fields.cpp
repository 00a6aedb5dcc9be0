#include "io/json/json_fields.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "core/limits.hpp"
#include "gridstep/model/rules.hpp"

namespace gridstep {
namespace {

/// A change of terrain. Cells that are still as the map has them are left out.
struct TerrainChange {
  Cell cell;
  TerrainId terrain;
  void fields(FieldVisitor& visit) { visit("cell", cell), visit("terrain", terrain); }
};

/// How many of a kind that is only counted have names all the same, and so come before number 0.
int named_count(const Rules& rules, IdKind kind) {
  return kind == IdKind::unit ? static_cast<int>(rules.placements.size()) : 0;
}

const Names& names_of(const Rules& rules, IdKind kind) {
  return rules.names(kind == IdKind::unit ? IdKind::unit_name : kind);
}

[[noreturn]] void refuse_json(std::string_view name, std::string_view wanted) {
  throw JsonMisread{fmt::format("'{}' must be {}", name, wanted)};
}

bool is_whole(const Json& value, std::int64_t least, std::int64_t most) {
  const bool fits = value.is_number_unsigned()
                        ? value.get<std::uint64_t>() <= std::numeric_limits<std::int64_t>::max()
                        : value.is_number_integer();
  return fits && value.get<std::int64_t>() >= least && value.get<std::int64_t>() <= most;
}

}  // namespace

std::string JsonWriter::result() const {
  return levels_.front().value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void JsonWriter::add(std::string_view name, Json value, bool is_empty) {
  Json& holder = levels_.back().value;
  if (holder.is_array())
    holder.push_back(std::move(value));
  else if (!is_empty)
    holder[std::string(name)] = std::move(value);
}

void JsonWriter::number(std::string_view name, std::int64_t& value, std::int64_t least,
                        std::int64_t most) {
  add(name, least == 0 && most == 1 ? Json(value != 0) : Json(value), value == 0);
}

void JsonWriter::bits(std::string_view name, std::uint64_t& value) { add(name, value, value == 0); }

void JsonWriter::cell(std::string_view name, Cell& value) {
  add(name, value == nowhere ? Json() : Json::array({value.x, value.y}), value == nowhere);
}

void JsonWriter::id(std::string_view name, IdKind kind, int& index) {
  const int named = named_count(rules(), kind);
  if (index < 0) return add(name, {}, true);
  add(name,
      kind < IdKind::unit || index < named ? Json(names_of(rules(), kind)[index])
                                           : Json(index - named),
      false);
}

void JsonWriter::choice(std::string_view name, Words choices, int& index) {
  add(name, choices[index], false);
}

void JsonWriter::text(std::string_view name, std::string& value) {
  add(name, value, value.empty());
}

void JsonWriter::reference(std::string_view name, Refers to, std::int32_t& value) {
  spell_out(name, to, value);
}

void JsonWriter::map(std::string_view name, std::vector<TerrainId>& terrain) {
  std::vector<TerrainChange> changes;
  for (int index = 0; index < std::ssize(terrain); ++index)
    if (terrain[index] != rules().map[index])
      changes.push_back({rules().grid.cell(index), terrain[index]});
  (*this)(name, changes);
}

void JsonWriter::open(std::string_view name) { levels_.push_back({std::string(name)}); }

void JsonWriter::open_list(std::string_view name, std::size_t& /*size*/) {
  levels_.push_back({std::string(name), Json::array()});
}

void JsonWriter::close() {
  Level level = std::move(levels_.back());
  levels_.pop_back();
  const bool is_empty = level.value.empty();
  add(level.name, std::move(level.value), is_empty);
}

const Json& JsonReader::take(std::string_view name) {
  static const Json left_out;
  Level& level = levels_.back();
  if (level.value->is_array()) return (*level.value)[level.next++];
  const auto found = level.value->find(std::string(name));
  return found == level.value->end() ? left_out : *found;
}

void JsonReader::number(std::string_view name, std::int64_t& value, std::int64_t least,
                        std::int64_t most) {
  const Json& given = take(name);
  if (given.is_null() || given.is_boolean())
    value = given.is_boolean() && given.get<bool>() ? 1 : 0;
  else if (is_whole(given, least, most))
    value = given.get<std::int64_t>();
  else
    refuse_json(name, fmt::format("a whole number from {} to {}", least, most));
}

void JsonReader::bits(std::string_view name, std::uint64_t& value) {
  const Json& given = take(name);
  if (!given.is_null() && !given.is_number_unsigned()) refuse_json(name, "a whole number");
  value = given.is_null() ? 0 : given.get<std::uint64_t>();
}

void JsonReader::cell(std::string_view name, Cell& value) {
  constexpr int far = 2 * limits::map_side;
  const Json& given = take(name);
  if (given.is_null()) return void(value = nowhere);
  if (!given.is_array() || given.size() != 2 || !is_whole(given[0], -far, far) ||
      !is_whole(given[1], -far, far))
    refuse_json(name, "a cell, as [X, Y]");
  value = {given[0].get<int>(), given[1].get<int>()};
}

void JsonReader::id(std::string_view name, IdKind kind, int& index) {
  const Json& given = take(name);
  const int named = named_count(rules(), kind);
  const int most = kind == IdKind::unit ? limits::units - named : limits::lanes;
  index = -1;
  if (given.is_null()) return;
  if (kind >= IdKind::unit && is_whole(given, 0, most))
    return void(index = named + given.get<int>());
  if (kind <= IdKind::unit && given.is_string())
    index = names_of(rules(), kind).find(given.get<std::string>());
  if (index < 0 || (kind == IdKind::unit && index >= named))
    refuse_json(name, "something that the rules define");
}

void JsonReader::choice(std::string_view name, Words choices, int& index) {
  const Json& given = take(name);
  const auto found = given.is_null()     ? choices.begin()
                     : given.is_string() ? std::ranges::find(choices, given.get<std::string>())
                                         : choices.end();
  if (found == choices.end()) refuse_json(name, "one of the words that this program knows");
  index = static_cast<int>(found - choices.begin());
}

void JsonReader::text(std::string_view name, std::string& value) {
  const Json& given = take(name);
  if (!given.is_null() && !given.is_string()) refuse_json(name, "a string");
  value = given.is_null() ? "" : given.get<std::string>();
}

void JsonReader::reference(std::string_view name, Refers to, std::int32_t& value) {
  spell_out(name, to, value);
}

void JsonReader::map(std::string_view name, std::vector<TerrainId>& terrain) {
  std::vector<TerrainChange> changes;
  (*this)(name, changes);
  terrain = rules().map;
  for (const TerrainChange& change : changes) {
    if (!rules().grid.contains(change.cell) || !change.terrain)
      refuse_json(name, "a list of cells on the map, each with its terrain");
    terrain[rules().grid.index(change.cell)] = change.terrain;
  }
}

void JsonReader::open(std::string_view name) {
  const Json& given = take(name);
  if (!given.is_null() && !given.is_object()) refuse_json(name, "an object");
  levels_.push_back({&given});
}

void JsonReader::open_list(std::string_view name, std::size_t& size) {
  const Json& given = take(name);
  if (!given.is_null() && !given.is_array()) refuse_json(name, "an array");
  size = given.size();
  levels_.push_back({&given});
}

}  // namespace gridstep
