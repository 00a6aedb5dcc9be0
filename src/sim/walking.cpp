#include "sim/walking.hpp"

#include "sim/flood.hpp"
#include "sim/triggers.hpp"
#include "sim/vitals.hpp"

namespace gridstep {
namespace {

constexpr Millis stride_time = 120;

}  // namespace

void start_walk(Context& battle, UnitId unit, const Path& path, bool paid) {
  Unit& walking = battle.edit().units[unit];
  const Walker walker(battle, unit);
  Stride stride{unit, {}, walking.cell, walking.moves_spent, paid};
  for (const Cell& cell : path.cells) {
    walking.striding = true;
    stride.from = std::exchange(stride.to, cell);
    if (paid) stride.spent += walker.cost(battle.tile(cell));
    stride.last = &cell == &path.cells.back();
    battle.insert(stride);
  }
}

bool Stride::operator()(Context& battle) {
  Unit& walking = battle.edit().units[unit];
  if (!walking.striding) return true;
  const UnitId holder = battle.tile(to).unit;
  const bool passing = holder && holder != unit;
  if (Walker(battle, unit).cost(from, to) == 0 || (passing && last) ||
      (paid && !battle.check_walker(unit))) {
    walking.striding = false;
    return true;
  }
  if (!std::exchange(under_way, true)) {
    battle.emit(events::Striding{unit, from, to, Motion::walk, stride_time});
    battle.wait_millis(stride_time);
    return false;
  }
  if (passing) return true;
  if (paid) walking.moves_spent = spent;
  battle.relocate(unit, to, Motion::walk);
  walking.striding = !last;
  return true;
}

void Context::relocate(UnitId id, Cell to, Motion how) {
  if (!alive(id) || !(is_free(to) || unit_at(to) == id)) return;
  Unit& moved = edited_.units[id];
  const Cell from = std::exchange(moved.cell, to);
  edited_.tiles[rules().grid.index(from)].unit = {};
  edited_.tiles[rules().grid.index(to)].unit = id;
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
  announce(battle, about(battle, Happening::moved, unit, tags));
}

}  // namespace gridstep
