#include "sim/muster.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "sim/board/occupancy.hpp"
#include "sim/items.hpp"
#include "sim/stages.hpp"

namespace gridstep {
namespace {

using Verb = Command::Verb;

void bring_on(Context& battle, UnitId unit, Cell cell) {
  set_presence(battle.rules(), battle.edit(), unit, Presence::on_board, cell);
  battle.emit(events::Placed{unit, cell, battle.base_stat(unit, stats::hp)});
}

void bench(Context& battle, UnitId unit) {
  battle.emit(events::Withdrawn{unit, battle.unit(unit).cell});
  set_presence(battle.rules(), battle.edit(), unit, Presence::reserve);
}

void change_all(Context& battle, Away from, Presence to) {
  for (const UnitId unit : battle.state().units.ids())
    if (battle.unit(unit).away == from) set_presence(battle.rules(), battle.edit(), unit, to);
}

void admit(Context& battle, UnitId unit) {
  const Placement& placement = battle.rules().placements[unit];
  if (!battle.holds(placement.condition)) return;
  if (placement.at != nowhere && !battle.fits(unit, placement.at))
    battle.fault(placement.where, fmt::format("'{}' cannot join, as another unit is at {}",
                                              placement.id, to_string(placement.at)));
  set_presence(battle.rules(), battle.edit(), unit, Presence::withdrawn);
  unload_surplus(battle.rules(), battle.edit(), unit);
  if (placement.at != nowhere) bring_on(battle, unit, placement.at);
}

void admit_conditional_units(Context& battle) {
  // The conditions see the reserve as present, though not yet on the board.
  change_all(battle, Away::reserve, Presence::withdrawn);
  for (const UnitId unit : battle.rules().placements.ids()) {
    try {
      if (battle.unit(unit).away == Away::absent) admit(battle, unit);
    } catch (const Fault& fault) {
      battle.report(fault);
    }
  }
  change_all(battle, Away::withdrawn, Presence::reserve);
}

void deploy_in_order(Context& battle, const Deployment& deployment) {
  std::vector<UnitId> order;
  for (const UnitNameId name : deployment.required) order.push_back(battle.enlisted(name));
  for (const UnitId unit : battle.rules().placements.ids()) order.push_back(unit);
  int deployed = 0;
  for (const UnitId unit : order) {
    if (battle.unit(unit).away != Away::reserve) continue;
    const auto cell =
        std::ranges::find_if(deployment.cells, [&](Cell each) { return battle.fits(unit, each); });
    if (cell == deployment.cells.end()) continue;
    if (deployed++ == deployment.most) return;
    bring_on(battle, unit, *cell);
  }
}

void face_first_ways(Context& battle) {
  for (const UnitId unit : battle.state().on_board) face_first_way(battle, unit);
}

/// The other unit on the cell that a `deploy` names.
UnitId displaced_by(const Query& battle, const Command& deploy) {
  const UnitId there = battle.unit_at(deploy.cell);
  return there != deploy.unit ? there : UnitId();
}

int count_deployed(const Query& battle) {
  int count = 0;
  for (const UnitId unit : battle.rules().placements.ids())
    if (battle.alive(unit) && is_reservist(battle, unit)) ++count;
  return count;
}

bool is_required(const Query& battle, UnitId unit) {
  return unit &&
         std::ranges::count(battle.rules().deployment->required, UnitNameId(unit.index)) > 0;
}

}  // namespace

bool Muster::operator()(Context& battle) const {
  admit_conditional_units(battle);
  const std::optional<Deployment>& deployment = battle.rules().deployment;
  if (deployment) deploy_in_order(battle, *deployment);
  face_first_ways(battle);
  battle.edit().deploying = deployment.has_value();
  if (deployment) {
    battle.insert(AwaitDeployment{});
    battle.insert(AwaitDeployment{true});
  } else {
    insert_first_round(battle);
  }
  return true;
}

bool AwaitDeployment::operator()(Context& battle) const {
  if (is_over) {
    battle.edit().deploying = false;
    insert_first_round(battle);
  } else {
    battle.lane().waits = Lane::Waits::command;
  }
  return is_over;
}

bool is_reservist(const Query& battle, UnitId unit) {
  const auto& placements = battle.rules().placements;
  return placements.has(unit) && placements[unit].at == nowhere && battle.unit(unit).is_living();
}

Refusal check_deployment(const Query& battle, const Command& command) {
  if (command.verb == Verb::end) return Refusal::none;
  if (command.verb != Verb::deploy && command.verb != Verb::bench) return Refusal::deploying;
  if (!is_reservist(battle, command.unit)) return Refusal::not_reserve;
  const Deployment& deployment = *battle.rules().deployment;
  const bool is_deployed = battle.alive(command.unit);
  if (command.verb == Verb::bench) {
    if (!is_deployed) return Refusal::not_reserve;
    return is_required(battle, command.unit) || count_deployed(battle) == 1 ? Refusal::must_deploy
                                                                            : Refusal::none;
  }
  if (std::ranges::count(deployment.cells, command.cell) == 0) return Refusal::not_deployment_cell;
  const UnitId there = displaced_by(battle, command);
  if ((is_deployed && battle.unit(command.unit).cell == command.cell) ||
      (there && !is_reservist(battle, there)))
    return Refusal::occupied;
  const Footprint after = battle.footprint(command.unit, command.cell);
  if (!battle.has_room(after, command.unit, there)) return Refusal::no_room;
  if (is_deployed && there) {
    const Footprint theirs = battle.footprint(there, battle.unit(command.unit).cell);
    if (!battle.has_room(theirs, command.unit, there) || theirs.overlaps(after))
      return Refusal::no_room;
  }
  if (is_deployed) return Refusal::none;
  if (there) return is_required(battle, there) ? Refusal::must_deploy : Refusal::none;
  return count_deployed(battle) < deployment.most ? Refusal::none : Refusal::too_many_deployed;
}

void list_deployments(const Query& battle, std::vector<Command>& found) {
  const auto offer = [&](const Command& command) {
    if (check_deployment(battle, command) == Refusal::none) found.push_back(command);
  };
  for (const UnitId unit : battle.rules().placements.ids()) {
    if (!is_reservist(battle, unit)) continue;
    offer(Command::bench(unit));
    for (const Cell cell : battle.rules().deployment->cells) offer(Command::deploy(unit, cell));
  }
}

void redeploy(Context& battle, const Command& command) {
  const UnitId unit = command.unit;
  const UnitId other = command.verb == Verb::deploy ? displaced_by(battle, command) : UnitId();
  const Cell left = battle.alive(unit) ? battle.unit(unit).cell : nowhere;
  if (left != nowhere) bench(battle, unit);
  if (other) bench(battle, other);
  if (command.verb == Verb::deploy) bring_on(battle, unit, command.cell);
  if (other && left != nowhere) bring_on(battle, other, left);
  face_first_ways(battle);
}

void face_first_way(Context& battle, UnitId unit) {
  const Rules& rules = battle.rules();
  if (!rules.facing) return;
  Footprint toward = rules.placements.has(unit) ? rules.placements[unit].facing : nowhere;
  if (toward.anchor == nowhere) {
    std::vector<UnitId> enemies;
    for (const UnitId other : battle.state().on_board)
      if (battle.enemies(unit, other)) enemies.push_back(other);
    std::ranges::stable_sort(enemies, {},
                             [&](UnitId other) { return battle.distance(unit, other); });
    const Query lenient(rules, battle.state());
    const auto nearest = std::ranges::find_if(
        enemies, [&](UnitId other) { return lenient.is_seen(other, battle.unit(unit).team); });
    if (nearest != enemies.end()) toward = battle.footprint(*nearest);
  }
  const Cell heading = toward.anchor == nowhere
                           ? Cell()
                           : rules.grid.heading_between(battle.footprint(unit), toward);
  battle.turn(unit, heading == Cell() ? rules.grid.directions().front() : heading);
}

}  // namespace gridstep
