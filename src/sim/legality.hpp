#pragma once

#include "gridstep/sim/query.hpp"
#include "sim/casting.hpp"

namespace gridstep {

/// Whether the battle takes any command but an answer now.
inline Refusal check_awaited(const Query& battle) {
  if (battle.state().outcome != Outcome::playing) return Refusal::over;
  if (battle.question()) return Refusal::question_open;
  const bool waits = battle.state().lanes[State::main_lane].waits == Lane::Waits::command;
  return waits ? Refusal::none : Refusal::not_ready;
}
/// `Query::check_walker`, at no cost where the rules have no roots or bans on walking.
inline bool may_walk(const Query& battle, UnitId unit) {
  const Rules::Uses& uses = battle.rules().uses;
  return (!uses.roots && uses.bans == 0) || battle.check_walker(unit);
}
/// As `Query::check`, but it throws faults if the query is strict, and gives a move's path.
Verdict check_command(const Query& battle, const Command& command, Path& path);
Verdict verdict_of(const Rules& rules, const Fault& fault);

}  // namespace gridstep
