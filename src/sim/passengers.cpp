// Units inside others, and units that leave for good.

#include "sim/passengers.hpp"

#include <algorithm>

#include "sim/board/occupancy.hpp"
#include "sim/casts.hpp"
#include "sim/fog/sightings.hpp"
#include "sim/timers.hpp"
#include "sim/vitals.hpp"

namespace gridstep {

UnitId Query::carrier_of(UnitId id) const {
  const auto found = std::ranges::find(state_.rides, id, &Ride::passenger);
  return found != state_.rides.end() ? found->carrier : UnitId();
}

std::vector<UnitId> Query::passengers_of(UnitId id) const {
  std::vector<UnitId> aboard;
  for (const Ride& ride : state_.rides)
    if (ride.carrier == id) aboard.push_back(ride.passenger);
  return aboard;
}

void withdraw(Context& battle, UnitId unit, UnitId carrier) {
  const Cell left = battle.unit(unit).cell;
  if (battle.rules().fog) note_departure(battle, unit, true);
  set_presence(battle.rules(), battle.edit(), unit, Presence::withdrawn);
  if (carrier) take_aboard(battle.edit(), unit, carrier);
  battle.emit(events::Withdrawn{unit, left, carrier});
  end_casts_of_leaver(battle, unit, battle.lane().cast);
}

void remove_for_good(Context& battle, UnitId unit) {
  State& state = battle.edit();
  for (const UnitId each : with_all_aboard(state, unit)) {
    if (battle.rules().fog) note_departure(battle, each, false);
    battle.set_base_stat(each, stats::hp, 0);
    set_presence(battle.rules(), state, each, Presence::removed);
    battle.emit(events::Removed{each, battle.unit(each).cell});
    bury(state, each);
    end_casts_of_leaver(battle, each, battle.lane().cast);
    cancel_timers_of(state, each);
  }
}

}  // namespace gridstep
