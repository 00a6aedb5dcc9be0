#pragma once

#include <functional>
#include <memory>

#include "gridstep/ai/solver.hpp"

namespace gridstep {

/// Whether a battle can be won, for an author who is waiting. It makes a few attempts, each with
/// more effort than the last, and calls `report` with the best answer after each. A `thorough`
/// search makes the quick attempts in silence, and then longer ones.
Result<ai::Solution> look_for_a_win(const std::shared_ptr<const Rules>& rules, bool thorough,
                                    const std::function<void(const ai::Solution&)>& report);

}  // namespace gridstep
