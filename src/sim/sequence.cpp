#include "sim/sequence.hpp"

#include "sim/lanes.hpp"
#include "sim/legality.hpp"

namespace gridstep {

namespace {

/// With no other lane to read them, the locals of the effects that have ended can go.
void forget_inner_locals(Context& battle) {
  Cast& cast = battle.cast();
  const auto kept = static_cast<std::size_t>(battle.scope().locals.end);
  if (cast.holders == 1 && cast.locals.size() > kept) cast.locals.resize(kept);
}

}  // namespace

bool Sequence::operator()(Context& battle) {
  const auto& nodes = battle.rules().nodes;
  const NodeId next = last ? nodes[last].next : nodes[battle.node()].first_child;
  const std::size_t depth = battle.lane().queue.size();
  battle.drop_scoped_reasons(next ? depth + 1 : depth);
  forget_inner_locals(battle);
  if (!next) return true;
  refresh_under(battle, battle.node());
  last = next;
  if (nodes[next].binding) {
    bind_node(battle, next);
    if (battle.explaining()) battle.keep_scoped_reasons(depth);
  } else {
    battle.lane().queue.insert(effect_step(battle, next, battle.scope()));
  }
  return false;
}

void bind_node(Context& battle, NodeId binder) {
  const Node& node = battle.rules().nodes[binder];
  battle.spend_effect(node.where);
  battle.bind(node.local_name, node.binding, battle.scope(), battle.scope().locals);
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
    take_aim(battle, aiming_of(battle.cast()), scope);
  } else if (node.event && scope.self) {
    move_origin(battle, scope);
  }
}

}  // namespace gridstep
