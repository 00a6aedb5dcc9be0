#pragma once

#include "gridstep/play/choosing.hpp"

// What a click on an enemy means.
namespace gridstep {

/// The unit's first ability that is plainly an attack on the victim, or why there is none. One that
/// uses nothing up comes before one that does.
Reply plain_attack(const Battle& battle, UnitId unit, UnitId victim);

/// A move and then a plain attack, or a refusal. It walks to `favoured` if that is no hazard and no
/// nearer than it need be, and otherwise to where the exchange goes best.
Reply walk_and_attack(const Battle& battle, const Command& walk, UnitId victim, Cell favoured);

/// Whether what one of those gave may take hp from the victim, and does not only move it.
bool may_wound(const Battle& battle, const Reply& attack, UnitId victim);

}  // namespace gridstep
