// Battles that cannot be fought as they are laid out.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "sim/board/walk_search.hpp"
#include "tools/lint/lint.hpp"

namespace gridstep {
namespace {

/// Whether the best placed of `units` has each cell within the range of an ability.
std::vector<bool> cells_in_range(const Query& battle, Regions& regions,
                                 const std::vector<UnitId>& units) {
  const Grid& grid = battle.rules().grid;
  const int across = grid.area();
  std::map<int, int> ranges;
  bool needs_sight = true;
  for (const UnitId unit : units) {
    int& longest = ranges.try_emplace(regions.of(unit), 1).first->second;
    for (const AbilityId id : battle.abilities_of(unit)) {
      const Ability& ability = battle.rules().abilities[id];
      const bool open_ended = ability.aim == Aim::direction || ability.aim == Aim::self;
      longest =
          std::max(longest, open_ended || ability.max_range ? across : battle.range(unit, id).high);
      needs_sight &= ability.sight;
    }
  }
  // A source starts with as much spent as its range falls short of the whole map.
  const BorrowedSearch search;
  search->start(grid, across);
  for (const auto& [region, range] : ranges)
    for (const Cell cell : regions.cells(region))
      search->add_source(cell, across - std::min(range, across));
  std::vector<bool> in_range(grid.area());
  search->run([](Spot /*from*/, Spot /*to*/) { return 1; },
              [&](Spot spot, std::int64_t /*spent*/) {
                in_range[spot.index] = true;
                const bool walled = needs_sight && battle.blocks(spot.cell, Terrain::sight) &&
                                    battle.blocks(spot.cell, Terrain::move);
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
    if (is_new)
      entry->second = std::ranges::any_of(regions.cells(region), [&](Cell cell) {
        return in_range[battle.rules().grid.index(cell)];
      });
    const Placement& unit = battle.rules().placements[foe];
    if (!entry->second)
      advice.push_back(
          {unit.where,
           fmt::format("nobody can reach the enemy '{}', on foot or by the range of an ability",
                       unit.id)});
  }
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
    // A step rule may open the cell to it in some other case than the present one.
    if (unit.at != nowhere && opening.stat(id, stats::move) > 0 && !regions.has_rules_that_open() &&
        !Movement(opening, id).can_tread(unit.at))
      advice.push_back({unit.where, fmt::format("'{}' starts on '{}', where it cannot walk",
                                                unit.id, opening.terrain(unit.at).id)});
  }
  const bool brings_units = in_play.may({May::change_units});
  const bool needs_kills = rules.wins.empty() && !brings_units;
  const bool is_sketch = rules.abilities.empty();  // Its author knows that it is not done.
  if (friends.empty() && !brings_units && !rules.deployment)
    advice.push_back({{0, 1}, "the first team's side has no units, so the battle is lost at once"});
  else if (foes.empty() && needs_kills)
    advice.push_back({{0, 1}, "there is no enemy and no <win>, so the battle cannot be won"});
  else if (needs_kills && !is_sketch && !in_play.may({May::harm}))
    advice.push_back(
        {{0, 1}, "nothing in play can do harm and there is no <win>, so the battle cannot be won"});
  // A campaign may bring others to a deployment, who go further.
  if (!friends.empty() && regions.are_fixed() && !in_play.takes_a_roster())
    advise_on_reach(opening, regions, friends, foes, advice);
}

}  // namespace gridstep
