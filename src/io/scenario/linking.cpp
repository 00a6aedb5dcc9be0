#include "io/scenario/linking.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/limits.hpp"
#include "model/vocabulary.hpp"
#include "sim/items.hpp"

namespace gridstep {
namespace {

template <class T>
std::size_t put_before(std::vector<T>& own, const std::vector<T>& inherited) {
  own.insert(own.begin(), inherited.begin(), inherited.end());
  return inherited.size();
}

template <class T>
void drop_repeats(std::vector<T>& items) {
  std::set<T> seen;
  std::erase_if(items, [&](T item) { return !seen.insert(item).second; });
}

/// What unit types and items inherit alike. Each of these returns how many things were copied.
template <class Type>
std::size_t inherit_common(Type& type, const Type& base) {
  for (const auto member : {&Looks::description, &Looks::icon, &Looks::sprite, &Looks::color})
    if ((type.looks.*member).empty()) type.looks.*member = base.looks.*member;

  for (const auto& [stat, value] : type.stats) type.own_stats.push_back(stat);
  std::map<StatId, std::int32_t> stats(type.stats.begin(), type.stats.end());
  stats.insert(base.stats.begin(), base.stats.end());
  type.stats.assign(stats.begin(), stats.end());

  Traits& own = type.traits;
  const Traits& more = base.traits;
  return base.stats.size() + put_before(own.modifiers, more.modifiers) +
         put_before(own.bans, more.bans) + put_before(own.triggers, more.triggers) +
         put_before(own.auras, more.auras) + put_before(own.steps, more.steps) +
         put_before(own.badges, more.badges) + put_before(own.tags, more.tags) +
         put_before(own.abilities, more.abilities);
}

std::size_t inherit(UnitType& type, const UnitType& base) {
  if (!type.ai) type.ai = base.ai;
  if (!type.slots) type.slots = base.slots;
  if (!type.has_own_size) type.size = base.size;
  if (!type.move_spends) type.move_spends = base.move_spends;
  if (type.steering.caution == Steering::not_given) type.steering.caution = base.steering.caution;
  return inherit_common(type, base) + put_before(type.states, base.states) +
         put_before(type.items, base.items) + put_before(type.cards, base.cards) +
         count_cards(base.cards) + put_before(type.steering.wishes, base.steering.wishes);
}

std::size_t inherit(ItemType& type, const ItemType& base) {
  if (!type.slot) type.slot = base.slot;
  if (!type.like) type.like = base.like;
  if (!type.shown) type.shown = base.shown;
  return inherit_common(type, base) + put_before(type.suits, base.suits);
}

/// These come before the looks of what it extends.
void take_models_looks(const Rules& rules, ItemType& item) {
  const Looks& model = rules.unit_types[item.like].looks;
  for (const auto member :
       {&Looks::name, &Looks::description, &Looks::icon, &Looks::sprite, &Looks::color})
    if ((item.looks.*member).empty()) item.looks.*member = model.*member;
}

/// These come after the stats of what it extends.
void take_models_stats(Rules& rules, ItemType& item) {
  for (const auto& [stat, value] : rules.unit_types[item.like].stats) {
    if (std::ranges::count(item.stats, stat, &StatValues::value_type::first) > 0) continue;
    item.stats.emplace_back(stat, value);
    rules.stats[stat].holders |= {Entity::Kind::item};
  }
}

template <class Key, class Type>
void inherit_all(Loading& loading, Table<Key, Type>& types) {
  constexpr std::size_t most_copied = 4'000'000;

  std::vector<std::pair<int, Key>> by_depth;
  for (const Key id : types.ids()) {
    int depth = 0;
    Key base = types[id].extends;
    for (; base && base != id && depth <= limits::nesting; base = types[base].extends) ++depth;
    by_depth.emplace_back(depth, id);
    if (base != id) continue;
    loading.error(types[id].where,
                  fmt::format("'extends' makes a cycle: {} '{}' comes back to itself",
                              noun(Key::kind), types[id].id));
    types[id].extends = {};
  }
  if (loading.errors() > 0) return;
  std::ranges::sort(by_depth);
  std::size_t copied = 0;
  for (const auto& [depth, id] : by_depth) {
    Type& type = types[id];
    if (depth > limits::nesting)
      return loading.error(type.where, fmt::format("over the limit of {} for nesting of 'extends'",
                                                   limits::nesting));
    if (type.extends) copied += inherit(type, types[type.extends]);
    if (copied > most_copied)
      return loading.error(type.where,
                           "over the limit of 4,000,000 parts inherited through 'extends'");
    drop_repeats(type.traits.abilities);
    drop_repeats(type.traits.tags);
  }
}

}  // namespace

void inherit_types(Loading& loading) {
  inherit_all(loading, loading.rules.unit_types);
  for (ItemType& item : loading.rules.item_types)
    if (item.like) take_models_looks(loading.rules, item);
  inherit_all(loading, loading.rules.item_types);
  for (ItemType& item : loading.rules.item_types)
    if (item.like) take_models_stats(loading.rules, item);
  for (UnitType& type : loading.rules.unit_types)
    if (!type.ai) type.ai = loading.rules.find<PlayerId>("tactician");
}

void settle_teams(Loading& loading) {
  Rules& rules = loading.rules;
  std::set<TagId> sides;
  for (Team& team : rules.teams) {
    if (!team.side) team.side = TagId(rules.names(IdKind::tag).intern(team.id));
    if (team.control == Control::none) team.side = {};
    if (!rules.judged_side) rules.judged_side = team.side;
    if (team.side && !rules.first_team) rules.first_team = TeamId(&team - rules.teams.data());
    if (team.side && sides.insert(team.side).second) rules.sides.push_back(team.side);
  }
  if (!rules.judged_side && !loading.book_alone)
    loading.error(rules.teams.front().where,
                  "no team has a phase: <team> elements replace 'player' and 'enemy', so one must "
                  "have control 'human' or 'ai'");
}

void check_teams(Loading& loading) {
  Rules& rules = loading.rules;
  for (auto* endings : {&rules.wins, &rules.losses})
    for (Ending& ending : *endings) {
      if (ending.team && rules.judge != Judge::all && !loading.book_alone)
        loading.error(ending.where, "'team' needs judge=\"all\" on the <scenario>");
      else if (ending.team && !rules.teams[ending.team].side)
        loading.error(ending.where,
                      fmt::format("team '{}' is on no side, so it neither wins nor loses",
                                  rules.name(ending.team)));
      if (!ending.team) ending.team = rules.first_team;
    }
  for (Team& team : rules.teams) {
    drop_repeats(team.abilities);
    for (const AbilityId ability : team.abilities)
      if (rules.abilities[ability].aim == Aim::direction)
        loading.error(team.where,
                      fmt::format("a team stands nowhere, so it cannot cast '{}', whose "
                                  "aim is a direction",
                                  rules.name(ability)));
  }
}

void settle_secrets(Rules& rules) {
  const auto any_secret = [](const auto& table) {
    return std::ranges::any_of(table, [](const auto& each) { return each.secret; });
  };
  rules.uses.secrets = any_secret(rules.stats) || any_secret(rules.vars) ||
                       any_secret(rules.states) || any_secret(rules.piles) ||
                       std::ranges::any_of(rules.piles, &Pile::face_down);
  if (!any_secret(rules.piles)) return;
  // No author can give an item this id.
  rules.item_types.emplace_back().id = "?";
  rules.unknown_item = ItemTypeId(rules.names(IdKind::item_type).intern("?"));
}

/// A worklist algorithm: what a node may do spreads to its parent and to whatever uses its tree,
/// until nothing changes. Abilities may use each other in a ring, so one pass would not do.
void note_what_trees_may_do(Rules& rules) {
  auto& nodes = rules.nodes;
  Table<NodeId, std::vector<NodeId>> users;
  users.resize(nodes.size());
  std::vector<NodeId> changed;
  for (const NodeId id : nodes.ids()) {
    nodes[id].tree_may = nodes[id].may;
    changed.push_back(id);
    if (nodes[id].parent) users[id].push_back(nodes[id].parent);
    if (nodes[id].body) users[nodes[id].body].push_back(id);
    for (const auto [kind, index] : nodes[id].brings_about) {
      if (kind == IdKind::ability) users[rules.abilities[AbilityId(index)].effects].push_back(id);
      if (kind == IdKind::element) users[rules.elements[ElementId(index)].effects].push_back(id);
      if (kind != IdKind::form) continue;
      for (const auto& emission : rules.forms[FormId(index)].emissions)
        users[emission.second].push_back(id);
    }
  }
  while (!changed.empty()) {
    const NodeId id = changed.back();
    changed.pop_back();
    for (const NodeId user : users[id]) {
      if (nodes[id].tree_may.is_within(nodes[user].tree_may)) continue;
      nodes[user].tree_may |= nodes[id].tree_may;
      changed.push_back(user);
    }
  }
}

}  // namespace gridstep
