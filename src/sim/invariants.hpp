#pragma once

#include <optional>
#include <string>

#include "gridstep/model/rules.hpp"
#include "gridstep/model/state.hpp"
#include "gridstep/sim/query.hpp"

// The invariants that the engine relies on and never checks as it runs.
namespace gridstep {

/// Nothing has run yet, not even `battle-start`.
bool is_unstarted(const State& state);

/// The first invariant that a settled or an unstarted state breaks, if it breaks any. Only the ids
/// that have names in the rules are trusted to be in range.
std::optional<std::string> find_flaw(const Rules& rules, const State& state);

/// The same of the board alone, for a state that is only to be shown.
std::optional<std::string> find_flaw_on_board(const Rules& rules, const State& state);

/// Thrown by the parts of `find_flaw`.
struct Flaw {
  std::string message;
};

/// Checks that each lane holds steps that can be there, with parameters that they can run on.
void check_steps(const Rules& rules, const State& state);
void check_cells(const Query& battle);
void check_rides(const Query& battle);
void check_items(const Query& battle);
void check_locals(const Query& battle);
void check_question(const Query& battle);

}  // namespace gridstep
