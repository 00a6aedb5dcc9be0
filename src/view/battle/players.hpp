#pragma once

#include "gridstep/play/game.hpp"

// Who plays which side, as far as that changes what the window says.
namespace gridstep::view {

using Players = Table<TeamId, Player>;

int count_people(const Players& players);
/// The first team that a person plays on the first team's side, or against it; nothing if none.
TeamId person_for(const Rules& rules, const Players& players);
TeamId person_against(const Rules& rules, const Players& players);
/// Whether people play on two sides or more.
bool has_rivals(const Rules& rules, const Players& players);
/// The rules judge a battle for the first team's side. This is how it has gone for the people who
/// play it: it is won if any of them has won.
Outcome outcome_for_people(const Rules& rules, const Players& players, Outcome outcome);

}  // namespace gridstep::view
