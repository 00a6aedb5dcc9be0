#pragma once

#include <cstddef>

#include "gridstep/sim/context.hpp"

namespace gridstep {

// Items coming and going. `events`, where there is one, hears of it.

/// Makes an item for a holder.
void add_item(const Rules& rules, State& state, ItemTypeId type, Entity holder,
              Context* events = nullptr);
/// Moves an item to a holder, or to its team's store if that is a unit with no room. To nothing
/// discards it.
void hand_item(const Rules& rules, State& state, ItemId item, Entity holder,
               Context* events = nullptr);
/// Puts away what no longer suits the unit, and fills each empty slot with the first that fits.
void refit(const Rules& rules, State& state, UnitId unit, Context* events = nullptr);

/// The item that a command names among a holder's: the first that `qualifies`, if it goes by id.
ItemId find_item(const Query& battle, Entity holder, ItemChoice named, const auto& qualifies) {
  const std::span<const ItemId> held = battle.items_of(holder);
  for (std::size_t at = 0; at < held.size(); ++at) {
    const bool is_named = named.type ? battle.item(held[at]).type == named.type
                                     : static_cast<int>(at) + 1 == named.position;
    if (is_named && qualifies(held[at])) return held[at];
  }
  return {};
}

}  // namespace gridstep
