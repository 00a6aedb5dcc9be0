#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "gridstep/model/event.hpp"
#include "gridstep/sim/battle.hpp"

// What counts as striking a cell or a unit, for announcements and the danger zone.
namespace gridstep {

/// The unit, or else the team, that brought it about.
inline Entity caster_of(const Event& event) {
  return event.actor ? Entity(event.actor) : Entity(event.team);
}
/// It has died, or has been removed.
inline bool has_fallen(const Unit& unit) { return unit.is_dead() || unit.away == Away::removed; }

/// What happened in a trial.
struct TrialLog {
  /// The focus of an effect that may harm. Events tell only of the units that an effect finds, and
  /// danger is also about the cells where there are none yet.
  struct Focus {
    Entity caster;
    AbilityId ability;
    Cell cell;
  };

  Events events;
  std::vector<Focus> foci;
  std::size_t certain_events = 0;  ///< How many came before the first step that rolled.

  void clear();
  void add(const TrialLog& other);
  /// Called between one step and the next.
  void note_step(const Battle& battle, bool has_rolled);
  /// The cells on which a unit would be caught by the casts that are `wanted`, in reading order.
  std::vector<Cell> caught_cells(const Query& battle,
                                 const std::function<bool(Entity, AbilityId)>& wanted) const;
};

struct HpLoss {
  UnitId unit;
  int amount = 0;
};
/// The hp that the event takes from a unit, by damage or otherwise.
std::optional<HpLoss> hp_loss_in(const Event& event);

}  // namespace gridstep
