#include "view/battle/players.hpp"

#include <algorithm>

namespace gridstep::view {
namespace {

TeamId find_person(const Rules& rules, const Players& players, const auto& suits_side) {
  for (const TeamId team : players.ids())
    if (players[team].is_person && suits_side(rules.teams[team].side)) return team;
  return {};
}

}  // namespace

int count_people(const Players& players) {
  return static_cast<int>(std::ranges::count_if(players, &Player::is_person));
}

TeamId person_on(const Rules& rules, const Players& players, TagId side) {
  return find_person(rules, players, [&](TagId own) { return own == side; });
}

TeamId person_against(const Rules& rules, const Players& players) {
  return find_person(rules, players,
                     [&](TagId side) { return side != rules.teams[rules.first_team].side; });
}

bool has_rivals(const Rules& rules, const Players& players) {
  const TeamId one = find_person(rules, players, [](TagId) { return true; });
  return one &&
         find_person(rules, players, [&](TagId side) { return side != rules.teams[one].side; });
}

Outcome outcome_for_people(const Query& battle, const Players& players) {
  for (const Outcome best : {Outcome::won, Outcome::playing, Outcome::draw, Outcome::lost})
    for (const TeamId team : players.ids())
      if (players[team].is_person && battle.result(team) == best) return best;
  return battle.state().outcome;
}

Outcome outcome_for_people(const Rules& rules, const Players& players, Outcome outcome) {
  if (!person_against(rules, players)) return outcome;
  if (outcome == Outcome::lost) return Outcome::won;
  const TeamId backer = person_on(rules, players, rules.teams[rules.first_team].side);
  return outcome == Outcome::won && !backer ? Outcome::lost : outcome;
}

}  // namespace gridstep::view
