#include "ai/slots.hpp"

namespace gridstep {

std::vector<Slot> slots_around(const Battle& battle, TeamId defenders) {
  const Query query = battle.query();
  std::vector<Slot> slots;
  for (const UnitId id : battle.state().units.ids())
    if (query.alive(id) && query.unit(id).team == defenders)
      for (const Cell step : battle.rules().grid.directions())
        if (query.is_free(query.unit(id).cell + step))
          slots.push_back({query.unit(id).cell + step, id, {}});
  return slots;
}

}  // namespace gridstep
