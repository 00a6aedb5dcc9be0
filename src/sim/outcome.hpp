#pragma once

#include <optional>

#include "gridstep/sim/context.hpp"

// How a battle stands: for the first team's side, or under `judge="all"` for each.
namespace gridstep {

/// Judges the battle, and gives its outcome. It gives nothing if that has put a side out or taken
/// units away: it is then to be called again, once whatever that set off has run.
std::optional<Outcome> judge(Context& battle);
/// The outcome of a battle whose time is up.
Outcome call_a_draw(Context& battle);
/// Whether the others play on without that team.
inline bool is_out(const Query& battle, TeamId team) {
  return !battle.state().results.empty() && team && battle.rules().teams[team].side &&
         battle.result(team) != Outcome::playing;
}

}  // namespace gridstep
