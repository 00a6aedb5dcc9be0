#include "sim/board/cells.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace gridstep {

std::optional<std::int32_t> cell_stat(const Query& battle, Cell cell, StatId stat) {
  const std::vector<CellStat>& own = battle.state().cell_stats;
  for (auto each = std::ranges::lower_bound(own, cell, {}, &CellStat::cell);
       each != own.end() && each->cell == cell; ++each)
    if (each->stat == stat) return each->value;
  for (const auto& [given, value] : battle.terrain(cell).stats)
    if (given == stat) return value;
  return std::nullopt;
}

void set_cell_stat(const Rules& rules, State& state, Cell cell, StatId stat, std::int32_t value) {
  std::vector<CellStat>& own = state.cell_stats;
  auto place = std::ranges::lower_bound(own, cell, {}, &CellStat::cell);
  // By name, so that the order of definitions cannot matter to a hash.
  while (place != own.end() && place->cell == cell && place->stat != stat &&
         fold(rules.name(place->stat)) < fold(rules.name(stat)))
    ++place;
  const StatValues& given = Query(rules, state).terrain(cell).stats;
  const bool is_terrains = std::ranges::count(given, std::pair(stat, value)) > 0;
  const bool is_listed = place != own.end() && place->cell == cell && place->stat == stat;
  if (is_listed == is_terrains) state.work += (own.end() - place) / 4;
  if (is_listed && is_terrains)
    own.erase(place);
  else if (is_listed)
    place->value = value;
  else if (!is_terrains)
    own.insert(place, {cell, stat, value});
}

void forget_cell_stats(State& state, Cell cell) {
  std::vector<CellStat>& own = state.cell_stats;
  own.erase(std::ranges::lower_bound(own, cell, {}, &CellStat::cell),
            std::ranges::upper_bound(own, cell, {}, &CellStat::cell));
}

void set_owner(State& state, Cell cell, TeamId team) {
  const auto place = std::ranges::lower_bound(state.owners, cell, {}, &CellOwner::cell);
  const bool is_listed = place != state.owners.end() && place->cell == cell;
  if (is_listed && team)
    place->team = team;
  else if (is_listed)
    state.owners.erase(place);
  else if (team)
    state.owners.insert(place, {cell, team});
}

TeamId Query::owner(Cell cell) const {
  const auto found = std::ranges::lower_bound(state_.owners, cell, {}, &CellOwner::cell);
  return found != state_.owners.end() && found->cell == cell ? found->team : TeamId();
}

}  // namespace gridstep
