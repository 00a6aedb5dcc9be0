#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "gridstep/sim/battle.hpp"
#include "play/trial/harm.hpp"
#include "play/trial/meter.hpp"

// What comes anyway. This is a depth-first search in which everybody only ends their turn, and
// which branches at every roll and every answer, until each unit that it follows has its next turn.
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
  Table<UnitId, IdleFate> fates;  ///< Filled in for the units that were followed.
  Outcome certain_end{};          ///< The result for the team's side, if all ways agree on it.
  TrialLog log;                   ///< Of all the ways that were run.
  bool is_exact = true;           ///< No way was left out.
};

/// Follows some units of a team's side from a settled battle. Where the rolls are too many, only
/// what comes before them is called certain. Without `with_every_roll`, it takes middling dice
/// alone.
IdleOutcome idle_outcome(const Battle& battle, TeamId team, std::vector<UnitId> units, Until until,
                         Meter& meter, bool with_every_roll = true);

}  // namespace gridstep
