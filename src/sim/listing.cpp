// Listing legal commands: each candidate goes through the one legality check.
#include "sim/legality.hpp"

namespace gridstep {
namespace {

/// Offers every aim that could be legal, and some that are not.
void for_each_aim(const Query& battle, UnitId caster, AbilityId id, auto&& offer) {
  const Grid& grid = battle.rules().grid;
  const Aim aim = battle.rules().abilities[id].aim;
  const Cell from = battle.unit(caster).cell;
  if (aim == Aim::self) return offer(Command::use(caster, id));
  if (aim == Aim::direction) {
    for (const Cell direction : grid.directions())
      offer(Command::use(caster, id, from + direction));
    return;
  }
  const int reach = battle.range(caster, id).high;
  // A modifier may stretch the range against some units only.
  const bool stretches = battle.rules().stats[stats::range].modified;
  if (aim == Aim::cell)
    grid.for_each_within(from, reach, [&](Cell cell) { offer(Command::use(caster, id, cell)); });
  for (const UnitId target : battle.state().units.ids()) {
    const Unit& unit = battle.unit(target);
    const bool near = grid.distance(from, unit.cell) <= reach;
    if (!unit.alive || !(near || stretches)) continue;
    if (aim == Aim::cell) {
      if (!near) offer(Command::use(caster, id, unit.cell));
    } else if (aim != Aim::enemy || battle.enemies(caster, target)) {
      offer(Command::use(caster, id, target));
    }
  }
}

}  // namespace

std::vector<Recipe> Query::recipes(AbilityId ability, int most_links) const {
  const Composer& composer = rules_.abilities[ability].composer;
  std::vector<SpellLink> links;
  for (const FormId form : composer.forms)
    for (const auto& emission : rules_.forms[form].emissions)
      for (const ElementId element : composer.elements)
        links.push_back({emission.first, form, element});
  std::vector<Recipe> found(1);
  for (std::size_t stem = 0; stem < found.size(); ++stem) {
    if (std::ssize(found[stem]) >= std::min(most_links, composer.links)) break;
    for (const SpellLink& link : links) found.emplace_back(Recipe(found[stem])).push_back(link);
  }
  found.erase(found.begin());
  return found;
}

void Query::list_uses(UnitId id, AbilityId ability, std::vector<Command>& found,
                      int most_links) const {
  if (!alive(id) || check_readiness(*this, id, ability) != Refusal::none) return;
  const bool composed = static_cast<bool>(rules_.abilities[ability].composer);
  const std::vector<Recipe> choices =
      composed ? recipes(ability, most_links) : std::vector<Recipe>();
  for_each_aim(*this, id, ability, [&](Command use) {
    if (!composed && check_cast(*this, use)) found.push_back(use);
    for (const Recipe& recipe : choices) {
      use.recipe = recipe;
      if (check_cast(*this, use)) found.push_back(use);
    }
  });
}

void Query::list_commands(std::vector<Command>& found, int most_links) const {
  found.clear();
  if (!check(Command::end())) return;
  found.push_back(Command::end());
  thread_local std::vector<Destination> reachable;
  const TeamId team = active_team();
  for (const UnitId id : state_.units.ids()) {
    if (unit(id).team != team || !unit(id).alive) continue;
    if (const int moves = moves_left(id); moves > 0 && check_walker(id)) {
      destinations(id, moves, reachable);
      for (const Destination& to : reachable) found.push_back(Command::move(id, to.cell));
    }
    if (unit(id).casts > 0) {
      if (check(Command::cancel(id))) found.push_back(Command::cancel(id));
    } else if (rules_.uses.lent_abilities) {
      for (const AbilityId ability : abilities_of(id)) list_uses(id, ability, found, most_links);
    } else {
      for (const AbilityId ability : type_of(id).traits.abilities)
        list_uses(id, ability, found, most_links);
    }
  }
}

}  // namespace gridstep
