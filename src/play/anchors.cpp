#include "play/anchors.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "play/trial/trial.hpp"

namespace gridstep {
namespace {

/// Each cell goes to the first of the anchors that covers it. One that is left with none takes its
/// own top left cell, which nothing takes from it again.
Anchors share_cells(const Query& battle, UnitId unit, const std::vector<Cell>& anchors) {
  Anchors shared;
  std::map<Cell, int> cells_held;
  for (const Cell anchor : anchors) {
    for (const Cell cell : battle.footprint(unit, anchor)) {
      const bool is_own = battle.unit_at(cell) == unit;
      if (!is_own && shared.emplace(cell, anchor).second) ++cells_held[anchor];
    }
  }
  for (Cell anchor : anchors) {
    while (anchor != nowhere && cells_held[anchor] == 0) {
      Cell& taken = shared.try_emplace(anchor, nowhere).first->second;
      ++cells_held[anchor];
      anchor = std::exchange(taken, anchor);
      --cells_held[anchor];
    }
  }
  return shared;
}

/// The square of the distance in columns and rows, which tells apart walks of one cost.
int remoteness(Cell a, Cell b) { return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y); }

bool may_bring_a_unit(const Rules& rules, const Command& command) {
  if (!command.ability) return true;
  const Ability& ability = rules.abilities[command.ability];
  return ability.aim == Aim::cell && ability.effects &&
         rules.nodes[ability.effects].tree_may.has_any(
             {May::change_units, May::move_self, May::move_others});
}

/// Whether a unit arrives where the command is aimed, and covers the cell.
bool lands_over(const Battle& known, const Command& command, Cell cell) {
  const Query before = known.query();
  if (!before.check(command)) return false;
  Meter meter;
  Trial trial(known, meter);
  if (!trial.give(command, Answers::none)) return false;
  const Query after = trial.query();
  const UnitId unit = after.unit_at(cell);
  if (!unit || after.unit(unit).cell != command.cell) return false;
  return before.unit_at(command.cell) != unit || before.unit(unit).cell != command.cell;
}

/// Those from which a unit of some type would cover the cell, the nearest first.
std::vector<Cell> anchors_covering(const Rules& rules, Cell cell) {
  std::vector<Cell> found;
  for (const UnitType& type : rules.unit_types) {
    for (const Cell offset : type.footprint({0, 0})) {
      const Cell anchor(cell.x - offset.x, cell.y - offset.y);
      if (rules.grid.contains(anchor) && std::ranges::count(found, anchor) == 0)
        found.push_back(anchor);
    }
  }
  std::ranges::stable_sort(found, {}, [&](Cell anchor) { return remoteness(anchor, cell); });
  return found;
}

}  // namespace

Anchors walk_anchors(const Query& battle, UnitId unit) {
  std::vector<Destination> places;
  if (battle.check_walker(unit)) battle.destinations(unit, battle.moves_left(unit), places);
  const Cell from = battle.unit(unit).cell;
  std::ranges::stable_sort(places, {}, [&](const Destination& place) {
    return std::pair(place.cost, remoteness(from, place.cell));
  });
  std::vector<Cell> anchors(places.size());
  std::ranges::transform(places, anchors.begin(), &Destination::cell);
  return share_cells(battle, unit, anchors);
}

Cell walk_anchor(const Query& battle, UnitId unit, Cell cell) {
  const Footprint own = battle.footprint(unit);
  if (!own.is_large() || !battle.rules().grid.contains(cell)) return cell;
  const Anchors anchors = walk_anchors(battle, unit);
  if (const auto found = anchors.find(cell); found != anchors.end()) return found->second;
  const Cell edge = own.clamp(cell);
  return own.anchor + Cell(cell.x - edge.x, cell.y - edge.y);
}

Command deployment_over(const Query& battle, UnitId unit, Cell cell) {
  if (!battle.footprint(unit).is_large()) return Command::deploy(unit, cell);
  std::vector<Cell> anchors = battle.rules().deployment->cells;
  std::erase_if(anchors, [&](Cell anchor) {
    return (battle.alive(unit) && anchor == battle.unit(unit).cell) ||
           !battle.check(Command::deploy(unit, anchor));
  });
  std::ranges::stable_sort(anchors, {}, [&](Cell anchor) {
    return std::pair(!battle.fits(unit, anchor),
                     battle.alive(unit) ? remoteness(battle.unit(unit).cell, anchor) : 0);
  });
  const Anchors shared = share_cells(battle, unit, anchors);
  if (const auto found = shared.find(cell); found != shared.end())
    return Command::deploy(unit, found->second);
  return Command::deploy(unit, battle.unit_at(cell) == unit ? battle.unit(unit).cell : cell);
}

Command aimed_over(const Battle& battle, Command command, Cell cell) {
  const Rules& rules = battle.rules();
  command.cell = cell;
  if (!rules.uses.large_units || !rules.grid.contains(cell) || !may_bring_a_unit(rules, command))
    return command;
  const SideView known(battle);
  Command shifted = command;
  for (const Cell anchor : anchors_covering(rules, cell)) {
    shifted.cell = anchor;
    if (lands_over(*known, shifted, cell)) return shifted;
  }
  return command;
}

}  // namespace gridstep
