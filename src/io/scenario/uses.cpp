// Finding out what a scenario leaves out, so that battles and searches can skip it.
//
// Every finding here narrows a default of "everything". A mechanism that says nothing of itself
// therefore costs time, but never makes a result wrong.
#include "io/scenario/uses.hpp"

#include <algorithm>

#include "gridstep/model/registry.hpp"
#include "model/operations.hpp"
#include "sim/board/crossing.hpp"
#include "sim/traits.hpp"

namespace gridstep {
namespace {

using TraitsList = std::vector<const Traits*>;

TraitsList traits_in(const auto&... tables) {
  TraitsList found;
  const auto add = [&](const auto& table) {
    for (const auto& definition : table) found.push_back(&definition.traits);
  };
  (add(tables), ...);
  return found;
}

/// Whether any of them has an entry in that list.
bool any_has(const TraitsList& traits, auto list) {
  return std::ranges::any_of(traits, [&](const Traits* each) { return !(each->*list).empty(); });
}

bool gives_flight(const Traits* traits) {
  return std::ranges::count(traits->tags, tags::flying) > 0;
}

bool reads_others(const Rules& rules, Expr expr) {
  return expr && rules.expressions[expr.index].reads.has(Reads::others);
}

void note_triggers(Rules& rules, const TraitsList& all) {
  Rules::Uses& uses = rules.uses;
  uses.events = uses.events_of_others = 0;
  const auto note = [&](const Trigger& trigger) {
    uses.events |= bit(trigger.event);
    if (trigger.of != Audience::self) uses.events_of_others |= bit(trigger.event);
    uses.notices |= noticed_by(trigger.event);
  };
  std::ranges::for_each(rules.triggers, note);
  for (const Traits* traits : all) std::ranges::for_each(traits->triggers, note);
}

TraitSummary summary_of(const TraitsList& list) {
  TraitSummary found{0, 0, 0, 0, 0};
  for (const Traits* traits : list) {
    for (const Ban& ban : traits->bans) found.bans |= bit(ban.action);
    for (const Trigger& trigger : traits->triggers) {
      found.events |= bit(trigger.event);
      if (trigger.of != Audience::self) found.events_of_others |= bit(trigger.event);
    }
    for (const Modifier& modifier : traits->modifiers)
      found.modifiers |= TraitSummary::bit(modifier.stat.index);
    for (const TagId tag : traits->tags) found.tags |= TraitSummary::bit(tag.index);
  }
  return found;
}

void note_bans(Rules& rules, const TraitsList& all) {
  rules.uses.bans = 0;
  for (const Traits* traits : all)
    for (const Ban& ban : traits->bans) {
      rules.uses.bans |= bit(ban.action);
      rules.uses.notices |= noticed_by(ban.action);
    }
}

void note_modifiers(Rules& rules, const TraitsList& all) {
  Rules::Uses& uses = rules.uses;
  uses.far_modifiers = uses.aimed_modifiers = false;
  for (const Traits* traits : all)
    for (const Modifier& modifier : traits->modifiers) {
      rules.stats[modifier.stat].modified = true;
      for (const Expr part : {modifier.add, modifier.percent, Expr(modifier.condition)}) {
        uses.far_modifiers |= reads_others(rules, part);
        uses.aimed_modifiers |=
            !rules.stats[modifier.stat].is_modifier_only && reads_aim(rules, part);
      }
    }
  uses.modified_caps = std::ranges::any_of(
      rules.stats, [&](const Stat& stat) { return stat.cap && rules.stats[stat.cap].modified; });
  // Either may change with each cell that a walker enters.
  if (uses.modified_caps || rules.stats[stats::move].modified) uses.notices |= {Notices::route};
}

void note_what_is_lent(Rules& rules, const TraitsList& all) {
  Rules::Uses& uses = rules.uses;
  const TraitsList lent = traits_in(rules.states, rules.item_types);
  uses.auras = any_has(all, &Traits::auras);
  uses.type_auras = any_has(traits_in(rules.unit_types), &Traits::auras);
  uses.item_auras = any_has(traits_in(rules.item_types), &Traits::auras);
  uses.lent_abilities = any_has(lent, &Traits::abilities);
  for (Ability& ability : rules.abilities) ability.is_lent_by_items = false;
  for (const ItemType& item : rules.item_types)
    for (const AbilityId ability : item.traits.abilities)
      rules.abilities[ability].is_lent_by_items = true;
  uses.lent_steps = any_has(lent, &Traits::steps);
  uses.lent_flight = std::ranges::any_of(lent, gives_flight);
  // An aura may lend it on some cells of a walk and not on others.
  if (uses.lent_flight) uses.notices |= {Notices::route};
}

void note_ground(Rules& rules) {
  Rules::Uses& uses = rules.uses;
  uses.heights |= !rules.heights.empty();
  uses.edges |= !rules.edges.empty();
  uses.sight_blockers = std::ranges::any_of(
      rules.terrains, [](const Terrain& each) { return !crossing_onto(each, Travel::sight); });
  uses.avoided_ground = std::ranges::any_of(rules.terrains, &Terrain::avoid) ||
                        std::ranges::any_of(rules.states, &StateKind::avoid);
  uses.push_steps =
      std::ranges::count(rules.step_rules, StepRule::Binds::push, &StepRule::binds) > 0;
  for (const Terrain& terrain : rules.terrains)
    for (const bool flies : {false, true}) {
      const Crossing way = crossing_onto(terrain, flies ? Travel::flight : Travel::walk);
      rules.step_costs[flies ? 1 : 0].push_back(way ? way.price : 0);
    }
}

bool is_sight_pairwise(const Rules& rules, const TraitsList& all) {
  for (const Traits* traits : all)
    for (const Ban& ban : traits->bans)
      if (ban.action == Action::seen && reads_others(rules, ban.condition)) return false;
  return !rules.uses.auras && !rules.uses.far_modifiers && !reads_others(rules, rules.fog->range) &&
         !reads_others(rules, rules.fog->watches);
}

/// Whether it may read what fog hides from the side of `self`, marks apart.
bool reads_past_fog(const Rules& rules, const Expression& expression) {
  const auto may_ask_of_holder = [&](const Expression::Instruction& next) {
    if (next.op != Expression::Op::call) return next.op == Expression::Op::next_member;
    const Function& called = rules.registry->functions()[next.a];
    return called.reads != Flags<Reads>() && called.asks == Function::Asks::anything;
  };
  return expression.reads.has(Reads::others) ||
         std::ranges::any_of(expression.code, may_ask_of_holder) ||
         std::ranges::any_of(expression.callees, [&](const Expression::Callee& callee) {
           return reads_past_fog(rules, *callee.body);
         });
}

bool has_hidden_walks(const Rules& rules, const TraitsList& all) {
  std::vector<Expr> asked;
  for (const StepRule& rule : rules.step_rules)
    asked.insert(asked.end(), {rule.condition, rule.cost});
  for (const Traits* traits : all) {
    for (const Ban& ban : traits->bans)
      if (ban.action == Action::move) asked.push_back(ban.condition);
    for (const Modifier& modifier : traits->modifiers)
      asked.insert(asked.end(), {modifier.condition, modifier.add, modifier.percent});
  }
  return rules.uses.secrets || rules.uses.auras || std::ranges::any_of(asked, [&](Expr expr) {
           return expr && reads_past_fog(rules, rules.expressions[expr.index]);
         });
}

void note_element(Loading& loading, const XmlElement& element) {
  const ElementKind* const kind = loading.kind(element.name);
  loading.rules.uses.notices |= kind != nullptr ? kind->notices : Flags<Notices>::all();
  for (const XmlElement& child : element.children) note_element(loading, child);
}

void note_spending(Rules& rules) {
  const auto reads = [](const Expression& each) { return each.reads.has(Reads::spending); };
  const auto may_read = [](const Node& each) { return each.may.has(May::read_spending); };
  if (std::ranges::any_of(rules.expressions, reads) || std::ranges::any_of(rules.nodes, may_read))
    rules.uses.notices |= {Notices::spending};
  if (std::ranges::any_of(rules.unit_types,
                          [](const UnitType& type) { return bool(type.move_spends); }))
    rules.uses.notices |= {Notices::spending, Notices::route};
}

}  // namespace

void note_uses(Loading& loading, const std::vector<Piece>& pieces) {
  Rules& rules = loading.rules;
  Rules::Uses& uses = rules.uses;
  const TraitsList all =
      traits_in(rules.terrains, rules.unit_types, rules.states, rules.item_types);
  uses.notices = {};
  for (const Piece piece : pieces) note_element(loading, *piece.xml);
  note_spending(rules);
  uses.of_terrains = summary_of(traits_in(rules.terrains));
  uses.of_types = summary_of(traits_in(rules.unit_types));
  uses.of_states = summary_of(traits_in(rules.states));
  uses.of_items = summary_of(traits_in(rules.item_types));
  note_triggers(rules, all);
  note_bans(rules, all);
  note_modifiers(rules, all);
  note_what_is_lent(rules, all);
  note_ground(rules);
  uses.items = !rules.item_types.empty();
  uses.cell_stats = loading.may_set_cell_stats;
  uses.large_units = std::ranges::any_of(
      rules.unit_types, [](const UnitType& type) { return type.size != Extent(); });
  uses.roots =
      std::ranges::any_of(rules.abilities, [](const Ability& each) { return each.root.count > 0; });
  uses.muster = rules.facing || rules.deployment ||
                std::ranges::any_of(rules.placements, [](const Placement& unit) {
                  return static_cast<bool>(unit.condition);
                });
  if (rules.fog) {
    rules.fog->is_pairwise = is_sight_pairwise(rules, all);
    uses.hidden_walks = has_hidden_walks(rules, all);
  }
  for (UnitType& type : rules.unit_types) type.flies = gives_flight(&type.traits);
  for (StateKind& state : rules.states) state.tag = rules.find<TagId>(state.id);
}

}  // namespace gridstep
