#include "ai/tactician/slots.hpp"

#include <map>

#include "ai/tactician/tactician.hpp"
#include "gridstep/model/registry.hpp"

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
  ai::PlanningTools tools(trial.battle(), notes);
  tools.plan.set_units(attackers);
  tools.plan.work().finish();

  std::map<Cell, Slot> slots;
  for (const ai::UnitPlan* role : tools.plan.roles())
    for (const ai::UnitOption& option : role->options.all) {
      if (!option.defender || query.unit(option.defender).team != defenders) continue;
      Slot& slot =
          slots.try_emplace(option.at.cell, Slot{option.at.cell, option.defender}).first->second;
      if (&option != &role->option()) continue;
      slot = {option.at.cell, option.defender, role->unit};
      notes.record(query, role->unit, option.defender);
    }
  for (const ai::UnitPlan* role : tools.plan.roles())
    trial.edit().place(role->unit, role->option().at.cell);

  for (const ai::UnitPlan* role : tools.plan.roles()) {
    if (role->command() != nullptr || role->asleep) continue;
    tools.evaluator.look_at(trial.battle());
    trial.edit().set_moves_spent(role->unit, role->option().at.cost);
    if (const auto move = tools.approach.move(role->unit, true).finish())
      trial.edit().place(role->unit, move->cell);
    const Cell cell = trial.query().unit(role->unit).cell;
    UnitId awaited;
    battle.rules().grid.for_each_within(cell, waiting_distance, [&](Cell near) {
      const auto slot = slots.find(near);
      if (slot != slots.end() && !slot->second.waiting) awaited = slot->second.defender;
    });
    if (awaited) slots[cell] = {cell, awaited, role->unit, true};
  }

  std::vector<Slot> listed;
  listed.reserve(slots.size());
  for (const auto& entry : slots) listed.push_back(entry.second);
  return listed;
}

}  // namespace gridstep
