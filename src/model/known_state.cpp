#include "model/known_state.hpp"

#include <algorithm>
#include <utility>

namespace gridstep {

void make_blank(const Rules& rules, State& state, UnitId unit) {
  const auto is_others = [&](const Team& team) { return team.side != state.known_to; };
  const auto others = std::ranges::find_if(rules.teams, is_others);
  state.units[unit] = {
      .type = UnitTypeId(0),
      .team = TeamId(others == rules.teams.end() ? 0 : others - rules.teams.begin()),
      .ai = PlayerId(0),
      .alive = false,
      .away = Away::unseen};
  const std::size_t row = unit.index * rules.stats.size();
  state.stats.set(row + stats::hp.index, 0);
  state.stats.set(row + stats::max_hp.index, 1);
}

UnitId add_blank(const Rules& rules, State& state) {
  const UnitId unit(std::ssize(state.units));
  state.units.emplace_back();
  state.stats.resize(state.units.size() * rules.stats.size(), State::lacking);
  make_blank(rules, state, unit);
  return unit;
}

std::size_t add_sighting(const Rules& rules, State& state, const Sighting& added) {
  const auto order = [&](const Sighting& each) {
    return std::pair(each.unit, std::ranges::find(rules.sides, each.side));
  };
  const auto place = std::ranges::upper_bound(state.sightings, order(added), {}, order);
  const std::size_t row = place - state.sightings.begin(), width = rules.stats.size();
  state.sighted_stats.resize(state.sightings.size() * width, State::lacking);
  state.sighted_stats.insert(state.sighted_stats.begin() + row * width, width, State::lacking);
  state.sightings.insert(place, added);
  return row;
}

}  // namespace gridstep
