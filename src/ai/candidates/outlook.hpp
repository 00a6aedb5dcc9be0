#pragma once

#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

#include "ai/candidates/candidates.hpp"
#include "ai/candidates/danger.hpp"

namespace gridstep::ai {

/// What one unit makes of the cells that it might end its turn on, before any play-out.
class Outlook {
 public:
  Outlook(Survey& survey, const Battle& position, UnitId unit, TurnTrials& trials);

  /// Finds where it can walk, and what draws it. Past the deadline, cells of one ground are alike.
  Sliced<> look_round(Routes& routes, Effort deadline);
  /// The free cells that it can end on, its own among them, best first.
  const std::vector<Destination>& stands() const { return stands_; }

  /// How much nearer that is to the fight and to errands than where it stands.
  Value progress_at(Cell cell) const;
  Value danger_at(Cell cell);
  /// All that `rate` would add for a turn that ended there.
  Value guess_at(Cell cell);
  /// Adds what comes of the cell that a turn ends on.
  void rate(Turn& turn, bool has_waited);

 private:
  TurnTrials::Aftermath waiting_at(Cell cell);

  Survey& survey_;
  const Battle& position_;
  Query battle_;
  UnitId unit_;
  Cell home_;
  TurnTrials& trials_;
  std::shared_ptr<const Approach> approach_;
  std::int32_t far_;  ///< What is added to the steps from a cell that no walk leads on from.
  Danger danger_;
  Pull pull_;
  Effort deadline_ = 0;
  Trial placed_;
  std::vector<UnitId> friends_;  ///< That it could end near.
  std::vector<Destination> stands_;
  std::unordered_map<std::int32_t, Value> dangers_;
  std::unordered_map<std::uint64_t, TurnTrials::Aftermath> waits_;
};

}  // namespace gridstep::ai
