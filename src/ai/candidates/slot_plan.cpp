#include "ai/candidates/slot_plan.hpp"

#include <algorithm>
#include <map>

#include "core/assignment.hpp"
#include "play/trial/threats/kit.hpp"
#include "play/trial/threats/threat.hpp"

namespace gridstep::ai {
namespace {

constexpr std::size_t most_bids = 16;

/// Of two slots that are as good, the free one is better, and then the nearer.
Value bid_for(const Query& battle, const Claim& claim) {
  constexpr Value for_free_cell = 64;
  return claim.strike.worth - claim.steps -
         (battle.unit_in_way(claim.unit, claim.cell) ? for_free_cell : 0);
}

}  // namespace

SlotPlan::SlotPlan(Appraiser& appraiser, Tolls& tolls, const PhaseNotes& notes,
                   const Battle& battle, std::span<const UnitId> units) {
  const Query query = battle.query();
  std::vector<Strike> strikes;
  Routes routes;
  for (const UnitId unit : units) {
    const int moves = free_moves(query, unit);
    appraiser.find_strikes(battle, unit, moves, strikes);
    std::erase_if(strikes, [&](const Strike& strike) {
      const Command& use = strike.blow->use;
      return !notes.allows(query, unit, strike.defender) ||
             !query.check_ability(unit, use.ability, use.item);
    });
    if (strikes.empty()) continue;
    tolls.explore(battle, unit, moves, routes);
    for (const Routes::Stop& stop : routes.stops()) {
      const UnitId holder = query.unit_in_way(unit, stop.cell);
      const bool makes_way = std::ranges::count(units, holder) > 0 && free_moves(query, holder) > 0;
      if (stop.displaced || (holder && !makes_way)) continue;
      const auto best = std::ranges::find_if(strikes, [&](const Strike& strike) {
        return reaches(query, strike.blow->use.ability, strike.blow->range,
                       query.footprint(unit, stop.cell), query.footprint(strike.defender));
      });
      if (best == strikes.end() || best->worth <= stop.harm) continue;
      possible_.push_back({unit, stop.cell, stop.cost, *best});
      possible_.back().strike.worth -= stop.harm;
    }
  }
  keep_within_caps(notes, query);
  share(query, units);
  appraiser.meter().spend_ticks(2 * std::ssize(possible_));
}

/// Where `<slots>` has room for only some, those that strike hardest get it.
void SlotPlan::keep_within_caps(const PhaseNotes& notes, const Query& battle) {
  std::ranges::stable_sort(possible_, std::greater<>(),
                           [&](const Claim& claim) { return bid_for(battle, claim); });
  PhaseNotes foreseen{.attacks = notes.attacks};
  std::erase_if(possible_, [&](const Claim& claim) {
    if (!foreseen.allows(battle, claim.unit, claim.strike.defender)) return true;
    foreseen.record(battle, claim.unit, claim.strike.defender);
    return false;
  });
}

void SlotPlan::share(const Query& battle, std::span<const UnitId> units) {
  std::vector<std::vector<Bid>> bids(units.size());
  std::vector<std::vector<const Claim*>> claims(units.size());
  std::map<Cell, int> things;
  const auto count = static_cast<int>(units.size());
  for (const Claim& claim : possible_) {
    const auto row = std::ranges::find(units, claim.unit) - units.begin();
    if (bids[row].size() == most_bids) continue;
    const int thing = things.try_emplace(claim.cell, count + std::ssize(things)).first->second;
    bids[row].push_back({thing, bid_for(battle, claim)});
    claims[row].push_back(&claim);
  }
  if (things.empty()) return;
  // Each may also go without.
  for (int row = 0; row < count; ++row) bids[row].push_back({row, -zeal});
  const std::vector<int> chosen = assign(bids, count + static_cast<int>(things.size()));
  for (int row = 0; row < count; ++row)
    if (chosen[row] < std::ssize(claims[row])) won_.push_back(*claims[row][chosen[row]]);
}

bool SlotPlan::can_strike(UnitId unit) const {
  return std::ranges::count(possible_, unit, &Claim::unit) > 0;
}

const Claim* SlotPlan::of(UnitId unit) const {
  const auto found = std::ranges::find(won_, unit, &Claim::unit);
  return found != won_.end() ? &*found : nullptr;
}

Value SlotPlan::worth_of(const Query& battle, UnitId unit, Cell cell) const {
  Value sum = 0;
  for (const Claim& claim : won_)
    if (claim.unit != unit && battle.may_act(claim.unit) && battle.actions_left(claim.unit) > 0 &&
        battle.footprint(claim.unit, claim.cell).overlaps(battle.footprint(unit, cell)))
      sum -= claim.strike.worth / 4;
  return sum;
}

}  // namespace gridstep::ai
