#include "play/trial/threats/threat.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "sim/board/reach.hpp"

namespace gridstep {
namespace {

bool are_in_line(const Grid& grid, Footprint a, Footprint b) {
  for (const Cell from : a)
    for (const Cell to : b)
      if (grid.is_straight(grid.heading(from, to))) return true;
  return false;
}

}  // namespace

bool reaches(const Query& battle, AbilityId id, Range range, Footprint from, Footprint to) {
  const Grid& grid = battle.rules().grid;
  const Ability& ability = battle.rules().abilities[id];
  return grid.gap(from, to) <= range.high &&
         (ability.aim != Aim::direction || are_in_line(grid, from, to)) &&
         battle.check_reach(ability, range, from, to) == Refusal::none;
}

ThreatEstimate::ThreatEstimate(const Query& battle, UnitId enemy, UnitId victim, int moves,
                               std::vector<Attack> attacks)
    : enemy_(enemy),
      victim_(victim),
      attacks_(std::move(attacks)),
      stands_(reach(battle, enemy, {.moves = moves, .absent = victim, .friends_make_way = true})) {
  std::ranges::stable_sort(attacks_, std::greater<>(), &Attack::harm);
  for (const Attack& attack : attacks_)
    radius_ = std::max(radius_, std::int64_t{moves} + attack.range.high);
}

std::optional<Threat> ThreatEstimate::at(const Query& battle, Cell cell) const {
  const Footprint there = battle.footprint(victim_, cell);
  const Footprint start = battle.footprint(enemy_, stands_.front().cell);
  if (battle.distance(there, start) > radius_) return std::nullopt;
  for (const Attack& attack : attacks_) {
    const auto strikes_from = [&](const Destination& stand) {
      const Footprint from(stand.cell, start.size);
      return !from.overlaps(there) && reaches(battle, attack.ability, attack.range, from, there);
    };
    // A cell that can be struck at all is soonest found from the edge of the enemy's reach.
    const auto stand = std::find_if(stands_.rbegin(), stands_.rend(), strikes_from);
    if (stand == stands_.rend()) continue;
    // It may yet walk round the victim's shelter, but that costs it something.
    const Cell from = strikes_from(stands_.front()) ? stands_.front().cell : stand->cell;
    return Threat{enemy_, from, attack.ability, attack.item, victim_, attack.harm};
  }
  return std::nullopt;
}

}  // namespace gridstep
