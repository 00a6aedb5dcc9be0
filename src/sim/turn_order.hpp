#pragma once

#include "gridstep/sim/context.hpp"

namespace gridstep {

// Who acts when, between a round's Start and its End.

/// Inserts the steps of a round's turns.
void insert_turns(Context& battle);
/// Makes it a team's phase, with its units' moves and actions unspent; or, if a unit is given, the
/// turn of that unit alone.
void open_phase(State& state, TeamId team, UnitId unit = {});
/// Whether the phase or turn is to end without an `end`.
bool has_turn_ended(const Query& battle);

/// Under `<turns>`: gives each unit its readiness, and then one turn after another.
struct NextTurn {
  static constexpr std::string_view name = "next-turn";
  bool has_gained = false;

  bool operator()(Context& battle);
  static bool is_sound(const StepSite& site) { return site.cast == nullptr && site.rules.turns; }
  void fields(auto& visit) { visit("has_gained", has_gained); }
};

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
