#pragma once

#include <map>
#include <vector>

#include "ai/evaluation/appraiser.hpp"
#include "play/trial/threats/threat.hpp"

namespace gridstep::ai {

/// A guess at what one unit stands to lose on each cell, if every enemy that could get to it
/// struck.
class Danger {
 public:
  /// The unit will end no further than `moves` from where it is.
  Danger(Appraiser& appraiser, const Battle& battle, UnitId unit, int moves);

  /// 0 or less.
  Value at(Cell cell);

 private:
  const Blow* blow_on(Cell cell, UnitId enemy);

  Appraiser& appraiser_;
  const Battle& battle_;
  UnitId unit_;
  Trial placed_;
  std::vector<ThreatEstimate> threats_;
  std::map<std::pair<TerrainId, UnitId>, const Blow*> blows_;
};

}  // namespace gridstep::ai
