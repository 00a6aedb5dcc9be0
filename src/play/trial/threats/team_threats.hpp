#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <vector>

#include "play/trial/threats/threat_search.hpp"

namespace gridstep {

/// What the enemy's teams can do to one unit with their own abilities.
struct TeamMenace {
  std::int64_t harm = 0;
  std::vector<TeamId> teams;
};

struct TeamThreats {
  std::map<UnitId, TeamMenace> menaces;
  bool have_abilities = false;  ///< Some team has any, be they harmless as far as was found.
};

/// Searches the first of each team's turns. A team stands nowhere and has no range, so the search
/// is greedy: at each victim it gives the cast that harms it most, for as long as one does.
Sliced<TeamThreats> team_threats(const std::deque<EnemyTurn>& turns);

}  // namespace gridstep
