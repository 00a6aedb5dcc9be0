#include "sim/outcome.hpp"

#include <algorithm>
#include <vector>

#include "sim/passengers.hpp"

namespace gridstep {
namespace {

bool any_holds(Context& battle, const std::vector<Ending>& endings, TagId side) {
  const Rules& rules = battle.rules();
  for (const Ending& ending : endings) {
    try {
      if (rules.teams[ending.team].side == side && battle.holds(ending.condition)) return true;
    } catch (const Fault& fault) {
      battle.report(fault);
    }
  }
  return false;
}

bool is_in_play(const Unit& unit) { return unit.alive || unit.away == Away::withdrawn; }

/// Whether it has no unit on the board or withdrawn from it, or one of its `<lose>`s holds.
bool has_lost(Context& battle, TagId side) {
  const auto is_friend = [&](const Unit& unit) {
    return is_in_play(unit) && battle.rules().teams[unit.team].side == side;
  };
  const State& state = battle.state();
  const bool has_friends =
      std::ranges::any_of(state.on_board, [&](UnitId id) { return is_friend(state.units[id]); }) ||
      std::ranges::any_of(state.units, is_friend);
  return !has_friends || any_holds(battle, battle.rules().losses, side);
}

/// Whether there were enemies, and none is left on the board.
bool are_foes_beaten(const Query& battle) {
  const auto is_foe = [&](const Unit& unit) {
    const TagId side = battle.rules().teams[unit.team].side;
    return side && side != battle.rules().judged_side &&
           (!unit.is_missing() || unit.away == Away::removed);
  };
  const State& state = battle.state();
  return std::ranges::none_of(state.on_board, [&](UnitId id) { return is_foe(state.units[id]); }) &&
         (state.foe_turned || std::ranges::any_of(state.units, is_foe));
}

Outcome judge_first(Context& battle) {
  const Rules& rules = battle.rules();
  const bool lost = has_lost(battle, rules.judged_side);
  const bool won = rules.wins.empty() ? are_foes_beaten(battle)
                                      : any_holds(battle, rules.wins, rules.judged_side);
  if (lost) return won ? Outcome::draw : Outcome::lost;
  return won ? Outcome::won : Outcome::playing;
}

std::vector<TagId> sides_left(const Query& battle) {
  std::vector<TagId> left = battle.rules().sides;
  for (const SideResult& decided : battle.state().results) std::erase(left, decided.side);
  return left;
}

void decide(Context& battle, TagId side, Outcome outcome) {
  const auto& teams = battle.rules().teams;
  battle.edit().results.push_back({side, outcome});
  const TeamId first(std::ranges::find(teams, side, &Team::side) - teams.begin());
  battle.emit(events::SideJudged{first, outcome});
}

/// Says whether there were any.
bool remove_units_that_are_out(Context& battle) {
  bool any = false;
  for (const UnitId unit : battle.state().units.ids()) {
    if (!is_in_play(battle.unit(unit)) || !is_out(battle, battle.unit(unit).team)) continue;
    remove_for_good(battle, unit);
    any = true;
  }
  return any;
}

std::optional<Outcome> judge_all(Context& battle) {
  const Rules& rules = battle.rules();
  if (battle.state().outcome != Outcome::playing) return battle.state().outcome;
  if (remove_units_that_are_out(battle)) return std::nullopt;
  const std::vector<TagId> left = sides_left(battle);
  std::vector<TagId> going, winning;
  for (const TagId side : left)
    if (has_lost(battle, side)) going.push_back(side);
  for (const TagId side : going)
    decide(battle, side, going.size() == left.size() ? Outcome::draw : Outcome::lost);
  if (!going.empty()) return std::nullopt;

  for (const TagId side : left)
    if (left.size() == 1 || any_holds(battle, rules.wins, side)) winning.push_back(side);
  if (winning.empty() && !left.empty()) return Outcome::playing;
  for (const TagId side : left)
    decide(battle, side, std::ranges::count(winning, side) > 0 ? Outcome::won : Outcome::lost);
  return battle.result(rules.first_team);
}

}  // namespace

std::optional<Outcome> judge(Context& battle) {
  return battle.rules().judge == Judge::all ? judge_all(battle) : judge_first(battle);
}

Outcome call_a_draw(Context& battle) {
  if (battle.rules().judge == Judge::first) return Outcome::draw;
  for (const TagId side : sides_left(battle)) decide(battle, side, Outcome::draw);
  return battle.result(battle.rules().first_team);
}

Outcome Query::result(TeamId team) const {
  const TagId side = rules_.teams[team].side;
  if (rules_.judge == Judge::all) {
    const auto found = std::ranges::find(state_.results, side, &SideResult::side);
    return found != state_.results.end() ? found->outcome : Outcome::playing;
  }
  const bool is_decisive = state_.outcome == Outcome::won || state_.outcome == Outcome::lost;
  if (side == rules_.judged_side || !is_decisive) return state_.outcome;
  return state_.outcome == Outcome::won ? Outcome::lost : Outcome::won;
}

}  // namespace gridstep
