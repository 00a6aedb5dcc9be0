#pragma once

#include <string>

#include "gridstep/sim/query.hpp"
#include "view/kit/skin.hpp"

// A `<win>` or a `<lose>` in a player's words. Its expression is never shown.
namespace gridstep::view {

/// Its description; or else what it asks for, if its condition is of a common kind; or else an
/// empty string.
std::string say_goal(const Skin& skin, const Query& battle, const Ending& ending, Outcome outcome);

}  // namespace gridstep::view
