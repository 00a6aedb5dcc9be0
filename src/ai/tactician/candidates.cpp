// The half of `OptionFinder` that says which commands are worth a trial.
#include <algorithm>

#include "ai/tactician/options.hpp"

namespace gridstep::ai {
namespace {

/// How far from its aim an ability is supposed to be felt, and how far along a direction.
constexpr int splash = 2, longest_ray = 24;
/// A crowd is thinned to the nearest so many.
constexpr std::size_t most_neighbours = 32;

}  // namespace

void OptionFinder::gather_neighbours(int radius) {
  const Query battle = evaluator_.query();
  const Cell home = battle.unit(unit_).cell;
  const auto gap = [&](UnitId id) {
    return battle.rules().grid.distance(home, battle.unit(id).cell);
  };
  neighbours_.clear();
  for (const UnitId id : battle.state().units.ids())
    if (gap(id) <= radius && battle.alive(id)) neighbours_.push_back(id);
  if (neighbours_.size() <= most_neighbours) return;
  std::ranges::sort(neighbours_, {}, [&](UnitId id) { return std::pair(gap(id), id); });
  std::size_t friends = 0, others = 0;
  std::erase_if(neighbours_, [&](UnitId id) {
    return ++(battle.allies(unit_, id) ? friends : others) > most_neighbours / 2;
  });
}

int OptionFinder::gap_to_foe(Cell cell) const {
  const Query battle = evaluator_.query();
  int gap = longest_ray;
  for (const UnitId id : neighbours_)
    if (evaluator_.utility().weight_of(battle.state(), id) < 0)
      gap = std::min(gap, battle.rules().grid.distance(cell, battle.unit(id).cell));
  return gap;
}

void OptionFinder::add_candidates(AbilityId ability) {
  const Query battle = evaluator_.query();
  const Aim aim = battle.rules().abilities[ability].aim;
  if (aim == Aim::self || aim == Aim::direction) return add_unaimed(ability);
  if (aim == Aim::cell) return add_cell_aims(ability);
  for (const UnitId id : neighbours_) {
    const bool hostile = battle.enemies(unit_, id);
    if (aim == Aim::enemy ? !hostile : aim == Aim::ally && !battle.allies(unit_, id)) continue;
    if (id == unit_)
      candidates_.push_back({Command::use(unit_, ability, id), {0}, 1});
    else
      add_aimed(Command::use(unit_, ability, id), battle.unit(id).cell, hostile ? 0 : 1);
  }
}

void OptionFinder::add_aimed(Command command, Cell aim, int promise) {
  const Query battle = evaluator_.query();
  const Grid& grid = battle.rules().grid;
  const Ability& ability = battle.rules().abilities[command.ability];
  const Range range = battle.range(unit_, command.ability, battle.unit_at(aim));
  const std::vector<Routes::Stop>& stops = routes_.stops();
  CandidateCommand candidate{std::move(command), {}, promise};
  for (int at = 0; at < std::ssize(stops); ++at)
    if (grid.distance(stops[at].cell, aim) <= range.high && (at == 0 || stops[at].cell != aim) &&
        battle.check_reach(ability, range, stops[at].cell, aim) == Refusal::none)
      candidate.stops.push_back(at);
  if (!candidate.stops.empty()) candidates_.push_back(std::move(candidate));
}

/// Aims at units, at the ground about enemies, and at the ground about the caster.
void OptionFinder::add_cell_aims(AbilityId ability) {
  const Query battle = evaluator_.query();
  const int nearest = std::clamp(battle.rules().abilities[ability].range.low, 1, 4);
  std::vector<Cell> aims;
  for (const UnitId id : neighbours_) {
    const bool foe = evaluator_.utility().weight_of(battle.state(), id) < 0;
    const int radius = foe ? splash : id == unit_ ? nearest : 0;
    battle.rules().grid.for_each_within(battle.unit(id).cell, radius,
                                        [&](Cell cell) { aims.push_back(cell); });
  }
  std::ranges::sort(aims);
  aims.erase(std::unique(aims.begin(), aims.end()), aims.end());
  for (const Cell aim : aims)
    add_aimed(Command::use(unit_, ability, aim), aim, std::min(gap_to_foe(aim), splash + 1));
}

void OptionFinder::add_unaimed(AbilityId ability) {
  const Query battle = evaluator_.query();
  const std::vector<Routes::Stop>& stops = routes_.stops();
  const bool directed = battle.rules().abilities[ability].aim == Aim::direction;
  const auto first_in_line = [&](Cell cell, Cell direction) {
    for (int flown = 0; flown < longest_ray && !battle.blocks(cell + direction, Terrain::shots);
         ++flown)
      if (const UnitId met = battle.unit_at(cell = cell + direction); met && met != unit_)
        return met;
    return UnitId();
  };
  const auto beside_friend = [&](Cell cell) {
    return std::ranges::any_of(neighbours_, [&](UnitId id) {
      return id != unit_ && battle.rules().grid.distance(cell, battle.unit(id).cell) == 1;
    });
  };
  for (int at = 0; at < std::ssize(stops); ++at) {
    const Cell cell = stops[at].cell;
    if (!directed) {
      const int gap = at == 0 ? 0 : gap_to_foe(cell);
      if (gap <= splash + 1 || beside_friend(cell))
        candidates_.push_back({Command::use(unit_, ability), {at}, std::min(gap - 1, splash + 1)});
      if (evaluator_.analysis().placeless(ability)) return;
      continue;
    }
    for (const Cell direction : battle.rules().grid.directions()) {
      const UnitId met = first_in_line(cell, direction);
      const int gap = gap_to_foe(cell + direction + direction);
      const int promise = !met ? 1 + gap : battle.allies(unit_, met) ? splash : 0;
      if (promise <= 1 + splash || at == 0)
        candidates_.push_back({Command::use(unit_, ability, cell + direction), {at}, promise});
    }
  }
}

}  // namespace gridstep::ai
