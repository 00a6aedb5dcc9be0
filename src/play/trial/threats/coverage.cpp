// Whether the rules in play are of a kind that the search for threats covers. This visits all that
// the enemies can use or set off, and goes by what that declares that it reads and does.
#include <algorithm>
#include <set>

#include "play/trial/threats/enemy_turns.hpp"
#include "sim/traits.hpp"

namespace gridstep {
namespace {

struct Survey {
  const Rules& rules;
  std::set<AnyId> visited;
  Flags<Reads> reads;
  bool is_hostile = true;  ///< What is being visited is an enemy's, or comes from one.
  bool is_beyond_search = false;
  bool ties_enemies = false;  ///< One may help another in a way that its own trials do not show.

  /// The search tries one route to a cell, and prefers more harm done and more moves left.
  void visit(Expr expr) {
    if (!expr || rules.expressions[expr.index].is_look) return;
    const Expression& it = rules.expressions[expr.index];
    reads |= it.reads;
    ties_enemies |= it.reads.has(Reads::others);
    is_beyond_search |= Flags<Reads>{Reads::spending, Reads::place}.is_within(it.reads) ||
                        it.reads.has(Reads::last_cell) ||
                        std::ranges::count(it.mentions, AnyId{IdKind::stat, stats::hp.index}) > 0;
  }

  void visit(NodeId id) {
    if (!id || !visited.insert({IdKind::node, id.index}).second) return;
    const Node& node = rules.nodes[id];
    is_beyond_search |= node.may.has_any({May::bring_any_about, May::read_spending});
    for (const Expr expr : node.expressions) visit(expr);
    for (const AnyId brought : node.brings_about) {
      is_beyond_search |= brought.index < 0;  // It is worked out as the effect runs.
      visit(brought);
    }
    visit(node.body);
    for (NodeId child = node.first_child; child; child = rules.nodes[child].next) visit(child);
  }

  void visit(const Traits& traits) {
    for (const Modifier& each : traits.modifiers)
      for (const Expr part : {each.add, each.percent, Expr(each.condition)}) visit(part);
    for (const Ban& ban : traits.bans) visit(ban.condition);
    for (const Aura& aura : traits.auras) visit({IdKind::state, aura.state.index});
    for (const AbilityId id : traits.abilities)
      if (is_hostile) visit({IdKind::ability, id.index});
    (is_hostile ? is_beyond_search : ties_enemies) |= !traits.auras.empty();
    for (const Trigger& on : traits.triggers) {
      const bool hears_walks = noticed_by(on.event).has(Notices::route);
      // Whom an enemy watches for does not matter, as its foes take no step in its own turn.
      if (!is_hostile || !hears_walks || on.of != Audience::enemy) visit(on.condition);
      visit(on.effects);
      ties_enemies |= on.event == Happening::died || on.event == Happening::killed;
      // The search seeks cells to strike from, and not the worst ones to walk through or wait on.
      const Flags<May> may = rules.nodes[on.effects].tree_may;
      const bool is_placed = hears_walks ? on.of != Audience::enemy
                                         : comes_with_time(on.event) && may.has(May::read_place);
      is_beyond_search |= is_hostile && is_placed && may.has(May::harm);
    }
  }

  void visit(AnyId id) {
    if (id.index < 0 || !visited.insert(id).second) return;
    is_beyond_search |= id.kind == IdKind::form || id.kind == IdKind::item_type;
    if (id.kind == IdKind::unit_type) visit(rules.unit_types[UnitTypeId(id.index)].traits);
    if (id.kind == IdKind::state)
      for (StateId state(id.index); state; state = rules.states[state].parent)
        visit(rules.states[state].traits);
    if (id.kind == IdKind::stat)
      ties_enemies |= rules.stats[StatId(id.index)].holders.has(Entity::Kind::team);
    if (id.kind != IdKind::ability) return;
    const Ability& it = rules.abilities[AbilityId(id.index)];
    for (const Expr part : {Expr(it.requirement), it.min_range, it.max_range}) visit(part);
    for (const Cost& cost : it.costs) visit(cost.amount);
    visit({IdKind::state, it.state.index});
    visit(it.effects);
  }
};

}  // namespace

EnemyTurns::Coverage EnemyTurns::coverage(const Query& battle) const {
  Survey survey{.rules = rules_};
  const auto visit_held = [&](const HeldTraits& held) { survey.visit(held.traits); };
  for (const EnemyInTurn& each : attackers_) {
    const Query then = each.turn().battle.query();
    for_own_traits(then, each.enemy(), visit_held);
    // A card lends its abilities and no other trait.
    for (const AbilityId id : then.abilities_of(each.enemy()))
      survey.visit({IdKind::ability, id.index});
    // Whoever it sets down may strike in the same turn.
    survey.is_beyond_search |= !then.passengers_of(each.enemy()).empty();
  }
  survey.is_hostile = false;
  for (const UnitId unit : battle.state().on_board) for_own_traits(battle, unit, visit_held);
  bool ground_helps = false;
  const auto visit_ground = [&](const Traits& traits) {
    survey.visit(traits);
    for (const Modifier& each : traits.modifiers) ground_helps |= each.stat != stats::damage_taken;
  };
  for (const Holding& mark : battle.state().marks) visit_ground(rules_.states[mark.state].traits);
  for (const Terrain& terrain : rules_.terrains) visit_ground(terrain.traits);
  survey.visit(Traits{.triggers = rules_.triggers});
  for (const StepRule& rule : rules_.step_rules)
    for (const Expr part : {Expr(rule.condition), rule.cost})
      survey.ties_enemies |= part && rules_.expressions[part.index].reads.has(Reads::others);

  const bool place_matters = ground_helps || rules_.facing || survey.reads.has(Reads::place);
  const auto is_covered = [&](const EnemyInTurn& each) {
    const bool helps = survey.ties_enemies || each.found().sets_up;
    // The search does not try every roll from every cell.
    return each.found().is_exact && !survey.is_beyond_search && !(helps && attackers_.size() > 1) &&
           !(place_matters && survey.reads.has(Reads::dice));
  };
  return {is_complete() && std::ranges::all_of(attackers_, is_covered), place_matters};
}

}  // namespace gridstep
