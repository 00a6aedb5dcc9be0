#pragma once

#include <cstddef>
#include <vector>

#include "gridstep/play/choosing.hpp"

// What a click on an enemy means.
namespace gridstep {

/// Each place costs two forecasts while the player points, so only the cheapest walks are tried.
constexpr std::size_t most_places_tried = 12;

/// The destinations from which one of a unit's uses would reach another unit, the cheapest first.
std::vector<Destination> places_in_range(const Query& battle, std::vector<Command> uses,
                                         UnitId target);
/// A walk that has been begun, with its end.
Command walk_to(Command walk, Cell end);
/// Whether it would end on its last waypoint or, if it has none, over `favoured`.
bool is_favoured(const Query& battle, const Command& walk, Cell end, Cell favoured);

/// The unit's first ability that is plainly an attack on the victim, or why there is none. One that
/// uses nothing up comes before one that does.
Reply plain_attack(const Battle& battle, UnitId unit, UnitId victim);

/// A move and then a plain attack, or a refusal. It walks to a favoured place if that is no hazard
/// and no nearer than it need be, and otherwise to where the exchange goes best.
Reply walk_and_attack(const Battle& battle, const Command& walk, UnitId victim, Cell favoured);

/// Whether what one of those gave may take hp from the victim, and does not only move it.
bool may_wound(const Battle& battle, const Reply& attack, UnitId victim);

}  // namespace gridstep
