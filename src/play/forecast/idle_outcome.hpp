#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "gridstep/sim/battle.hpp"
#include "play/forecast/budget.hpp"

namespace gridstep {

/// How far ahead to look for a unit. The two differ only where turns go by unit.
enum class Until : std::uint8_t { its_turn, any_turn_of_the_team };

/// The units of a team's side that are on the board.
std::vector<UnitId> units_on_side(const Query& battle, TeamId team);
/// Whether the present turn is the one that the unit waits for.
bool is_awaited_turn(const Query& battle, TeamId team, UnitId unit, Until until);

/// What becomes of one unit if everybody only ends their turn.
struct IdleFate {
  int most_harm = 0;
  bool may_fall = false;
  bool must_fall = false;
  std::set<UnitId> dealers;
};

struct IdleOutcome {
  Table<UnitId, IdleFate> fates;  ///< Filled in for the side's own units.
  Outcome certain_end{};
};

/// Ends turns from a settled battle, with every roll and answer on the way. Where those are too
/// many, only what comes before them is called certain.
IdleOutcome idle_outcome(const Battle& battle, TeamId team, Until until, Budget& budget);

}  // namespace gridstep
