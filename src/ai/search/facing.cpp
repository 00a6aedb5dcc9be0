#include "ai/search/facing.hpp"

#include <cstdint>
#include <vector>

#include "sim/listing.hpp"

namespace gridstep::ai {
namespace {

/// The widths of the cones that `side` calls the front, and the front and flanks.
constexpr int front_degrees = 90, front_and_flank_degrees = 270;
/// An enemy's weight is this over the square of its distance.
constexpr std::int64_t nearest_weight = 1 << 20;

std::int64_t exposure(const Query& battle, UnitId unit, Cell direction) {
  const Grid& grid = battle.rules().grid;
  std::int64_t sum = 0;
  for (const UnitId id : battle.state().units.ids()) {
    if (!battle.alive(id) || !battle.enemies(unit, id)) continue;
    const Cell heading = grid.heading_between(battle.footprint(unit), battle.footprint(id));
    const std::int64_t gap = battle.distance(unit, id);
    for (const int degrees : {front_degrees, front_and_flank_degrees})
      if (!grid.in_cone(direction, heading, degrees)) sum += nearest_weight / (gap * gap);
  }
  return sum;
}

}  // namespace

std::optional<Command> next_facing(const Query& battle, std::span<const UnitId> units) {
  if (!battle.rules().facing) return std::nullopt;
  const Grid& grid = battle.rules().grid;
  for (const UnitId unit : units) {
    std::optional<Command> best;
    std::int64_t least = exposure(battle, unit, battle.facing(unit));
    std::vector<Command> turns;
    if (least > 0) list_turns(battle, unit, turns);
    for (const Command& face : turns) {
      const Cell direction =
          grid.direction(grid.heading_between(battle.footprint(unit), face.cell));
      const std::int64_t exposed = exposure(battle, unit, direction);
      if (exposed >= least || !battle.check(face)) continue;
      best = face;
      least = exposed;
    }
    if (best) return best;
  }
  return std::nullopt;
}

}  // namespace gridstep::ai
