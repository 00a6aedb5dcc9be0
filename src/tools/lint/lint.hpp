#pragma once

#include "gridstep/io/scenario.hpp"
#include "tools/lint/regions.hpp"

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
void advise_on_scenes(const Rules& rules, Advices& advice);
void advise_on_tests(const Rules& rules, Advices& advice);
void advise_on_effects(const Rules& rules, Advices& advice);
void advise_on_tiled_project(const Rules& rules, Advices& advice);

struct Premises;
/// The slips and any sure fault of an expression that is not among the rules' own.
void advise_on_expression(const Expression& expression, Location where, const Premises& premises,
                          Advices& advice);

// `opening` is the battle before anything has run. The other two are the kinds of `Potential`.
void advise_on_definitions(const Rules& rules, const Potential& defined, Advices& advice);
void advise_on_casters(const Rules& rules, const Potential& defined, Advices& advice);
void advise_on_conditions(const Query& opening, const Potential& defined, Advices& advice);
void advise_on_faults(const Query& opening, const Potential& defined, Advices& advice);
void advise_on_texts(const Query& opening, const Potential& defined, Advices& advice);
void advise_on_costs(const Rules& rules, const Potential& in_play, Advices& advice);
void advise_on_modes(const Query& opening, const Potential& in_play, Advices& advice);
void advise_on_endings(const Query& opening, const Potential& in_play, Regions& regions,
                       Advices& advice);
void advise_on_board(const Query& opening, const Potential& in_play, Regions& regions,
                     Advices& advice);

}  // namespace gridstep
