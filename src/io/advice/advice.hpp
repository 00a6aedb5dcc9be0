#pragma once

#include "gridstep/model/rules.hpp"

// What `gridstep check` adds to loading: what is legal but likely wrong, and faults in tests.
namespace gridstep {

/// `rules` may be a rule book's, with no map.
Diagnostics advise(const std::shared_ptr<const Rules>& rules);

struct Advice {
  Location where;
  std::string message;
  bool warning = true;
};
using Advices = std::vector<Advice>;

void advise_on_stats(const Rules& rules, Advices& advice);
void advise_on_looks(const Rules& rules, Advices& advice);
void advise_on_board(const std::shared_ptr<const Rules>& rules, Advices& advice);

}  // namespace gridstep
