#pragma once

#include "gridstep/sim/query.hpp"
#include "sim/casting.hpp"
#include "sim/timers.hpp"

namespace gridstep {

/// Whether the battle takes any command but an answer now.
inline Refusal check_awaited(const Query& battle) {
  if (battle.state().outcome != Outcome::playing) return Refusal::over;
  if (battle.question()) return Refusal::question_open;
  const bool waits = battle.state().lanes[State::main_lane].waits == Lane::Waits::command;
  return waits ? Refusal::none : Refusal::not_ready;
}
/// `Query::check_walker`, without the words of a refusal.
inline bool may_walk(const Query& battle, UnitId unit) {
  const Rules::Uses& uses = battle.rules().uses;
  return !(uses.roots && is_rooted(battle.state(), unit)) &&
         ((uses.bans & bit(Action::move)) == 0 || !find_ban(battle, unit, Action::move, {}));
}
/// For a unit whose turn it is.
Refusal check_cancel(const Query& battle, UnitId unit);
/// As `Query::check`, but it throws faults if the query is strict, and gives a move's path.
Verdict check_command(const Query& battle, const Command& command, Path& path);
Verdict verdict_of(const Rules& rules, const Fault& fault);

}  // namespace gridstep
