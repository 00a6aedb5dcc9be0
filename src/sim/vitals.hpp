#pragma once

#include "gridstep/sim/context.hpp"

// Joining the battle, stats, damage, healing and death.
namespace gridstep {

/// Puts a new unit where it fits, with its stats and starting states. Nobody hears of it.
UnitId add_unit(const Rules& rules, State& state, const Placement& placement);
/// Adds a stack of a state as the unit's own doing, in place of any other of its group.
void add_starting_state(const Rules& rules, State& state, UnitId unit, StateId starting);

/// What every death has in common: the unit has no hp, and its cell is free.
void strike_down(const Rules& rules, State& state, UnitId unit);
/// Clears a dead unit's states.
void bury(State& state, UnitId unit);

/// Lowers each stat that is above its `max_`.
void keep_under_caps(Context& battle, UnitId unit);
inline void keep_under_modified_caps(Context& battle, UnitId unit) {
  if (battle.rules().uses.modified_caps) keep_under_caps(battle, unit);
}

/// Changes the damage that a `before-damage` trigger is looking at.
void set_pending_damage(Context& battle, std::int32_t amount);

/// Takes `amount` from the target's hp, after `before-damage` has had its say.
struct Hurt {
  static constexpr std::string_view name = "hurt";
  static constexpr bool follows_through = true;

  bool operator()(Context& battle) const;
};

/// Clears a dead unit's states, once all have heard of its death. Its passengers then die in turn.
struct Bury {
  static constexpr std::string_view name = "bury";
  static constexpr bool follows_through = true;
  UnitId unit;

  bool operator()(Context& battle) const;
  void fields(auto& visit) { visit("unit", unit); }
};

}  // namespace gridstep
