// What an expression reads of a unit, a team, a cell or an item, and how a value is written.

#include "gridstep/model/event.hpp"
#include "model/kinds.hpp"
#include "model/operations.hpp"
#include "sim/machine.hpp"

namespace gridstep {

std::int32_t unit_field(const Query& battle, const Scope& scope,
                        const Expression::Instruction& field, UnitId id) {
  using Op = Expression::Op;
  if (!id) return 0;
  const Unit& unit = battle.unit(id);
  switch (field.op) {
    case Op::x: return place_of(battle, id).x;
    case Op::y: return place_of(battle, id).y;
    case Op::alive: return unit.is_living() ? 1 : 0;
    case Op::placed: return unit.alive ? 1 : 0;
    case Op::busy: return unit.casts > 0 ? 1 : 0;
    case Op::moves_left: return battle.moves_left(id);
    case Op::actions_left: return battle.actions_left(id);
    case Op::team: return battle.rules().teams[unit.team].symbol;
    case Op::cell: return Entity(place_of(battle, id)).code;
    case Op::carrier: return Entity(battle.carrier_of(id)).code;
    case Op::type: return battle.type_of(id).symbol;
    default: return battle.stat(id, StatId(field.a), scope);
  }
}

std::int32_t entity_field(const Query& battle, const Scope& scope,
                          const Expression::Instruction& field, std::int32_t value) {
  using Op = Expression::Op;
  const Rules& rules = battle.rules();
  if (field.op == Op::team_entity) return Entity(rules.team_of_symbol[value]).code;
  const Entity entity = Entity::coded(value);
  if (!entity) return 0;
  const Cell cell = entity.cell();
  const ItemId item = entity.item();
  switch (field.op) {
    case Op::entity_x: return entity.team() ? 0 : place_of(battle, entity).x;
    case Op::entity_y: return entity.team() ? 0 : place_of(battle, entity).y;
    case Op::terrain: return cell != nowhere ? battle.terrain(cell).symbol : 0;
    case Op::height: return battle.height(cell);
    case Op::occupant: return Entity(battle.unit_at(cell)).code;
    case Op::item_type: return item ? battle.item_type(item).symbol : 0;
    case Op::holder: return item ? entity_value(battle, battle.item(item).holder) : 0;
    case Op::pile:
      return item && battle.item(item).pile ? rules.piles[battle.item(item).pile].symbol : 0;
    case Op::owner: return team_value(battle, battle.owner(cell));
    case Op::equipped: return item && battle.is_equipped(item) ? 1 : 0;
    case Op::only: return (field.a >> static_cast<int>(entity.kind()) & 1) != 0 ? value : 0;
    case Op::team_symbol: return team_value(battle, entity.team());
    default: return battle.stat_of(entity, StatId(field.a), scope);
  }
}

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
