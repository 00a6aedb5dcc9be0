#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <set>
#include <vector>

#include "play/forecast/threat.hpp"

namespace gridstep {

/// What passing the turns of one look ahead may cost. A round of a shipped battle takes under a
/// hundredth of it.
constexpr std::int64_t work_of_passing = 200'000;

/// A turn of the enemy's, as it opens if everybody before it only ends theirs.
struct EnemyTurn {
  Battle battle;
  std::vector<UnitId> exposed;  ///< Those who have had no turn of their own by then.
};

/// One enemy in one turn. Its search goes on as more of those in its way are taken to be dead.
struct EnemyInTurn {
  EnemyInTurn(const EnemyTurn& in, UnitId unit, TeamId watched, std::vector<bool>& struck,
              ScratchBattles& scratch, std::int64_t work)
      : turn(in),
        budget(work),
        threat(in.battle, {.unit = unit,
                           .watched = watched,
                           .struck = struck,
                           .scratch = scratch,
                           .budget = budget}) {}

  std::int64_t most_harm(UnitId victim, int actions) const {
    return threat.wounds().most_harm(turn.battle.rules(), victim, actions);
  }

  const EnemyTurn& turn;
  Budget budget;
  Threat threat;
  std::set<Cell> earlier;  ///< Where its turns before this one could leave it.
  std::vector<UnitId> cleared;
  std::map<UnitId, std::int64_t> unaided;  ///< Its harm to each victim, before `follow_up`.
};

/// Runs the enemy's coming turns, and in each has its units try all that they can.
class EnemyTurns {
 public:
  enum class Seeks : std::uint8_t { cells, harm };

  /// With `only`, `struck` holds that enemy's cells alone.
  EnemyTurns(const Battle& now, TeamId team, Seeks seeks, UnitId only = {});

  /// Takes a battle at rest, and forgets any earlier attackers. Says whether those for whom it
  /// looks lasted until their next turn.
  bool search(Battle ahead);
  /// Goes on through the cells that the enemy could clear by killing.
  void open_ways();
  /// Tries each enemy again on victims in the states that the others can put them in.
  void follow_up();

  /// For each cell in reading order.
  const std::vector<bool>& struck() const { return struck_; }
  const std::deque<EnemyInTurn>& attackers() const { return attackers_; }
  bool is_complete() const;

 private:
  bool is_hostile(TeamId other) const;
  std::vector<UnitId> awaited(const Battle& now) const;
  void add_announced(const Battle& ahead, const Events& events);
  void add_turn(const Battle& ahead, const std::vector<UnitId>& exposed);
  bool open_a_way();

  const Rules& rules_;
  TeamId team_;
  Seeks seeks_;
  UnitId only_;
  std::vector<bool> struck_;
  std::vector<bool> struck_by_others_;
  std::int64_t share_ = 0;
  Budget passing_{work_of_passing};
  bool complete_ = true;
  ScratchBattles scratch_;
  std::deque<EnemyTurn> turns_;
  std::deque<EnemyInTurn> attackers_;
  std::map<UnitId, std::vector<const EnemyInTurn*>> turns_of_;
};

}  // namespace gridstep
