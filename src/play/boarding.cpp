#include "play/boarding.hpp"

#include <algorithm>
#include <tuple>
#include <utility>
#include <vector>

#include "gridstep/play/forecast.hpp"
#include "play/attacks.hpp"

namespace gridstep {
namespace {

/// Aimed at the ally, wherever the unit stands.
std::vector<Command> uses_on_ally(const Query& battle, UnitId unit, UnitId ally) {
  std::vector<Command> uses;
  for (const AbilityId id : battle.abilities_of(unit)) {
    const Ability& ability = battle.rules().abilities[id];
    if ((ability.aim == Aim::ally || ability.aim == Aim::unit) &&
        battle.holds(ability.shown, {.self = unit}) && battle.check_ability(unit, id))
      uses.push_back(Command::use(unit, id, battle.unit(ally).cell));
  }
  return uses;
}

Reply walk_up_and_use(const Battle& battle, const Command& walk, const Command& use,
                      Cell favoured) {
  const Query query = battle.query();
  if (walk.via.empty() && query.check(use)) return {.command = use};
  std::vector<Destination> places = places_in_range(query, {use}, query.unit_at(use.cell));
  std::ranges::stable_sort(places, {}, [&](const Destination& place) {
    return std::tuple(query.is_avoided(query.footprint(walk.unit, place.cell)),
                      !is_favoured(query, walk, place.cell, favoured));
  });
  places.resize(std::min(places.size(), most_places_tried));
  for (const Destination& place : places) {
    const Command move = walk_to(walk, place.cell);
    const Forecast walked = forecast(battle, move);
    const Query there = walked.after.query();
    if (walked.verdict && there.unit(walk.unit).cell == place.cell && there.check(use))
      return {.command = move, .then = use};
  }
  return {};
}

bool ends_in_ally(const Battle& battle, const Reply& plan, UnitId unit, UnitId ally) {
  Forecast ahead = forecast(battle, plan.command.value());
  if (plan.then) ahead = forecast(ahead.after, *plan.then);
  const Query after = ahead.after.query();
  return ahead.verdict && after.alive(ally) &&
         (after.carrier_of(unit) == ally || after.unit(unit).away == Away::removed);
}

}  // namespace

Reply board_or_join(const Battle& battle, const Command& walk, UnitId ally, Cell favoured) {
  const Rules& rules = battle.rules();
  const std::vector<Command> uses = uses_on_ally(battle.query(), walk.unit, ally);
  const auto may_leave = [&](const Command& use) {
    const NodeId effects = rules.abilities[use.ability].effects;
    return effects && rules.nodes[effects].tree_may.has(May::change_units);
  };
  if (std::ranges::none_of(uses, may_leave)) return {};
  Reply only;
  for (const Command& use : uses) {
    Reply plan = walk_up_and_use(battle, walk, use, favoured);
    if (!plan.command) continue;
    if (only.command) return {};
    only = std::move(plan);
  }
  return only.command && ends_in_ally(battle, only, walk.unit, ally) ? only : Reply();
}

}  // namespace gridstep
