#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gridstep/sim/battle.hpp"
#include "view/kit/painter.hpp"

// A battle as its author sets it out, before anything has run in it.
namespace gridstep::view {

/// Something that an element puts on a cell.
struct Thing {
  enum class Kind : std::uint8_t { unit, heap, deployment, cell, edge };

  Kind kind{};
  std::string name;
  Cell cell = nowhere;  ///< It may be off the map. A unit of the reserve has none.
  Location where;
  std::vector<Cell> cells;  ///< All that it covers, or the two that an edge parts.
};

/// In the order of their kinds, and then of their files.
std::vector<Thing> things_in(const Rules& rules);

/// Something done to the map that its file does not hold yet.
struct Stroke {
  enum class Kind : std::uint8_t { terrain, height, owner, edge, deployment, move };

  Kind kind{};
  std::vector<Cell> cells;
  std::vector<Border> borders;  ///< For an edge, in place of cells.
  std::string id;  ///< Of a terrain or a team. With none, an edge or an owner is taken away.
  /// The height, 1 to add deployment cells and 0 to remove them, or a place among `things_in`.
  int number = 0;
};

/// Where a unit of that size goes when it is put down on a cell, held by its own cell `grip`. If it
/// does not fit so, it is shifted as little as will do, while it still covers that cell.
std::optional<Footprint> room_at(const Query& battle, Cell cell, Extent size, Cell grip,
                                 UnitId moved = {});

/// Has every unit that is on the map, whether or not it would join. It is only to be looked at.
Battle sketch_of(Painter& painter, Rules rules, const std::vector<Stroke>& strokes);

}  // namespace gridstep::view
