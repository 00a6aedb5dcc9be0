// The functions that expressions can call.

#include <algorithm>
#include <cstdlib>

#include "core/limits.hpp"
#include "gridstep/sim/query.hpp"
#include "model/vocabulary.hpp"
#include "sim/board/paths.hpp"
#include "sim/built_ins.hpp"
#include "sim/fog/memory.hpp"
#include "sim/machine.hpp"
#include "sim/traits.hpp"

namespace gridstep {
namespace {

using Call = const Function::Call&;
using Value = std::int64_t;
using Type = ValueType;

constexpr Flags<Reads> reads_nothing, reads_battle{Reads::battle},
    reads_ground{Reads::battle, Reads::place};

Footprint footprint_at(Call call, std::size_t at) {
  return footprint_of(call.battle, call.entity(at));
}

/// The cell whose column and row are the first two arguments, or one just off the map.
Cell cell_at(Call call) {
  const Grid& grid = call.battle.rules().grid;
  return {std::clamp(call[0], -1, grid.width), std::clamp(call[1], -1, grid.height)};
}

bool cell_has(const Query& query, Cell cell, StateId state, TagId tag) {
  const auto carries = [&](const Traits& traits) {
    return std::ranges::count(traits.tags, tag) > 0;
  };
  return (state && query.marked(cell, state)) || carries(query.terrain(cell).traits) ||
         std::ranges::any_of(marks_on(query, cell), [&](const Holding& mark) {
           return carries(query.rules().states[mark.state].traits);
         });
}

Value has(Call call) {
  const Entity thing = call.entity(0);
  const StateId state(call[1]);
  const TagId tag(call[2]);
  if (state) insist_on_sight(call.battle, thing);
  if (const UnitId unit = thing.unit())
    return (state && call.battle.has(unit, state)) || (tag && call.battle.has(unit, tag));
  if (thing.item()) return call.battle.item_has(thing.item(), tag);
  return thing && cell_has(call.battle, thing.cell(), state, tag);
}

Value count(Call call) {
  const std::vector<UnitId>& units = call.battle.state().on_board;
  call.battle.spend_work(std::ssize(units));
  return std::ranges::count(units, TeamId(call[0]),
                            [&](UnitId id) { return call.battle.unit(id).team; });
}

Value distance(Call call) {
  return call[0] != 0 && call[1] != 0
             ? call.battle.distance(footprint_at(call, 0), footprint_at(call, 1))
             : 0;
}

Value sees(Call call) {
  call.battle.spend_work(2 * distance(call));
  return call[0] != 0 && call[1] != 0 &&
         call.battle.sees(footprint_at(call, 0), footprint_at(call, 1));
}

Value terrain_at(Call call) {
  const Cell cell = cell_at(call);
  return call.battle.rules().grid.contains(cell) ? call.battle.terrain(cell).symbol : 0;
}

Value holds(Call call) {
  insist_on_sight(call.battle, call.entity(0));
  return std::ranges::count_if(call.battle.items_of(call.entity(0)), [&](ItemId item) {
    return call.battle.item_has(item, TagId(call[1]));
  });
}

Value side(Call call) {
  if (call[0] == 0 || call[1] == 0) return no_symbol;
  constexpr int front_degrees = 90, all_but_back_degrees = 270;
  const Grid& grid = call.battle.rules().grid;
  const Cell facing = call.battle.facing(call.unit(0)),
             heading = grid.heading_between(footprint_at(call, 0), footprint_at(call, 1));
  if (grid.in_cone(facing, heading, front_degrees)) return front_symbol;
  return grid.in_cone(facing, heading, all_but_back_degrees) ? flank_symbol : back_symbol;
}

Value seen(Call call) {
  const TeamId team = call.battle.rules().team_of_symbol[call[1]];
  if (!team || call[0] == 0) return 0;
  const UnitId unit = call.entity(0).unit();
  return unit ? call.battle.is_seen(unit, team)
              : call.battle.is_watched(call.entity(0).cell(), team);
}

Value source(Call call) {
  insist_on_sight(call.battle, call.entity(0));
  const Query& battle = call.battle;
  const UnitId unit = call.entity(0).unit();
  UnitId found;
  const auto look_at = [&](const Holding& held) {
    if (battle.rules().is_within(held.state, StateId(call[1])) &&
        (!found || held.state == StateId(call[1])))
      found = held.source;
  };
  if (unit)
    for_each_state(battle, unit, look_at);
  else if (call[0] != 0)
    std::ranges::for_each(marks_on(battle, call.entity(0).cell()), look_at);
  return unit_value(battle, found);
}

Value edge(Call call) {
  if (call[0] == 0 || call[1] == 0) return no_symbol;
  const Rules& rules = call.battle.rules();
  const auto [a, b] = rules.grid.nearest(footprint_at(call, 0), footprint_at(call, 1));
  const TerrainId terrain = call.battle.edge(a, b);
  return terrain ? rules.terrains[terrain].symbol : no_symbol;
}

Value roll(Call call) {
  if (call[0] < 1 || call[1] < 1) return 0;
  if (call[0] > limits::dice)
    return call.battle.fault({}, "over the limit of 1,000 dice in one roll");
  return call.battle.roll_sum(call[0], call[1]);
}

Value result(Call call) {
  const Rules& rules = call.battle.rules();
  const TeamId team = rules.team_of_symbol[call[0]];
  if (!team || !rules.teams[team].side) return no_symbol;
  return first_outcome_symbol + static_cast<int>(call.battle.result(team));
}

Value steps(Call call) {
  if (!call.battle.alive(call.unit(0)) || call[1] == 0) return -1;
  return walking_cost(call.battle, call.unit(0), call.entity(1).cell());
}

void add_arithmetic(Registry& registry) {
  registry.add({.name = "min",
                .parameters = {Type::number, Type::number},
                .help = "The least of two or more numbers.",
                .call = [](Call call) -> Value { return std::ranges::min(call.arguments); },
                .repeats_last = true,
                .reads = reads_nothing});
  registry.add({.name = "max",
                .parameters = {Type::number, Type::number},
                .help = "The greatest of two or more numbers.",
                .call = [](Call call) -> Value { return std::ranges::max(call.arguments); },
                .repeats_last = true,
                .reads = reads_nothing});
  registry.add({.name = "abs",
                .parameters = {Type::number},
                .help = "The number without its sign.",
                .call = [](Call call) { return std::abs(Value{call[0]}); },
                .reads = reads_nothing});
  registry.add(
      {.name = "clamp",
       .parameters = {Type::number, Type::number, Type::number},
       .help = "The first number, kept between the other two.",
       .call = [](Call call) -> Value { return std::max(call[1], std::min(call[0], call[2])); },
       .reads = reads_nothing});
  registry.add({.name = "chance",
                .parameters = {Type::number},
                .help = "True that many times in a hundred. It rolls the dice.",
                .call = [](Call call) -> Value { return call.battle.roll_chance(call[0]); },
                .rolls_dice = true,
                .reads = reads_nothing,
                .asks = Function::Asks::chance});
  registry.add({.name = "roll",
                .parameters = {Type::number, Type::number},
                .help = "The total of so many dice with so many sides; 0 if either is below 1.",
                .call = roll,
                .rolls_dice = true,
                .reads = reads_nothing});
}

void add_unit_functions(Registry& registry) {
  registry.add({.name = "team",
                .parameters = {Type::name},
                .help = "The team of that name, as in `team(phase)`; missing if there is none.",
                .call = [](Call call) -> Value {
                  return call.battle.rules().team_of_symbol[call[0]] ? call[0] : no_symbol;
                },
                .result = Type::team_name,
                .reads = reads_nothing});
  registry.add(
      {.name = "result",
       .parameters = {Type::team_name},
       .help = "How the battle stands for a team: `'playing'`, `'won'`, `'lost'` or `'draw'`.",
       .call = result,
       .result = Type::outcome_name,
       .reads = reads_battle});
  registry.add(
      {.name = "has",
       .parameters = {Type::tagged_thing, Type::state_or_tag},
       .help =
           "Whether a unit carries that tag, or is in that state or one under it. Of a cell, it "
           "asks about its marks, their tags and its terrain's; of an item, about its id and tags.",
       .call = has,
       .reads = reads_battle,
       .asks = Function::Asks::has_tag});
  registry.add({.name = "stacks",
                .parameters = {Type::unit, Type::state},
                .help = "How many stacks of the state the unit has.",
                .call = [](Call call) -> Value {
                  insist_on_sight(call.battle, call.entity(0));
                  return call.unit(0) ? call.battle.stacks(call.unit(0), StateId(call[1])) : 0;
                },
                .reads = reads_battle,
                .asks = Function::Asks::stacks});
  registry.add({.name = "cooldown",
                .parameters = {Type::party, Type::ability},
                .help = "Rounds until a unit's or a team's ability is ready; 0 when it is.",
                .call = [](Call call) -> Value {
                  return call.battle.cooldown(call.entity(0), AbilityId(call[1]));
                },
                .reads = reads_battle});
  registry.add({.name = "count",
                .parameters = {Type::team},
                .help = "How many of the team's units are alive.",
                .call = count,
                .reads = {Reads::battle, Reads::others},
                .asks = Function::Asks::team_size});
  registry.add({.name = "tagged",
                .parameters = {Type::tag},
                .help = "Whether the cast or event in hand carries that tag.",
                .call = [](Call call) -> Value {
                  return call.battle.tagged(call.scope.tags, TagId(call[0]));
                },
                .reads = reads_battle,
                .asks = Function::Asks::cast_tag});
  registry.add(
      {.name = "allies",
       .parameters = {Type::unit, Type::unit},
       .help = "Whether two units are on one side.",
       .call = [](Call call) -> Value { return call.battle.allies(call.unit(0), call.unit(1)); },
       .reads = reads_battle});
  registry.add(
      {.name = "enemies",
       .parameters = {Type::unit, Type::unit},
       .help = "Whether two units are on different sides.",
       .call = [](Call call) -> Value { return call.battle.enemies(call.unit(0), call.unit(1)); },
       .reads = reads_battle,
       .asks = Function::Asks::enmity});
  registry.add({.name = "holds",
                .parameters = {Type::holder, Type::tag},
                .help = "How many items with that id or tag a unit, a team or a cell holds.",
                .call = holds,
                .reads = reads_battle});
  registry.add({.name = "equipped",
                .parameters = {Type::unit, Type::slot},
                .help = "The item that the unit has equipped in that slot.",
                .call = [](Call call) -> Value {
                  insist_on_sight(call.battle, call.entity(0));
                  return Entity(call.battle.equipped(call.unit(0), SlotId(call[1]))).code;
                },
                .result = Type::item,
                .reads = reads_battle});
}

void add_board_functions(Registry& registry) {
  registry.add(
      {.name = "side",
       .parameters = {Type::unit, Type::place},
       .help =
           "Where a unit or cell lies for a unit, by its facing: `'front'`, `'flank'` or `'back'`.",
       .call = side,
       .result = Type::side_name,
       .reads = reads_ground});
  registry.add({.name = "seen",
                .parameters = {Type::place, Type::team_name},
                .help = "Whether the team's side sees a living unit, or watches a cell.",
                .call = seen,
                .reads = {Reads::battle, Reads::place, Reads::others},
                .asks = Function::Asks::sighting});
  registry.add({.name = "steps",
                .parameters = {Type::unit, Type::cell},
                .help = "The unit's cheapest walking cost to end on that cell, whatever it has "
                        "left; -1 if there is no way.",
                .call = steps,
                .reads = {Reads::battle, Reads::place, Reads::paths, Reads::others}});
  registry.add({.name = "source",
                .parameters = {Type::place, Type::state},
                .help = "The unit that last applied that state to a unit, or that mark to a cell.",
                .call = source,
                .result = Type::unit,
                .reads = {Reads::battle, Reads::others}});
  registry.add({.name = "distance",
                .parameters = {Type::place, Type::place},
                .help = "Cells between two units or cells; 0 if either is missing.",
                .call = distance,
                .reads = reads_ground,
                .asks = Function::Asks::distance});
  registry.add(
      {.name = "edge",
       .parameters = {Type::place, Type::place},
       .help = "The terrain on the side that two cells or units share; missing if there is none.",
       .call = edge,
       .result = Type::terrain_name,
       .reads = reads_ground});
  registry.add({.name = "sees",
                .parameters = {Type::place, Type::place},
                .help = "Whether nothing blocks sight between two units or cells.",
                .call = sees,
                .reads = reads_ground});
  registry.add(
      {.name = "cell",
       .parameters = {Type::number, Type::number},
       .help = "The cell at x, y; missing if that is off the map.",
       .call = [](Call call) -> Value { return cell_value(call.battle, cell_at(call)).code; },
       .result = Type::cell,
       .reads = reads_battle});
  registry.add({.name = "terrain",
                .parameters = {Type::number, Type::number},
                .help = "The id of the terrain at x, y.",
                .call = terrain_at,
                .result = Type::terrain_name,
                .reads = reads_ground,
                .asks = Function::Asks::terrain});
  registry.add({.name = "marked",
                .parameters = {Type::number, Type::number, Type::state},
                .help = "Whether the cell at x, y bears that mark or one under it.",
                .call = [](Call call) -> Value {
                  insist_on_sight(call.battle, cell_value(call.battle, cell_at(call)));
                  return call.battle.marked(cell_at(call), StateId(call[2]));
                },
                .reads = reads_ground,
                .asks = Function::Asks::mark});
}

}  // namespace

void add_functions(Registry& registry) {
  add_arithmetic(registry);
  add_unit_functions(registry);
  add_board_functions(registry);
}

}  // namespace gridstep
