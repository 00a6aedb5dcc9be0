#pragma once

#include <optional>

#include "gridstep/sim/query.hpp"

// What a cell remembers: its owner, and its own values of stats. Nothing here sends an event.
namespace gridstep {

/// Its own value, or else its terrain's; nothing if neither has that stat.
std::optional<std::int32_t> cell_stat(const Query& battle, Cell cell, StatId stat);
void set_cell_stat(const Rules& rules, State& state, Cell cell, StatId stat, std::int32_t value);
/// It has its terrain's values again.
void forget_cell_stats(State& state, Cell cell);
void set_owner(State& state, Cell cell, TeamId team);

}  // namespace gridstep
