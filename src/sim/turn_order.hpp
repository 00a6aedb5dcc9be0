#pragma once

#include "gridstep/sim/context.hpp"

namespace gridstep {

// Who acts when, between a round's Start and its End.

/// Inserts the steps of a round's turns.
void insert_turns(Context& battle);
/// Makes it a team's phase, with its units' moves and actions unspent.
void open_phase(State& state, TeamId team);

/// A team's phase: the Player phase, the Enemy phase, or any other.
struct Phase {
  static constexpr std::string_view name = "phase";
  TeamId team;

  bool operator()(Context& battle) const;
  bool is_sound(const StepSite& site) const {
    return site.cast == nullptr && team && site.rules.teams[team].control != Control::none;
  }
  void fields(auto& visit) { visit("team", team); }
};

}  // namespace gridstep
