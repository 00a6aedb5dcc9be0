// What may befall each of a side's units before its next turn. That is what comes anyway, and each
// enemy's worst, as its search found. Enemies that must stay where they strike from compete
// for cells, which is an assignment problem.
#include "play/forecast/perils.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "core/assignment.hpp"
#include "play/trial/threats/enemy_turns.hpp"
#include "play/trial/threats/team_threats.hpp"
#include "sim/board/occupancy.hpp"

namespace gridstep {
namespace {

using Menaces = std::map<UnitId, Menace>;  ///< Of each enemy to one unit, in all its turns.

std::map<UnitId, Menaces> menaces_by_victim(const EnemyTurns& turns) {
  std::map<UnitId, Menaces> found;
  for (const EnemyInTurn& attacker : turns.attackers())
    for (const auto& [victim, menace] : attacker.found().menaces) {
      if (!std::ranges::binary_search(attacker.turn().exposed, victim)) continue;
      Menace& all = found[victim][attacker.enemy()];
      all.harm += menace.harm;
      if (attacker.unaided.contains(victim)) all.aid += menace.harm - attacker.unaided.at(victim);
      all.cells.insert(menace.cells.begin(), menace.cells.end());
      all.needs_a_cell &= menace.needs_a_cell;
      all.is_screened |= menace.is_screened;
      all.stacks.insert(menace.stacks.begin(), menace.stacks.end());
    }
  return found;
}

/// For each enemy in order, whether it strikes, when they share the cells out so as to do the most.
std::vector<bool> who_strikes(const Menaces& menaces) {
  // Each first bids for a thing of its own, which is to do without a cell.
  const int enemies = static_cast<int>(menaces.size());
  std::map<Cell, int> things;
  std::vector<std::vector<Bid>> bids;
  for (const auto& [enemy, menace] : menaces) {
    bids.push_back({{static_cast<int>(bids.size()), menace.needs_a_cell ? 0 : menace.harm}});
    for (const Cell cell : menace.needs_a_cell ? menace.cells : std::set<Cell>())
      bids.back().push_back(
          {things.try_emplace(cell, enemies + static_cast<int>(things.size())).first->second,
           menace.harm});
  }
  std::vector<bool> strikes;
  for (const int won : assign(bids, enemies + static_cast<int>(things.size())))
    strikes.push_back(bids[strikes.size()][won].worth > 0);
  return strikes;
}

Peril peril_of(const Query& battle, UnitId unit, const IdleFate& anyway, const Menaces& menaces,
               const TeamMenace& by_teams, bool place_matters) {
  const std::vector<bool> strikers = who_strikes(menaces);
  std::set<UnitId> enemies = anyway.dealers;
  std::int64_t total = anyway.most_harm + by_teams.harm;
  // Whoever gives the first state strikes without the help of one.
  std::optional<std::int64_t> least_aid;
  const bool is_unharmed = total == 0 && std::ranges::count(strikers, true) == 0;
  bool is_limit = true;
  for (auto striker = strikers.begin(); const auto& [enemy, menace] : menaces) {
    const bool strikes = *striker++;
    if (menace.harm > 0 || is_unharmed) enemies.insert(enemy);
    // The friend could step aside, and so let it in, or to a better cell.
    is_limit &= !menace.is_screened || (strikes && !place_matters);
    if (strikes) total += menace.harm;
    if (!menace.stacks.empty() && (strikes || menace.harm == 0))
      least_aid = std::min(least_aid.value_or(menace.aid), menace.aid);
  }
  total -= least_aid.value_or(0);
  // One that is yet to be spawned cannot be pointed at.
  std::erase_if(enemies, [&](UnitId enemy) {
    return !battle.state().units.has(enemy) || !battle.alive(enemy) || !battle.enemies(unit, enemy);
  });
  const int hp = battle.base_stat(unit, stats::hp);
  return {.unit = unit,
          .most_harm = static_cast<int>(std::min<std::int64_t>(total, hp)),
          .may_fall = anyway.may_fall || total >= hp,
          .from = {enemies.begin(), enemies.end()},
          .is_limit = is_limit,
          .from_teams = by_teams.teams};
}

}  // namespace

Sliced<std::vector<Peril>> find_perils(const Battle& battle, TeamId team) {
  if (!battle.rules().teams.has(team)) co_return {};
  Meter meter{.limit = effort_of_passing};
  const std::optional<Battle> now = at_rest_for(battle, team, meter);
  if (!now || now->over()) co_return {};
  const std::vector<UnitId> units = units_on_side(now->query(), team);
  const IdleOutcome anyway = idle_outcome(*now, team, units, Until::its_turn, meter);
  if (units.empty()) co_return {};
  co_yield meter.lap();
  EnemyTurns turns(*now, team, EnemyTurns::Seeks::harm);
  co_await turns.search(*now);
  co_await turns.open_ways();
  co_await turns.follow_up();
  std::map<UnitId, Menaces> menaces = menaces_by_victim(turns);
  const EnemyTurns::Coverage covered = turns.coverage(now->query());
  TeamThreats by_teams = co_await team_threats(turns.turns());
  // There may be enemies, cards or states that the side does not know of.
  const bool is_whole = !battle.rules().hides_anything() && anyway.is_exact && covered.is_whole &&
                        !by_teams.have_abilities;

  std::vector<Peril> found;
  for (const UnitId unit : units) {
    Peril peril = peril_of(now->query(), unit, anyway.fates[unit], menaces[unit],
                           by_teams.menaces[unit], covered.place_matters);
    peril.is_limit = peril.may_fall || (peril.is_limit && is_whole);
    const bool is_at_risk = peril.most_harm > 0 || (!peril.is_limit && !peril.from.empty());
    if (is_at_risk && battle.state().units.has(unit)) found.push_back(std::move(peril));
  }
  co_return found;
}

std::vector<Peril> perils_to(const Battle& battle, TeamId team) {
  return find_perils(battle, team).finish();
}

CertainLoss loss_on_ending(const Battle& battle, TeamId team) {
  if (!battle.rules().teams.has(team)) return {};
  Meter meter{.limit = effort_of_passing};
  const std::optional<Battle> now = at_rest_for(battle, team, meter);
  if (!now || now->over()) return {};
  std::vector<UnitId> units;
  for (const UnitId unit : units_on_side(now->query(), team))
    for (const UnitId each : with_all_aboard(now->state(), unit))
      if (now->query().allies(unit, each)) units.push_back(each);
  const IdleOutcome idle =
      idle_outcome(*now, team, std::move(units), Until::any_turn_of_the_team, meter);
  CertainLoss found;
  for (const UnitId unit : battle.state().units.ids())
    if (idle.fates[unit].must_fall) found.units.push_back(unit);
  if (idle.certain_end != Outcome::won) found.outcome = idle.certain_end;
  return found;
}

}  // namespace gridstep
