#include "play/trial/threats/enemy_turns.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "play/trial/threats/kit.hpp"

namespace gridstep {
namespace {

/// Shared among the enemy's units. No shipped battle comes near it.
constexpr Effort effort_of_threats = 48'000;
/// Enough for a plain soldier, however many there are.
constexpr Effort least_effort_of_a_threat = 160;
/// By then a quick unit has crossed most maps, and each turn costs more than the last.
constexpr std::size_t most_turns_of_one = 4;
constexpr int most_stacks_given = 16;

/// The units that the others could help to kill, with a blow of this one's still to come.
std::vector<UnitId> doomed_before(const EnemyInTurn& last, const std::map<UnitId, Menace>& totals) {
  const Query battle = last.turn().battle.query();
  std::vector<UnitId> doomed;
  for (const auto& [victim, total] : totals) {
    if (!battle.state().units.has(victim) || !battle.alive(victim)) continue;
    const auto& menaces = last.found().menaces;
    const Menace own = menaces.contains(victim) ? menaces.at(victim) : Menace();
    const std::int64_t by_others = total.harm - own.harm, loss = by_others + own.harm_before_a_blow;
    if (by_others > 0 && loss >= battle.base_stat(victim, stats::hp) &&
        last.is_hindered_at(battle.footprint(victim)))
      doomed.push_back(victim);
  }
  return doomed;
}

/// A death that would end the battle opens no way, and must not hide those that others open.
Battle with_way_cleared(EnemyInTurn& attacker) {
  Battle opened = attacker.turn().battle;
  for (const UnitId victim : attacker.cleared) {
    if (attacker.meter().spent()) break;
    Trial trial(opened, attacker.meter(), TrialDice::middling());
    trial.edit().kill(victim);
    trial.edit().queue_judging();
    if (trial.settle() && !trial.battle().over()) opened = trial.battle();
  }
  return opened;
}

}  // namespace

std::optional<Battle> at_rest_for(const Battle& battle, TeamId team, Meter& meter) {
  Trial trial(*SideView(battle, team), meter, TrialDice::middling());
  return trial.settle() ? std::optional(trial.battle()) : std::nullopt;
}

EnemyTurns::EnemyTurns(const Battle& now, TeamId team, Seeks seeks, UnitId only)
    : rules_(now.rules()),
      team_(team),
      seeks_(seeks),
      only_(only),
      struck_(rules_.grid.area()),
      struck_by_others_(only ? rules_.grid.area() : 0) {
  const auto enemies = std::ranges::count_if(
      now.state().units, [&](const Unit& unit) { return unit.alive && is_hostile(unit.team); });
  share_ = std::max(effort_of_threats / std::max<Effort>(enemies, 1), least_effort_of_a_threat);
}

bool EnemyTurns::is_hostile(TeamId other) const {
  const TagId own = rules_.teams[team_].side;
  return other && rules_.teams[other].side && own && rules_.teams[other].side != own;
}

/// Those whose next turns it looks as far as. With none, it takes one turn of each enemy.
std::vector<UnitId> EnemyTurns::awaited(const Battle& now) const {
  if (seeks_ == Seeks::harm) return units_on_side(now.query(), team_);
  const UnitId active = now.state().active;
  if (active && now.query().unit(active).team == team_) return {active};
  return {};
}

Sliced<bool> EnemyTurns::search(const Battle& now) {
  Trial trial(now, passing_, TrialDice::middling());
  TrialLog log;
  trial.log_in(seeks_ == Seeks::cells ? &log : nullptr);
  const Battle& ahead = trial.battle();
  const Query battle = ahead.query();
  const auto is_announced_attack = [&](Entity caster, AbilityId ability) {
    const TeamId team = caster.unit() ? battle.unit(caster.unit()).team : caster.team();
    return (!only_ || caster.unit() == only_) && is_hostile(team) &&
           may(rules_, ability, May::harm);
  };
  attackers_.clear();
  turns_of_.clear();
  std::vector<UnitId> waiting = awaited(ahead);
  const bool once_each = waiting.empty();
  const int last_round = ahead.state().round + (once_each ? 1 : most_rounds_ahead);
  std::set<TeamId> teams_to_come;
  for (const TeamId other : rules_.teams.ids())
    if (is_hostile(other) && battle.result(other) == Outcome::playing) teams_to_come.insert(other);

  while (ahead.state().round <= last_round && (once_each || !waiting.empty())) {
    const TeamId team = ahead.query().active_team();
    const bool is_first =
        rules_.turns ? !turns_of_.contains(ahead.state().active) : teams_to_come.erase(team) > 0;
    if (is_hostile(team) && (is_first || !once_each)) {
      const std::vector<UnitId> exposed = once_each ? units_on_side(battle, team_) : waiting;
      co_await add_turn(ahead, exposed);
    }
    co_yield passing_.lap();
    if (once_each && teams_to_come.empty()) break;
    log.clear();
    if (!trial.pass_turn()) {
      complete_ = false;
      break;
    }
    for (const Cell cell : log.caught_cells(battle, is_announced_attack))
      struck_[rules_.grid.index(cell)] = Exposure::certain;
    const auto fallen = std::erase_if(waiting, [&](UnitId unit) { return !battle.alive(unit); });
    if (ahead.over() || (fallen > 0 && waiting.empty())) co_return false;
    std::erase_if(waiting, [&](UnitId unit) {
      return is_awaited_turn(battle, team_, unit, Until::its_turn);
    });
  }
  co_return true;
}

Sliced<> EnemyTurns::add_turn(const Battle& ahead, const std::vector<UnitId>& exposed) {
  const EnemyTurn& turn = turns_.emplace_back(EnemyTurn{ahead, team_, exposed});
  passing_.count_copy(ahead.state());
  for (const UnitId id : ahead.state().units.ids()) {
    if (!ahead.query().may_act(id)) continue;
    std::vector<const EnemyInTurn*>& before = turns_of_[id];
    if (before.size() == most_turns_of_one) {
      complete_ = false;
      continue;
    }
    std::vector<Exposure>& struck = !only_ || id == only_ ? struck_ : struck_by_others_;
    EnemyInTurn& attacker =
        attackers_.emplace_back(turn, id, seeks_ == Seeks::cells ? &struck : nullptr, share_);
    if (!before.empty())
      attacker.earlier.assign(before.back()->found().stands.begin(),
                              before.back()->found().stands.end());
    before.push_back(&attacker);
    co_await attacker.search(turn.battle, attacker.earlier);
  }
}

/// Searches again for each enemy that a further kill lets through, until there is none.
Sliced<> EnemyTurns::open_ways() {
  for (bool opened = true; std::exchange(opened, false);) {
    std::map<UnitId, Menace> totals;
    for (const EnemyInTurn& attacker : attackers_)
      for (const auto& [victim, menace] : attacker.found().menaces)
        totals[victim].harm += menace.harm;
    for (EnemyInTurn& attacker : attackers_) {
      if (!attacker.is_complete()) continue;
      std::vector<UnitId> doomed = doomed_before(attacker, totals);
      if (doomed.size() <= attacker.cleared.size()) continue;
      attacker.cleared = std::move(doomed);
      const Battle cleared = with_way_cleared(attacker);
      co_await attacker.search(cleared, attacker.earlier);
      opened = true;
    }
  }
}

Sliced<> EnemyTurns::follow_up() {
  std::multimap<UnitId, std::pair<StateId, const EnemyInTurn*>> afflictions;
  for (const EnemyInTurn& giver : attackers_)
    for (const auto& [victim, menace] : giver.found().menaces)
      for (const auto& [state, stacks] : menace.stacks)
        for (int stack = 0; stack < std::min(stacks, most_stacks_given); ++stack)
          afflictions.insert({victim, {state, &giver}});
  for (EnemyInTurn& attacker : attackers_) {
    std::optional<Battle> softened;
    for (const auto& [victim, menace] : attacker.found().menaces) {
      attacker.unaided[victim] = menace.harm;
      for (auto [each, end] = afflictions.equal_range(victim); each != end; ++each) {
        const auto [state, giver] = each->second;
        if (giver == &attacker || !attacker.is_complete()) continue;
        if (!softened) softened = with_way_cleared(attacker);
        if (softened->state().units.has(giver->enemy()) && softened->query().alive(victim))
          BattleEditor(*softened).add_stack(victim, state, giver->enemy());
      }
    }
    if (!softened) continue;
    attacker.forget_tries();
    co_await attacker.search(*softened, attacker.earlier);
  }
}

bool EnemyTurns::is_complete() const {
  return complete_ && std::ranges::all_of(attackers_, &EnemyInTurn::is_complete);
}

}  // namespace gridstep
