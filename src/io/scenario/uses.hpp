#pragma once

#include <vector>

#include "io/scenario/loading.hpp"

namespace gridstep {

/// Narrows `Rules::uses` from everything to what these rules do use. It also fills in the costs of
/// steps, and which stats are modified. `pieces` are what the scenario and its rule books hold.
void note_uses(Loading& loading, const std::vector<Piece>& pieces);

}  // namespace gridstep
