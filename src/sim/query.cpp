// Questions about units, states and the board.
#include <fmt/core.h>

#include "gridstep/sim/query.hpp"

#include <algorithm>
#include <utility>

#include "sim/board/crossing.hpp"
#include "sim/casting.hpp"
#include "sim/timers.hpp"
#include "sim/traits.hpp"

namespace gridstep {
namespace {

/// Whether a line gets to its end, whatever the terrain there. A cell between its ends stops it if
/// `is_too_high` says so.
template <Travel Kind>
bool is_clear(const Query& battle, const Line& line, const auto& is_too_high) {
  Cell last = line.start;
  const auto passes = [&](Cell cell) {
    return crossing(battle, std::exchange(last, cell), cell, Kind) && !is_too_high(cell);
  };
  return line.all_between(passes) &&
         crossing_between(battle, last, battle.rules().grid.shifted(line.start, line.heading),
                          Kind);
}

std::optional<int> rounds_until(const State& state, const Timer& like) {
  const Timer* timer = find_timer(state, like);
  if (timer == nullptr) return std::nullopt;
  return turns_until(state, *timer);
}

}  // namespace

Query Query::over(const State& other) const {
  Query query(rules_, other, strict_);
  query.work_ = work_;
  query.most_work_ = most_work_;
  query.dice_ = dice_;
  query.roller_ = roller_;
  return query;
}

UnitId Query::named(UnitNameId name) const {
  const UnitId id = enlisted(name);
  return state_.units.has(id) && unit(id).is_missing() ? UnitId() : id;
}

UnitId Query::enlisted(UnitNameId name) const {
  const std::ptrdiff_t placed = std::ssize(rules_.placements);
  return name.index < placed ? UnitId(name.index) : state_.spawned[name.index - placed];
}

Looks Query::looks_of(UnitId id) const {
  if (!rules_.placements.has(id)) return type_of(id).looks;
  // What the scenario says of its units is no secret.
  const bool is_blank = unit(id).away == Away::unseen;
  Looks looks = rules_.unit_types[is_blank ? rules_.placements[id].type : unit(id).type].looks;
  const Looks& own = rules_.placements[id].looks;
  for (const auto member :
       {&Looks::name, &Looks::description, &Looks::icon, &Looks::sprite, &Looks::color})
    if (!(own.*member).empty()) looks.*member = own.*member;
  return looks;
}

TagId Query::side_behind(Entity entity) const {
  if (entity.item()) entity = item(entity.item()).holder;
  return entity.team() ? rules_.teams[entity.team()].side : side_of(entity.unit());
}

bool Query::affects(Affects filter, Entity party, UnitId other) const {
  if (filter == Affects::all) return true;
  const TagId own = side_behind(party), theirs = side_of(other);
  switch (filter) {
    case Affects::all: return true;
    case Affects::enemies: return own && theirs && own != theirs;
    case Affects::allies: return own && own == theirs;
    case Affects::others: return !other || party != other;
  }
  return false;
}

std::vector<Holding> Query::states_of(UnitId id) const {
  std::vector<Holding> states;
  for_each_state(*this, id, [&](const Holding& held) { states.push_back(held); });
  return states;
}

bool Query::has(UnitId id, StateId state) const {
  bool found = false;
  for_each_state(*this, id,
                 [&](const Holding& held) { found |= rules_.is_within(held.state, state); });
  return found;
}

bool Query::has(UnitId id, TagId tag) const {
  bool found = false;
  const auto look_in = [&](const HeldTraits& held) {
    found |= std::ranges::count(held.traits.tags, tag) > 0;
  };
  for_own_traits(*this, id, look_in, {&TraitSummary::tags, tag.index});
  return found;
}

std::int32_t Query::stacks(UnitId id, StateId state) const {
  std::int32_t count = 0;
  for_each_state(*this, id, [&](const Holding& held) {
    if (held.state == state) count = held.stacks;
  });
  return count;
}

bool Query::marked(Cell cell, StateId state) const {
  return rules_.grid.contains(cell) &&
         std::ranges::any_of(marks_on(*this, cell), [&](const Holding& mark) {
           return rules_.is_within(mark.state, state);
         });
}

std::optional<int> Query::turns_left(UnitId id, StateId state) const {
  return rounds_until(state_, state_timer(id, state));
}

std::optional<int> Query::turns_left(Cell cell, StateId mark) const {
  return rounds_until(state_, mark_timer(cell, mark));
}

std::int32_t Query::cooldown(Entity caster, AbilityId ability) const {
  const TagId group = rules_.abilities[ability].cooldown_group;
  if (!rules_.abilities[ability].cooldown && !group) return 0;
  int longest = 0;
  for (const Timer& timer : state_.calendar)
    if (timer.kind == Timer::Kind::cooldown && timer.unit == caster.unit() &&
        timer.team == caster.team() &&
        (group ? rules_.abilities[timer.ability].cooldown_group == group
               : timer.ability == ability))
      longest = std::max(longest, turns_until(state_, timer));
  return longest;
}

bool Query::is_avoided(Footprint cells) const {
  return cells.any([&](Cell cell) {
    return terrain(cell).avoid ||
           std::ranges::any_of(marks_on(*this, cell), [&](const Holding& mark) {
             return rules_.states[mark.state].avoid;
           });
  });
}

bool Query::can_swap(UnitId a, UnitId b) const {
  const Footprint first = footprint(a, unit(b).cell), second = footprint(b, unit(a).cell);
  // Small units are each where a unit can be.
  if (!first.is_large() && !second.is_large()) return true;
  return has_room(first, a, b) && has_room(second, a, b) && !first.overlaps(second);
}

std::int32_t Query::height(Cell cell) const {
  if (!rules_.uses.heights || !rules_.grid.contains(cell)) return 0;
  const auto changed = std::ranges::lower_bound(state_.heights, cell, {}, &HeightChange::cell);
  if (changed != state_.heights.end() && changed->cell == cell) return changed->height;
  return rules_.heights.empty() ? 0 : rules_.heights[rules_.grid.index(cell)];
}

bool Query::sees(Cell from, Cell to) const {
  const Grid& grid = rules_.grid;
  const bool all_open = !rules_.uses.sight_blockers && !rules_.uses.heights && !grid.hexagonal();
  if (all_open && grid.contains(from) && grid.contains(to)) return true;
  const Line line = grid.line(from, grid.heading(from, to));
  if (line.length() <= 1) return crossing_between(*this, from, to, Travel::sight).open;
  const std::int32_t eye_level = std::max(height(from), height(to));
  const auto hides = [&](Cell cell) { return height(cell) > eye_level; };
  // Among squares, only a line of an even length can pass exactly between two cells.
  const bool has_ties = grid.hexagonal() || line.length() % 2 == 0;
  return is_clear<Travel::sight>(*this, line, hides) ||
         (has_ties && is_clear<Travel::sight>(*this, grid.line(from, line.heading, true), hides));
}

Line Query::shot(Cell from, Cell heading) const {
  const Line lower = rules_.grid.line(from, heading),
             higher = rules_.grid.line(from, heading, true);
  const auto arrives = [&](const Line& line) {
    return is_clear<Travel::shot>(*this, line, [](Cell) { return false; });
  };
  return !arrives(lower) && arrives(higher) ? higher : lower;
}

std::vector<CastId> Query::casts_of(UnitId id) const {
  std::vector<CastId> casts;
  if (unit(id).casts == 0) return casts;
  spend_work(static_cast<std::int64_t>(state_.casts.ids().count));
  for (const CastId slot : state_.casts.ids())
    if (is_in_progress(state_.casts[slot], id)) casts.push_back(slot);
  return casts;
}

int Query::turns_to_wait(CastId cast) const {
  const Timer* const timer = find_timer(state_, cast);
  return timer == nullptr ? 0 : turns_until(state_, *timer);
}

bool Query::tagged(const Tags& tags, TagId tag) const {
  if (!tag) return false;
  return tags.detail == tag || (tags.reaction && tag == tags::reaction) ||
         (tags.element && rules_.elements[tags.element].tag == tag) ||
         (tags.ability && std::ranges::count(rules_.abilities[tags.ability].tags, tag) > 0);
}

int Query::roll_below(int count) const {
  if (roller_ != nullptr) return roller_->below(count);
  return dice_ != nullptr ? dice_->below(count) : 0;
}

std::int64_t Query::roll_sum(int count, int sides) const {
  spend_work(count);
  if (roller_ != nullptr) return roller_->sum(count, sides);
  std::int64_t sum = 0;
  for (int die = 0; die < count; ++die) sum += 1 + roll_below(sides);
  return sum;
}

bool Query::roll_chance(int percent) const {
  if (roller_ != nullptr) return roller_->chance(percent);
  const int roll = roll_below(100);
  if (reasons_ != nullptr)
    reasons_->push_back(
        {Reason::Kind::roll, fmt::format("rolled {} against {}%", roll + 1, percent), {}});
  return roll < percent;
}

int Query::roll_weighted(std::span<const int> weights) const {
  struct OwnDice final : Roller {
    explicit OwnDice(const Query& rolling) : battle(rolling) {}
    int below(int count) override { return battle.roll_below(count); }
    const Query& battle;
  } own(*this);
  return (roller_ != nullptr ? *roller_ : own).weighted(weights);
}

void Query::run_away() {
  throw Fault{{},
              "over the limit of work in one command: it looks at too many cells, units or casts",
              true};
}

std::int32_t Query::fault(Location where, std::string message) const {
  if (strict_) throw Fault{where, std::move(message)};
  return 0;
}

}  // namespace gridstep
