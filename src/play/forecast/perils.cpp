// What may befall each of a side's units before its next turn.
#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <set>

#include "gridstep/play/forecast.hpp"
#include "play/forecast/enemy_turns.hpp"
#include "play/forecast/rehearsal.hpp"

namespace gridstep {
namespace {

/// What one enemy can do to one unit, in all its turns.
struct Menace {
  std::int64_t harm = 0;
  Wounds::Places places;
  std::int64_t aid = 0;  ///< The part of that which it owes to states that others give.
  bool afflicts = false;
};
using Menaces = std::map<UnitId, Menace>;

std::map<UnitId, Menaces> menaces_by_victim(const EnemyTurns& turns) {
  std::map<UnitId, Menaces> found;
  for (const EnemyInTurn& attacker : turns.attackers())
    for (const UnitId victim : attacker.threat.wounds().victims()) {
      if (!std::ranges::binary_search(attacker.turn.exposed, victim)) continue;
      const Wounds::Places& places = attacker.threat.wounds().places_against(victim);
      Menace& menace = found[victim][attacker.threat.unit()];
      const std::int64_t harm = attacker.most_harm(victim, attacker.threat.actions());
      menace.harm += harm;
      if (attacker.unaided.contains(victim)) menace.aid += harm - attacker.unaided.at(victim);
      for (const auto& [afflicted, state] : attacker.threat.wounds().afflictions())
        menace.afflicts |= afflicted == victim;
      menace.places.anywhere |= places.anywhere;
      menace.places.cells.insert(places.cells.begin(), places.cells.end());
    }
  return found;
}

/// Gives enemies a cell each, moving earlier ones to other cells to make room.
class CellSharing {
 public:
  bool add(const Menace& menace) {
    tried_.clear();
    return menace.places.anywhere || find_cell(menace);
  }

 private:
  bool find_cell(const Menace& menace) {
    for (const Cell cell : menace.places.cells) {
      if (!tried_.insert(cell).second) continue;
      const auto holder = holders_.find(cell);
      if (holder != holders_.end() && !find_cell(*holder->second)) continue;
      holders_[cell] = &menace;
      return true;
    }
    return false;
  }

  std::map<Cell, const Menace*> holders_;
  std::set<Cell> tried_;
};

/// Taking the hardest first gives the most that can be had, as none that has a cell ever loses it.
std::int64_t joint_harm(const Menaces& menaces) {
  std::vector<const Menace*> hardest_first;
  for (const auto& [enemy, menace] : menaces) hardest_first.push_back(&menace);
  std::ranges::stable_sort(hardest_first, std::greater(), &Menace::harm);
  CellSharing cells;
  std::int64_t total = 0;
  // Whoever gives the first state strikes without the help of one.
  std::optional<std::int64_t> least_aid;
  for (const Menace* menace : hardest_first) {
    if (!cells.add(*menace)) continue;
    total += menace->harm;
    if (menace->afflicts) least_aid = std::min(least_aid.value_or(menace->aid), menace->aid);
  }
  return total - least_aid.value_or(0);
}

Peril peril_of(const Query& battle, UnitId unit, const IdleFate& anyway, const Menaces& menaces) {
  const int hp = battle.base_stat(unit, stats::hp);
  const std::int64_t total = anyway.most_harm + joint_harm(menaces);
  std::set<UnitId> enemies = anyway.dealers;
  for (const auto& [enemy, menace] : menaces) enemies.insert(enemy);
  // One that is yet to be spawned cannot be pointed at.
  std::erase_if(enemies, [&](UnitId enemy) {
    return !battle.state().units.has(enemy) || !battle.alive(enemy) || !battle.enemies(unit, enemy);
  });
  return {.unit = unit,
          .most_harm = static_cast<int>(std::min<std::int64_t>(total, hp)),
          .may_fall = anyway.may_fall || total >= hp,
          .from = {enemies.begin(), enemies.end()}};
}

/// The battle as the team knows it, once it takes a command; nothing if it never will.
std::optional<Battle> at_rest_for(const Battle& battle, TeamId team, Budget& budget) {
  if (!battle.rules().teams.has(team)) return std::nullopt;
  Battle now = *SideView(battle, team);
  if (!come_to_rest(now, nullptr, budget) || now.over()) return std::nullopt;
  return now;
}

}  // namespace

std::vector<Peril> perils_to(const Battle& battle, TeamId team) {
  Budget budget(work_of_passing);
  const std::optional<Battle> now = at_rest_for(battle, team, budget);
  const std::vector<UnitId> units = now ? units_on_side(now->query(), team) : std::vector<UnitId>();
  if (!now || units.empty()) return {};
  const IdleOutcome anyway = idle_outcome(*now, team, Until::its_turn, budget);
  EnemyTurns turns(*now, team, EnemyTurns::Seeks::harm);
  turns.search(*now);
  turns.open_ways();
  turns.follow_up();
  std::map<UnitId, Menaces> menaces = menaces_by_victim(turns);

  std::vector<Peril> found;
  for (const UnitId unit : units) {
    Peril peril = peril_of(now->query(), unit, anyway.fates[unit], menaces[unit]);
    if (peril.most_harm > 0 && battle.state().units.has(unit)) found.push_back(std::move(peril));
  }
  return found;
}

CertainLoss loss_on_ending(const Battle& battle, TeamId team) {
  Budget budget(work_of_passing);
  const std::optional<Battle> now = at_rest_for(battle, team, budget);
  if (!now) return {};
  const IdleOutcome idle = idle_outcome(*now, team, Until::any_turn_of_the_team, budget);
  CertainLoss found;
  for (const UnitId unit : battle.state().units.ids())
    if (idle.fates[unit].must_fall) found.units.push_back(unit);
  const bool is_judged = battle.rules().teams[team].side == battle.rules().judged_side;
  if (idle.certain_end != (is_judged ? Outcome::won : Outcome::lost))
    found.outcome = idle.certain_end;
  return found;
}

}  // namespace gridstep
