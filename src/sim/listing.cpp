// Listing legal commands.
//
// This is generate and test. For each ability, a cheap bound on its range gives every aim that
// could be legal, and each of those goes through the one legality check. Moves need no check,
// because they come from the same search that the check would run.
#include "sim/listing.hpp"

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
    Footprint cells = nowhere;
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
      *place = {battle.footprint(id), id};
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

/// A `use` less its aim and its recipe. Most casters have nobody in range, and so need no command.
struct Unaimed {
  Entity caster;
  AbilityId ability;
  ItemChoice item;

  Command command() const {
    Command use = Command::use(caster, ability);
    use.item = item;
    return use;
  }
};

/// `Query::distance` against a limit. Most pairs are far apart, which their columns alone can tell.
bool are_within(const Grid& grid, Footprint a, Footprint b, int reach) {
  return a.anchor.x - b.last().x <= reach && b.anchor.x - a.last().x <= reach &&
         grid.gap(a, b) <= reach;
}

/// One cell for each direction from each of a large unit's cells that a command can give.
std::vector<Cell> cells_around(const Grid& grid, Footprint own) {
  std::vector<Cell> found;
  for (const Cell from : own)
    for (const Cell direction : grid.directions()) {
      // On hexes, the next cell may be just as near to an earlier one of the unit's.
      const Cell next = grid.shifted(from, direction);
      for (const Cell cell : {next, grid.shifted(next, direction)}) {
        if (own.contains(next) || grid.nearest(own, cell).first != from) continue;
        found.push_back(cell);
        break;
      }
    }
  return found;
}

/// A team aims anywhere.
void for_each_aim_of_team(const Query& battle, const AimableUnits& targets, Aim aim, auto&& offer) {
  const Grid& grid = battle.rules().grid;
  if (aim == Aim::cell)
    for (int index = 0; index < grid.area(); ++index) offer(UnitId(), grid.cell(index));
  else
    for (const AimableUnits::Located& each : targets.open_to(aim)) offer(each.unit, nowhere);
}

/// Offers every aim that could be legal, and some that are not.
void for_each_aim(const Query& battle, const AimableUnits& targets, Unaimed unaimed, auto&& offer) {
  const Grid grid = battle.rules().grid;
  const Ability& ability = battle.rules().abilities[unaimed.ability];
  const Aim aim = ability.aim;
  if (aim == Aim::self) return offer(UnitId(), nowhere);
  if (unaimed.caster.team()) {
    if (check_conditions(battle, unaimed.command(), true))
      for_each_aim_of_team(battle, targets, aim, offer);
    return;
  }
  const Footprint own = battle.footprint(unaimed.caster.unit());
  if (aim == Aim::direction) {
    for (const Cell cell : cells_around(grid, own)) offer(UnitId(), cell);
    return;
  }
  const bool is_fixed = !ability.max_range && !battle.rules().stats[stats::range].modified;
  int reach = is_fixed ? ability.range.high : battle.range(unaimed.command()).high;
  if (!is_fixed && reads_aim(battle.rules(), ability.max_range)) reach = grid.width + grid.height;
  // A modifier may stretch the range against some units only.
  const bool stretches = battle.rules().stats[stats::range].modified;
  if (aim == Aim::cell)
    grid.for_each_near(own, reach, [&](Cell within) { offer(UnitId(), within); });
  for (const auto& [cells, unit] : targets.open_to(aim)) {
    const bool near = are_within(grid, own, cells, reach);
    if (!near && !stretches) continue;
    if (aim != Aim::cell)
      offer(unit, nowhere);
    else if (stretches)
      for (const Cell cell : cells)
        if (!are_within(grid, own, cell, reach)) offer(UnitId(), cell);
  }
}

void add_aimed_uses(const Query& battle, const AimableUnits& targets, Unaimed use, int most_links,
                    std::vector<Command>& found) {
  // Readiness is asked only once there is an aim.
  std::optional<bool> ready;
  const auto is_ready = [&] {
    if (!ready) ready = check_readiness(battle, use.command()) == Refusal::none;
    return *ready;
  };
  const auto add = [&](UnitId target, Cell cell, const Recipe* recipe) {
    if (!is_ready()) return;
    Command& aimed = found.emplace_back(use.command());
    aimed.target = target;
    aimed.cell = cell;
    if (recipe != nullptr) aimed.recipe = *recipe;
    if (!check_cast(battle, aimed)) found.pop_back();
  };
  if (!battle.rules().abilities[use.ability].composer)
    return for_each_aim(battle, targets, use,
                        [&](UnitId target, Cell cell) { add(target, cell, nullptr); });
  if (!is_ready()) return;
  const std::vector<Recipe> recipes = battle.recipes(use.ability, most_links);
  for_each_aim(battle, targets, use, [&](UnitId target, Cell cell) {
    for (const Recipe& recipe : recipes) add(target, cell, &recipe);
  });
}

/// With the item that would lend it by default, and then with each other.
void add_uses(const Query& battle, const AimableUnits& targets, Entity id, AbilityId ability,
              int most_links, std::vector<Command>& found) {
  Unaimed use{.caster = id, .ability = ability};
  if (!battle.rules().uses.items) return add_aimed_uses(battle, targets, use, most_links, found);
  const ItemId usual = battle.lender(use.command());
  add_aimed_uses(battle.equipping(usual), targets, use, most_links, found);
  for (const ItemId item : battle.lenders(id, ability)) {
    if (item == usual) continue;
    use.item = battle.choice_of(item);
    add_aimed_uses(battle.equipping(item), targets, use, most_links, found);
  }
}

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
    add_uses(*this, targets_of(*this, team), id, ability, most_links, found);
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
    for (const AbilityId ability : abilities_of(team))
      add_uses(*this, targets, team, ability, most_links, others);
  for (const UnitId id : state_.on_board) {
    if (unit(id).team != team || (state_.active && id != state_.active)) continue;
    if (const int moves = moves_left(id); moves > 0 && may_walk(*this, id)) {
      found.moves_ = find_reach(*this, id, moves, found.cells_, found.moves_);
      found.walkers_.emplace_back(found.moves_, id);
    }
    if (rules_.facing) list_turns(*this, id, others);
    if (unit(id).casts > 0) {
      if (check(Command::cancel(id))) others.push_back(Command::cancel(id));
    } else if (rules_.uses.lent_abilities) {
      for (const AbilityId ability : abilities_of(id))
        add_uses(*this, targets, id, ability, most_links, others);
    } else {
      for (const AbilityId ability : type_of(id).traits.abilities)
        add_uses(*this, targets, id, ability, most_links, others);
    }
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
