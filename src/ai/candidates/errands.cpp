#include "ai/candidates/errands.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "play/trial/hashing.hpp"
#include "play/trial/threats/kit.hpp"
#include "sim/board/ground.hpp"

namespace gridstep::ai {
namespace {

/// The nearest so many cells are looked at; more, for an ending or a way out.
constexpr std::size_t cells_for_errands = 1500, cells_for_goals = 20'000,
                      cells_for_all_units = 100'000;
constexpr Value least_errand = life / 32, opening_worth = life / 2;
constexpr int rounds_on_ground = 3;
constexpr std::size_t most_uses_probed = 6, cells_tried_singly = 100;

/// The cells that a unit could ever walk to.
std::vector<Destination> region_of(const Query& battle, UnitId unit, std::size_t most,
                                   std::span<const std::int32_t> tolls) {
  return cells_in_walking_reach(battle, unit, most, [&](Cell cell) {
    const bool is_held = battle.unit_at(cell) || tolls.empty();
    return !is_held && tolls[battle.rules().grid.index(cell)] == DistanceField::closed;
  });
}

/// The same for whatever keeps a unit from stepping to a cell for good; or 0 if nothing does.
std::uint64_t barrier_of(const Query& battle, Cell from, Cell to) {
  if (!battle.rules().grid.contains(to)) return 0;
  const UnitId holder = battle.unit_at(to);
  if (holder && !battle.side_of(holder)) return mixed(1, battle.unit(holder).type.index);
  if (const TerrainId edge = battle.edge(from, to)) return mixed(2, edge.index);
  const bool is_blocked = battle.blocks(to, Terrain::walk | Terrain::move);
  return is_blocked ? mixed(3, battle.tile(to).terrain.index) : 0;
}

std::vector<Command> uses_at(const Query& battle, UnitId unit, AbilityId ability, Cell aim) {
  const bool takes_aim = battle.rules().abilities[ability].aim != Aim::self;
  std::vector<Command> uses = unaimed_uses(battle, unit, ability);
  for (Command& use : uses) use.cell = takes_aim ? aim : nowhere;
  std::erase_if(uses, [&](const Command& use) { return !battle.check(use); });
  return uses;
}

/// Gives a worth to any battle in which a unit that is shut in can get further: to ground that was
/// there all along, or nearer to its prey. A key to a barrier is worth half as much.
class WayOut {
 public:
  WayOut(const Battle& battle, UnitId unit, std::span<const Destination> region,
         const Approach& approach, Meter& meter)
      : before_(battle), unit_(unit), prey_(approach.prey), meter_(meter) {
    inside_.resize(battle.state().tiles.size());
    const Grid& grid = battle.rules().grid;
    std::set<std::uint64_t> barriers{0};
    for (const Destination& each : region) {
      inside_[grid.index(each.cell)] = true;
      gap_ = std::min(gap_, gap_from(each.cell));
      for (const Cell direction : grid.directions())
        if (const Cell next = grid.shifted(each.cell, direction);
            barriers.insert(barrier_of(battle.query(), each.cell, next)).second)
          gates_.emplace_back(each.cell, next);
    }
    first_keys_ = count_keys(battle);
  }

  Value operator()(const Battle& after) const {
    const State &then = before_.state(), &now = after.state();
    const auto neutrals = [](const Battle& battle) {
      return std::ranges::count_if(battle.state().on_board,
                                   [&](UnitId id) { return !battle.query().side_of(id); });
    };
    const bool is_same =
        then.edges == now.edges && neutrals(before_) == neutrals(after) &&
        std::ranges::equal(then.tiles, now.tiles, {}, &Tile::terrain, &Tile::terrain);
    if (!after.query().alive(unit_) || after.over()) return 0;
    if (is_same) {
      const bool may_unlock =
          then.vars != now.vars ||
          !std::ranges::equal(before_.query().items_of(unit_), after.query().items_of(unit_));
      return may_unlock && count_keys(after) > first_keys_ ? opening_worth / 2 : 0;
    }
    Value worth = 0;
    const std::vector<Destination> region = region_of(after.query(), unit_, cells_for_goals, {});
    meter_.spend_ticks(std::ssize(region));
    for (const Destination& each : region) {
      const int index = after.rules().grid.index(each.cell);
      const bool was_there =
          then.tiles[index].terrain == now.tiles[index].terrain && !then.tiles[index].unit;
      if (inside_[index]) continue;
      if (was_there || gap_from(each.cell) < gap_) return opening_worth;
      // It may be the first step through a thick wall.
      if (!prey_.empty() && gap_from(each.cell) <= gap_ + 1) worth = opening_worth / 4;
    }
    return worth;
  }

 private:
  /// How many of its abilities it could aim at each kind of barrier.
  int count_keys(const Battle& battle) const {
    Trial trial(battle, meter_);
    trial.refresh(unit_);
    int count = 0;
    for (const auto& [stand, aim] : gates_) {
      trial.edit().place(unit_, stand);
      for (const AbilityId ability : trial.query().abilities_of(unit_))
        count += uses_at(trial.query(), unit_, ability, aim).empty() ? 0 : 1;
    }
    return count;
  }

  int gap_from(Cell cell) const {
    int gap = before_.rules().grid.area();
    for (const Cell each : prey_) gap = std::min(gap, before_.rules().grid.distance(cell, each));
    return gap;
  }

  const Battle& before_;
  UnitId unit_;
  std::vector<Cell> prey_;
  Meter& meter_;
  std::vector<std::pair<Cell, Cell>> gates_;  ///< A cell before each kind of barrier, and the next.
  int first_keys_ = 0;
  std::vector<bool> inside_;
  int gap_ = std::numeric_limits<int>::max();
};

}  // namespace

Pull::Pull(const Query& battle, UnitId unit, std::span<const std::pair<Cell, Value>> errands,
           std::span<const std::int32_t> tolls)
    : steps_that_halve_(2 * std::clamp(battle.stat(unit, stats::move), 1, 100)) {
  for (const auto& errand : errands) best_ = std::max(best_, errand.second);
  std::vector<Destination> goals;
  for (const auto& [cell, gain] : errands) {
    // As far off as the best would have to be, to pull as little.
    const auto halvings =
        static_cast<int>(std::bit_width(static_cast<std::uint64_t>(best_ / gain))) - 1;
    const Value above = best_ >> halvings;
    const Value steps = steps_that_halve_ * (halvings * above + 2 * (above - gain)) / above;
    goals.push_back({cell, static_cast<std::int32_t>(steps)});
  }
  field_.fill(battle, unit, goals, tolls);
}

Value Pull::at(Cell cell) const {
  constexpr int most_halvings = 24;
  if (best_ == 0) return 0;
  const std::int32_t steps = field_.distance(cell);
  if (steps / steps_that_halve_ > most_halvings) return 0;
  const Value above = best_ / 2 >> steps / steps_that_halve_;
  return above - above * (steps % steps_that_halve_) / (2 * Value{steps_that_halve_});
}

Sliced<Pull> Errands::pull_on(const Battle& battle, UnitId unit, const Approach& approach,
                              TurnTrials& trials) {
  const Query query = battle.query();
  const Rules& rules = battle.rules();
  Meter& meter = appraiser_.meter();
  const Cell home = query.unit(unit).cell;
  const bool is_shut_in = !approach.is_open_from(home);
  const bool has_goals = appraiser_.utility().goals().place_matters_to(unit);
  Search search{battle, unit, trials, query.abilities_of(unit)};
  const auto is_local = [&](AbilityId id) {
    const Condition needs = rules.abilities[id].requirement;
    return needs && rules.expressions[needs.index].reads.has(Reads::place);
  };
  const bool has_heaps = std::ranges::any_of(
      battle.state().items, [](const Item& item) { return item.holder.cell() != nowhere; });
  std::erase_if(search.abilities, [&](AbilityId id) {
    const Aim aim = rules.abilities[id].aim;
    return !(is_local(id) && (aim == Aim::self || aim == Aim::cell)) &&
           !(has_heaps && aim == Aim::self) &&
           !(is_shut_in && aim != Aim::enemy && aim != Aim::ally);
  });
  const bool ground_is_heard =
      appraiser_.analysis().hears_walks() || appraiser_.analysis().hears_time();
  if (search.abilities.empty() && !has_goals && !ground_is_heard) co_return Pull();

  const std::size_t most = std::min(is_shut_in || has_goals ? cells_for_goals : cells_for_errands,
                                    cells_for_all_units / battle.state().on_board.size());
  const std::vector<Destination> region = region_of(query, unit, most, approach.tolls);
  if (is_shut_in && region.size() < most)
    trials.openings = WayOut(battle, unit, region_of(query, unit, most, {}), approach, meter);
  const bool is_wounded = 3 * query.stat(unit, stats::hp) <= 2 * query.stat(unit, stats::max_hp);
  const std::uint64_t kind = mixed(appraiser_.blows().kind_of(query, unit), is_wounded ? 1 : 0);
  const auto remembered = [&](std::uint64_t ground, const auto& find) {
    const auto [known, is_new] = known_.try_emplace(mixed(kind, static_cast<std::int64_t>(ground)));
    if (is_new) known->second = find();
    return known->second;
  };

  std::vector<std::pair<Cell, Value>> errands;
  Trial placed(battle, meter);
  placed.refresh(unit);
  const Value goals_at_home = has_goals ? appraiser_.utility().of_goals(placed.query()) : 0;
  const bool builds = std::ranges::any_of(search.abilities, [&](AbilityId id) {
    return is_local(id) && rules.abilities[id].aim == Aim::cell;
  });
  // A trigger of the scenario's own may single out any cell.
  search.tries_plain_cells = is_shut_in && approach.leads_to_prey &&
                             region.size() <= cells_tried_singly &&
                             appraiser_.analysis().hears_walks();
  for (const Destination& each : region) {
    const Cell cell = each.cell;
    const UnitId holder = query.unit_in_way(unit, cell);
    if ((holder && query.allies(unit, holder)) || !can_place(query, unit, cell)) continue;
    placed.edit().place(unit, cell);
    const std::uint64_t ground = ground_of(query, cell);
    std::uint64_t spot = search.tries_plain_cells ? mixed(ground, Entity(cell).code) : ground;
    for (const AbilityId id : search.abilities)
      if (is_local(id) && rules.abilities[id].aim == Aim::self)
        spot = mixed(spot, placed.query().check(Command::use(unit, id)) ? 1 : 0);
    Value gain = remembered(spot, [&] {
      return std::max(gain_of_arriving(search, cell), gain_of_using(search, cell, cell));
    });
    for (const Cell direction :
         search.abilities.empty() ? std::span<const Cell>() : rules.grid.directions()) {
      const Cell next = rules.grid.shifted(cell, direction);
      std::uint64_t beside = barrier_of(query, cell, next);
      if (beside == 0 && builds && rules.grid.contains(next) && !query.unit_at(next) &&
          ground_of(query, next) != ground)
        beside = mixed(ground, static_cast<std::int64_t>(ground_of(query, next)));
      if (beside != 0)
        gain =
            std::max(gain, remembered(beside, [&] { return gain_of_using(search, cell, next); }));
    }
    if (has_goals) gain += appraiser_.utility().of_goals(placed.query()) - goals_at_home;
    placed.edit().place(unit, home);
    if (gain >= least_errand) errands.emplace_back(cell, std::min(gain, foreseen_victory));
    meter.spend_ticks(has_goals ? 4 : 1);
    co_yield meter.lap();
  }
  if (errands.empty()) co_return Pull();
  meter.spend_ticks(rules.grid.area() / 2);
  co_return Pull(query, unit, errands, approach.tolls);
}

bool Errands::stand_on(const Search& search, Cell cell) {
  probe_.load(search.battle);
  probe_.refresh(search.unit);
  probe_.edit().place(search.unit, cell);
  return probe_.query().unit(search.unit).cell == cell;
}

/// What comes of stepping onto it and staying, apart from the goals that standing there meets.
Value Errands::gain_of_arriving(const Search& search, Cell cell) {
  const Query query = search.battle.query();
  const bool is_plain = query.terrain(cell).traits.triggers.empty() && !query.owner(cell) &&
                        marks_on(query, cell).empty() && query.terrain(cell).traits.tags.empty() &&
                        query.items_of(cell).empty();
  if ((is_plain && !search.tries_plain_cells) || !stand_on(search, cell)) return 0;
  const Value goals_there = appraiser_.utility().of_goals(probe_.query());
  if (appraiser_.analysis().hears_walks() && probe_.step_back(search.unit)) {
    Turn step{{Command::move(search.unit, cell)}};
    const Value for_standing = goals_there - appraiser_.utility().of_goals(probe_.query());
    if (!search.trials.weigh(probe_.battle(), search.unit, step)) return 0;
    if (search.trials.has_waited() || step.effect != for_standing)
      return step.worth() - for_standing;
    stand_on(search, cell);
  }
  if (!appraiser_.analysis().hears_time()) return 0;
  const bool has_triggers =
      !query.terrain(cell).traits.triggers.empty() || !marks_on(query, cell).empty();
  const TurnTrials::Aftermath waiting =
      search.trials.wait(probe_.battle(), has_triggers ? rounds_on_ground : 1);
  return waiting.soon + waiting.later;
}

Value Errands::gain_of_using(const Search& search, Cell cell, Cell aim) {
  if (search.abilities.empty() || !stand_on(search, cell)) return 0;
  const Query there = probe_.query();
  const std::size_t heap = there.items_of(cell).size();
  Value best = 0;
  for (const AbilityId ability : search.abilities) {
    const bool needs = static_cast<bool>(there.rules().abilities[ability].requirement);
    std::vector<Command> uses;
    if (aim == cell) {
      if (needs || heap > 0) there.list_uses(search.unit, ability, uses);
      std::erase_if(uses, [&](const Command& use) {
        return use.target || (use.cell != nowhere && there.distance(use.cell, cell) > 1);
      });
    } else {
      uses = uses_at(there, search.unit, ability, aim);
    }
    uses.resize(std::min(uses.size(), most_uses_probed));
    for (const Command& use : uses)
      if (Turn turn{{use}};
          search.trials.weigh(probe_.battle(), search.unit, turn) && !turn.strikes &&
          (needs || aim != cell || search.trials.outcome().query().items_of(cell).size() < heap))
        best = std::max(best, turn.worth());
  }
  return best;
}

}  // namespace gridstep::ai
