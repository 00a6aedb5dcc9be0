#pragma once

#include "gridstep/model/registry.hpp"

namespace gridstep {

void add_functions(Registry& registry);
void add_stage_steps(Registry& registry);
void add_engine_steps(Registry& registry);

}  // namespace gridstep
