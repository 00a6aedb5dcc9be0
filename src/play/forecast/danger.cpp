// The danger zone: the cells that the enemy's coming turns could strike.
#include <algorithm>

#include "gridstep/play/forecast.hpp"
#include "play/trial/threats/enemy_turns.hpp"
#include "sim/battle_editor.hpp"

namespace gridstep {
namespace {

/// The battle with a team that nothing will kill.
Battle hardened(Battle battle, TeamId team) {
  constexpr std::int32_t plenty = 1'000'000;
  for (const UnitId id : battle.state().units.ids()) {
    if (!battle.query().alive(id) || battle.query().unit(id).team != team) continue;
    for (const StatId stat : {stats::hp, stats::max_hp})
      BattleEditor(battle).set_stat(id, stat, plenty);
  }
  return battle;
}

Danger find_danger(const Battle& battle, TeamId team, UnitId only) {
  if (!battle.rules().teams.has(team)) return {};
  Meter meter{.limit = effort_of_passing};
  const std::optional<Battle> now = at_rest_for(battle, team, meter);
  if (!now || now->over()) return {.complete = now.has_value()};
  EnemyTurns turns(*now, team, EnemyTurns::Seeks::cells, only);
  // A team that an announced blow would finish still wants to know where else to stand.
  if (!turns.search(*now).finish()) turns.search(hardened(*now, team)).finish();
  turns.open_ways().finish();

  const Grid& grid = battle.rules().grid;
  Danger found{.complete = turns.is_complete()};
  for (int index = 0; index < grid.area(); ++index)
    if (const Exposure how = turns.struck()[index]; how != Exposure::none)
      (how == Exposure::certain ? found.certain : found.possible).push_back(grid.cell(index));
  return found;
}

}  // namespace

Danger danger_to(const Battle& battle, TeamId team) { return find_danger(battle, team, {}); }

Danger danger_from(const Battle& battle, TeamId team, UnitId enemy) {
  return enemy ? find_danger(battle, team, enemy) : Danger();
}

std::vector<Cell> danger_zone(const Battle& battle, TeamId team) {
  Danger danger = danger_to(battle, team);
  danger.certain.insert(danger.certain.end(), danger.possible.begin(), danger.possible.end());
  std::ranges::sort(danger.certain);
  return std::move(danger.certain);
}

}  // namespace gridstep
