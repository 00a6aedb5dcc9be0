#pragma once

#include "gridstep/model/registry.hpp"
#include "gridstep/sim/context.hpp"

// The built-in effects, a family to a file. Each uses the same door as a program's own.
namespace gridstep {

void add_vital_effects(Registry& registry);
void add_state_effects(Registry& registry);
void add_motion_effects(Registry& registry);
void add_board_effects(Registry& registry);
void add_cast_effects(Registry& registry);
void add_flow_effects(Registry& registry);
void add_pick_effects(Registry& registry);
void add_projectile_effects(Registry& registry);
void add_spell_effects(Registry& registry);
void add_cutscene_effects(Registry& registry);
void add_reuse_effects(Registry& registry);
void add_question_effects(Registry& registry);
void add_item_effects(Registry& registry);
void add_pile_effects(Registry& registry);
void add_unit_effects(Registry& registry);

inline void declare_who(Declaration& declare, Who& who) {
  declare("who", who, "The unit to act on, in place of `target`.");
}

/// The attributes of the effect at a node, which must be a `T`.
template <class T>
const typename T::Attributes& attributes_at(const Rules& rules, NodeId node) {
  return *static_cast<const typename T::Attributes*>(rules.nodes[node].attributes.get());
}

inline void declare_speed(Declaration& declare, Expr& speed) {
  declare("speed", speed, "Cells a second.").otherwise("10");
}

/// The milliseconds that each cell takes at a speed.
inline std::int16_t pace_at(Context& battle, Expr speed) {
  const std::int32_t cells_a_second = battle.value(speed);
  if (cells_a_second < 1) battle.fault(battle.where(), "a speed must be at least 1");
  return static_cast<std::int16_t>(1000 / cells_a_second);
}

/// The running step's scope, turned to a cell and a unit. Its focus becomes their `centre`.
inline Scope turned_to(Context& battle, Cell focus, UnitId target) {
  Scope scope = battle.scope();
  scope.centre = std::exchange(scope.focus, focus);
  scope.target = target;
  return scope;
}

/// Puts a living unit in the hit log, as `subject` does for the one that an effect names.
inline UnitId log_hit(Context& battle, UnitId unit) {
  battle.scope().target = unit;
  return battle.subject();
}

}  // namespace gridstep
