#pragma once

#include <map>

#include "gridstep/sim/battle.hpp"

// A command names a large unit's top left cell, but a person points at any cell that it should
// cover. These turn the one into the other, and give a small unit the very cell.
namespace gridstep {

/// For each cell that can be pointed at, the anchor that it stands for. Every anchor has a cell.
using Anchors = std::map<Cell, Cell>;

/// Those of the walks that a unit can make now. A cell stands for the cheapest that covers it.
Anchors walk_anchors(const Query& battle, UnitId unit);
/// Where a walk to that cell ends. If none reaches it, this is the nearest place that covers it.
Cell walk_anchor(const Query& battle, UnitId unit, Cell cell);

/// The `deploy` that puts a unit over that cell, or else the one that names it.
Command deployment_over(const Query& battle, UnitId unit, Cell cell);

/// A `use` or a `choose`, aimed at that cell. If it brings or moves a large unit that has no room
/// there, it is aimed where that unit fits and still covers the cell.
Command aimed_over(const Battle& battle, Command command, Cell cell);

}  // namespace gridstep
