// Battles that cannot be fought as they are laid out.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "sim/board/walk_search.hpp"
#include "tools/lint/lint.hpp"

namespace gridstep {
namespace {

/// Visits each cell that a unit could come to cover.
void for_each_covered(const Query& battle, const Regions& regions, int region, UnitId unit,
                      auto&& visit) {
  for (const Cell anchor : regions.cells(region))
    for (const Cell cell : battle.footprint(unit, anchor))
      if (battle.rules().grid.contains(cell)) visit(cell);
}

/// Whether the best placed of `units` has each cell within the range of an ability.
std::vector<bool> cells_in_range(const Query& battle, Regions& regions,
                                 const std::vector<UnitId>& units) {
  const Grid& grid = battle.rules().grid;
  const int across = grid.area();
  std::map<int, std::pair<UnitId, int>> ranges;
  bool needs_sight = true;
  for (const UnitId unit : units) {
    int& longest = ranges.try_emplace(regions.of(unit), unit, 1).first->second.second;
    for (const AbilityId id : battle.abilities_of(unit)) {
      const Ability& ability = battle.rules().abilities[id];
      const bool open_ended = ability.aim == Aim::direction || ability.aim == Aim::self;
      longest =
          std::max(longest, open_ended || ability.max_range ? across : battle.range(unit, id).high);
      needs_sight &= ability.sight;
    }
  }
  // A source starts with as much spent as its range falls short of the whole map.
  const Borrowed<WalkSearch> search;
  search->start(grid, across);
  for (const auto& [region, reach] : ranges) {
    const int spent = across - std::min(reach.second, across);
    for_each_covered(battle, regions, region, reach.first,
                     [&](Cell cell) { search->add_source(cell, spent); });
  }
  const auto is_wall = [&](TerrainId id) {
    constexpr unsigned both = Terrain::sight | Terrain::move;
    return needs_sight && id && (battle.rules().terrains[id].blocks & both) == both;
  };
  std::vector<bool> in_range(grid.area());
  search->run([&](Spot from, Spot to) { return is_wall(battle.edge(from.cell, to.cell)) ? 0 : 1; },
              [&](Spot spot, std::int64_t /*spent*/) {
                in_range[spot.index] = true;
                const bool walled = is_wall(battle.tile(spot.cell).terrain);
                return walled ? WalkSearch::Onward::dead_end : WalkSearch::Onward::spread;
              });
  return in_range;
}

void advise_on_reach(const Query& battle, Regions& regions, const std::vector<UnitId>& friends,
                     const std::vector<UnitId>& foes, Advices& advice) {
  const std::vector<bool> in_range = cells_in_range(battle, regions, friends);
  std::map<int, bool> reached;
  for (const UnitId foe : foes) {
    const int region = regions.of(foe);
    const auto [entry, is_new] = reached.try_emplace(region);
    bool& is_reached = entry->second;
    if (is_new)
      for_each_covered(battle, regions, region, foe, [&](Cell cell) {
        is_reached = is_reached || in_range[battle.rules().grid.index(cell)];
      });
    const Placement& unit = battle.rules().placements[foe];
    if (!is_reached)
      advice.push_back(
          {unit.where,
           fmt::format("nobody can reach the enemy '{}', on foot or by the range of an ability",
                       unit.id)});
  }
}

/// A team's own abilities reach the whole map, a card may be drawn later, and a new unit may stand
/// anywhere.
bool may_strike_from_afar(const Rules& rules, const Potential& in_play) {
  const auto has_powers = [&](const Team& team) {
    return team.side == rules.judged_side && !team.abilities.empty();
  };
  return in_play.may({May::change_units}) || std::ranges::any_of(rules.teams, has_powers) ||
         std::ranges::any_of(rules.piles, &Pile::lends);
}

/// Each side is judged before anybody gives a command, so only a trigger can save an empty one.
void advise_on_empty_sides(const Rules& rules, const Potential& in_play, Advices& advice) {
  for (const NodeId id : rules.nodes.ids())
    if (const Node& node = rules.nodes[id];
        node.event && node.tree_may.has(May::change_units) && in_play.has(id))
      return;
  std::set<TagId> seen;
  for (const Placement& unit : rules.placements) seen.insert(rules.teams[unit.team].side);
  if (rules.deployment) seen.insert(rules.judged_side);
  if (!seen.contains(rules.judged_side) && rules.judge == Judge::first)
    advice.push_back({{0, 1}, "the first team's side has no units, so the battle is lost at once"});
  if (rules.judge != Judge::all) return;
  for (const Team& team : rules.teams)
    if (team.side && seen.insert(team.side).second)
      advice.push_back(
          {team.where.line > 0 ? team.where : Location{0, 1},
           fmt::format("the side of '{}' has no units, so it is out at once", team.id)});
}

/// A terrain that is made by an effect may come to lie on a cell too.
void advise_on_edges(const Rules& rules, const Potential& in_play, Advices& advice) {
  std::set<TerrainId> seen;
  for (const EdgeSetting& edge : rules.edges) {
    if (!seen.insert(edge.terrain).second || in_play.has(edge.terrain)) continue;
    const Terrain& terrain = rules.terrains[edge.terrain];
    const Traits& traits = terrain.traits;
    if (terrain.where.source == 0 &&
        (!traits.modifiers.empty() || !traits.bans.empty() || !traits.triggers.empty()))
      advice.push_back(
          {terrain.where,
           fmt::format(
               "'{}' lies only on edges, where nothing applies but its 'blocks' and 'cost': "
               "its modifiers, bans and triggers do nothing",
               terrain.id)});
  }
}

void advise_on_walker(const Query& opening, const Potential& in_play, const Regions& regions,
                      UnitId id, Advices& advice) {
  const Placement& unit = opening.rules().placements[id];
  if (unit.at == nowhere || opening.stat(id, stats::move) <= 0) return;
  if (const StatId fuel = opening.type_of(id).move_spends;
      fuel && !opening.has_stat(id, fuel) && !in_play.can_raise(fuel))
    advice.push_back({unit.where, fmt::format("'{}' can never walk: its moves spend '{}', which it "
                                              "lacks",
                                              unit.id, opening.rules().name(fuel))});
  // A step rule may open the cell to it in some other case than the present one.
  if (regions.has_rules_that_open()) return;
  for (const Cell cell : opening.footprint(id, unit.at))
    if (Movement(opening, id).price_of(opening.tile(cell).terrain) == 0)
      return advice.push_back({unit.where, fmt::format("'{}' starts on '{}', where it cannot walk",
                                                       unit.id, opening.terrain(cell).id)});
}

}  // namespace

void advise_on_board(const Query& opening, const Potential& in_play, Regions& regions,
                     Advices& advice) {
  const Rules& rules = opening.rules();
  std::vector<UnitId> friends, foes;
  for (const UnitId id : rules.placements.ids()) {
    const Placement& unit = rules.placements[id];
    if (const TagId side = rules.teams[unit.team].side)
      (side == rules.judged_side ? friends : foes).push_back(id);
    advise_on_walker(opening, in_play, regions, id, advice);
  }
  advise_on_edges(rules, in_play, advice);
  advise_on_empty_sides(rules, in_play, advice);
  const bool is_contested = !friends.empty() || rules.deployment;
  const bool needs_kills = is_contested && rules.wins.empty() &&
                           !in_play.may({May::change_units}) &&
                           (rules.judge == Judge::first || (!foes.empty() && rules.losses.empty()));
  const bool is_sketch = rules.abilities.empty();  // Its author knows that it is not done.
  if (foes.empty() && needs_kills)
    advice.push_back({{0, 1}, "there is no enemy and no <win>, so the battle cannot be won"});
  else if (needs_kills && !is_sketch && !in_play.may({May::harm}))
    advice.push_back(
        {{0, 1}, "nothing in play can do harm and there is no <win>, so the battle cannot be won"});
  // A campaign may bring others to a deployment, who go further.
  if (!friends.empty() && regions.are_fixed() && !in_play.takes_a_roster() &&
      !may_strike_from_afar(rules, in_play))
    advise_on_reach(opening, regions, friends, foes, advice);
}

}  // namespace gridstep
