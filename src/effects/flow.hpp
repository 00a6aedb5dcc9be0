#pragma once

#include "effects/effects.hpp"

namespace gridstep {

/// Runs the children of the running effect's `<else>`, if it has one.
void run_otherwise(Context& battle);
/// Whether that node is an `<else>`.
bool is_otherwise(const Node& node);

}  // namespace gridstep
