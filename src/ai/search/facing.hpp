#pragma once

#include <optional>
#include <span>

#include "gridstep/sim/query.hpp"

namespace gridstep::ai {

/// Turns the first of these units that does not yet face its enemies, the nearer the more.
std::optional<Command> next_facing(const Query& battle, std::span<const UnitId> units);

}  // namespace gridstep::ai
