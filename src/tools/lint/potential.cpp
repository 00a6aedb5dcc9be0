// This is reachability in the graph of definitions. It starts from what the battle opens with, and
// adds whatever each thing found can bring about, until nothing new comes.
#include "tools/lint/potential.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace gridstep {

Potential::Potential(const Rules& rules, const std::vector<AnyId>& given) : rules_(rules) {
  add_all(given);
  takes_a_roster_ =
      rules.deployment && std::ranges::count(given, IdKind::unit_type, &AnyId::kind) > 0;
  add(stats::hp);
  if (rules.turns) add(rules.readiness_stat);
  add_all(rules.map);
  for (const Trigger& trigger : rules.triggers) add(trigger.effects);
  for (const UnitId unit : rules.placements.ids()) {
    const Placement& placement = rules.placements[unit];
    add(UnitNameId(unit.index));
    add(placement.type);
    add(placement.team);
    add_all(placement.states);
    add_all(placement.items);
    add_cards(placement.cards);
  }
  for (const Team& team : rules.teams) {
    add_all(team.items);
    add_all(team.abilities);
    add_cards(team.cards);
  }
  for (const Heap& heap : rules.heaps) add_all(heap.items);
}

Potential Potential::in_play(const Rules& rules, const std::vector<AnyId>& given) {
  Potential potential(rules, given);
  potential.close();
  return potential;
}

Potential Potential::of_definitions(const Rules& rules, const std::vector<AnyId>& given) {
  Potential potential(rules, given);
  potential.add_all(rules.unit_types.ids());
  potential.add_all(rules.terrains.ids());
  for (const StateKind& state : rules.states) potential.add_traits(state.traits);
  for (const ItemType& item : rules.item_types) potential.add_traits(item.traits);
  for (const Ability& ability : rules.abilities) potential.open_ability(ability);
  for (const NodeId node : rules.nodes.ids()) potential.add(node);
  potential.close();
  return potential;
}

bool Potential::has_within(StateId family) const {
  for (const StateId state : rules_.states.ids())
    if (has(state) && rules_.is_within(state, family)) return true;
  return false;
}

bool Potential::can_lend(TagId tag) const {
  const auto lends_it = [&](const auto& kind) {
    return std::ranges::count(kind.traits.tags, tag) > 0;
  };
  return std::ranges::any_of(rules_.states, lends_it) ||
         std::ranges::any_of(rules_.item_types, lends_it);
}

bool Potential::can_tag(TagId tag) const {
  const auto names_it = [&](const auto& kind) { return kind.tag == tag; };
  return tag <= tags::reaction || has(tag) || std::ranges::any_of(rules_.states, names_it) ||
         std::ranges::any_of(rules_.elements, names_it);
}

void Potential::add(AnyId id) {
  if (!found_.emplace(id.kind, id.index).second) return;
  if (id.index >= 0) return unopened_.push_back(id);
  // An id that is worked out, as in `type="{item.type}"`, may be any of its kind.
  for (int index = 0; index < rules_.names(id.kind).size(); ++index) add(AnyId{id.kind, index});
}

void Potential::add_cards(const std::vector<Cards>& piles) {
  for (const Cards& cards : piles)
    for (const ItemTypeId item : cards.items) {
      add(cards.pile);
      if (dealt_.insert(item).second) open({IdKind::item_type, item.index});
    }
}

void Potential::add_costs(const std::vector<Cost>& costs) {
  for (const Cost& cost : costs) {
    // A cost below 0 is a gain.
    const bool takes = parse_int(rules_.expressions[cost.amount.index].text).value_or(-1) >= 0;
    if (takes)
      paid_.insert(cost.stat);
    else
      add(cost.stat);
  }
}

void Potential::add_traits(const Traits& traits) {
  borne_.insert(traits.tags.begin(), traits.tags.end());
  add_all(traits.abilities);
  for (const Modifier& modifier : traits.modifiers) modified_.insert(modifier.stat);
  for (const Trigger& trigger : traits.triggers) add(trigger.effects);
  for (const Aura& aura : traits.auras) add(aura.state);
}

void Potential::open_ability(const Ability& ability) {
  add(ability.effects);
  add(ability.state);
  add_all(ability.tags);
  add_costs(ability.costs);
}

void Potential::open(AnyId id) {
  switch (id.kind) {
    case IdKind::terrain: return add_traits(rules_.terrains[TerrainId(id.index)].traits);
    case IdKind::state: return add_traits(rules_.states[StateId(id.index)].traits);
    case IdKind::ability: return open_ability(rules_.abilities[AbilityId(id.index)]);
    case IdKind::unit_type: {
      const UnitType& type = rules_.unit_types[UnitTypeId(id.index)];
      add_all(type.states);
      add_all(type.items);
      add_cards(type.cards);
      if (type.move_spends) paid_.insert(type.move_spends);
      return add_traits(type.traits);
    }
    case IdKind::item_type: {
      const ItemType& type = rules_.item_types[ItemTypeId(id.index)];
      borne_.insert(type.tag);
      return add_traits(type.traits);
    }
    case IdKind::form: {
      const Form& form = rules_.forms[FormId(id.index)];
      for (const auto& emission : form.emissions) add(emission.second);
      return add_costs(form.costs);
    }
    case IdKind::element: {
      const Element& element = rules_.elements[ElementId(id.index)];
      add(element.effects);
      return add_costs(element.costs);
    }
    case IdKind::node: {
      const Node& node = rules_.nodes[NodeId(id.index)];
      may_ |= node.may;
      add_all(node.brings_about);
      add(node.body);
      add_costs(node.costs);
      for (NodeId child = node.first_child; child; child = rules_.nodes[child].next) add(child);
      return;
    }
    default: return;
  }
}

void Potential::close() {
  while (!unopened_.empty()) {
    const AnyId id = unopened_.back();
    unopened_.pop_back();
    open(id);
  }
}

}  // namespace gridstep
