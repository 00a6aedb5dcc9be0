#pragma once

#include <vector>

#include "ai/evaluation/appraiser.hpp"

namespace gridstep::ai {

/// Commands that bring on a reservist who is far stronger than one who is deployed, and that put
/// the tough before the frail. Otherwise the author's order stands.
std::vector<Command> plan_deployment(Appraiser& appraiser, const Battle& opening);

}  // namespace gridstep::ai
