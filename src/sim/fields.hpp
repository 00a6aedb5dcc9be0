#pragma once

#include "model/operations.hpp"
#include "sim/machine.hpp"

// What an expression reads of a unit, a team, a cell or an item. These are always inlined, so that
// a call with a constant `op` comes down to that one case.
namespace gridstep {

[[gnu::always_inline]] inline std::int32_t unit_field(const Query& battle, const Scope& scope,
                                                      Expression::Op op, std::int32_t operand,
                                                      std::int32_t value) {
  using Op = Expression::Op;
  if (value == 0) return 0;
  const UnitId id(value - 1);
  const Unit& unit = battle.unit(id);
  switch (op) {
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
    default: return battle.stat(id, StatId(operand), scope);
  }
}

[[gnu::always_inline]] inline std::int32_t entity_field(const Query& battle, const Scope& scope,
                                                        Expression::Op op, std::int32_t operand,
                                                        std::int32_t value) {
  using Op = Expression::Op;
  const Rules& rules = battle.rules();
  if (op == Op::team_entity) return Entity(rules.team_of_symbol[value]).code;
  const Entity entity = Entity::coded(value);
  if (!entity) return 0;
  const Cell cell = entity.cell();
  const ItemId item = entity.item();
  switch (op) {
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
    case Op::only: return (operand >> static_cast<int>(entity.kind()) & 1) != 0 ? value : 0;
    case Op::team_symbol: return team_value(battle, entity.team());
    default: return battle.stat_of(entity, StatId(operand), scope);
  }
}

}  // namespace gridstep
