#pragma once

#include "gridstep/sim/context.hpp"

namespace gridstep {

enum class CastOrigin : std::uint8_t { command, effect, reaction };

/// A team takes no turns of its own, so under `<turns>` those of its casts count as rounds.
inline Duration for_team(const Rules& rules, Duration duration) {
  if (rules.turns && duration.unit == Duration::Unit::turns) duration.unit = Duration::Unit::rounds;
  return duration;
}

/// Pays for a cast that is legal, and starts its lane.
void start_cast(Context& battle, const Command& use, CastOrigin origin);

/// Ends those of a unit's casts whose ability has `allowed` set; or all, without it.
void interrupt_casts(Context& battle, UnitId unit, bool Ability::*allowed = nullptr);
/// Ends the casts of a unit that has died or left the board, but for those that outlive it.
void end_casts_of_leaver(Context& battle, UnitId unit, CastId spared = {});
/// Ends those of a unit's casts that a state which it has just entered bans.
void interrupt_banned_casts(Context& battle, UnitId unit, const Holding& entered);
/// Ends a cast that met a fault. No trigger hears of it, since one could start the cast again.
void drop_cast(Context& battle, CastId id);

/// Starts the cooldown of the running lane's cast, if it counts from this moment.
void note_moment(Context& battle, CooldownFrom moment);

/// Tells watchers and triggers that the running lane's cast or channel has reached a stage.
void tell_of_cast(Context& battle, Happening stage, int pulses_done = 0, int pulses = 0);

/// A cast from its start to its end.
struct CastLife {
  static constexpr std::string_view name = "cast";
  enum class Next : std::uint8_t { enter, start, wind_up, release, effects, recover, complete };
  Next next{};

  bool operator()(Context& battle);
  static bool is_sound(const StepSite& site) {
    return site.is_in_cast() && site.rules.nodes[site.step.node].ability &&
           site.step.scope.pick < 0;
  }
  void fields(auto& visit) { visit("next", next); }
};
Words words(CastLife::Next);

/// Tells of a cast's end, once the triggers before that have run. Its scope is the event's.
struct CastNews {
  static constexpr std::string_view name = "cast-news";
  static constexpr bool follows_through = true;
  Happening stage{};
  Cell aim;
  std::int32_t pulses_done = 0;
  std::int32_t pulses = 0;

  bool operator()(Context& battle) const;
  bool is_sound(const StepSite& site) const {
    return stage >= Happening::cast_started && site.step.scope.self && site.step.scope.tags.ability;
  }
  void fields(auto& visit) {
    visit("stage", stage), visit("aim", aim), visit("pulses_done", pulses_done),
        visit("pulses", pulses);
  }
};

}  // namespace gridstep
