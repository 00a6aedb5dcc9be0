#include "gridstep/model/event.hpp"
#include "model/kinds.hpp"
#include "sim/machine.hpp"

namespace gridstep {

std::string value_text(const Query& battle, ValueType type, std::int32_t value, bool for_players) {
  const Rules& rules = battle.rules();
  if (type == ValueType::number || type == ValueType::unknown) return std::to_string(value);
  if (value == 0) return for_players || (is_name(type) && type != ValueType::team_name) ? "" : "0";
  if (!is_name(type)) {
    const Entity entity = Entity::coded(value);
    if (entity.unit() && battle.unit(entity.unit()).away == Away::unseen && for_players) return "";
    return for_players ? battle.name_of(entity) : label(rules, battle.state(), entity);
  }
  const std::string& id = rules.symbols[value];
  if (!for_players) return id;
  if (const TeamId team = rules.team_of_symbol[value];
      team && (type == ValueType::team_name || type == ValueType::phase_name))
    return rules.teams[team].looks.name;
  if (type == ValueType::type_name && rules.find<UnitTypeId>(id))
    return rules.unit_types[rules.find<UnitTypeId>(id)].looks.name;
  if (type == ValueType::item_name && rules.find<ItemTypeId>(id))
    return rules.item_types[rules.find<ItemTypeId>(id)].looks.name;
  if (type == ValueType::terrain_name && rules.find<TerrainId>(id))
    return rules.terrains[rules.find<TerrainId>(id)].looks.name;
  if (type == ValueType::pile_name && rules.find<PileId>(id))
    return rules.piles[rules.find<PileId>(id)].looks.name;
  return id;
}

}  // namespace gridstep
