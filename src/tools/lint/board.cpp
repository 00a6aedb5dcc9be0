// Battles that cannot be fought as they are laid out.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <queue>

#include "gridstep/sim/battle.hpp"
#include "sim/board/flood.hpp"
#include "tools/lint/lint.hpp"

namespace gridstep {
namespace {

bool has_effect(const Rules& rules, std::initializer_list<std::string_view> names,
                auto&& under_root) {
  for (const NodeId id : rules.nodes.ids())
    if (std::ranges::count(names, rules.nodes[id].element) > 0 &&
        under_root(rules.nodes[rules.root_of(id)]))
      return true;
  return false;
}

/// Where units could ever stand, were the others not in their way.
class Regions {
 public:
  explicit Regions(const Query& battle) : battle_(battle) {}

  /// A number that is shared by cells that such a unit can walk between.
  int of(UnitId unit) {
    const Grid& grid = battle_.rules().grid;
    const Walker walker(battle_, unit);
    const Cell start = battle_.unit(unit).cell;
    const bool walks = battle_.stat(unit, stats::move) > 0;
    std::vector<int>& labels = labels_[battle_.flies(unit) ? 1 : 0];
    labels.resize(grid.area(), -1);
    if (walks && labels[grid.index(start)] >= 0) return labels[grid.index(start)];
    const int label = static_cast<int>(cells_.size());
    std::vector<Cell>& cells = cells_.emplace_back(1, start);
    if (walks && walker.can_tread(start)) labels[grid.index(start)] = label;
    for (std::size_t at = 0; walks && at < cells.size(); ++at)
      for (const Cell direction : grid.directions()) {
        const Cell next = cells[at] + direction;
        if (!walker.can_tread(next) || Walker::cuts_corner(battle_, cells[at], next) ||
            labels[grid.index(next)] >= 0)
          continue;
        labels[grid.index(next)] = label;
        cells.push_back(next);
      }
    return label;
  }
  const std::vector<Cell>& cells(int region) const { return cells_[region]; }

 private:
  const Query& battle_;
  std::array<std::vector<int>, 2> labels_;
  std::vector<std::vector<Cell>> cells_;
};

/// For each cell, the range that the best placed of `units` has to spare there; below 0 if none
/// reaches it.
std::vector<int> spare_range(const Query& battle, Regions& regions,
                             const std::vector<UnitId>& units) {
  const Grid& grid = battle.rules().grid;
  std::map<int, int> ranges;
  bool needs_sight = true;
  for (const UnitId unit : units) {
    int& longest = ranges.try_emplace(regions.of(unit), 1).first->second;
    for (const AbilityId id : battle.abilities_of(unit)) {
      const Ability& ability = battle.rules().abilities[id];
      const bool open_ended = ability.aim == Aim::direction || ability.aim == Aim::self;
      longest = std::max(longest, open_ended ? grid.area() : battle.range(unit, id).high);
      needs_sight &= ability.sight;
    }
  }
  std::vector<int> spare(grid.area(), -1);
  std::priority_queue<std::pair<int, Cell>> open;
  for (const auto& [region, range] : ranges)
    for (const Cell cell : regions.cells(region)) open.emplace(range, cell);
  while (!open.empty()) {
    const auto [left, cell] = open.top();
    open.pop();
    if (!grid.contains(cell) || spare[grid.index(cell)] >= left) continue;
    spare[grid.index(cell)] = left;
    if (needs_sight && battle.blocks(cell, Terrain::sight) && battle.blocks(cell, Terrain::move))
      continue;
    for (const Cell direction : grid.directions()) open.emplace(left - 1, cell + direction);
  }
  return spare;
}

/// Teleports and changes of ground can open a way that the map does not show.
bool can_open_ways(const Query& battle) {
  std::vector<bool> owned(battle.rules().abilities.size());
  for (const UnitId unit : battle.state().units.ids())
    for (const AbilityId id : battle.abilities_of(unit)) owned[id.index] = true;
  const auto is_owned = [&](const Node& root) { return root.ability && owned[root.ability.index]; };
  const bool composes = has_effect(battle.rules(), {"spell"}, is_owned);
  return has_effect(battle.rules(), {"teleport", "swap", "change-terrain"}, [&](const Node& root) {
    return is_owned(root) || root.event || (composes && !root.ability);
  });
}

void advise_on_reach(const Query& battle, const std::vector<UnitId>& friends,
                     const std::vector<UnitId>& foes, Advices& advice) {
  if (can_open_ways(battle)) return;
  Regions regions(battle);
  const std::vector<int> spare = spare_range(battle, regions, friends);
  std::map<int, bool> reached;
  for (const UnitId foe : foes) {
    const int region = regions.of(foe);
    const auto [entry, is_new] = reached.try_emplace(region);
    if (is_new)
      entry->second = std::ranges::any_of(regions.cells(region), [&](Cell cell) {
        return spare[battle.rules().grid.index(cell)] >= 0;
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

void advise_on_board(const std::shared_ptr<const Rules>& rules, Advices& advice) {
  const Battle opening(rules);
  const Query battle = opening.query();
  std::vector<UnitId> friends, foes;
  for (const UnitId id : rules->placements.ids()) {
    const Placement& unit = rules->placements[id];
    if (const TagId side = rules->teams[unit.team].side)
      (side == rules->judged_side ? friends : foes).push_back(id);
    if (!Walker(battle, id).can_tread(unit.at) && battle.stat(id, stats::move) > 0)
      advice.push_back({unit.where, fmt::format("'{}' starts on '{}', where it cannot walk",
                                                unit.id, battle.terrain(unit.at).id)});
  }
  const bool spawns =
      has_effect(*rules, {"spawn"}, [](const Node& root) { return root.event.has_value(); });
  if (friends.empty() && !spawns)
    advice.push_back({{0, 1}, "the first team's side has no units, so the battle is lost at once"});
  else if (foes.empty() && rules->wins.empty() && !spawns)
    advice.push_back({{0, 1}, "there is no enemy and no <win>, so the battle cannot be won"});
  if (!friends.empty()) advise_on_reach(battle, friends, foes, advice);
}

}  // namespace gridstep
