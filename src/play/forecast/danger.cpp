// The danger zone: the enemy's coming turns are run, and in each its units try all that they can.
#include <algorithm>
#include <deque>
#include <map>

#include "gridstep/play/forecast.hpp"
#include "play/forecast/harm.hpp"
#include "play/forecast/rehearsal.hpp"
#include "play/forecast/threat.hpp"
#include "sim/battle_editor.hpp"
#include "sim/lanes.hpp"

namespace gridstep {
namespace {

/// Shared among the enemy's units. No shipped battle comes near it.
constexpr std::int64_t work_of_threats = 400'000;
/// Enough for a plain soldier, however many there are.
constexpr std::int64_t least_work_of_a_threat = 500;
constexpr std::int64_t work_of_passing = 200'000;

/// One enemy, whose search goes on as more of those in its way are taken to be dead.
struct Attacker {
  Attacker(const Battle& at, UnitId unit, std::vector<bool>& struck, std::int64_t work)
      : turn(at), budget(work), threat(at, unit, struck, budget) {}

  const Battle& turn;
  Budget budget;
  Threat threat;
  std::vector<UnitId> cleared;
};

class DangerSearch {
 public:
  DangerSearch(const Battle& now, TeamId team)
      : rules_(now.rules()), team_(team), struck_(rules_.grid.area()) {
    const auto enemies = std::ranges::count_if(
        now.state().units, [&](const Unit& unit) { return unit.alive && is_hostile(unit.team); });
    share_ = std::max(work_of_threats / std::max<std::int64_t>(enemies, 1), least_work_of_a_threat);
  }

  /// Says whether the battle lasted until the team was to move again.
  bool add_turns(Battle ahead) {
    const UnitId waiting = unit_in_turn(ahead);
    const bool own_turn = waiting && ahead.query().unit(waiting).team == team_;
    // A slow unit may wait some rounds for its turn, and one that is dead for ever.
    constexpr int most_rounds = 10;
    const int last_round = ahead.state().round + (own_turn ? most_rounds : 1);
    std::vector<std::pair<TeamId, UnitId>> seen;
    while (waiting || std::ssize(seen) < hostile_teams()) {
      Events events;
      if (!pass_turn(ahead, &events, passing_)) return complete_ = false, true;
      add_announced(ahead, events);
      if (ahead.over()) return false;
      const std::pair turn(ahead.query().active_team(), unit_in_turn(ahead));
      if (ahead.state().round > last_round || (own_turn && turn.second == waiting)) break;
      if (!is_hostile(turn.first) || std::ranges::count(seen, turn) > 0) continue;
      seen.push_back(turn);
      add_turn(ahead);
    }
    return true;
  }

  Danger finish() {
    const std::vector<bool> certain = struck_;
    while (open_ways()) {
    }
    Danger found{.complete = complete_};
    for (int index = 0; index < rules_.grid.area(); ++index)
      if (struck_[index])
        (certain[index] ? found.certain : found.possible).push_back(rules_.grid.cell(index));
    for (const Attacker& attacker : attackers_) found.complete &= !attacker.budget.spent();
    return found;
  }

  void forget_attackers() { attackers_.clear(); }

 private:
  bool is_hostile(TeamId other) const {
    const TagId own = rules_.teams[team_].side;
    return other && rules_.teams[other].control != Control::none && own &&
           rules_.teams[other].side != own;
  }
  int hostile_teams() const {
    int count = 0;
    for (const TeamId other : rules_.teams.ids()) count += is_hostile(other) ? 1 : 0;
    return count;
  }

  void add_announced(const Battle& ahead, const Events& events) {
    std::vector<Cell> cells;
    for (const Event& event : events)
      if (event.actor && event.ability && is_hostile(ahead.query().unit(event.actor).team) &&
          may_hurt(rules_, rules_.abilities[event.ability].effects))
        add_caught_cells(event, cells);
    for (const Cell cell : cells)
      if (rules_.grid.contains(cell)) struck_[rules_.grid.index(cell)] = true;
  }

  void add_turn(const Battle& ahead) {
    const Battle& turn = turns_.emplace_back(ahead);
    for (const UnitId id : turn.state().units.ids())
      if (turn.query().may_act(id))
        attackers_.emplace_back(turn, id, struck_, share_).threat.search(turn);
  }

  /// The units that the enemy could kill between them, with a blow of this one's still to come.
  std::vector<UnitId> doomed_before(const Attacker& last,
                                    const std::map<UnitId, std::int64_t>& harm) const {
    const Threat& threat = last.threat;
    const Query battle = last.turn.query();
    std::vector<UnitId> doomed;
    for (const auto& [victim, total] : harm) {
      if (!battle.state().units.has(victim) || !battle.alive(victim)) continue;
      std::int64_t loss = total - threat.strikes().most_harm(victim, threat.actions());
      if (threat.spare_actions() >= 0)
        loss += threat.strikes().most_harm(victim, threat.spare_actions());
      if (loss >= battle.base_stat(victim, stats::hp) &&
          threat.is_hindered_at(battle.unit(victim).cell))
        doomed.push_back(victim);
    }
    return doomed;
  }

  /// Searches again for each enemy that a further kill lets through. Says whether there was one.
  bool open_ways() {
    std::map<UnitId, std::int64_t> harm;
    for (const Attacker& attacker : attackers_)
      for (const UnitId victim : attacker.threat.strikes().victims())
        harm[victim] += attacker.threat.strikes().most_harm(victim, attacker.threat.actions());
    bool opened = false;
    for (Attacker& attacker : attackers_) {
      if (attacker.budget.spent()) continue;
      std::vector<UnitId> doomed = doomed_before(attacker, harm);
      if (doomed.size() <= attacker.cleared.size()) continue;
      attacker.cleared = std::move(doomed);
      attacker.threat.search(without(attacker.turn, attacker.cleared));
      opened = true;
    }
    return opened;
  }

  /// A death that would end the battle opens no way, and must not hide those that others open.
  static Battle without(const Battle& turn, const std::vector<UnitId>& doomed) {
    Battle opened = turn;
    for (const UnitId victim : doomed) {
      Battle trial = opened;
      BattleEditor editor(trial);
      editor.kill(victim);
      wake(editor.state(), State::main_lane);  // It judges the outcome, and rests again.
      Budget budget(work_of_passing);
      if (come_to_rest(trial, nullptr, budget) && !trial.over()) opened = std::move(trial);
    }
    return opened;
  }

  const Rules& rules_;
  TeamId team_;
  std::vector<bool> struck_;
  std::int64_t share_ = 0;
  Budget passing_{work_of_passing};
  bool complete_ = true;
  std::deque<Battle> turns_;
  std::deque<Attacker> attackers_;
};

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

}  // namespace

Danger danger_to(const Battle& battle, TeamId team) {
  if (!battle.rules().teams.has(team)) return {};
  Battle now = *KnownBattle(battle, team);
  Budget budget(work_of_passing);
  if (!come_to_rest(now, nullptr, budget)) return {.complete = false};
  if (now.over()) return {};
  DangerSearch search(now, team);
  // A team that an announced blow would finish still wants to know where else to stand.
  if (!search.add_turns(now)) {
    search.forget_attackers();
    search.add_turns(hardened(now, team));
  }
  return search.finish();
}

std::vector<Cell> danger_zone(const Battle& battle, TeamId team) {
  Danger danger = danger_to(battle, team);
  danger.certain.insert(danger.certain.end(), danger.possible.begin(), danger.possible.end());
  std::ranges::sort(danger.certain);
  return std::move(danger.certain);
}

}  // namespace gridstep
