#pragma once

#include <vector>

#include "ai/evaluation/evaluator.hpp"

namespace gridstep::ai {

/// Commands that bring on a reservist who is far stronger than one who is deployed, and that put
/// the tough before the frail. Otherwise the author's order stands.
std::vector<Command> plan_deployment(Evaluator& evaluator);

}  // namespace gridstep::ai
