#pragma once

#include <cstdint>

#include "gridstep/ai/solver.hpp"

namespace gridstep::ai {

/// Has a computer player of that kind command the solver's side, once. It takes and gives what
/// `solve` does, but it tries only that one way to play, and so rules out no round.
Solution solve_as(PlayerId kind, const Battle& battle, std::int64_t budget);

}  // namespace gridstep::ai
