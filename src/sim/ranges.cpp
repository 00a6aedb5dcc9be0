#include "sim/ranges.hpp"

#include <span>

#include "sim/fog/memory.hpp"
#include "sim/machine.hpp"

namespace gridstep {
namespace {

Entity member_at(const auto& list, std::size_t place) {
  return place < list.size() ? Entity(list[place]) : Entity();
}

Entity next_on_line(const Query& battle, Entity a, Entity b, std::int32_t& passed) {
  const Grid& grid = battle.rules().grid;
  if (!a || !b) return {};
  const auto [from, to] = grid.nearest(footprint_of(battle, a), footprint_of(battle, b));
  const Line line = battle.shot(from, grid.heading(from, to));
  battle.spend_work(line.length());
  // Along the rim of a map of hexes, a line may stray off it.
  while (++passed < line.length())
    if (grid.contains(line[passed])) return line[passed];
  return {};
}

}  // namespace

Entity next_member(const Query& battle, LoopRange range, std::int32_t* slots) {
  const Grid& grid = battle.rules().grid;
  const Entity holder = Entity::coded(slots[0]);
  std::int32_t& passed = slots[2];
  if (range == LoopRange::line)
    return next_on_line(battle, holder, Entity::coded(slots[1]), passed);
  if (range == LoopRange::cells) return passed < grid.area() ? grid.cell(passed++) : Entity();
  if (!holder) return {};
  insist_on_sight(battle, holder);
  if (range == LoopRange::passengers) {
    battle.spend_work(std::ssize(battle.state().rides));
    return member_at(battle.passengers_of(holder.unit()), passed++);
  }
  const PileId pile = range == LoopRange::pile ? PileId(slots[1]) : PileId();
  return member_at(battle.items_of(holder, pile), passed++);
}

}  // namespace gridstep
