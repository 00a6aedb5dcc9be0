#pragma once

#include <utility>
#include <vector>

#include "ai/evaluation/appraiser.hpp"

namespace gridstep::ai {

/// Cells, each with what it is worth to stand there and so keep an enemy off.
using Blocks = std::vector<std::pair<Cell, Value>>;

/// Finds the cells by which an enemy could win with its next walk, where they are few enough to
/// hold.
Sliced<Blocks> find_blocks(Appraiser& appraiser, const Battle& battle);

}  // namespace gridstep::ai
