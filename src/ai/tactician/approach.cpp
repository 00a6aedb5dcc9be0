#include "ai/tactician/approach.hpp"

#include <algorithm>
#include <tuple>

#include "sim/board/flood.hpp"
#include "sim/traits.hpp"

namespace gridstep::ai {
namespace {

// In steps: how much further off a slot seems when it is taken, an enemy when there is a prize to
// be had, and a way that somebody stands in.
constexpr int taken_slot = 4, beside_a_prize = 1000, blocked_way = 12;
constexpr int dearest_step = 1000;
/// A cell that does this much good is a goal in itself.
constexpr Value prize = life / 8;
constexpr int largest_map_tried_whole = 4096;
/// All fields together hold at most about so many cells.
constexpr std::int64_t most_field_cells = 4'000'000;

bool only_helps(const Query& battle, UnitId unit) {
  const std::vector<AbilityId>& abilities = battle.type_of(unit).traits.abilities;
  return !abilities.empty() && std::ranges::all_of(abilities, [&](AbilityId id) {
    return battle.rules().abilities[id].aim == Aim::ally;
  });
}

/// The abilities whose range says where the unit wants to be: those aimed at units, if it has any.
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

}  // namespace

/// Whom a unit makes for: the enemies that it is allowed to attack, or a healer's hurt friends.
std::vector<UnitId> Approach::targets_of(UnitId unit) const {
  const Query battle = evaluator_.query();
  const bool helper = only_helps(battle, unit);
  std::vector<UnitId> friends, foes;
  for (const UnitId id : battle.state().units.ids()) {
    if (!battle.alive(id)) continue;
    if (evaluator_.utility().weight_of(battle.state(), id) < 0) foes.push_back(id);
    if (helper && battle.allies(unit, id) && !only_helps(battle, id)) friends.push_back(id);
  }
  const auto unhurt = [&](UnitId id) {
    return battle.stat(id, stats::hp) >= battle.stat(id, stats::max_hp);
  };
  if (!std::ranges::all_of(friends, unhurt)) std::erase_if(friends, unhurt);
  if (!friends.empty()) return friends;
  if ((battle.rules().uses.bans & bit(Action::use)) == 0 || evaluator_.over_budget()) return foes;
  const std::vector<AbilityId> abilities = ranging_abilities(battle, unit);
  std::vector<UnitId> allowed = foes;
  std::erase_if(allowed, [&](UnitId foe) {
    return std::ranges::none_of(abilities, [&](AbilityId ability) {
      Scope scope{unit, foe};
      scope.tags.ability = ability;
      return static_cast<bool>(battle.check_bans(unit, Action::use, scope));
    });
  });
  return allowed.empty() ? foes : allowed;
}

bool Approach::races(UnitId unit) {
  const Query battle = evaluator_.query();
  const Rules& rules = battle.rules();
  const bool possible = (!rules.wins.empty() || !rules.losses.empty()) &&
                        (evaluator_.analysis().stepping_is_scripted(battle, unit) ||
                         !evaluator_.analysis().named_vars().empty());
  return possible && goals_of(unit).best_prize > victory / 8;
}

const Approach::GoalField& Approach::goals_of(UnitId unit) {
  const Query battle = evaluator_.query();
  const Grid& grid = battle.rules().grid;
  const bool scripted = evaluator_.analysis().stepping_is_scripted(battle, unit);
  std::uint64_t key = mixed(battle.unit(unit).type.index + 2, battle.flies(unit));
  if (scripted && evaluator_.analysis().is_named(battle, unit)) key = mixed(key, unit.index + 1);
  for (const Holding& held : battle.state().states.of(unit.index))
    if (!battle.rules().states[held.state].traits.bans.empty())
      key = mixed(mixed(key, held.state.index), held.source.index);
  if (!fields_.contains(key) && std::ssize(fields_) * grid.area() > most_field_cells)
    key = battle.flies(unit) ? 1 : 0;

  const auto [entry, is_new] = fields_.try_emplace(key, grid);
  GoalField& goals = entry->second;
  if (!is_new) return goals;
  goals.best_prize = price_cells(unit, goals.field);
  goals.targets = targets_of(unit);
  add_rings(unit, goals.targets, goals.best_prize >= prize ? beside_a_prize : 0, goals.field);
  goals.field.fill();
  return goals;
}

/// Sets the cost of each cell, and makes goals of the prizes. Gives the best one's worth.
Value Approach::price_cells(UnitId unit, DistanceField& field) {
  const Query battle = evaluator_.query();
  const Grid& grid = battle.rules().grid;
  const Walker walker(battle, unit);
  const bool exact = grid.area() <= largest_map_tried_whole &&
                     evaluator_.analysis().stepping_is_scripted(battle, unit);
  const bool eventful = exact || battle.rules().uses.events != 0;
  const bool leaps = std::ranges::any_of(battle.abilities_of(unit), [&](AbilityId id) {
    return evaluator_.analysis().may_move_caster(id) &&
           battle.rules().abilities[id].aim == Aim::cell;
  });
  Table<TerrainId, std::int16_t> costs;
  for (const TerrainId id : battle.rules().terrains.ids()) {
    const bool solid = (battle.rules().terrains[id].blocks & Terrain::move) != 0;
    int cost = std::min(walker.cost(Tile{id, {}}), dearest_step);
    // A gap that it might leap is a way of last resort, and draws it to the edge.
    if (cost == 0 && leaps) cost = dearest_step;
    costs.push_back(solid ? DistanceField::solid : static_cast<std::int16_t>(cost));
  }
  std::vector<Cell> prizes;
  Value best = 0;
  for (int y = 0; y < grid.height; ++y)
    for (int x = 0; x < grid.width; ++x) {
      const Cell cell(x, y);
      const Tile& tile = battle.tile(cell);
      int cost = costs[tile.terrain];
      const bool barred = cost > 0 && tile.unit && !battle.allies(unit, tile.unit);
      if (barred) cost += blocked_way;
      if (eventful && cost > 0 && !barred) {
        const Value step = evaluator_.stepping(unit, cell, exact);
        const Value wait = evaluator_.waiting_on_ground(unit, cell);
        cost = is_deadly(step) ? DistanceField::closed : cost + detour_for(step) + is_deadly(wait);
        if (step + wait >= prize) prizes.push_back(cell);
        best = std::max(best, step + wait);
      }
      field.set_cost(cell, static_cast<std::int16_t>(cost));
    }
  field.clear();
  for (const Cell cell : prizes) field.add_goal(cell);
  return best;
}

/// One ring for each range. A nearer cell is the better goal, in case a far one is of no use.
void Approach::add_rings(UnitId unit, const std::vector<UnitId>& targets, int handicap,
                         DistanceField& field) const {
  const Query battle = evaluator_.query();
  const Grid& grid = battle.rules().grid;
  int widest = 8;
  while (widest < grid.width + grid.height && std::ssize(targets) * widest * widest < 100'000)
    widest *= 2;
  const auto add_ring = [&](const Ability& ability, Range range) {
    for (const UnitId id : targets) {
      const Cell centre = battle.unit(id).cell;
      const bool full = notes_.room(battle, id) <= 0;
      grid.for_each_within(centre, std::min(range.high, widest), [&](Cell cell) {
        if (cell == centre || battle.check_reach(ability, range, cell, centre) != Refusal::none)
          return;
        const bool taken = full || battle.unit_at(cell);
        field.add_goal(cell, handicap + grid.distance(cell, centre) + (taken ? taken_slot : 0));
      });
    }
  };
  const std::vector<AbilityId> abilities = ranging_abilities(battle, unit);
  for (const AbilityId id : abilities)
    add_ring(battle.rules().abilities[id], battle.range(unit, id));
  if (abilities.empty()) add_ring({}, {1, 1});
}

bool Approach::crowds_full_defender(UnitId unit, Cell cell) const {
  const Query battle = evaluator_.query();
  return std::ranges::any_of(battle.rules().grid.directions(), [&](Cell step) {
    const UnitId other = battle.unit_at(cell + step);
    return battle.enemies(unit, other) && notes_.room(battle, other) <= 0 &&
           !notes_.has_attacked(unit, other);
  });
}

/// It is casting, or is as near as it need be and just cannot act.
bool Approach::has_no_need_to_move(UnitId unit) {
  const Query battle = evaluator_.query();
  if (battle.unit(unit).casts > 0) return true;
  const std::vector<AbilityId> abilities = ranging_abilities(battle, unit);
  const Cell home = battle.unit(unit).cell;
  if (goals_of(unit).best_prize >= prize || crowds_full_defender(unit, home)) return false;
  const bool cooling =
      std::ranges::all_of(abilities, [&](AbilityId id) { return battle.cooldown(unit, id) > 0; });
  return std::ranges::any_of(goals_of(unit).targets, [&](UnitId foe) {
    const int gap = battle.rules().grid.distance(home, battle.unit(foe).cell);
    if (!battle.alive(foe) || (gap > 1 && !cooling)) return false;
    return (abilities.empty() && gap == 1) || std::ranges::any_of(abilities, [&](AbilityId id) {
             return battle.check_reach(battle.rules().abilities[id], battle.range(unit, id, foe),
                                       home, battle.unit(foe).cell) == Refusal::none;
           });
  });
}

std::optional<Command> Approach::move(UnitId unit, bool advance) {
  const Query battle = evaluator_.query();
  const int moves = free_moves(battle, unit);
  const bool changes_with_time = evaluator_.analysis().changes_with_time(battle.state());
  advance = advance && !has_no_need_to_move(unit);
  if (moves == 0 || !(advance || changes_with_time)) return std::nullopt;
  const DistanceField* field = advance ? &goals_of(unit).field : nullptr;
  routes_.explore(evaluator_, unit, moves);

  struct Choice {
    std::int64_t remoteness;
    Value gain;
    const Routes::Stop* stop;
  };
  std::vector<Choice> choices;
  for (const Routes::Stop& stop : routes_.stops()) {
    if (stop.cost > 0 && battle.unit_at(stop.cell)) continue;
    std::int64_t remoteness = stop.detour;
    if (advance) remoteness += field->distance(stop.cell);
    if (advance && crowds_full_defender(unit, stop.cell)) remoteness += blocked_way;
    const Value wait = changes_with_time ? evaluator_.waiting(unit, stop.cell) : 0;
    choices.push_back({remoteness, wait + (is_deadly(-stop.harm) ? -stop.harm : 0), &stop});
  }

  // Safety comes before progress. Only ground that will be no safer later is worth braving.
  const Choice stay = choices.front();
  const auto grade = [](const Choice& choice) { return choice.gain / (4 * least_gain); };
  const auto order = [&](const Choice& choice) {
    return std::tuple(-grade(choice), choice.remoteness, choice.stop->cost, choice.stop->cell);
  };
  std::ranges::sort(choices, {}, order);
  const Value safest = choices.front().gain;
  if (advance && choices.front().remoteness >= stay.remoteness &&
      stay.remoteness > taken_slot + 2 &&
      evaluator_.waiting_on_ground(unit, choices.front().stop->cell) <= 0)
    std::stable_partition(choices.begin(), choices.end(), [&](const Choice& choice) {
      return choice.remoteness < stay.remoteness && !is_deadly(choice.gain - safest) &&
             !battle.terrain(choice.stop->cell).traits.triggers.empty();
    });
  for (const Choice& choice : choices) {
    if (choice.stop == stay.stop) break;
    Command move = routes_.move_to(battle, *choice.stop);
    if (evaluator_.survives(move)) return move;
  }
  return std::nullopt;
}

std::optional<Command> Approach::leap(UnitId unit) {
  constexpr Value dearest = -64 * least_gain;
  constexpr std::size_t most_tried = 16;
  const Query battle = evaluator_.query();
  const Cell home = battle.unit(unit).cell;
  std::vector<Command> uses;
  for (const AbilityId id : battle.abilities_of(unit))
    if (evaluator_.analysis().may_move_caster(id) && !evaluator_.over_budget())
      battle.list_uses(unit, id, uses);
  if (uses.empty()) return std::nullopt;
  // One that can walk into the fight next time keeps the ability for the fight.
  const DistanceField& field = goals_of(unit).field;
  if (field.distance(home) <= battle.stat(unit, stats::move) + std::int64_t{1}) return std::nullopt;

  std::ranges::stable_sort(uses, {}, [&](const Command& use) {
    return battle.rules().grid.contains(use.cell) ? field.distance(use.cell) : 0;
  });
  uses.resize(std::min(uses.size(), most_tried));
  std::optional<Command> best;
  std::int32_t nearest = field.distance(home) - 1;
  for (const Command& use : uses) {
    const std::optional<TrialResult> result = evaluator_.use(use, {home, 0});
    if (result && result->gain >= dearest && evaluator_.capped_victims().empty() &&
        Walker(battle, unit).can_tread(result->landing) &&
        field.distance(result->landing) < nearest && evaluator_.waiting(unit, result->landing) >= 0)
      best = use, nearest = field.distance(result->landing);
  }
  return best;
}

}  // namespace gridstep::ai
