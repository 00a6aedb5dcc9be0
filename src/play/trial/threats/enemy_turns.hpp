#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "play/trial/threats/threat_search.hpp"

namespace gridstep {

/// What passing the turns of one look ahead may cost. A round of a shipped battle takes under a
/// hundredth of it.
constexpr Effort effort_of_passing = 16'000;

/// The battle as a team knows it, once it takes a command; nothing if that takes too long.
std::optional<Battle> at_rest_for(const Battle& battle, TeamId team, Meter& meter);

/// One enemy in one turn. Its search goes on as more of those in its way are taken to be dead.
struct EnemyInTurn : ThreatSearch {
  using ThreatSearch::ThreatSearch;

  std::vector<Cell> earlier;  ///< Where its turns before this one could leave it.
  std::vector<UnitId> cleared;
  std::map<UnitId, std::int64_t> unaided;  ///< Its harm to each victim, before `follow_up`.
};

/// Finds all the threats to a single team. It passes the coming turns on a trial, and searches each
/// enemy alone in each turn that it has. Two things that enemies do for each other are then added,
/// by searching again on an edited battle: killing a unit in the way, and giving a victim a state.
class EnemyTurns {
 public:
  enum class Seeks : std::uint8_t { cells, harm };

  /// With `only`, `struck` holds that enemy's cells alone.
  EnemyTurns(const Battle& now, TeamId team, Seeks seeks, UnitId only = {});

  /// Takes a battle at rest, and forgets any earlier attackers. Says whether those for whom it
  /// looks lasted until their next turn.
  Sliced<bool> search(const Battle& now);
  /// Goes on through the cells that the enemy could clear by killing.
  Sliced<> open_ways();
  /// Tries each enemy again on victims in the states that the others can put them in.
  Sliced<> follow_up();

  /// For each cell in reading order.
  const std::vector<Exposure>& struck() const { return struck_; }
  const std::deque<EnemyTurn>& turns() const { return turns_; }
  const std::deque<EnemyInTurn>& attackers() const { return attackers_; }
  bool is_complete() const;
  struct Coverage {
    bool is_whole;       ///< The search has left out nothing that the enemies could do.
    bool place_matters;  ///< A blow may be harder from one cell than from another.
  };
  Coverage coverage(const Query& battle) const;

 private:
  bool is_hostile(TeamId other) const;
  std::vector<UnitId> awaited(const Battle& now) const;
  Sliced<> add_turn(const Battle& ahead, const std::vector<UnitId>& exposed);

  const Rules& rules_;
  TeamId team_;
  Seeks seeks_;
  UnitId only_;
  std::vector<Exposure> struck_;
  std::vector<Exposure> struck_by_others_;
  Effort share_ = 0;
  Meter passing_{.limit = effort_of_passing};
  bool complete_ = true;
  std::deque<EnemyTurn> turns_;
  std::deque<EnemyInTurn> attackers_;
  std::map<UnitId, std::vector<const EnemyInTurn*>> turns_of_;
};

}  // namespace gridstep
