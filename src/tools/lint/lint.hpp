#pragma once

#include "gridstep/io/scenario.hpp"

// What `gridstep check` adds to loading: what is legal but likely wrong, and faults in tests.
namespace gridstep {

/// `rules` may be a rule book's, with no map.
Diagnostics advise(const std::shared_ptr<const Rules>& rules);
/// What loading said, and then that advice, if the rules loaded.
Diagnostics all_advice(const LoadedRules& rules);

struct Advice {
  Location where;
  std::string message;
};
using Advices = std::vector<Advice>;

void advise_on_stats(const Rules& rules, Advices& advice);
void advise_on_looks(const Rules& rules, Advices& advice);
void advise_on_board(const std::shared_ptr<const Rules>& rules, Advices& advice);

}  // namespace gridstep
