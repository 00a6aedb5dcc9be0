#include "view/battle/viewpoint.hpp"

#include <algorithm>

namespace gridstep::view {
namespace {

bool is_human(const Rules& rules, TeamId team) {
  return team && rules.teams[team].control == Control::human;
}

}  // namespace

TeamId first_person(const Query& battle) {
  if (is_human(battle.rules(), battle.deciding_team())) return battle.deciding_team();
  for (const TeamId team : battle.rules().teams.ids()) {
    if (is_human(battle.rules(), team)) return team;
  }
  return {};
}

Viewpoint::Viewpoint(const Battle& battle)
    : team_(battle.query().has_secrets() ? first_person(battle.query()) : TeamId()) {}

bool Viewpoint::must_change_for(const Battle& battle) const {
  if (!team() || battle.over() || !battle.settled()) return false;
  const Rules& rules = battle.rules();
  const TeamId next = battle.query().deciding_team();
  return is_human(rules, next) && rules.teams[next].side != rules.teams[team_].side;
}

std::optional<Event> Viewpoint::witness(const Rules& rules, const Event& event) const {
  return team() ? event.as_known_to(rules.teams[team_].side) : event;
}

const Battle& Viewpoint::known(const Battle& truth) const {
  if (!team()) return truth;
  if (!std::exchange(fresh_, true)) known_ = truth.as_known_to(team_);
  return known_.value();
}

}  // namespace gridstep::view
