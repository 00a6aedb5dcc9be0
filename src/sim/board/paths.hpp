#pragma once

#include "gridstep/sim/query.hpp"

namespace gridstep {

/// As `Query::path`, but into a path whose buffer is used again.
bool find_path(const Query& battle, UnitId unit, Cell to, std::int32_t moves,
               const std::vector<Cell>& via, Path& path);

}  // namespace gridstep
