#pragma once

#include "core/limits.hpp"
#include "gridstep/sim/context.hpp"

namespace gridstep {

/// Who or what is in a state: a unit, or else a cell.
struct Bearer {
  UnitId unit;
  Cell cell = nowhere;

  bool is_there(const Rules& rules) const { return unit || rules.grid.contains(cell); }
  void fields(auto& visit) { visit("unit", unit), visit("cell", cell); }
};

/// Enters an ability's `state`, unless the cast has ended by the time that happens.
void enter_for_cast(Context& battle, UnitId unit, StateId state);
/// Takes a unit out of a state and those under it at once, and no trigger hears.
void remove_unheard(Context& battle, UnitId unit, StateId family);

/// Enters a state, once the others of its group have been exited. `self` is its source.
struct Entering {
  static constexpr std::string_view name = "entering";
  static constexpr bool follows_through = true;
  Bearer bearer;
  StateId state;
  Duration lasts;
  bool until_turn_end = false;
  bool for_cast = false;

  bool operator()(Context& battle) const;
  bool is_sound(const StepSite& site) const {
    return state && bearer.is_there(site.rules) && (!for_cast || site.cast != nullptr) &&
           lasts.count >= 0 && (!lasts.outlasts_command() || lasts.count <= limits::turns);
  }
  void fields(auto& visit) {
    visit("bearer", bearer), visit("state", state), visit("lasts", lasts);
    visit("until_turn_end", until_turn_end), visit("for_cast", for_cast);
  }
};

/// Exits just one state, if it is still held.
struct Leaving {
  static constexpr std::string_view name = "leaving";
  static constexpr bool follows_through = true;
  Bearer bearer;
  StateId state;

  bool operator()(Context& battle) const;
  bool is_sound(const StepSite& site) const { return state && bearer.is_there(site.rules); }
  void fields(auto& visit) { visit("bearer", bearer), visit("state", state); }
};

}  // namespace gridstep
