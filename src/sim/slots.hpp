#pragma once

#include "gridstep/sim/context.hpp"

namespace gridstep {

/// Adds to `State::slot_uses`, if the defender has `<slots>` and is the attacker's enemy.
void note_attack(Context& battle, UnitId attacker, UnitId defender);
/// The same for the running step, whose attacker is the unit whose command set it off.
void note_attack(Context& battle, UnitId defender);

}  // namespace gridstep
