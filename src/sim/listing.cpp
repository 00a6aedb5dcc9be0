// Listing legal commands.
//
// This is generate and test. For each ability, a cheap bound on its range gives every aim that
// could be legal, and each of those goes through the one legality check. Moves need no check,
// because they come from the same search that the check would run.
#include "sim/listing.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "sim/board/reach.hpp"
#include "sim/fog/knowledge.hpp"
#include "sim/legality.hpp"
#include "sim/muster.hpp"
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

const AimableUnits& targets_of(const Query& battle, TeamId team) {
  thread_local AimableUnits targets;
  targets.gather(battle, team);
  return targets;
}

/// Visits one cell for each direction, from each of a unit's cells that a command can give it from.
void for_each_direction(const Grid& grid, Footprint own, auto&& visit) {
  for (const Cell from : own)
    for (const Cell direction : grid.directions()) {
      const Cell next = grid.shifted(from, direction);
      if (!own.is_large() || (!own.contains(next) && grid.nearest(own, next).first == from)) {
        visit(next);
      } else if (const Cell further = grid.shifted(next, direction);
                 !own.contains(next) && grid.nearest(own, further).first == from) {
        // On hexes, the next cell may be just as near to an earlier one of the unit's.
        visit(further);
      }
    }
}

/// Lists the uses of one caster.
class UseLister {
 public:
  UseLister(const Query& battle, const AimableUnits& targets, Entity caster, int most_links,
            std::vector<Command>& found)
      : battle_(battle),
        rules_(battle.rules()),
        targets_(targets),
        caster_(caster),
        own_(caster.unit() ? battle.footprint(caster.unit()) : nowhere),
        slack_(rules_.uses.large_units ? 4 * limits::unit_side : 0),
        most_links_(most_links),
        found_(found) {}

  void add_all() const {
    if (caster_.unit() && !rules_.uses.lent_abilities) {
      for (const AbilityId ability : battle_.type_of(caster_.unit()).traits.abilities)
        if (may_reach(ability)) add_with(ability, {}, {});
      return;
    }
    for (const AbilityId ability : battle_.abilities_of(caster_))
      if (may_reach(ability)) add(ability);
  }

  /// With the item that would lend it by default, and then with each other.
  void add(AbilityId ability) const {
    const ItemId usual = battle_.lender(Command::use(caster_, ability));
    if (usual || has_unlent(battle_, caster_, ability)) add_with(ability, usual, {});
    if (!rules_.abilities[ability].is_lent_by_items) return;
    for (const ItemId item : battle_.lenders(caster_, ability))
      if (item != usual) add_with(ability, item, battle_.choice_of(item));
  }

 private:
  /// Most units are far off, which a square round the caster tells with one branch.
  bool may_be_within(int reach, AimableUnits::Located other) const {
    const int across = other.anchor.x - own_.anchor.x, down = other.anchor.y - own_.anchor.y;
    const auto radius = static_cast<unsigned>(std::min(reach, 2 * limits::map_side)) + slack_;
    return std::max(across + radius, down + radius) <= 2 * radius &&
           static_cast<unsigned>(rules_.grid.distance(own_.anchor, other.anchor)) <= radius;
  }

  /// Most casters have no enemy in range, which is quickly seen.
  bool may_reach(AbilityId id) const {
    const Ability& ability = rules_.abilities[id];
    if (ability.aim != Aim::enemy || !caster_.unit() || ability.max_range ||
        rules_.stats[stats::range].modified)
      return true;
    for (const AimableUnits::Located each : targets_.open_to(Aim::enemy))
      if (may_be_within(ability.range.high, each)) return true;
    return false;
  }

  void add_with(AbilityId ability, ItemId lender, ItemChoice named) const {
    const Casting casting(battle_, caster_, ability, lender, Casting::Reasons::spared);
    if (casting.check_readiness() != Refusal::none) return;
    const auto add = [&](UnitId target, Cell cell, const Recipe* recipe) {
      Command& use = found_.emplace_back();
      use.verb = Command::Verb::use;
      use.unit = caster_.unit(), use.team = caster_.team();
      use.ability = ability, use.item = named;
      use.target = target, use.cell = cell;
      if (recipe != nullptr) use.recipe = *recipe;
      if (!casting.check(use)) found_.pop_back();
    };
    if (!rules_.abilities[ability].composer)
      return for_each_aim(casting, ability,
                          [&](UnitId target, Cell cell) { add(target, cell, nullptr); });
    const std::vector<Recipe> recipes = battle_.recipes(ability, most_links_);
    for_each_aim(casting, ability, [&](UnitId target, Cell cell) {
      for (const Recipe& recipe : recipes) add(target, cell, &recipe);
    });
  }

  /// Offers every aim that could be legal, and some that are not.
  void for_each_aim(const Casting& casting, AbilityId id, auto&& offer) const {
    const Grid& grid = rules_.grid;
    const Ability& ability = rules_.abilities[id];
    const Aim aim = ability.aim;
    const auto offer_cell = [&](Cell cell) { offer(UnitId(), cell); };
    if (aim == Aim::self) return offer_cell(nowhere);
    if (aim == Aim::direction) return for_each_direction(grid, own_, offer_cell);
    if (caster_.team() && aim == Aim::cell) {
      // A card that cannot be paid for is not worth trying on every cell.
      if (rules_.uses.aimed_modifiers || casting.check_unaimed())
        for (int index = 0; index < grid.area(); ++index) offer_cell(grid.cell(index));
      return;
    }
    // A modifier may stretch the range against some units only.
    const bool stretches = rules_.stats[stats::range].modified;
    int reach = ability.range.high;
    if (reads_aim(rules_, ability.max_range))
      reach = grid.width + grid.height;
    else if (stretches || ability.max_range)
      reach = casting.range(Command::use(caster_, id)).high;
    if (aim == Aim::cell) grid.for_each_near(own_, reach, offer_cell);
    for (const AimableUnits::Located each : targets_.open_to(aim)) {
      if (aim != Aim::cell) {
        if (stretches || caster_.team() || may_be_within(reach, each)) offer(each.unit, nowhere);
      } else if (stretches) {
        for (const Cell cell : battle_.footprint(each.unit))
          if (grid.gap(own_, cell) > reach) offer_cell(cell);
      }
    }
  }

  const Query& battle_;
  const Rules& rules_;
  const AimableUnits& targets_;
  Entity caster_;
  Footprint own_;
  unsigned slack_;  ///< Two units are never so much nearer than their anchors.
  int most_links_;
  std::vector<Command>& found_;
};

/// A cell of the map that lies in that direction, if any does. At the edge of a map of hexes the
/// next one may be missing, while one that is two away still comes to the same direction.
Cell cell_toward(const Grid& grid, Footprint own, Cell direction) {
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

}  // namespace

void list_turns(const Query& battle, UnitId unit, std::vector<Command>& found) {
  const Grid& grid = battle.rules().grid;
  for (const Cell direction : grid.directions())
    if (const Cell cell = cell_toward(grid, battle.footprint(unit), direction);
        direction != battle.facing(unit) && cell != nowhere)
      found.push_back(Command::face(unit, cell));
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
  if (rules_.teams.has(team) && rules_.abilities.has(ability))
    UseLister(*this, targets_of(*this, team), id, most_links, found).add(ability);
}

void Query::list_commands(CommandList& found, int most_links) const {
  if (has_secrets()) return KnownBattle(*this).query().list_commands(found, most_links);
  std::vector<Command>& others = found.others_;
  others.clear(), found.walkers_.clear(), found.moves_ = 0;
  for (const Offer& offer : question().offers)
    if (!offer.lacking) others.push_back(command_for(offer.choice));
  if (question().optional) others.push_back(Command::choose());
  if (check_awaited(*this) != Refusal::none) return;
  others.emplace_back();
  if (state_.deploying) return list_deployments(*this, others);
  const TeamId team = active_team();
  const AimableUnits& targets = targets_of(*this, team);
  if (!rules_.teams[team].abilities.empty() || !rules_.piles.empty())
    UseLister(*this, targets, team, most_links, others).add_all();
  for (const UnitId id : state_.on_board) {
    if (unit(id).team != team || (state_.active && id != state_.active)) continue;
    if (const int moves = moves_left(id); moves > 0 && may_walk(*this, id)) {
      found.moves_ = find_reach(*this, id, moves, found.cells_, found.moves_);
      found.walkers_.emplace_back(found.moves_, id);
    }
    if (rules_.facing) list_turns(*this, id, others);
    if (unit(id).casts == 0)
      UseLister(*this, targets, id, most_links, others).add_all();
    else if (check(Command::cancel(id)))
      others.push_back(Command::cancel(id));
  }
}

void Query::list_commands(std::vector<Command>& found, int most_links) const {
  CommandList list;
  list_commands(list, most_links);
  found.resize(list.size());
  for (std::size_t at = 0; at < list.size(); ++at) found[at] = list[at];
}

Command CommandList::operator[](std::size_t at) const {
  if (at < others_.size()) return others_[at];
  at -= others_.size();
  const auto walker =
      std::ranges::upper_bound(walkers_, at, {}, &std::pair<std::size_t, UnitId>::first);
  return Command::move(walker->second, cells_[at].cell);
}

}  // namespace gridstep
