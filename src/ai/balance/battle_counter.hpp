#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ai/balance/credits.hpp"
#include "gridstep/ai/batch.hpp"
#include "gridstep/model/event.hpp"
#include "gridstep/play/game.hpp"

namespace gridstep::ai {

/// Plays battles of one set of rules between computer players, and counts their events.
class BattleCounter {
 public:
  /// The batch's seeds are not looked at.
  explicit BattleCounter(const Batch& batch);

  /// Plays a battle in which nothing has run yet to its end. It gives up if `stop` is set, and sets
  /// that if the rules keep running away; the tally then holds no battle.
  Tally play(Battle& battle, std::atomic<bool>& stop);

 private:
  Figures& of(const Battle& battle, UnitId id);
  void count_events(const Battle& battle);
  void count(const Battle& battle, const Event& event);
  void count_answer(OptionId chosen);
  void count_the_end(const Battle& battle);

  Table<TeamId, PlayerId> players_;
  Terms terms_;
  std::vector<std::pair<std::string, Expression>> measures_;
  Credits credits_;
  Events events_;
  Table<UnitId, Cell> cells_;  ///< Where each unit was at the event in hand.
  std::vector<Offer> offers_;  ///< Of the question that was open before the events in hand.
  Figures nobody_;
  Tally tally_;
};

/// Calls `play(worker, seed, stop)` for each seed, on up to `jobs` threads. It says whether it
/// finished, and the seeds of those that did are returned.
std::vector<SeedRange> for_each_seed(
    SeedRange seeds, int jobs, const std::function<bool(std::int64_t)>& progress,
    const std::function<bool(int worker, std::uint64_t seed, std::atomic<bool>& stop)>& play);

}  // namespace gridstep::ai
