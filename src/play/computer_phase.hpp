#pragma once

#include <memory>
#include <vector>

#include "gridstep/sim/battle.hpp"

namespace gridstep {

/// Plays one team's phase, by asking each kind of computer player about the units that it leads.
class ComputerPhase {
 public:
  /// With `kind`, that one leads every unit, whatever its `ai` says.
  explicit ComputerPhase(PlayerId kind = {}) : kind_(kind) {}

  /// The next command to try. In the end it is `end`, however many free actions there are and
  /// however often the battle refuses.
  Command next(const Battle& battle);

 private:
  PlayerId kind_;
  std::vector<std::unique_ptr<ComputerPlayer>> players_;
  std::vector<UnitId> led_;
  int asked_ = 0;
};

}  // namespace gridstep
