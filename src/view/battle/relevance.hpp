#pragma once

#include "gridstep/model/event.hpp"
#include "gridstep/model/rules.hpp"

// Which events would only mislead a player.
namespace gridstep::view {

/// Whether it is only the rules' machinery: a state that stands for a cast's own progress, damage
/// that is written as 0 so as to carry an element, or a heal of nothing.
bool is_machinery(const Rules& rules, const Event& event);

/// Whether its cast was aimed at a unit. The shapes of such a cast only look for further units,
/// as a chain's do, and to paint them would promise more than is struck.
bool follows_units(const Rules& rules, const Event& event);

}  // namespace gridstep::view
