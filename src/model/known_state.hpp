#pragma once

#include "gridstep/model/rules.hpp"
#include "gridstep/model/state.hpp"

// The parts of a state that stand for what a side does not know, and for what it remembers.
namespace gridstep {

/// Makes a unit that holds no cell and has no stats into a blank, which says only that it is
/// unseen.
void make_blank(const Rules& rules, State& state, UnitId unit);
UnitId add_blank(const Rules& rules, State& state);

/// Puts a sighting in its place, with an empty row of `State::sighted_stats`, and says where.
std::size_t add_sighting(const Rules& rules, State& state, const Sighting& added);

}  // namespace gridstep
