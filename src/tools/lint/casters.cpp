// Cards, piles and a team's own abilities, where they can do nothing.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/text.hpp"
#include "gridstep/model/registry.hpp"
#include "model/operations.hpp"
#include "tools/lint/bounds.hpp"
#include "tools/lint/lint.hpp"

namespace gridstep {
namespace {

constexpr std::string_view no_self_in_a_teams_cast =
    "only teams cast '{}', so 'self' is nobody; the team is 'us'";

/// It is dealt into piles, and nothing takes it out of them or gives it in another way.
bool is_only_a_card(const Potential& defined, ItemTypeId item) {
  return defined.deals(item) && !defined.has(item) && !defined.may({May::hand_over});
}

std::set<AbilityId> abilities_only_of_teams(const Rules& rules, const Potential& defined) {
  std::set<ItemTypeId> dealt_to_units;
  const auto note_cards = [&](const auto& holders) {
    for (const auto& holder : holders)
      for (const Cards& cards : holder.cards)
        dealt_to_units.insert(cards.items.begin(), cards.items.end());
  };
  note_cards(rules.unit_types);
  note_cards(rules.placements);

  std::set<AbilityId> of_teams, of_units;
  const auto note = [](std::set<AbilityId>& into, const std::vector<AbilityId>& abilities) {
    into.insert(abilities.begin(), abilities.end());
  };
  for (const Team& team : rules.teams) note(of_teams, team.abilities);
  for (const UnitType& type : rules.unit_types) note(of_units, type.traits.abilities);
  for (const StateKind& state : rules.states) note(of_units, state.traits.abilities);
  for (const ItemTypeId item : rules.item_types.ids()) {
    const std::vector<AbilityId>& lent = rules.item_types[item].traits.abilities;
    if (is_only_a_card(defined, item) && !dealt_to_units.contains(item))
      note(of_teams, lent);
    else if (defined.has(item) || defined.deals(item))
      note(of_units, lent);
  }
  for (const Node& node : rules.nodes)
    for (const AnyId id : node.brings_about)
      if (id.kind == IdKind::ability) of_units.emplace(id.index);
  std::erase_if(of_teams, [&](AbilityId id) { return of_units.contains(id); });
  return of_teams;
}

/// Tells of each place in one ability where a unit is taken to be the caster.
class CasterlessAdvisor {
 public:
  CasterlessAdvisor(const Rules& rules, const Ability& ability, Advices& advice)
      : rules_(rules),
        ability_(ability),
        why_(fmt::format(no_self_in_a_teams_cast, ability.id)),
        advice_(advice) {}

  void advise() {
    const bool has_range = ability_.range.low != 0 || ability_.range.high != 1;
    const std::pair<std::string_view, bool> attributes[] = {
        {"range", has_range},
        {"min-range", static_cast<bool>(ability_.min_range)},
        {"max-range", static_cast<bool>(ability_.max_range)},
        {"state", static_cast<bool>(ability_.state)},
        {"root", static_cast<bool>(ability_.root)}};
    for (const auto& [name, is_given] : attributes)
      if (is_given)
        advice_.push_back(
            {ability_.where,
             fmt::format("'{}' does nothing here, since only teams cast '{}'", name, ability_.id)});
    if (ability_.aim == Aim::direction)
      advice_.push_back(
          {ability_.where,
           fmt::format("nobody can use '{}': only teams have it, and a team cannot aim in a "
                       "direction",
                       ability_.id)});
    advise_on(ability_.requirement);
    advise_on(ability_.costs);
    advise_on_children(ability_.effects);
  }

 private:
  /// Says whether it asks if there is a `self`, as a rule that is meant for either caster does.
  bool advise_on(Expr expr) {
    if (!expr) return false;
    const Expression& expression = rules_.expressions[expr.index];
    if (tests_self(expression)) return true;
    if (reads_itself(expression, Expression::Op::self))
      advice_.push_back(
          {expression.where, fmt::format("in \"{}\": {}", shorten(expression.text, 60), why_)});
    return false;
  }

  void advise_on(const std::vector<Cost>& costs) {
    for (const Cost& cost : costs) {
      advise_on(cost.amount);
      advise_on(cost.of);
    }
  }

  /// A procedure is left alone, since units may call it too.
  void advise_on_children(NodeId parent) {
    for (NodeId id = rules_.nodes[parent].first_child; id; id = rules_.nodes[id].next) {
      const Node& node = rules_.nodes[id];
      if (node.needs_self)
        advice_.push_back(
            {node.where, fmt::format("<{}> does nothing here: {}", node.element, why_)});
      bool is_guarded = false;
      for (const Expr expr : node.expressions) is_guarded |= advise_on(expr);
      if (!is_guarded && !gives_self(node)) advise_on_children(id);
    }
  }

  bool gives_self(const Node& node) const {
    const auto& effects = rules_.registry->effects();
    const auto kind = std::ranges::find(effects, node.step, &EffectKind::step);
    if (!node.first_child || kind == effects.end()) return false;
    Declaration declaration;
    kind->create(declaration);
    return declaration.gives_self;
  }

  const Rules& rules_;
  const Ability& ability_;
  std::string why_;
  Advices& advice_;
};

void advise_on_cards(const Rules& rules, const Potential& defined, Advices& advice) {
  bool some_pile_lends = false;
  for (const PileId pile : rules.piles.ids())
    some_pile_lends |= rules.piles[pile].lends && defined.has(pile);
  for (const ItemTypeId id : rules.item_types.ids()) {
    const ItemType& card = rules.item_types[id];
    const Traits& traits = card.traits;
    if (!is_only_a_card(defined, id) || card.where.source != 0) continue;
    if (!traits.abilities.empty() && !some_pile_lends)
      advice.push_back(
          {card.where, fmt::format("nobody can use '{}' from the card '{}': it never comes into a "
                                   "pile with lends=\"true\"",
                                   rules.name(traits.abilities.front()), card.id)});
    if (!traits.modifiers.empty() || !traits.bans.empty() || !traits.triggers.empty() ||
        !traits.auras.empty() || !traits.steps.empty())
      advice.push_back(
          {card.where,
           fmt::format("the card '{}' is only ever in a pile, where it lends nothing but "
                       "abilities: its modifiers, bans, triggers, auras and step rules "
                       "do nothing",
                       card.id)});
  }
}

void advise_on_cooldown_groups(const Rules& rules, Advices& advice) {
  std::map<TagId, std::vector<const Ability*>> groups;
  for (const Ability& ability : rules.abilities)
    if (ability.cooldown_group) groups[ability.cooldown_group].push_back(&ability);
  for (const auto& [group, members] : groups) {
    const auto cools = [](const Ability* ability) { return static_cast<bool>(ability->cooldown); };
    const Location where = members.front()->where;
    if (where.source != 0) continue;
    if (members.size() == 1)
      advice.push_back({where, fmt::format("no other ability is in the cooldown group '{}'",
                                           rules.name(group))});
    else if (std::ranges::none_of(members, cools))
      advice.push_back({where, fmt::format("no ability in the cooldown group '{}' has a cooldown",
                                           rules.name(group))});
  }
}

}  // namespace

void advise_on_casters(const Rules& rules, const Potential& defined, Advices& advice) {
  for (const AbilityId id : abilities_only_of_teams(rules, defined))
    CasterlessAdvisor(rules, rules.abilities[id], advice).advise();
  for (const Team& team : rules.teams)
    if (team.control == Control::none && !team.abilities.empty())
      advice.push_back(
          {team.where,
           fmt::format("the team '{}' has no phase, so it never uses its abilities", team.id)});
  advise_on_cards(rules, defined, advice);
  advise_on_cooldown_groups(rules, advice);
}

}  // namespace gridstep
