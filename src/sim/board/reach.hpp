#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sim/board/movement.hpp"

// Where a unit can walk to in one move. This is Dijkstra's search over `Movement::step`, with the
// rules of a whole walk added: a step that stops takes all the moves that are left, and a walk ends
// only on a free cell, by a step that allows rest. `Routes` is the same search where cells have
// tolls, and `DistanceField` is for walks of many turns.
namespace gridstep {

struct ReachOptions {
  std::int32_t moves = 0;
  std::span<const Cell> starts;   ///< It sets out from whichever suits it. None means its own cell.
  UnitId absent;                  ///< This unit is taken to have left its cell.
  bool friends_make_way = false;  ///< It may also end where a friend stands.
};

/// The cells that a unit can end a walk on, nearest first, beginning with those that it starts
/// from.
std::vector<Destination> reach(const Query& battle, UnitId unit, const ReachOptions& options);

/// The same for a listing of commands: it writes the cells that a `move` can name into `found`,
/// from `count` on, and gives the new count. `found` grows if it must, and never shrinks.
std::size_t find_reach(const Query& battle, UnitId unit, std::int32_t moves,
                       std::vector<Destination>& found, std::size_t count);

/// The moves that a step takes from a walker who has so many left; 0 if it cannot take that step.
inline std::int32_t moves_taken(Passage passage, std::int64_t left) {
  if (!passage || passage.price > left) return 0;
  return passage.stops ? static_cast<std::int32_t>(left) : passage.price;
}

}  // namespace gridstep
