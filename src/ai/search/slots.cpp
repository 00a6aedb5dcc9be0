#include "ai/search/slots.hpp"

#include <map>

#include "ai/search/player.hpp"
#include "gridstep/model/registry.hpp"
#include "play/trial/threats/kit.hpp"
#include "sim/board/reach.hpp"

namespace gridstep {
namespace {

/// A unit with no slot is waiting for one if it ends so near to a cell that is a slot.
constexpr int waiting_distance = 2;

TeamId next_hostile_team(const Query& battle, TeamId defenders) {
  const auto& teams = battle.rules().teams;
  for (std::ptrdiff_t later = 1; later < std::ssize(teams); ++later) {
    const TeamId team((defenders.index + later) % std::ssize(teams));
    const auto is_member = [&](const Unit& unit) { return unit.alive && unit.team == team; };
    if (teams[team].side && teams[team].side != teams[defenders].side &&
        std::ranges::any_of(battle.state().units, is_member))
      return team;
  }
  return {};
}

}  // namespace

std::vector<Slot> slots_around(const Battle& battle, TeamId defenders) {
  const Query query = battle.query();
  const TeamId team = defenders ? next_hostile_team(query, defenders) : TeamId();
  if (!team || battle.over() || query.question()) return {};
  PhaseNotes notes;
  Trial trial(battle, notes.work);
  const auto& players = battle.rules().registry->players();
  std::vector<UnitId> attackers;
  for (const UnitId id : battle.state().units.ids())
    if (query.alive(id) && query.unit(id).team == team && !players[query.unit(id).ai].never_acts)
      attackers.push_back(id);
  for (const UnitId id : attackers) trial.edit().begin_turn(id);
  trial.edit().let_whole_team_act();
  if (attackers.empty()) return {};
  const Battle opening = trial.battle();
  ai::Survey survey(opening, notes, ai::small_budget.phase);
  const ai::SlotPlan plan(survey.appraiser, survey.tolls, notes, opening, attackers);

  std::map<Cell, Slot> slots;
  for (const ai::Claim& claim : plan.possible())
    if (query.unit(claim.strike.defender).team == defenders)
      slots.try_emplace(claim.cell, Slot{claim.cell, claim.strike.defender});
  std::erase_if(attackers, [&](UnitId id) {
    const ai::Claim* const claim = plan.of(id);
    if (claim == nullptr) return players[query.unit(id).ai].holds_ground;
    if (slots.contains(claim->cell)) slots[claim->cell] = {claim->cell, claim->strike.defender, id};
    trial.edit().place(id, claim->cell);
    notes.record(query, id, claim->strike.defender);
    return true;
  });

  // The rest go as far toward the fight as they can.
  const Query after = trial.query();
  for (const UnitId id : attackers) {
    const auto approach = survey.approaches.of(trial.battle(), id);
    const std::vector<Destination> cells = reach(after, id, {.moves = free_moves(after, id)});
    const Cell cell = std::ranges::min(cells, {}, [&](const Destination& each) {
                        return approach->field.distance(each.cell);
                      }).cell;
    trial.edit().place(id, cell);
    UnitId awaited;
    battle.rules().grid.for_each_within(cell, waiting_distance, [&](Cell near) {
      const auto slot = slots.find(near);
      if (slot != slots.end() && !slot->second.waiting) awaited = slot->second.defender;
    });
    if (awaited) slots[cell] = {cell, awaited, id, true};
  }

  std::vector<Slot> listed;
  listed.reserve(slots.size());
  for (const auto& entry : slots) listed.push_back(entry.second);
  return listed;
}

}  // namespace gridstep
