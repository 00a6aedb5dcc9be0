#pragma once

#include <vector>

#include "gridstep/sim/context.hpp"

// The order of piles: as it is, and as a side takes it.
namespace gridstep {

/// Whether that side knows only the size of the pile.
bool is_secret_from(const Query& battle, TagId side, Entity holder, PileId pile);
/// That, or it is face down: the side cannot tell which card lies where.
bool conceals_order(const Query& battle, TagId side, Entity holder, PileId pile);
/// The order in which every side takes a face-down pile: by id, and then by stats.
bool sorts_before(const Rules& rules, const State& state, ItemId a, ItemId b);
/// A holder's items or one of its piles, in the order by which that side counts places.
std::vector<ItemId> items_as_seen(const Query& battle, TagId side, Entity holder, PileId pile);

void shuffle_pile(Context& battle, Entity holder, PileId pile);
/// The item that a draw takes. In a forecast, that of a face-down pile is a fair roll.
ItemId top_of_pile(Context& battle, Entity holder, PileId pile);

}  // namespace gridstep
