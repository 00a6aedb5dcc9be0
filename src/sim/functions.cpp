// The functions that expressions can call.
#include <algorithm>

#include "gridstep/sim/query.hpp"
#include "sim/built_ins.hpp"

namespace gridstep {
namespace {

using Call = const Function::Call&;
using Value = std::int64_t;

Cell cell_of(Call call, std::size_t at) { return call.battle.unit(call.unit(at)).cell; }

Cell cell_at(Call call) {
  const Grid& grid = call.battle.rules().grid;
  return {std::clamp(call[0], -1, grid.width), std::clamp(call[1], -1, grid.height)};
}

Value has(Call call) {
  const UnitId unit = call.unit(0);
  const StateId state(call[1]);
  const TagId tag(call[2]);
  return unit && ((state && call.battle.has(unit, state)) || (tag && call.battle.has(unit, tag)));
}

Value count(Call call) {
  return std::ranges::count_if(call.battle.state().units, [&](const Unit& unit) {
    return unit.alive && unit.team == TeamId(call[0]);
  });
}

Value terrain_at(Call call) {
  const Cell cell = cell_at(call);
  return call.battle.rules().grid.contains(cell) ? call.battle.terrain(cell).symbol : 0;
}

}  // namespace

void add_functions(Registry& registry) {
  constexpr ValueType number = ValueType::number, unit = ValueType::unit;
  Flags<Reads> reads;
  const auto add = [&](Function function) {
    function.reads = reads;
    registry.add(std::move(function));
  };
  add({"min",
       {number, number},
       "The least of two or more numbers.",
       [](Call call) -> Value { return std::ranges::min(call.arguments); },
       number,
       true});
  add({"max",
       {number, number},
       "The greatest of two or more numbers.",
       [](Call call) -> Value { return std::ranges::max(call.arguments); },
       number,
       true});
  add({"abs", {number}, "The number without its sign.", [](Call call) {
         return std::abs(Value{call[0]});
       }});
  add({"clamp",
       {number, number, number},
       "The first number, kept between the other two.",
       [](Call call) -> Value { return std::max(call[1], std::min(call[0], call[2])); }});
  add({"chance",
       {number},
       "True that many times in a hundred. It rolls the dice.",
       [](Call call) -> Value { return call.battle.roll_chance(call[0]); },
       number,
       false,
       true});
  reads = {Reads::battle, Reads::place};
  add({"distance",
       {unit, unit},
       "Cells between two units; 0 if either is missing.",
       [](Call call) -> Value {
         if (!call.unit(0) || !call.unit(1)) return 0;
         return call.battle.rules().grid.distance(cell_of(call, 0), cell_of(call, 1));
       }});
  add({"sees",
       {unit, unit},
       "Whether nothing blocks sight between two units.",
       [](Call call) -> Value {
         return call.unit(0) && call.unit(1) &&
                call.battle.sees(cell_of(call, 0), cell_of(call, 1));
       }});
  reads = {Reads::battle};
  add({"has",
       {unit, ValueType::state_or_tag},
       "Whether the unit carries that tag, or is in that state or one under it.",
       has});
  add({"stacks",
       {unit, ValueType::state},
       "How many stacks of the state the unit has.",
       [](Call call) -> Value {
         return call.unit(0) ? call.battle.stacks(call.unit(0), StateId(call[1])) : 0;
       }});
  add({"cooldown",
       {unit, ValueType::ability},
       "Rounds until the unit's ability is ready; 0 when it is.",
       [](Call call) -> Value {
         return call.unit(0) ? call.battle.cooldown(call.unit(0), AbilityId(call[1])) : 0;
       }});
  add({"count", {ValueType::team}, "How many of the team's units are alive.", count});
  reads = {Reads::battle, Reads::place};
  add({"terrain",
       {number, number},
       "The id of the terrain at x, y.",
       terrain_at,
       ValueType::terrain_name});
  add({"marked",
       {number, number, ValueType::state},
       "Whether the cell at x, y bears that mark or one under it.",
       [](Call call) -> Value { return call.battle.marked(cell_at(call), StateId(call[2])); }});
  reads = {Reads::battle};
  add({"tagged",
       {ValueType::tag},
       "Whether the cast or event in hand carries that tag.",
       [](Call call) -> Value { return call.battle.tagged(call.scope.tags, TagId(call[0])); }});
}

}  // namespace gridstep
