#include "gridstep/model/state.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/limits.hpp"
#include "gridstep/model/registry.hpp"
#include "gridstep/model/rules.hpp"
#include "model/kinds.hpp"
#include "model/known_state.hpp"

namespace gridstep {
namespace {

/// Only live entries count, each with its id.
template <class Key, class T>
void visit_pool(FieldVisitor& visit, std::string_view name, Pool<Key, T>& pool) {
  std::vector<Key> live;
  for (const Key id : pool.ids())
    if (pool.has(id)) live.push_back(id);
  std::size_t size = live.size();
  visit.open_list(name, size);
  live.resize(size);
  for (Key id : live) {
    visit.open("item");
    visit(FieldVisitor::own_id, id);
    if (id) pool[pool.has(id) ? id : pool.acquire(id)].fields(visit);
    visit.close();
  }
  visit.close();
}

/// By name, and leaving out what a unit lacks, so that the order of definitions cannot matter.
void visit_stats(FieldVisitor& visit, StatRows& rows, std::size_t row) {
  struct Entry {
    StatId stat;
    std::int32_t value = 0;
    void fields(FieldVisitor& inner) { inner("stat", stat), inner("value", value); }
  };
  std::vector<Entry> entries;
  for (const StatId stat : visit.rules().stats_by_name)
    if (rows.has(row + stat.index)) entries.push_back({stat, rows.get(row + stat.index)});
  visit("stats", entries);
  for (const auto& [stat, value] : entries)
    if (stat && (!rows.has(row + stat.index) || rows.get(row + stat.index) != value))
      rows.set(row + stat.index, value);
}

template <class Key, class T>
void visit_with_stats(FieldVisitor& visit, std::string_view name, Table<Key, T>& things,
                      StatRows& rows) {
  const std::size_t width = visit.rules().stats.size();
  std::size_t count = things.size();
  visit.open_list(name, count);
  // More than the limit, for the invariants to refuse, but not so many as to wrap an id.
  count = std::min<std::size_t>(count, limits::items + 1);
  if (count != things.size()) {
    things.resize(count);
    rows.resize(count * width, State::lacking);
  }
  for (const Key id : things.ids()) {
    visit.open("item");
    things[id].fields(visit);
    visit_stats(visit, rows, id.index * width);
    visit.close();
  }
  visit.close();
}

/// Of the scenario's own units, those that are unseen are left out.
void visit_known_units(FieldVisitor& visit, State& state) {
  const Rules& rules = visit.rules();
  while (state.units.size() < rules.placements.size()) add_blank(rules, state);
  std::vector<UnitId> listed;
  for (const UnitId id : state.units.ids())
    if (!rules.placements.has(id) || state.units[id].away != Away::unseen) listed.push_back(id);
  std::size_t count = listed.size();
  visit.open_list("units", count);
  listed.resize(count);
  for (UnitId id : listed) {
    visit.open("item");
    visit(FieldVisitor::own_id, id);
    while (id && !state.units.has(id)) add_blank(rules, state);
    if (id) state.units[id].fields(visit);
    if (id) visit_stats(visit, state.stats, id.index * rules.stats.size());
    visit.close();
  }
  visit.close();
}

void visit_states(FieldVisitor& visit, Holdings& states) {
  std::size_t count = states.size();
  visit.open_list("states", count);
  if (count != states.size()) states.resize(count);
  for (Holding& held : states) {
    visit.open("item");
    held.fields(visit, true);
    visit.close();
  }
  visit.close();
}

/// A side's knowledge has no commands to get these back from, so there they are fields too.
void visit_unhashed(FieldVisitor& visit, State& state) {
  const std::size_t width = visit.rules().stats.size();
  if (state.sighted_stats.size() != state.sightings.size() * width)
    state.sighted_stats.resize(state.sightings.size() * width, State::lacking);
  std::size_t count = state.sightings.size();
  visit.open_list("last_seen", count);
  for (std::size_t at = 0; at < std::min(count, state.sightings.size()); ++at) {
    Sighting& seen = state.sightings[at];
    visit.open("item");
    visit("type", seen.type), visit("team", seen.team), visit("died", seen.died),
        visit("withdrew", seen.withdrew);
    visit_stats(visit, state.sighted_stats, at * width);
    visit.close();
  }
  visit.close();
  visit("slot_uses", state.slot_uses);
}

void visit_team_stats(FieldVisitor& visit, State& state) {
  const Rules& rules = visit.rules();
  if (!rules.uses.team_stats) return;
  const std::size_t width = rules.stats.size();
  if (state.team_stats.empty()) state.team_stats.resize(rules.teams.size() * width, State::lacking);
  visit.open("teams");
  for (const TeamId team : rules.teams.ids()) {
    visit.open(rules.name(team));
    visit_stats(visit, state.team_stats, team.index * width);
    visit.close();
  }
  visit.close();
}

void visit_items(FieldVisitor& visit, State& state) {
  if (!visit.takes_added("items", state.items.empty())) return;
  visit_with_stats(visit, "items", state.items, state.item_stats);
  visit("inventory", state.inventory);
}

void visit_named(FieldVisitor& visit, State& state) {
  const Rules& rules = visit.rules();
  if (state.vars.size() != rules.vars.size()) state.vars.resize(rules.vars.size());
  visit.open("vars");
  for (const VarId var : rules.vars.ids())
    if (var != amount_var) visit(rules.name(var), state.vars[var]);
  visit.close();

  const std::size_t first = rules.placements.size();
  const std::size_t count = rules.names(IdKind::unit_name).size() - first;
  if (state.spawned.size() != count) state.spawned.resize(count);
  visit.open("spawned");
  for (const UnitNameId name : rules.spawn_names)
    visit(rules.name(name), state.spawned[name.index - first]);
  visit.close();
}

/// As a list of those that there are.
void visit_edges(FieldVisitor& visit, std::vector<TerrainId>& edges) {
  struct Entry {
    Border between;
    TerrainId terrain;
    void fields(FieldVisitor& inner) { inner("between", between), inner("terrain", terrain); }
  };
  const Grid& grid = visit.rules().grid;
  if (!visit.rules().uses.edges) return;
  if (edges.empty()) edges.resize(grid.border_count());
  std::vector<Entry> entries;
  for (int index = 0; index < grid.border_count(); ++index)
    if (edges[index]) entries.push_back({grid.border(index), edges[index]});
  visit.added("edges", entries);
  for (const auto& [between, terrain] : entries)
    if (const int index = grid.border_index(between.a, between.b); index < 0 || !terrain)
      edges.emplace_back();  // For the invariants to refuse.
    else if (edges[index] != terrain)
      edges[index] = terrain;
}

void visit_map(FieldVisitor& visit, std::vector<Tile>& tiles) {
  std::vector<TerrainId> terrain(tiles.size());
  std::ranges::transform(tiles, terrain.begin(), &Tile::terrain);
  visit.map("map", terrain);
  if (tiles.size() != terrain.size()) tiles.resize(terrain.size());
  for (std::size_t i = 0; i < tiles.size(); ++i)
    if (tiles[i].terrain != terrain[i]) tiles[i].terrain = terrain[i];
}

}  // namespace

const Holding* Holdings::find(int holder, StateId state) const {
  for (const Holding& holding : of(holder))
    if (holding.state == state) return &holding;
  return nullptr;
}

bool Holdings::add(int holder, StateId state, Entity giver, int max_stacks) {
  if (const Holding* found = find(holder, state)) {
    Holding& held = (*this)[found - data()];
    held.stacks = std::min(held.stacks, max_stacks - 1) + 1;
    held.source = giver.unit();
    held.team = giver.team();
    return false;
  }
  insert(std::ranges::upper_bound(*this, holder, {}, &Holding::holder),
         {holder, state, giver.unit(), 1, giver.team()});
  return true;
}

void Holdings::remove(int holder, StateId state) {
  if (const Holding* found = find(holder, state)) erase(begin() + (found - data()));
}

void StatRows::copy_row(std::size_t row, const StatRows& from, std::size_t from_row,
                        std::size_t width) {
  std::copy_n(from.begin() + from_row * width, width, begin() + row * width);
  if (least_.empty() && from.least_.empty()) return;
  for (std::size_t at = 0; at < width; ++at)
    note_least(row * width + at, from.holds_least(from_row * width + at));
}

bool StatRows::is_listed(std::size_t place) const {
  return std::ranges::binary_search(least_, place);
}

void StatRows::note_least(std::size_t place, bool is_least) {
  std::erase(least_, place);
  if (is_least) least_.insert(std::ranges::upper_bound(least_, place), place);
}

bool StepSite::is_in_cast() const {
  if (cast == nullptr || !step.node) return false;
  const NodeId root = rules.root_of(step.node);
  if (step.node == root && rules.nodes[root].ability && step.scope.self != cast->caster)
    return false;
  if (rules.nodes[root].ability)
    return rules.nodes[root].ability == cast->ability && step.scope.party();
  return !rules.nodes[root].event || root == cast->trigger;
}

bool StepSite::is_under(const StepKind& effect) const {
  return is_in_cast() && rules.nodes[step.node].step == &effect;
}

void Step::fields(FieldVisitor& visit) {
  const Registry& registry = *visit.rules().registry;
  const auto& kinds = registry.steps();
  int index = 0;
  if (kind != nullptr) {
    index = static_cast<int>(std::ranges::find(kinds, kind) - kinds.begin());
    if (index == std::ssize(kinds))
      throw std::logic_error("the step '" + std::string(kind->name) + "' is not in the Registry");
  }
  visit.choice("kind", registry.step_names(), index);
  if (kind != kinds[index]) {
    kind = kinds[index];
    kind->create(payload);
  }
  visit("node", node), visit("scope", scope);
  visit.open("with");
  kind->visit(payload, visit);
  visit.close();
}

/// A name goes by its text, so that the order of definitions cannot matter.
void Local::fields(FieldVisitor& visit) {
  visit("type", type), visit("before", before);
  if (holds_entity(type)) return visit.reference("value", Refers::entity, value);
  if (!is_name(type) || value < 0) return visit("value", value);
  const std::vector<std::string_view> names = visit.rules().symbols.all();
  if (value >= std::ssize(names)) return visit("value", value);
  int symbol = value;
  visit.choice("name", names, symbol);
  if (symbol != value) value = symbol;
}

void Cast::fields(FieldVisitor& visit) {
  visit("caster", caster), visit("ability", ability), visit("trigger", trigger);
  visit("owner", owner), visit("aimed_unit", aimed_unit), visit("aimed_cell", aimed_cell);
  visit("direction", direction), visit("stage", stage), visit("cooling", cooling);
  visit("channels", channels), visit("last_pick", last_pick), visit("cause", cause);
  visit("holders", holders), visit("hit_log", hit_log), visit("picked", picked);
  visit("reaction", reaction), visit("recipe", recipe);
  visit.added("item", item), visit.added("wore_item", wore_item), visit.added("locals", locals);
  visit.added("outlet", outlet), visit.added("team", team);
}

void Lane::fields(FieldVisitor& visit) {
  visit("waits", waits), visit("link", link), visit("cut", cut), visit("outlasts", outlasts);
  visit("parent", parent), visit("cast", cast), visit("children", children);
  queue.fields(visit);
}

void State::fields(FieldVisitor& visit) {
  visit.added("known_to", known_to);
  visit("seed", seed), visit("dice", dice.position);
  visit("round", round), visit("phase", phase), visit("outcome", outcome);
  known_to ? visit_known_units(visit, *this) : visit_with_stats(visit, "units", units, stats);
  visit_named(visit, *this);
  visit_map(visit, tiles);
  visit_states(visit, states);
  visit("marks", static_cast<std::vector<Holding>&>(marks));
  visit_pool(visit, "casts", casts);
  visit_pool(visit, "lanes", lanes);
  visit("ready", ready), visit("clock", clock), visit("calendar", calendar);
  visit.added("heights", heights);
  visit_team_stats(visit, *this);
  visit_items(visit, *this);
  visit.added("foe_turned", foe_turned), visit.added("question", question);
  visit.added("computer_answers", computer_answers);
  visit.added("active", active), visit.added("turns_taken", turns_taken);
  visit.added("turn_is_ending", turn_is_ending), visit.added("deploying", deploying);
  visit.added("sightings", sightings), visit.added("visits", visits);
  visit_edges(visit, edges);
  visit.added("owners", owners), visit.added("cell_stats", cell_stats);
  visit.added("rides", rides), visit.added("results", results);
  if (known_to) visit_unhashed(visit, *this);
}

}  // namespace gridstep
