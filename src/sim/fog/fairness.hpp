#pragma once

#include "gridstep/sim/context.hpp"

namespace gridstep {

// Whether a command has taught its side something, so that `undo="fair"` may not take it back.

/// Notes what the deciding side watches as a command begins, if that will be asked.
void begin_learning(Context& battle);
/// Looks for cells that it did not watch then: by that unit, or by all of its own.
void note_watched_cells(Context& battle, UnitId only);
/// The unit is being hurt, or its trigger is about to run.
void note_unseen_deed(Context& battle, UnitId unit);
void note_sprung_mark(Context& battle, Cell cell, StateId state);

}  // namespace gridstep
