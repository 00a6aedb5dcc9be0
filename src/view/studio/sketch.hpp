#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "gridstep/sim/battle.hpp"
#include "view/kit/painter.hpp"

// A battle as its author sets it out, before anything has run in it.
namespace gridstep::view {

/// Something that an element puts on a cell.
struct Thing {
  enum class Kind : std::uint8_t { unit, heap, deployment };

  Kind kind{};
  std::string name;
  Cell cell = nowhere;  ///< It may be off the map. A unit of the reserve has none.
  Location where;
};

/// Units, heaps and then deployment cells, each in the order of their files.
std::vector<Thing> things_in(const Rules& rules);

/// Something done to the map that its file does not hold yet.
struct Stroke {
  enum class Kind : std::uint8_t { terrain, height, deployment, move };

  Kind kind{};
  std::vector<Cell> cells;
  std::string terrain;
  /// The height, 1 to add deployment cells and 0 to remove them, or a place among `things_in`.
  int number = 0;
};

/// Has every unit that is on the map, whether or not it would join. It is only to be looked at.
Battle sketch_of(Painter& painter, Rules rules, const std::vector<Stroke>& strokes);

}  // namespace gridstep::view
