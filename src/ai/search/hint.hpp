#pragma once

#include "gridstep/sim/battle.hpp"

namespace gridstep {

/// What `search` would do next for the team whose phase it is: `end` if it sees nothing better.
/// The battle must be settled. It can take a good part of a second, so a window asks on a thread.
Command hint(const Battle& battle);

}  // namespace gridstep
