#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <unordered_map>
#include <utility>
#include <vector>

#include "play/trial/idle_outcome.hpp"
#include "play/trial/sliced.hpp"
#include "play/trial/threats/threat.hpp"
#include "play/trial/trial.hpp"

namespace gridstep {

/// A turn of the enemy's, as it opens if everybody before it only ends theirs.
struct EnemyTurn {
  Battle battle;
  TeamId team;                  ///< That is threatened.
  std::vector<UnitId> exposed;  ///< Those of its side who have had no turn of their own by then.
};

/// How one cell is in danger. `possible` means once a unit in the enemy's way has been killed.
enum class Exposure : std::uint8_t { none, possible, certain };

/// What one enemy can do to one unit.
struct Menace {
  std::int64_t harm = 0;
  std::int64_t harm_before_a_blow = 0;  ///< With an attack still to make.
  std::int64_t aid = 0;           ///< The part of its harm that it owes to states that others give.
  std::set<Cell> cells;           ///< From which it can strike.
  std::map<StateId, int> stacks;  ///< The most that it can give of each state.
  bool needs_a_cell = true;       ///< It must stay where it strikes from, so that no other can.
  bool is_screened = false;       ///< A friend stands on a cell from which it could strike.
};

/// What one enemy can do in one turn, found by giving its commands to trials.
///
/// This is a best-first search over positions, with the most harm first. From a position it tries
/// each walk, and from there each use with the worst dice. A result from which the enemy could
/// strike again is a new position. One transposition table prunes it: whatever has been reached
/// before, with as many moves left and as much harm done, is not tried again.
class ThreatSearch {
 public:
  /// With `struck`, which has an entry for each cell, it seeks the cells in danger, and its harm is
  /// good only for telling who could be killed.
  ThreatSearch(const EnemyTurn& turn, UnitId enemy, std::vector<Exposure>* struck, Effort allowance)
      : turn_(turn), enemy_(enemy), struck_(struck), meter_{.limit = allowance} {}

  /// Searches from the turn's battle or a variant of it: from where the enemy stands, and from each
  /// cell to which an earlier turn could have brought it. A further search tries only what is new.
  Sliced<> search(const Battle& start, const std::vector<Cell>& earlier);
  /// The next search tries everything again. What it has found stays.
  void forget_tries() { seen_.clear(); }

  const EnemyTurn& turn() const { return turn_; }
  UnitId enemy() const { return enemy_; }
  Meter& meter() { return meter_; }
  bool is_complete() const { return !meter_.spent(); }
  /// Whether a unit on those cells could be in its way.
  bool is_hindered_at(Footprint cells) const;

  struct Findings {
    std::map<UnitId, Menace> menaces;  ///< To each unit that it can get at, be that to no harm.
    std::set<Cell> stands;
    bool sets_up = false;  ///< It can change something else that another's blow may depend on.
    bool is_exact = true;  ///< It can do nothing of a kind that the search does not try.
  };
  const Findings& found() const { return found_; }

 private:
  struct Score {
    int moves;
    std::int64_t harm;
    bool operator==(const Score&) const = default;
  };
  struct Position {
    Battle battle;
    std::vector<int> harms;     ///< One for each of `victims_`.
    std::uint64_t key = 0;      ///< Of all but the enemy's cell and moves; 0 as the turn opens.
    std::uint64_t pending = 0;  ///< Of the casts that it has begun and that are still to land.
    bool only_walks = false;    ///< Its uses have been tried already.
    std::vector<std::pair<std::uint64_t, Score>> claims;  ///< Its entries in `seen_`.
  };
  /// A command that is being tried, in a battle to which a walk from a position has led.
  struct Attempt {
    const Position& origin;
    const Battle& before;
    const Command& command;
  };
  /// What one search works with. It is let go afterwards, as a battle may have thousands of
  /// enemies.
  struct Scratch {
    const Battle& start;
    Trial walk;
    Trial use;
    std::optional<IdleOutcome> anyway;
    std::map<std::uint64_t, std::vector<int>> later_harms;
    std::multimap<std::int64_t, Position, std::greater<>> open;
  };
  struct Cover {
    AbilityId ability;
    Range range;
    Footprint from;
    Exposure how;
  };

  // In threat_search.cpp: which commands are tried.
  bool is_known(std::uint64_t key, Score score = {0, 0}) const;
  bool is_new(std::uint64_t key, Score score = {0, 0});
  Sliced<> expand(const Position& at, const std::vector<Cell>& earlier);
  Sliced<> walk_to(const Position& at, Destination to);
  Sliced<> act(const Position& at, const Battle& there, bool prepares);
  Sliced<> try_aims(const Position& at, const Battle& there, AbilityId id, std::uint64_t key);
  bool only_repeats(const Command& last, const Command& use) const;
  Sliced<> try_use(const Position& at, const Battle& there, const Command& use);
  void add_position(Position next);
  void add_cover(const Query& battle, AbilityId ability, Cell from);
  void mark_covers();

  // In threat_results.cpp: what has come of one.
  std::int64_t note_result(const Attempt& attempt, const Battle& after);
  IdleOutcome idly(const Battle& battle, bool with_every_roll);
  bool follow_cast(const Attempt& attempt, const Battle& after);
  const std::vector<int>& later_harms(const Battle& after, std::uint64_t pending);
  std::uint64_t surroundings(const Query& battle) const;
  std::uint64_t standing(const Query& battle) const;
  std::uint64_t situation(const Query& battle, std::uint64_t pending) const;
  Exposure certainty(const Query& battle) const;
  void mark(Cell cell, Exposure how);
  void mark_caught(const TrialLog& log, Exposure how);

  const EnemyTurn& turn_;
  UnitId enemy_;
  std::vector<Exposure>* struck_;
  Meter meter_;
  Findings found_;
  std::unique_ptr<Scratch> scratch_;
  std::vector<UnitId> victims_;
  std::uint64_t first_situation_ = 0;
  std::uint64_t first_surroundings_ = 0;
  int openings_ = 0;     ///< How often a way has been opened to one that `sweeps_`.
  bool sweeps_ = false;  ///< It has a shot or a mover, which a unit anywhere may be in the way of.
  int walking_radius_ = 0;
  /// For each key, the scores that no other is as good as.
  std::unordered_map<std::uint64_t, std::vector<Score>> seen_;
  std::map<AbilityId, bool> lands_in_time_;  ///< Of those that take turns to cast.
  std::set<std::pair<ElementId, Cell>> touched_;
  std::vector<Cover> covers_;
  TrialLog log_;  ///< Of the last use.
};

}  // namespace gridstep
