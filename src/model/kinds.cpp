#include "model/kinds.hpp"

#include <vector>

#include "core/text.hpp"

namespace gridstep {

bool is_name(ValueType type) {
  return (type >= ValueType::name && type <= ValueType::outcome_name) ||
         (type >= ValueType::item_name && type <= ValueType::pile_name);
}

bool is_quoted_id(ValueType type) { return type >= ValueType::state && type <= ValueType::slot; }

bool holds_entity(ValueType type) {
  return !is_name(type) && entity_kinds(type) != Flags<Entity::Kind>();
}

Flags<Entity::Kind> entity_kinds(ValueType type) {
  using Kind = Entity::Kind;
  switch (type) {
    case ValueType::unit: return {Kind::unit};
    case ValueType::team_name: return {Kind::team};
    case ValueType::cell: return {Kind::cell};
    case ValueType::item: return {Kind::item};
    case ValueType::holder: return {Kind::unit, Kind::team, Kind::cell};
    case ValueType::place: return {Kind::unit, Kind::cell};
    case ValueType::tagged_thing: return {Kind::unit, Kind::cell, Kind::item};
    case ValueType::party: return {Kind::unit, Kind::team};
    default: return {};
  }
}

std::string kind_noun(ValueType type) {
  if (entity_kinds(type) != Flags<Entity::Kind>()) return kind_noun(entity_kinds(type));
  return is_name(type) ? "a name" : "a number";
}

std::string kind_noun(Flags<Entity::Kind> kinds) {
  constexpr std::string_view nouns[] = {"a unit", "a team", "a cell", "an item"};
  std::vector<std::string_view> listed;
  for (std::size_t at = 0; at < std::size(nouns); ++at)
    if (kinds.has(static_cast<Entity::Kind>(at))) listed.push_back(nouns[at]);
  return one_of(listed);
}

}  // namespace gridstep
