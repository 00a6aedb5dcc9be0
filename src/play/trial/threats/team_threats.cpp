#include "play/trial/threats/team_threats.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "play/trial/threats/kit.hpp"

namespace gridstep {
namespace {

/// A full hand of spells, tried at one unit until none is left, takes about half of this.
constexpr Effort effort_for_a_victim = 1000;
constexpr Effort effort_of_team_threats = 16'000;

int hp_left(const Query& battle, UnitId unit) {
  return has_fallen(battle.unit(unit)) ? 0 : battle.base_stat(unit, stats::hp);
}

/// The team's legal uses that may harm, each aimed at the victim if it takes an aim.
std::vector<Command> casts_at(const Query& battle, TeamId team, UnitId victim) {
  std::vector<Command> casts;
  for (const AbilityId id : battle.abilities_of(team)) {
    if (!is_attack(battle.rules(), id)) continue;
    for (Command use : unaimed_uses(battle, team, id)) {
      if (has_range(battle.rules().abilities[id])) use.cell = battle.unit(victim).cell;
      if (battle.check(use)) casts.push_back(std::move(use));
    }
  }
  return casts;
}

/// The battle after the cast, the dice and the answers that leave the victim least, if any harms.
std::optional<Battle> after_worst_cast(const Battle& battle, TeamId team, UnitId victim,
                                       Meter& meter) {
  std::optional<Battle> worst;
  int least = hp_left(battle.query(), victim);
  Trial trial(battle, meter);
  const auto weigh = [&] {
    const int left = hp_left(trial.query(), victim);
    if (left >= least || trial.battle().ran_away()) return;
    least = left;
    worst = trial.battle();
  };
  for (const Command& use : casts_at(battle.query(), team, victim))
    // The worst dice may be a low roll to hit and then a high one for damage.
    for (const std::uint32_t high : {TrialDice::all_high, 0U, ~1U, 1U}) {
      if (meter.spent()) return worst;
      trial.load(battle, TrialDice::extreme(high));
      if (trial.give(use, Answers::none)) trial.for_each_answer(weigh);
      if (!trial.rolled()) break;
    }
  return worst;
}

int most_harm_by(TeamId team, const Battle& start, UnitId victim, Meter& meter) {
  Battle now = start;
  while (now.query().alive(victim)) {
    std::optional<Battle> next = after_worst_cast(now, team, victim, meter);
    if (!next) break;
    now = std::move(*next);
  }
  return hp_left(start.query(), victim) - hp_left(now.query(), victim);
}

}  // namespace

Sliced<TeamThreats> team_threats(const std::deque<EnemyTurn>& turns) {
  TeamThreats found;
  Meter all{.limit = effort_of_team_threats};
  std::set<TeamId> searched;
  for (const EnemyTurn& turn : turns) {
    const Query battle = turn.battle.query();
    const TeamId team = battle.active_team();
    if (battle.abilities_of(team).empty() || !searched.insert(team).second) continue;
    found.have_abilities = true;
    for (const UnitId victim : turn.exposed) {
      if (all.spent()) break;
      Meter meter{.limit = effort_for_a_victim};
      const int harm = most_harm_by(team, turn.battle, victim, meter);
      all.add(meter);
      co_yield all.lap();
      if (harm == 0) continue;
      found.menaces[victim].harm += harm;
      found.menaces[victim].teams.push_back(team);
    }
  }
  co_return found;
}

}  // namespace gridstep
