#include "ai/tactician/goal_fields.hpp"

#include <algorithm>

#include "ai/tactician/exploring.hpp"
#include "play/trial/hashing.hpp"

namespace gridstep::ai {
namespace {

/// A cell that does this much good is a goal in itself.
constexpr Value least_prize = life / 16;
/// It is worth going so many steps further for than an enemy is; and past a great one, any number.
constexpr Value steps_for_a_life = 32, great_prize = life / 2;
constexpr int beside_a_prize = 1000;
/// Trying a step onto each of more cells than this would take most of a phase's thought.
constexpr int largest_map_tried_whole = 4096;
/// All fields together hold at most about so many cells, which is some 60 MB.
constexpr std::int64_t most_field_cells = 4'000'000;
/// Rings are cut down from the outside to about so many cells in all, but to no less than this
/// radius.
constexpr std::int64_t most_ring_cells = 100'000;
constexpr int least_ring_radius = 8;
/// So many steps nearer to the enemy are worth one hp of a wish.
constexpr int steps_for_an_hp = 2;

/// Until `GoalFields::of` turns it into one, a prize's cost holds the steps that it is worth.
Destination prize_at(Cell cell, Value gain) {
  return {cell, gain >= great_prize ? beside_a_prize
                                    : static_cast<std::int32_t>(gain * steps_for_a_life / life)};
}

bool only_helps(const Query& battle, UnitId unit) {
  const std::vector<AbilityId> abilities = battle.abilities_of(unit);
  return !abilities.empty() && std::ranges::all_of(abilities, [&](AbilityId id) {
    return battle.rules().abilities[id].aim == Aim::ally;
  });
}

}  // namespace

std::vector<AbilityId> ranging_abilities(const Query& battle, UnitId unit) {
  const auto aimed = [&](std::initializer_list<Aim> aims) {
    std::vector<AbilityId> abilities = battle.abilities_of(unit);
    std::erase_if(abilities, [&](AbilityId id) {
      return std::ranges::count(aims, battle.rules().abilities[id].aim) == 0;
    });
    return abilities;
  };
  std::vector<AbilityId> abilities = aimed({Aim::enemy, Aim::unit});
  return abilities.empty() ? aimed({Aim::cell}) : abilities;
}

std::vector<UnitId> GoalFields::targets_of(UnitId unit) {
  const Query battle = evaluator_.query();
  std::vector<UnitId> friends;
  if (only_helps(battle, unit))
    for (const UnitId id : battle.state().on_board)
      if (battle.allies(unit, id) && !only_helps(battle, id)) friends.push_back(id);
  const auto unhurt = [&](UnitId id) {
    return battle.stat(id, stats::hp) >= battle.stat(id, stats::max_hp);
  };
  if (!std::ranges::all_of(friends, unhurt)) std::erase_if(friends, unhurt);
  return friends.empty() ? evaluator_.targets_of(unit) : friends;
}

std::uint64_t GoalFields::key_of(UnitId unit) const {
  const Query battle = evaluator_.query();
  std::uint64_t key = condition_of(battle, evaluator_.analysis(), unit);
  if (evaluator_.utility().goals().place_matters_to(battle, unit)) key = mixed(key, unit.index);
  for (const Holding& held : battle.state().states.of(unit.index))
    if (!battle.rules().states[held.state].traits.bans.empty()) key = mixed(key, held.source.index);
  if (fields_.contains(key) || std::ssize(fields_) * battle.rules().grid.area() <= most_field_cells)
    return key;
  return battle.flies(unit) ? 1 : 0;
}

Sliced<> GoalFields::prepare(UnitId unit) {
  const std::uint64_t key = key_of(unit);
  if (!fields_.contains(key)) co_await make(unit, fields_[key]);
}

const GoalField& GoalFields::of(UnitId unit) {
  const auto [entry, is_new] = fields_.try_emplace(key_of(unit));
  if (is_new) make(unit, entry->second).finish();
  return entry->second;
}

Sliced<> GoalFields::make(UnitId unit, GoalField& made) {
  co_await set_tolls(unit);
  const Query battle = evaluator_.query();
  if (battle.rules().grid.area() <= largest_map_tried_whole) {
    const std::vector<std::pair<Cell, Value>> errands = co_await evaluator_.errands_of(unit);
    for (const auto& [cell, gain] : errands)
      if (gain >= least_prize) goals_.push_back(prize_at(cell, gain));
  }
  std::int32_t handicap = 0;
  for (const Destination& prize : goals_) handicap = std::max(handicap, prize.cost);
  for (Destination& prize : goals_) prize.cost = handicap - prize.cost;
  made.has_prizes = !goals_.empty();
  made.seeks_a_cell = handicap == beside_a_prize;
  made.targets = targets_of(unit);
  add_rings(unit, made.targets, handicap);
  if (made.targets.empty() && is_in_fog(battle))
    for (const Destination& place : places_to_explore(battle, unit))
      goals_.push_back({place.cell, place.cost + handicap});
  made.field.fill(evaluator_.query(), unit, goals_, tolls_);
  const bool is_steered = co_await steer(unit, made.field);
  made.seeks_a_cell |= is_steered;
}

Sliced<const DistanceField*> GoalFields::toward(UnitId unit, Cell goal) {
  co_await set_tolls(unit);
  const Query battle = evaluator_.query();
  tolls_[battle.rules().grid.index(goal)] = 0;
  goals_.assign(1, {goal, 0});
  single_.fill(battle, unit, goals_, tolls_);
  co_return &single_;
}

/// Says what each cell costs besides the step onto it, and makes goals of the prizes.
Sliced<> GoalFields::set_tolls(UnitId unit) {
  const Query battle = evaluator_.query();
  const Grid& grid = battle.rules().grid;
  tolls_.assign(grid.area(), 0);
  goals_.clear();
  for (const UnitId id : battle.state().on_board) {
    if (battle.allies(unit, id)) continue;
    for_each_stand(battle, unit, battle.footprint(id), 0, [&](Footprint stand) {
      std::int32_t& toll = tolls_[grid.index(stand.anchor)];
      if (toll != DistanceField::closed)
        toll = battle.enemies(unit, id) ? blocked_way : DistanceField::closed;
    });
  }
  if (battle.rules().uses.events == 0) co_return;

  const Movement movement(battle, unit, Movement::Units::ignored);
  const bool exact = grid.area() <= largest_map_tried_whole &&
                     evaluator_.analysis().stepping_is_scripted(battle, unit);
  for (int at = 0; at < grid.area(); ++at) {
    const Cell cell = grid.cell(at);
    if (tolls_[at] != 0 || battle.blocks(cell, Terrain::move) ||
        !grid.contains_all(battle.footprint(unit, cell)) ||
        !(exact || evaluator_.has_triggers(unit, cell)))
      continue;
    const Toll step = evaluator_.stepping(unit, cell, exact);
    const Value wait = movement.can_tread(cell) ? evaluator_.waiting_on_ground(unit, cell) : 0;
    tolls_[at] = step.is_barred ? DistanceField::closed : step.detour + (is_deadly(wait) ? 1 : 0);
    if (step.gain + wait >= least_prize) goals_.push_back(prize_at(cell, step.gain + wait));
    co_yield evaluator_.lap();
  }
}

/// One ring for each range. A nearer cell is the better goal, in case a far one is of no use.
void GoalFields::add_rings(UnitId unit, const std::vector<UnitId>& targets, int handicap) {
  const Query battle = evaluator_.query();
  const Grid& grid = battle.rules().grid;
  int widest = least_ring_radius;
  while (widest < grid.width + grid.height &&
         std::ssize(targets) * widest * widest < most_ring_cells)
    widest *= 2;
  const auto add_ring = [&](const Ability& ability, Range range, UnitId target) {
    const Footprint centre = battle.footprint(target);
    const bool full = notes_.room(battle, target) <= 0;
    for_each_stand(battle, unit, centre, std::min(range.high, widest), [&](Footprint stand) {
      const Cell cell = stand.anchor;
      if (stand.overlaps(centre) || battle.blocks(cell, Terrain::move) ||
          battle.check_reach(ability, range, stand, centre) != Refusal::none)
        return;
      const bool taken = full || !is_vacant(battle, unit, cell);
      goals_.push_back({cell, handicap + grid.gap(stand, centre) + (taken ? taken_slot : 0)});
    });
  };
  const std::vector<AbilityId> abilities = ranging_abilities(battle, unit);
  const Ability touch{};
  for (const UnitId target : targets) {
    for (const AbilityId id : abilities)
      add_ring(battle.rules().abilities[id], battle.range(unit, id), target);
    if (abilities.empty()) add_ring(touch, {1, 1}, target);
  }
}

/// Where wishes or endings care where the unit stands, its one goal is the cell that best serves
/// both them and the fight. Says whether that is so.
Sliced<bool> GoalFields::steer(UnitId unit, DistanceField& field) {
  const Query battle = evaluator_.query();
  if (!evaluator_.utility().goals().place_matters_to(battle, unit) || evaluator_.over_budget())
    co_return false;
  const Grid& grid = battle.rules().grid;
  const auto is_closed = [&](Cell cell) {
    return tolls_[grid.index(cell)] == DistanceField::closed;
  };
  const Value step_worth = evaluator_.utility().hp_worth() / steps_for_an_hp;
  Cell best = nowhere;
  Value most = 0;
  bool matters = false;
  for (const Destination& to :
       cells_in_walking_reach(battle, unit, largest_map_tried_whole, is_closed)) {
    if (battle.unit_in_way(unit, to.cell)) continue;
    co_yield evaluator_.lap();
    const Value standing = evaluator_.standing(unit, to.cell);
    const Value worth = standing - std::min(field.distance(to.cell), beside_a_prize) * step_worth;
    matters |= standing != 0;
    if (best != nowhere && worth <= most) continue;
    best = to.cell;
    most = worth;
  }
  if (!matters) co_return false;
  goals_.assign(1, {best, 0});
  field.fill(battle, unit, goals_, tolls_);
  co_return true;
}

}  // namespace gridstep::ai
