#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "ai/evaluation/appraiser.hpp"

namespace gridstep::ai {

/// A unit that has yet to act in this phase, and the cell that it means to strike from.
struct Waiting {
  UnitId unit;
  Cell slot = nowhere;
};

/// Says what a position is worth by playing on from it with a cheap policy: each unit that can walk
/// up and strike does so where the table of blows promises most, and the other enemies close in.
///
/// One play-out would be at the mercy of its dice. So play goes on from one result of each blow,
/// while the blow is counted at its mean over the ways that the dice can fall.
class PlayOut {
 public:
  struct Result {
    Value this_phase = 0;  ///< What the team's own side gains in it, and what comes of the goals.
    Value follow_up = 0;   ///< What that side gains by its blows in later phases.
    Value reply = 0;       ///< All the rest.
  };

  PlayOut(Appraiser& appraiser, const Battle& battle)
      : appraiser_(appraiser), sample_(battle, appraiser.meter()) {}

  /// Only these units act from now on.
  void set_players(std::vector<UnitId> players) { players_ = std::move(players); }
  /// The percentage at which the enemy's blows count.
  void set_heed(int percent) { heed_ = percent; }

  /// How the turn that has just been taken leaves the phase.
  struct Start {
    std::span<const Waiting> waiting;
    UnitId actor;
    bool has_struck = false;  ///< The actor has had its zeal counted.
    bool has_ended = false;   ///< The phase is over, and the next has begun.
    int sample = 0;           ///< Units act in another order in each.
  };

  /// Plays the rest of this phase, and then on until the team, or under `<turns>` the actor, has
  /// acted once more. A second round was measured, and played no better.
  Result value(Trial& trial, const Start& start);

 private:
  Value finish_phase(Trial& trial, std::span<const Waiting> waiting, UnitId spent_zeal);
  /// Gives how much more its blows were worth on average than they came to.
  Value act(Trial& trial, UnitId unit, Cell slot, std::span<const Waiting> others);
  bool walk_up(Trial& trial, UnitId unit, const Strike& strike, Cell slot,
               std::span<const Waiting> others);
  Destination best_stand(Trial& trial, UnitId unit, const Strike& strike,
                         std::span<const Destination> stands);
  void walk(Trial& trial, UnitId unit, Destination to);
  void advance(Trial& trial, UnitId unit);
  Value expected_gain(const Battle& battle, const Command& use, UnitId defender);

  Appraiser& appraiser_;
  Trial sample_;
  std::vector<UnitId> players_;
  int heed_ = 100;
  int blows_struck_ = 0;
  std::vector<Strike> strikes_;
  std::vector<Destination> stands_;  ///< Of the unit that is acting, once they are needed.
  std::unordered_map<std::uint64_t, Value> expected_gains_;
};

}  // namespace gridstep::ai
