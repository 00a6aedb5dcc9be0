#pragma once

#include <span>

#include "gridstep/model/event.hpp"
#include "gridstep/model/rules.hpp"

// Which events would only mislead a player.
namespace gridstep::view {

/// Whether it is only the rules' machinery: a state that stands for a cast's own progress, damage
/// that is written as 0 so as to carry an element, or a heal of nothing.
bool is_machinery(const Rules& rules, const Event& event);

/// Whether its cast was aimed at a unit.
bool follows_units(const Rules& rules, const Event& event);

/// The cells to paint for a pick's shape. A shape that only looks for further units, as a chain's
/// does, has none: to paint it would promise more than is struck.
std::span<const Cell> cells_to_paint(const Rules& rules, const Event& event);

}  // namespace gridstep::view
