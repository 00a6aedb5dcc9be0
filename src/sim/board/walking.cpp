#include "sim/board/walking.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "sim/board/movement.hpp"
#include "sim/board/occupancy.hpp"
#include "sim/fog/sightings.hpp"
#include "sim/legality.hpp"
#include "sim/payments.hpp"
#include "sim/triggers.hpp"
#include "sim/vitals.hpp"

namespace gridstep {
namespace {

constexpr Millis stride_time = 120;

std::int32_t saturated(std::int64_t moves) {
  return static_cast<std::int32_t>(std::clamp<std::int64_t>(moves, INT32_MIN, INT32_MAX));
}
std::uint64_t pack(Cell direction) { return (direction.x + 1) * 4 + direction.y + 1; }
Cell unpack(std::uint64_t route) {
  return {static_cast<int>(route / 4 % 4) - 1, static_cast<int>(route % 4) - 1};
}

bool is_passed_over(const Query& battle, UnitId unit, Cell cell, Passage passage) {
  return !passage.rests || battle.unit_in_way(unit, cell);
}

/// The next cell that a walker would enter, past any that it only passes over; or `nowhere`.
Cell next_entry(Context& battle, const Stride& first) {
  std::vector<Stride> strides{first};
  for (const Step& step : battle.lane().queue)
    if (const Stride* more = step.as<Stride>(); more != nullptr && !strides.back().last)
      strides.push_back(*more);
  const Movement movement(battle, first.unit);
  for (Stride& stride : strides)
    for (; stride.left > 0; --stride.left, stride.route >>= 4U) {
      const Cell to = battle.rules().grid.shifted(stride.at, unpack(stride.route));
      const Passage passage = movement.step(std::exchange(stride.at, to), to);
      if (!passage) return nowhere;
      if (!is_passed_over(battle, first.unit, to, passage)) return to;
      if (first.paid && passage.stops) return nowhere;
    }
  return nowhere;
}

void note_entry(Context& battle, UnitId unit) {
  for (Step& step : battle.lane().queue)
    if (const WalkEnd* const end = step.as<WalkEnd>(); end != nullptr && end->unit == unit) {
      step = Step::of(WalkEnd{unit, true}, step.scope, step.node);
      return;
    }
}

}  // namespace

void start_walk(Context& battle, UnitId unit, const Path& path, bool paid) {
  if (path.cells.empty()) return;
  battle.edit().units[unit].striding = true;
  Cell from = battle.unit(unit).cell;
  std::int32_t owed = 0;
  for (auto cell = path.cells.begin(); cell != path.cells.end();) {
    Stride stride{0, unit, from, owed, 0, paid};
    for (; cell != path.cells.end() && stride.left < Stride::longest; from = *cell++) {
      stride.route |= pack(battle.rules().grid.heading(from, *cell)) << (4 * stride.left++);
      // Only a later stride needs to know what is owed for the cells that were passed over.
      if (!paid || std::ssize(path.cells) <= Stride::longest) continue;
      const Passage passage = Movement(battle, unit, Movement::Units::block).step(from, *cell);
      owed = is_passed_over(battle, unit, *cell, passage)
                 ? saturated(std::int64_t{owed} + passage.price)
                 : 0;
    }
    stride.last = cell == path.cells.end();
    battle.insert(stride);
  }
  if (is_heard(battle, Happening::stopped)) battle.insert(WalkEnd{unit});
}

bool Stride::operator()(Context& battle) {
  Unit& walking = battle.edit().units[unit];
  // It goes on for as long as no time has to be waited for, and no trigger has to run.
  for (const std::size_t queued = battle.lane().queue.size(); left > 0 && walking.striding;) {
    if (battle.lane().queue.size() != queued) return false;
    const Grid& grid = battle.rules().grid;
    const Cell to = grid.shifted(at, unpack(route));
    const int within = at == walking.cell ? 1 : grid.distance(walking.cell, to);
    const Passage passage = Movement(battle, unit, Movement::Units::block, within).step(at, to);
    const bool passing = is_passed_over(battle, unit, to, passage);
    const bool ending = (last && left == 1) || (paid && passage.stops);
    const bool closed = !passage || (passing && ending);
    if (closed || ((paid || is_leaving) && !may_walk(battle, unit))) {
      if (closed && battle.has_secrets() && battle.rules().fog)
        for (const Cell cell : battle.footprint(unit, to))
          note_bump(battle, unit, battle.unit_at(cell));
      walking.striding = false;
      break;
    }
    if (is_heard(battle, Happening::leaving) && at == walking.cell && !under_way && !is_leaving) {
      tell_of_leaving(battle);
      is_leaving = battle.lane().queue.size() != queued;
      if (is_leaving) return false;
    }
    is_leaving = false;
    if (!std::exchange(under_way, true)) {
      battle.turn(unit, unpack(route));
      battle.emit(events::Striding{unit, at, to, Motion::walk, stride_time});
      if (!battle.try_to_pass(stride_time)) return false;
    }
    under_way = false;
    at = to;
    route >>= 4U;
    --left;
    if (paid) owed = saturated(std::int64_t{owed} + passage.price);
    if (!passing) walking.striding = enter(battle, to, passage) && !ending;
  }
  return true;
}

void Stride::tell_of_leaving(Context& battle) const {
  Tags tags = battle.scope().tags.passed_on();
  tags.detail = tags::walk;
  Occasion occasion = about(battle, Happening::leaving, unit, tags);
  occasion.scope.from = at;
  occasion.scope.to = next_entry(battle, *this);
  if (occasion.scope.to != nowhere) announce(battle, occasion);
}

bool Stride::enter(Context& battle, Cell to, Passage passage) {
  const std::int32_t price = owed;
  if (paid && passage.stops)
    owed = std::max(owed, saturated(std::int64_t{battle.stat(unit, stats::move)} -
                                    battle.unit(unit).moves_spent));
  if (const StatId fuel = battle.type_of(unit).move_spends; fuel && paid)
    pay(battle, std::array{Payment{unit, fuel, price}}, {}, battle.type_of(unit).where);
  const std::optional<Fog>& fog = battle.rules().fog;
  const bool may_halt = paid && fog && fog->halt && battle.has_secrets();
  const std::vector<UnitId> seen_before =
      may_halt ? enemies_in_view(battle, unit, is_sight_current(battle)) : std::vector<UnitId>();
  std::int32_t& spent = battle.edit().units[unit].moves_spent;
  spent = saturated(std::int64_t{spent} + std::exchange(owed, 0));
  if (is_heard(battle, Happening::stopped)) note_entry(battle, unit);
  // The step has just been judged, so it fits.
  const Cell from = battle.unit(unit).cell;
  move_unit(battle.rules(), battle.edit(), unit, to);
  tell_of_move(battle, unit, from, Motion::walk);
  return !may_halt || std::ranges::includes(seen_before, enemies_in_view(battle, unit, true));
}

bool WalkEnd::operator()(Context& battle) const {
  Tags tags = battle.scope().tags.passed_on();
  tags.detail = tags::walk;
  if (entered_cell && battle.alive(unit))
    announce(battle, about(battle, Happening::stopped, unit, tags));
  return true;
}

void Context::turn(UnitId id, Cell heading) {
  if (!rules().facing || heading == Cell()) return;
  const std::uint8_t index = rules().grid.direction_index(heading);
  if (std::exchange(edited_.units[id].facing, index) != index) emit(events::Turned{id, facing(id)});
}

void Context::relocate(UnitId id, Cell to, Motion how) {
  if (!alive(id) || !fits(id, to)) return;
  const Cell from = unit(id).cell;
  move_unit(rules(), edited_, id, to);
  tell_of_move(*this, id, from, how);
}

void tell_of_move(Context& battle, UnitId unit, Cell from, Motion how, bool held_it) {
  battle.edit().units[unit].striding = false;
  battle.emit(events::Moved{unit, from, battle.unit(unit).cell, how});
  keep_under_modified_caps(battle, unit);
  const bool others_first = judges_sight(battle) && judge_sight(battle, unit, from);
  if (!is_heard(battle, Happening::moved)) return;
  constexpr TagId tag_of[] = {tags::walk, tags::forced, tags::dash, tags::teleport};
  Tags tags = battle.scope().tags.passed_on();
  tags.detail = tag_of[static_cast<int>(how)];
  Occasion occasion = about(battle, Happening::moved, unit, tags);
  // Kept only if something will ask, since a waiting trigger's scope is part of the hash.
  if (battle.rules().uses.last_cell) occasion.scope.from = from;
  if (held_it && battle.footprint(unit).is_large()) occasion.left = from;
  if (others_first)
    announce_later(battle, occasion);
  else
    announce(battle, occasion);
}

}  // namespace gridstep
