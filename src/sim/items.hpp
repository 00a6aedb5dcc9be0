#pragma once

#include <cstddef>

#include "gridstep/sim/context.hpp"

namespace gridstep {

// Items coming and going. `events`, where there is one, hears of it.

/// Makes an item for a holder.
void add_item(const Rules& rules, State& state, ItemTypeId type, Entity holder, PileId pile = {},
              Context* events = nullptr);
/// Makes the first contents of a holder's piles.
void add_cards(const Rules& rules, State& state, const std::vector<Cards>& cards, Entity holder);
std::ptrdiff_t count_cards(const std::vector<Cards>& cards);
/// Moves an item to a holder, or to its team's store if that is a unit with no room. To nothing
/// discards it. In a pile it goes to the bottom.
void hand_item(const Rules& rules, State& state, ItemId item, Entity holder, PileId pile = {},
               Context* events = nullptr);
/// Puts away what no longer suits the unit, and fills each empty slot with the first that fits.
void refit(const Rules& rules, State& state, UnitId unit, Context* events = nullptr);
/// Equips an item in place of any other in its slot, if it suits the unit that holds it.
void take_in_hand(const Rules& rules, State& state, ItemId item, Context* events = nullptr);
/// A unit that may yet fail to join holds all its items, so that none reaches the store without it.
/// Once it has joined, this leaves them as they would be had it been there from the start.
void unload_surplus(const Rules& rules, State& state, UnitId unit);

bool suits(const ItemType& item, const UnitType& unit);
/// Whether the unit holds all that its `max_items` allows.
bool is_full(const Query& battle, UnitId unit);

/// The item that a command names among some: the first that `qualifies`, if it goes by id.
ItemId find_item(const Query& battle, std::span<const ItemId> held, ItemChoice named,
                 const auto& qualifies) {
  if (named.type && named.type == battle.rules().unknown_item) return {};
  for (std::size_t at = 0; at < held.size(); ++at) {
    const bool is_named = named.type ? battle.item(held[at]).type == named.type
                                     : static_cast<int>(at) + 1 == named.position;
    if (is_named && qualifies(held[at])) return held[at];
  }
  return {};
}

}  // namespace gridstep
