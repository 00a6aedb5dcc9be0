#include "sim/sequence.hpp"

#include "sim/lanes.hpp"
#include "sim/legality.hpp"

namespace gridstep {

bool Sequence::operator()(Context& battle) {
  const auto& nodes = battle.rules().nodes;
  const NodeId next = last ? nodes[last].next : nodes[battle.node()].first_child;
  if (!next) return true;
  refresh_under(battle, battle.node());
  battle.lane().queue.insert(effect_step(battle, next, battle.scope()));
  last = next;
  return false;
}

Step effect_step(Context& battle, NodeId effect, const Scope& scope) {
  const Node& node = battle.rules().nodes[effect];
  if (!node.is_look) battle.spend_effect(node.where);
  Step step{node.step, {}, effect, scope};
  node.step->create(step.payload);
  return step;
}

void refresh_under(Context& battle, NodeId parent) {
  const Node& node = battle.rules().nodes[parent];
  Scope& scope = battle.scope();
  if (node.ability) {
    const Cast& cast = battle.cast();
    take_aim(battle, {cast.aimed_unit, cast.aimed_cell, cast.direction}, scope);
  } else if (node.event && scope.self) {
    move_origin(battle.rules().grid, scope, battle.unit(scope.self).cell);
  }
}

}  // namespace gridstep
