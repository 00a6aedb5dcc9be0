#pragma once

#include <vector>

#include "gridstep/sim/battle.hpp"

namespace gridstep {

/// A cell from which an attacker's ability reaches a defender.
struct Slot {
  Cell cell;
  UnitId defender;
  UnitId holder;         ///< Nothing while the slot is free.
  bool waiting = false;  ///< A place in the outer ring, for a holder that got no slot.
};

/// The slots around a team's units, and how the next hostile team would share them out if its
/// phase began now. Each cell comes at most once, in reading order. The battle must be settled.
std::vector<Slot> slots_around(const Battle& battle, TeamId defenders);

}  // namespace gridstep
