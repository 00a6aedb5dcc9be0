// Listing legal commands.
//
// This is generate and test. For each ability, a cheap bound on its range gives every aim that
// could be legal, and each of those goes through the rest of the one legality check. Moves need no
// check, because they come from the same search that the check would run.
#include "sim/listing.hpp"

#include <algorithm>

#include "core/borrowed.hpp"
#include "core/limits.hpp"
#include "sim/board/reach.hpp"
#include "sim/fog/knowledge.hpp"
#include "sim/legality.hpp"
#include "sim/muster.hpp"
#include "sim/repertoire.hpp"
#include "sim/traits.hpp"

namespace gridstep {
namespace {

/// The living units, split into one team's enemies and the rest. Sorting them once serves all of
/// that team's casters.
class AimableUnits {
 public:
  struct Located {
    Cell anchor;
    UnitId unit;
  };

  void gather(const Query& battle, TeamId team) {
    const std::span<const Team> teams = battle.rules().teams;
    const std::span<const Unit> units = battle.state().units;
    const TagId side = teams[team.index].side;
    const std::vector<UnitId>& on_board = battle.state().on_board;
    if (located_.size() < 2 * on_board.size()) located_.resize(2 * on_board.size());
    // The enemies grow up from the middle and the rest down from it, so that all are in one span.
    middle_ = located_.data() + on_board.size();
    Located* first = middle_;
    Located* last = middle_;
    for (const UnitId id : on_board) {
      const Unit& unit = units[id.index];

      const TagId other = teams[unit.team.index].side;
      const bool is_enemy = side && other && other != side;
      Located* const place = is_enemy ? last++ : --first;
      *place = {unit.cell, id};
    }
    first_ = first;
    last_ = last;
  }

  std::span<const Located> open_to(Aim aim) const {
    return {aim == Aim::enemy ? middle_ : first_, aim == Aim::ally ? middle_ : last_};
  }

 private:
  std::vector<Located> located_;
  Located* first_ = nullptr;
  Located* middle_ = nullptr;
  Located* last_ = nullptr;
};

/// Visits one cell of the map for each direction, from each of a unit's cells that a command can
/// give it from.
void for_each_direction(const Grid& grid, Footprint own, auto&& visit) {
  const auto is_given_from = [&](Cell from, Cell cell) {
    return grid.nearest(own, cell).first == from;
  };
  for (const Cell from : own)
    for (const Cell direction : grid.directions()) {
      Cell next = grid.shifted(from, direction);
      if (own.is_large()) {
        if (own.contains(next)) continue;
        // On hexes, the next cell may be just as near to an earlier one of the unit's.
        if (!is_given_from(from, next)) next = grid.shifted(next, direction);
        if (!is_given_from(from, next)) continue;
      }
      if (grid.contains(next)) visit(next);
    }
}

/// A cell of the map that lies in that direction, if any does. At the edge of a map of hexes the
/// next one may be missing, while one that is two away still comes to the same direction.
Cell cell_toward(const Grid& grid, Footprint own, Cell direction) {
  if (const Cell next = grid.shifted(own.anchor, direction); !own.is_large() && grid.contains(next))
    return next;
  const auto lies_that_way = [&](Cell cell) {
    return grid.direction(grid.heading_between(own, cell)) == direction;
  };
  for (const Cell from : own)
    if (const Cell next = grid.shifted(from, direction); grid.contains(next) && lies_that_way(next))
      return next;
  Cell found = nowhere;
  if (grid.hexagonal())
    grid.for_each_near(own, 2, [&](Cell cell) {
      if (lies_that_way(cell)) found = cell;
    });
  return found;
}

/// Visits the cell that a `face` names, for each direction that the unit can turn to.
void for_each_turn(const Query& battle, UnitId unit, auto&& visit) {
  const Grid& grid = battle.rules().grid;
  const Footprint own = battle.footprint(unit);
  const Cell facing = battle.facing(unit);
  for (const Cell direction : grid.directions())
    if (const Cell cell = cell_toward(grid, own, direction); direction != facing && cell != nowhere)
      visit(cell);
}

}  // namespace

/// Fills a list with one team's commands.
class Lister {
 public:
  Lister(const Query& battle, int most_links, CommandList& found)
      : battle_(battle),
        rules_(battle.rules()),
        slack_(rules_.uses.large_units ? 4 * limits::unit_side : 0),
        most_links_(most_links),
        found_(found) {
    found.others_.clear(), found.recipes_.clear(), found.walkers_.clear(), found.moves_ = 0;
  }

  void add_all() {
    const State& state = battle_.state();
    for (const Offer& offer : state.question.offers)
      if (!offer.lacking) add(battle_.command_for(offer.choice));
    if (state.question.optional) add(Command::choose());
    if (check_awaited(battle_) != Refusal::none) return;
    found_.others_.emplace_back();
    if (state.deploying) {
      std::vector<Command> deployments;
      list_deployments(battle_, deployments);
      for (const Command& each : deployments) add(each);
      return;
    }
    const TeamId team = battle_.active_team();
    room_->targets.gather(battle_, team);
    if (!rules_.teams[team].abilities.empty() || !rules_.piles.empty()) add_uses(team, {});
    for (const UnitId id : state.on_board)
      if (battle_.unit(id).team == team && (!state.active || id == state.active)) add_unit(id);
  }

  void add_uses_of(TeamId team, Entity caster, AbilityId ability) {
    room_->targets.gather(battle_, team);
    add_uses(caster, ability);
  }

 private:
  using Verb = Command::Verb;
  using Packed = CommandList::Packed;
  struct Room {
    AimableUnits targets;
    Repertoire repertoire;
  };

  void add(const Command& command) {
    found_.others_.push_back({.verb = command.verb,
                              .unit = command.unit,
                              .target = command.target,
                              .option = command.option,
                              .cell = command.cell,
                              .item = command.item});
  }

  void add_unit(UnitId id) {
    if (const int moves = battle_.moves_left(id); moves > 0 && may_walk(battle_, id)) {
      found_.moves_ = find_reach(battle_, id, moves, found_.cells_, found_.moves_);
      found_.walkers_.emplace_back(found_.moves_, id);
    }
    if (rules_.facing)
      for_each_turn(battle_, id, [&](Cell cell) {
        found_.others_.push_back({.verb = Verb::face, .unit = id, .cell = cell});
      });
    if (battle_.unit(id).casts == 0)
      add_uses(id, {});
    else if (check_cancel(battle_, id) == Refusal::none)
      found_.others_.push_back({.verb = Verb::cancel, .unit = id});
  }

  /// Each ability comes with the item that would lend it by default, and then with each other.
  void add_uses(Entity caster, AbilityId only) {
    caster_ = caster;
    own_ = caster.unit() ? battle_.footprint(caster.unit()) : Cell(0, 0);
    if (caster.unit() && !only && !rules_.uses.lent_abilities) {
      for (const AbilityId ability : battle_.type_of(caster.unit()).traits.abilities)
        if (may_reach(ability)) add_uses_with(ability, {}, {});
      return;
    }
    Repertoire& repertoire = room_->repertoire;
    repertoire.gather(battle_, caster, only);
    for (const AbilityId ability : repertoire.abilities()) {
      if (!may_reach(ability)) continue;
      if (!rules_.abilities[ability].is_lent_by_items) {
        add_uses_with(ability, {}, {});
        continue;
      }
      const ItemId usual = repertoire.usual_lender(battle_, ability);
      add_uses_with(ability, usual, {});
      repertoire.for_each_lender(ability, [&](ItemId item) {
        if (item != usual) add_uses_with(ability, item, battle_.choice_of(item));
      });
    }
  }

  /// Visits the units that an ability could be aimed at within a range, and some that are further.
  /// Most are far off, which a square round the caster tells with one branch.
  bool any_near(Aim aim, int reach, auto&& is_found) const {
    const auto radius = static_cast<unsigned>(std::clamp(reach, 0, 2 * limits::map_side)) + slack_;
    const unsigned left = own_.anchor.x - radius, top = own_.anchor.y - radius;
    for (const AimableUnits::Located& each : room_->targets.open_to(aim))
      if (std::max(each.anchor.x - left, each.anchor.y - top) <= 2 * radius &&
          static_cast<unsigned>(rules_.grid.distance(own_.anchor, each.anchor)) <= radius &&
          is_found(each.unit))
        return true;
    return false;
  }

  /// Most casters have no enemy in range, which is quickly seen.
  bool may_reach(AbilityId id) const {
    const Ability& ability = rules_.abilities[id];
    return ability.aim != Aim::enemy || !caster_.unit() || ability.max_range ||
           rules_.stats[stats::range].modified ||
           any_near(Aim::enemy, ability.range.high, [](UnitId) { return true; });
  }

  [[gnu::noinline]] void add_uses_with(AbilityId id, ItemId lender, ItemChoice named) {
    Casting casting(battle_, caster_, id, lender);
    if (check_readiness(casting.battle(), caster_, id) != Refusal::none) return;
    const Ability& ability = rules_.abilities[id];
    Packed use{Verb::use, caster_.unit(), caster_.team(), id, {}, {}, nowhere, named};
    if (ability.composer) return add_spells(casting, use);
    const Recipe no_recipe;
    for_each_aim(casting, ability, [&](GivenAim aim) {
      if (!casting.allows(aim, no_recipe)) return;
      use.target = aim.target, use.cell = aim.cell;
      found_.others_.push_back(use);
    });
  }

  [[gnu::noinline]] void add_spells(Casting& casting, Packed use) {
    std::vector<Recipe>& recipes = found_.recipes_;
    const auto first = static_cast<std::int32_t>(recipes.size());
    for (Recipe& each : battle_.recipes(use.ability, most_links_))
      recipes.push_back(std::move(each));
    for_each_aim(casting, rules_.abilities[use.ability], [&](GivenAim aim) {
      use.target = aim.target, use.cell = aim.cell;
      for (use.recipe = first; use.recipe < std::ssize(recipes); ++use.recipe)
        if (casting.allows(aim, recipes[use.recipe])) found_.others_.push_back(use);
    });
  }

  /// Offers every aim of the right kind that could be in range, and some that are not.
  [[gnu::always_inline]] void for_each_aim(Casting& casting, const Ability& ability,
                                           auto&& offer) const {
    const Grid& grid = rules_.grid;
    const Aim aim = ability.aim;
    const auto offer_cell = [&](Cell cell) { offer(GivenAim{.cell = cell}); };
    if (aim == Aim::self) return offer_cell(nowhere);
    if (aim == Aim::direction) return for_each_direction(grid, own_, offer_cell);
    const int everywhere = grid.width + grid.height;
    const int unaimed = casting.settle_range().high;
    const bool varies = !casting.has_one_range();
    const int reach = varies && ability.max_range ? everywhere : unaimed;
    // A modifier may stretch the range against some units only.
    const bool stretches = varies && rules_.stats[stats::range].modified;
    if (aim != Aim::cell) {
      any_near(aim, stretches ? everywhere : reach, [&](UnitId target) {
        if (is_fit_target(battle_, aim, caster_, target)) offer(GivenAim{target});
        return casting.is_hopeless();
      });
      return;
    }
    for_each_cell(reach, stretches, offer_cell);
  }

  [[gnu::noinline]] void for_each_cell(int reach, bool stretches, const auto& offer_cell) const {
    const Grid& grid = rules_.grid;
    grid.for_each_near(own_, reach, offer_cell);
    if (!stretches) return;
    for (const AimableUnits::Located each : room_->targets.open_to(Aim::cell))
      for (const Cell cell : battle_.footprint(each.unit))
        if (grid.gap(own_, cell) > reach) offer_cell(cell);
  }

  const Query& battle_;
  const Rules& rules_;
  unsigned slack_;  ///< Two units are never so much nearer than their anchors.
  int most_links_;
  CommandList& found_;
  Borrowed<Room> room_;
  Entity caster_;
  Footprint own_ = nowhere;  ///< A team's is a corner of the map, and its range covers the rest.
};

void list_turns(const Query& battle, UnitId unit, std::vector<Command>& found) {
  for_each_turn(battle, unit, [&](Cell cell) { found.push_back(Command::face(unit, cell)); });
}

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

void Query::list_uses(Entity id, AbilityId ability, std::vector<Command>& found,
                      int most_links) const {
  if (has_secrets()) return KnownBattle(*this).query().list_uses(id, ability, found, most_links);
  const TeamId team = alive(id.unit()) ? unit(id.unit()).team : id.team();
  if (!rules_.teams.has(team) || !rules_.abilities.has(ability)) return;
  const Borrowed<CommandList> list;
  Lister(*this, most_links, *list).add_uses_of(team, id, ability);
  for (std::size_t at = 0; at < list->size(); ++at) found.push_back((*list)[at]);
}

void Query::list_commands(CommandList& found, int most_links) const {
  if (has_secrets()) return KnownBattle(*this).query().list_commands(found, most_links);
  Lister(*this, most_links, found).add_all();
}

void Query::list_commands(std::vector<Command>& found, int most_links) const {
  const Borrowed<CommandList> list;
  list_commands(*list, most_links);
  found.resize(list->size());
  for (std::size_t at = 0; at < list->size(); ++at) found[at] = (*list)[at];
}

Command CommandList::operator[](std::size_t at) const {
  if (at < others_.size()) {
    const Packed& packed = others_[at];
    return {.verb = packed.verb,
            .unit = packed.unit,
            .ability = packed.ability,
            .target = packed.target,
            .cell = packed.cell,
            .recipe = packed.recipe < 0 ? Recipe() : recipes_[packed.recipe],
            .item = packed.item,
            .option = packed.option,
            .team = packed.team};
  }
  at -= others_.size();
  const auto walker =
      std::ranges::upper_bound(walkers_, at, {}, &std::pair<std::size_t, UnitId>::first);
  return Command::move(walker->second, cells_[at].cell);
}

}  // namespace gridstep
