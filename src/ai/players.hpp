#pragma once

#include "gridstep/model/registry.hpp"

namespace gridstep {

void add_players(Registry& registry);

}  // namespace gridstep
