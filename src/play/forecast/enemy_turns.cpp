#include "play/forecast/enemy_turns.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "play/forecast/harm.hpp"
#include "play/forecast/rehearsal.hpp"
#include "sim/battle_editor.hpp"
#include "sim/lanes.hpp"

namespace gridstep {
namespace {

/// Shared among the enemy's units. No shipped battle comes near it.
constexpr std::int64_t work_of_threats = 400'000;
/// Enough for a plain soldier, however many there are.
constexpr std::int64_t least_work_of_a_threat = 500;
/// By then a quick unit has crossed most maps, and each turn costs more than the last.
constexpr std::size_t most_turns_of_one = 4;

/// The units that the enemy could kill between them, with a blow of this one's still to come.
std::vector<UnitId> doomed_before(const EnemyInTurn& last,
                                  const std::map<UnitId, std::int64_t>& harm) {
  const Threat& threat = last.threat;
  const Query battle = last.turn.battle.query();
  std::vector<UnitId> doomed;
  for (const auto& [victim, total] : harm) {
    if (!battle.state().units.has(victim) || !battle.alive(victim)) continue;
    std::int64_t loss = total - last.most_harm(victim, threat.actions());
    if (threat.spare_actions() >= 0) loss += last.most_harm(victim, threat.spare_actions());
    if (loss >= battle.base_stat(victim, stats::hp) &&
        threat.is_hindered_at(battle.unit(victim).cell))
      doomed.push_back(victim);
  }
  return doomed;
}

/// A death that would end the battle opens no way, and must not hide those that others open.
Battle without(const Battle& turn, const std::vector<UnitId>& doomed, Budget& budget) {
  Battle opened = turn;
  for (const UnitId victim : doomed) {
    if (budget.spent()) break;
    Battle trial = opened;
    budget.spend_on_copy(trial.state());
    BattleEditor editor(trial);
    editor.kill(victim);
    wake(editor.state(), State::main_lane);  // It judges the outcome, and rests again.
    if (come_to_rest(trial, nullptr, budget) && !trial.over()) opened = std::move(trial);
  }
  return opened;
}

}  // namespace

EnemyTurns::EnemyTurns(const Battle& now, TeamId team, Seeks seeks, UnitId only)
    : rules_(now.rules()),
      team_(team),
      seeks_(seeks),
      only_(only),
      struck_(rules_.grid.area()),
      struck_by_others_(only ? rules_.grid.area() : 0),
      scratch_(now) {
  const auto enemies = std::ranges::count_if(
      now.state().units, [&](const Unit& unit) { return unit.alive && is_hostile(unit.team); });
  share_ = std::max(work_of_threats / std::max<std::int64_t>(enemies, 1), least_work_of_a_threat);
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

bool EnemyTurns::search(Battle ahead) {
  attackers_.clear();
  turns_of_.clear();
  std::vector<UnitId> waiting = awaited(ahead);
  const bool once_each = waiting.empty();
  const int last_round = ahead.state().round + (once_each ? 1 : most_rounds_ahead);
  std::set<TeamId> teams_to_come;
  for (const TeamId other : rules_.teams.ids())
    if (is_hostile(other)) teams_to_come.insert(other);

  while (ahead.state().round <= last_round && (once_each || !waiting.empty())) {
    const TeamId team = ahead.query().active_team();
    const bool is_first =
        rules_.turns ? !turns_of_.contains(ahead.state().active) : teams_to_come.erase(team) > 0;
    if (is_hostile(team) && (is_first || !once_each)) add_turn(ahead, waiting);
    if (once_each && teams_to_come.empty()) break;
    Events events;
    if (!pass_turn(ahead, &events, passing_)) {
      complete_ = false;
      break;
    }
    add_announced(ahead, events);
    const Query now = ahead.query();
    const auto fallen = std::erase_if(waiting, [&](UnitId unit) { return !now.alive(unit); });
    if (ahead.over() || (fallen > 0 && waiting.empty())) return false;
    std::erase_if(waiting,
                  [&](UnitId unit) { return is_awaited_turn(now, team_, unit, Until::its_turn); });
  }
  return true;
}

void EnemyTurns::add_announced(const Battle& ahead, const Events& events) {
  std::vector<Cell> cells;
  for (const Event& event : events)
    if (event.actor && event.ability && (!only_ || event.actor == only_) &&
        is_hostile(ahead.query().unit(event.actor).team) &&
        may_hurt(rules_, rules_.abilities[event.ability].effects))
      add_caught_cells(event, cells);
  for (const Cell cell : cells)
    if (rules_.grid.contains(cell)) struck_[rules_.grid.index(cell)] = true;
}

void EnemyTurns::add_turn(const Battle& ahead, const std::vector<UnitId>& exposed) {
  const EnemyTurn& turn = turns_.emplace_back(EnemyTurn{ahead, exposed});
  passing_.spend_on_copy(ahead.state());
  const TeamId watched = seeks_ == Seeks::harm ? team_ : TeamId();
  for (const UnitId id : ahead.state().units.ids()) {
    if (!ahead.query().may_act(id)) continue;
    std::vector<const EnemyInTurn*>& before = turns_of_[id];
    if (before.size() == most_turns_of_one) {
      complete_ = false;
      continue;
    }
    std::vector<bool>& struck = !only_ || id == only_ ? struck_ : struck_by_others_;
    EnemyInTurn& attacker = attackers_.emplace_back(turn, id, watched, struck, scratch_, share_);
    if (!before.empty()) attacker.earlier = before.back()->threat.stands();
    before.push_back(&attacker);
    attacker.threat.search(turn.battle, attacker.earlier);
  }
}

/// Searches again for each enemy that a further kill lets through. Says whether there was one.
bool EnemyTurns::open_a_way() {
  std::map<UnitId, std::int64_t> harm;
  for (const EnemyInTurn& attacker : attackers_)
    for (const UnitId victim : attacker.threat.wounds().victims())
      harm[victim] += attacker.most_harm(victim, attacker.threat.actions());
  bool opened = false;
  for (EnemyInTurn& attacker : attackers_) {
    if (attacker.budget.spent()) continue;
    std::vector<UnitId> doomed = doomed_before(attacker, harm);
    if (doomed.size() <= attacker.cleared.size()) continue;
    attacker.cleared = std::move(doomed);
    attacker.threat.search(without(attacker.turn.battle, attacker.cleared, attacker.budget),
                           attacker.earlier);
    opened = true;
  }
  return opened;
}

void EnemyTurns::open_ways() {
  while (open_a_way()) {
  }
}

void EnemyTurns::follow_up() {
  std::multimap<UnitId, std::pair<StateId, const EnemyInTurn*>> afflictions;
  for (const EnemyInTurn& giver : attackers_)
    for (const auto& [victim, state] : giver.threat.wounds().afflictions())
      afflictions.insert({victim, {state, &giver}});
  for (EnemyInTurn& attacker : attackers_) {
    std::optional<Battle> softened;
    for (const UnitId victim : attacker.threat.wounds().victims()) {
      attacker.unaided[victim] = attacker.most_harm(victim, attacker.threat.actions());
      for (auto [each, end] = afflictions.equal_range(victim); each != end; ++each) {
        const auto [state, giver] = each->second;
        if (giver == &attacker || attacker.budget.spent()) continue;
        if (!softened) softened = without(attacker.turn.battle, attacker.cleared, attacker.budget);
        if (!softened->state().units.has(giver->threat.unit()) || !softened->query().alive(victim))
          continue;
        BattleEditor(*softened).state().states.add(victim.index, state, giver->threat.unit(),
                                                   rules_.states[state].max_stacks);
      }
    }
    if (!softened) continue;
    attacker.threat.forget_tries();
    attacker.threat.search(*softened, attacker.earlier);
  }
}

bool EnemyTurns::is_complete() const {
  return complete_ && std::ranges::none_of(attackers_, [](const EnemyInTurn& attacker) {
           return attacker.budget.spent();
         });
}

}  // namespace gridstep
