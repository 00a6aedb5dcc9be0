#pragma once

#include <cstdint>
#include <vector>

#include "sim/board/movement.hpp"

namespace gridstep {

enum class Stops : std::uint8_t { heeded, ignored };

/// As `Query::path`, but into a path whose buffer is used again.
bool find_path(const Query& battle, UnitId unit, Cell to, std::int32_t moves,
               const std::vector<Cell>& via, Path& path,
               Movement::Units others = Movement::Units::block, Stops stops = Stops::heeded);
/// The cheapest cost of a walk that ends there, with a last step that stops at its price; or -1.
std::int64_t walking_cost(const Query& battle, UnitId unit, Cell to);
/// The step rule that keeps the unit from a cell that it could otherwise reach, or null.
const StepRule* rule_in_the_way(const Query& battle, UnitId unit, Cell to, std::int32_t moves,
                                const std::vector<Cell>& via);

}  // namespace gridstep
