#include "sim/board/walking.hpp"

#include "sim/board/movement.hpp"
#include "sim/board/occupancy.hpp"
#include "sim/legality.hpp"
#include "sim/triggers.hpp"
#include "sim/vitals.hpp"

namespace gridstep {
namespace {

constexpr Millis stride_time = 120;

std::int32_t saturated(std::int64_t moves) {
  return static_cast<std::int32_t>(std::min<std::int64_t>(moves, INT32_MAX));
}
std::uint64_t pack(Cell direction) { return (direction.x + 1) * 4 + direction.y + 1; }
Cell unpack(std::uint64_t route) {
  return {static_cast<int>(route / 4 % 4) - 1, static_cast<int>(route % 4) - 1};
}

}  // namespace

void start_walk(Context& battle, UnitId unit, const Path& path, bool paid) {
  if (path.cells.empty()) return;
  battle.edit().units[unit].striding = true;
  const Movement movement(battle, unit);
  Cell from = battle.unit(unit).cell;
  std::int32_t owed = 0;
  for (auto cell = path.cells.begin(); cell != path.cells.end();) {
    Stride stride{0, unit, from, owed, 0, paid};
    for (; cell != path.cells.end() && stride.left < Stride::longest; from = *cell++) {
      stride.route |= pack(battle.rules().grid.heading(from, *cell)) << (4 * stride.left++);
      owed = paid && battle.tile(*cell).unit && battle.tile(*cell).unit != unit
                 ? owed + movement.step(from, *cell).price
                 : 0;
    }
    stride.last = cell == path.cells.end();
    battle.insert(stride);
  }
}

bool Stride::operator()(Context& battle) {
  Unit& walking = battle.edit().units[unit];
  const Movement movement(battle, unit);
  // It goes on for as long as no time has to be waited for, and no trigger has to run.
  for (const std::size_t queued = battle.lane().queue.size(); left > 0 && walking.striding;) {
    if (battle.lane().queue.size() != queued) return false;
    const Cell to = battle.rules().grid.shifted(at, unpack(route));
    const std::int32_t cost = movement.step(at, to).price;
    const bool passing = battle.unit_at(to) && battle.unit_at(to) != unit,
               ending = last && left == 1;
    if (cost == 0 || (passing && ending) || (paid && !may_walk(battle, unit))) {
      walking.striding = false;
      break;
    }
    if (!std::exchange(under_way, true)) {
      battle.emit(events::Striding{unit, at, to, Motion::walk, stride_time});
      if (!battle.try_to_pass(stride_time)) return false;
    }
    under_way = false;
    at = to, route >>= 4U, --left;
    if (paid) owed = saturated(std::int64_t{owed} + cost);
    if (passing) continue;
    walking.moves_spent = saturated(std::int64_t{walking.moves_spent} + std::exchange(owed, 0));
    battle.relocate(unit, to, Motion::walk);
    walking.striding = !ending;
  }
  return true;
}

void Context::relocate(UnitId id, Cell to, Motion how) {
  if (!alive(id) || !(is_free(to) || unit_at(to) == id)) return;
  const Cell from = unit(id).cell;
  move_unit(rules().grid, edited_, id, to);
  tell_of_move(*this, id, from, how);
}

void tell_of_move(Context& battle, UnitId unit, Cell from, Motion how) {
  battle.edit().units[unit].striding = false;
  battle.emit(events::Moved{unit, from, battle.unit(unit).cell, how});
  keep_under_modified_caps(battle, unit);
  if (!is_heard(battle, Happening::moved)) return;
  constexpr TagId tag_of[] = {tags::walk, tags::forced, tags::dash, tags::teleport};
  Tags tags = battle.scope().tags.passed_on();
  tags.detail = tag_of[static_cast<int>(how)];
  Occasion occasion = about(battle, Happening::moved, unit, tags);
  // Kept only if something will ask, so that a trigger that waits hashes as it always did.
  if (battle.rules().uses.last_cell) occasion.scope.from = from;
  announce(battle, occasion);
}

}  // namespace gridstep
