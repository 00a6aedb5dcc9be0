// The half of `OptionFinder` that says which commands are worth a trial.
#include <algorithm>

#include "ai/tactician/options.hpp"

namespace gridstep::ai {
namespace {

/// How far from its aim an ability is supposed to be felt, and how far along a direction.
constexpr int splash = 2, longest_ray = 24;
/// A crowd is thinned to the nearest so many.
constexpr std::size_t most_neighbours = 32;
/// The ground about the caster is tried as far as its least range, within this.
constexpr int widest_own_ground = 4;
/// How much further than its range an ability may be felt, by a blast or by a modifier.
constexpr int past_range = 4;

}  // namespace

std::vector<Command> OptionFinder::usable_abilities() const {
  const Query battle = evaluator_.query();
  std::vector<AbilityId> abilities = battle.abilities_of(unit_);
  std::erase_if(abilities, [&](AbilityId id) {
    if (!request_.free_actions && battle.rules().abilities[id].actions <= 0) return true;
    // A requirement or a ban may turn on where the unit stands.
    const Refusal refusal = battle.check_ability(unit_, id).refusal;
    return refusal != Refusal::none &&
           (evaluator_.analysis().only_effects_read_place(battle.state()) ||
            (refusal != Refusal::requirement && refusal != Refusal::banned));
  });
  std::vector<Command> uses;
  for (const AbilityId id : abilities)
    for (Command& use : unaimed_uses(battle, unit_, id)) uses.push_back(std::move(use));
  return uses;
}

void OptionFinder::list_candidates(int moves) {
  const Query battle = evaluator_.query();
  const Rules& rules = battle.rules();
  const std::vector<Command> uses = usable_abilities();
  std::int64_t radius = 0;
  for (const Command& use : uses) {
    const AbilityId id = use.ability;
    const bool by_unit = rules.abilities[id].aim < Aim::cell && !rules.stats[stats::range].modified;
    const int range =
        rules.abilities[id].aim == Aim::direction ? longest_ray / 2 : battle.range(use).high;
    radius = std::max(radius, std::int64_t{range} + (by_unit ? 0 : past_range));
  }
  gather_neighbours(static_cast<int>(std::min<std::int64_t>(radius + moves, rules.grid.area())));
  candidates_.clear();
  for (const Command& use : uses) add_candidates(use);
  if (battle.unit(unit_).casts > 0) add_from(0, Command::cancel(unit_), 0);
  std::ranges::stable_sort(candidates_, {}, &CandidateCommand::promise);
}

void OptionFinder::gather_neighbours(int radius) {
  const Query battle = evaluator_.query();
  const auto gap = [&](UnitId id) { return battle.distance(unit_, id); };
  neighbours_.clear();
  for (const UnitId id : battle.state().on_board)
    if (gap(id) <= radius) neighbours_.push_back(id);
  if (neighbours_.size() <= most_neighbours) return;
  std::ranges::sort(neighbours_, {}, [&](UnitId id) { return std::pair(gap(id), id); });
  std::size_t friends = 0, others = 0;
  std::erase_if(neighbours_, [&](UnitId id) {
    return ++(battle.allies(unit_, id) ? friends : others) > most_neighbours / 2;
  });
}

int OptionFinder::gap_to_foe(Footprint cells) const {
  const Query battle = evaluator_.query();
  int gap = longest_ray;
  for (const UnitId id : neighbours_)
    if (evaluator_.is_foe(id)) gap = std::min(gap, battle.distance(cells, battle.footprint(id)));
  return gap;
}

void OptionFinder::add_candidates(const Command& use) {
  const Query battle = evaluator_.query();
  const Aim aim = battle.rules().abilities[use.ability].aim;
  if (aim == Aim::self) return add_self_aimed(use);
  if (aim == Aim::direction) return add_directed(use);
  if (aim == Aim::cell) return add_cell_aims(use);
  Command aimed = use;
  for (const UnitId id : neighbours_) {
    const bool hostile = battle.enemies(unit_, id);
    if (aim == Aim::enemy ? !hostile : aim == Aim::ally && !battle.allies(unit_, id)) continue;
    aimed.target = id;
    if (id == unit_)
      add_from(0, aimed, 1);
    else
      add_aimed(aimed, battle.footprint(id), hostile ? 0 : 1);
  }
}

void OptionFinder::add_from(int stop, Command command, int promise) {
  if (!can_place(evaluator_.query(), unit_, routes_.stops()[stop].cell)) return;
  candidates_.push_back({.command = std::move(command), .stops = {stop}, .promise = promise});
}

void OptionFinder::add_aimed(Command command, Footprint aim, int promise) {
  const Query battle = evaluator_.query();
  const Ability& ability = battle.rules().abilities[command.ability];
  const Range range = battle.range(command);
  const std::vector<Routes::Stop>& stops = routes_.stops();
  CandidateCommand candidate{.command = std::move(command), .promise = promise};
  for (int at = 0; at < std::ssize(stops); ++at) {
    const Footprint stand = battle.footprint(unit_, stops[at].cell);
    if (battle.distance(stand, aim) <= range.high && (at == 0 || !stand.overlaps(aim)) &&
        can_place(battle, unit_, stand.anchor) &&
        battle.check_reach(ability, range, stand, aim) == Refusal::none)
      candidate.stops.push_back(at);
  }
  if (!candidate.stops.empty()) candidates_.push_back(std::move(candidate));
}

/// Aims at units, at the ground about enemies, and at the ground about the caster.
void OptionFinder::add_cell_aims(Command use) {
  const Query battle = evaluator_.query();
  const int nearest =
      std::clamp(battle.rules().abilities[use.ability].range.low, 1, widest_own_ground);
  std::vector<Cell> aims;
  for (const UnitId id : neighbours_) {
    const bool foe = evaluator_.is_foe(id);
    const int radius = foe ? splash : id == unit_ ? nearest : 0;
    battle.rules().grid.for_each_near(battle.footprint(id), radius,
                                      [&](Cell cell) { aims.push_back(cell); });
  }
  std::ranges::sort(aims);
  aims.erase(std::unique(aims.begin(), aims.end()), aims.end());
  for (const Cell aim : aims) {
    use.cell = aim;
    add_aimed(use, aim, std::min(gap_to_foe(aim), splash + 1));
  }
}

void OptionFinder::add_self_aimed(const Command& use) {
  const AbilityId ability = use.ability;
  const Query battle = evaluator_.query();
  const Rules& rules = battle.rules();
  const std::vector<Routes::Stop>& stops = routes_.stops();
  const Condition requirement = rules.abilities[ability].requirement;
  const bool needs_a_place =
      requirement && rules.expressions[requirement.index].reads.has(Reads::place);
  const bool placeless = evaluator_.analysis().placeless(ability);
  const auto beside_another = [&](Cell cell) {
    return std::ranges::any_of(neighbours_, [&](UnitId id) {
      return id != unit_ &&
             battle.distance(battle.footprint(unit_, cell), battle.footprint(id)) == 1;
    });
  };
  for (int at = 0; at < std::ssize(stops); ++at) {
    const Cell cell = stops[at].cell;
    const int gap = at == 0 ? 0 : gap_to_foe(battle.footprint(unit_, cell));
    const bool unlike_home = battle.tile(cell).terrain != battle.tile(stops[0].cell).terrain;
    const bool near_others = !placeless && (gap <= splash + 1 || beside_another(cell));
    if (at == 0 || needs_a_place || near_others ||
        (unlike_home && !evaluator_.analysis().only_effects_read_place(battle.state())))
      add_from(at, use, std::min(gap - 1, splash + 1));
  }
}

void OptionFinder::add_directed(const Command& use) {
  const Query battle = evaluator_.query();
  const Grid& grid = battle.rules().grid;
  for (int stop = 0; stop < std::ssize(routes_.stops()); ++stop) {
    const Footprint stand = battle.footprint(unit_, routes_.stops()[stop].cell);
    for (const Cell outlet : stand)
      for (const Cell direction : grid.directions())
        if (!stand.contains(grid.shifted(outlet, direction)))
          add_directed_from(use, stop, outlet, direction);
  }
}

void OptionFinder::add_directed_from(Command use, int stop, Cell outlet, Cell direction) {
  const Query battle = evaluator_.query();
  const Grid& grid = battle.rules().grid;
  const auto first_in_line = [&](Cell cell) {
    for (int flown = 0; flown < longest_ray; ++flown) {
      cell = grid.shifted(cell, direction);
      if (battle.blocks(cell, Terrain::shots)) break;
      if (const UnitId met = battle.unit_at(cell); met && met != unit_)
        return std::pair(met, flown);
    }
    return std::pair(UnitId(), 0);
  };
  use.cell = grid.shifted(outlet, direction);
  const auto [met, flown] = first_in_line(outlet);
  const int gap = gap_to_foe(grid.shifted(use.cell, direction));
  const int promise = !met ? 1 + gap : battle.allies(unit_, met) ? splash : std::min(flown, 1);
  if (promise <= 1 + splash || stop == 0) add_from(stop, std::move(use), promise);
}

}  // namespace gridstep::ai
