#pragma once

#include <span>
#include <vector>

#include "gridstep/sim/context.hpp"

namespace gridstep {

// Costs, and the stats of teams, items and cells that may pay them.

/// What some costs come to, summed by payer and stat.
std::vector<Payment> sum_costs(const Query& battle, std::span<const Cost> costs,
                               const Scope& scope);
/// The first that its payer cannot make, or null.
const Payment* find_shortfall(const Query& battle, std::span<const Payment> payments);
/// An item whose last use is paid is discarded, unless it is `lender`. Says whether that was so.
bool pay(Context& battle, std::span<const Payment> payments, ItemId lender, Location where);
void discard_if_worn(Context& battle, Cast& ended);
/// Gives a cell its first values, under their caps.
void fill_cell(const Rules& rules, State& state, Cell cell, const StatValues& values);
/// Gives a new row of stats its first values, under their caps.
void fill_row(const Rules& rules, StatRows& rows, std::size_t row, const StatValues& values);

}  // namespace gridstep
