#pragma once

#include "gridstep/play/game.hpp"

// Who plays which side, as far as that changes what the window says.
namespace gridstep::view {

using Players = Table<TeamId, Player>;

int count_people(const Players& players);
/// The first team that a person plays on a side, or against the first team's; nothing if none.
TeamId person_on(const Rules& rules, const Players& players, TagId side);
TeamId person_against(const Rules& rules, const Players& players);
/// Whether people play on two sides or more.
bool has_rivals(const Rules& rules, const Players& players);
/// How a battle has gone for the people who play it, which is the best of their results. With no
/// people, it is the first team's.
Outcome outcome_for_people(const Query& battle, const Players& players);
/// The same for an outcome that is yet to come, where only the first team's side is judged.
Outcome outcome_for_people(const Rules& rules, const Players& players, Outcome outcome);

}  // namespace gridstep::view
