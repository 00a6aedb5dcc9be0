#pragma once

#include <optional>

#include "gridstep/sim/query.hpp"

// What can be told of a use before it is aimed, beyond what the rules stop to work out.
namespace gridstep {

/// Whether any ability or option is paid for in it.
bool is_currency(const Rules& rules, StatId stat);

/// If all that the ability does is to offer options at a price: what the cheapest costs first.
std::optional<Payment> least_price(const Query& battle, const Command& use);

/// Refuses it if a part of its `requires` fails whatever the aim, or if all that it offers is too
/// dear.
Verdict check_prospects(const Query& battle, const Command& use);

}  // namespace gridstep
