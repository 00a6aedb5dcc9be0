#include "ai/evaluation/map_memo.hpp"

#include <algorithm>
#include <utility>

#include "model/operations.hpp"

namespace gridstep::ai {
namespace {

/// An operation that is not named here is taken to read anything.
bool reads_only_map(const Expression::Instruction& instruction) {
  using enum Expression::Op;
  constexpr Expression::Op plain[] = {constant,    slot,        terrain,     owner,       only,
                                      team_symbol, team_entity, negate,      logical_not, truth,
                                      add,         subtract,    multiply,    divide,      remainder,
                                      equal,       unequal,     less,        at_most,     greater,
                                      at_least,    formula,     table,       close_range, add_up,
                                      take_first,  jump,        jump_unless, and_then,    or_else};
  if (instruction.op == next_member) return instruction.b == static_cast<int>(LoopRange::cells);
  return std::ranges::count(plain, instruction.op) > 0;
}

/// Of its own instructions and those of the formulas that it calls.
bool has_instruction(const Expression& expression, const auto& wanted) {
  return std::ranges::any_of(expression.code, wanted) ||
         std::ranges::any_of(expression.callees, [&](const Expression::Callee& callee) {
           return has_instruction(*callee.body, wanted);
         });
}

}  // namespace

bool only_surveys_map(const Expression& expression) {
  // Each formula is looked into as often as it is named, which could double at every level.
  constexpr std::int32_t deepest_calls = 4;
  const auto loops = [](const auto& each) { return each.op == Expression::Op::next_member; };
  const auto reads_more = [](const auto& each) { return !reads_only_map(each); };
  return expression.call_depth <= deepest_calls && has_instruction(expression, loops) &&
         !has_instruction(expression, reads_more);
}

bool MapMemo::has_same_map(const State& state) const {
  const auto owner = [](const CellOwner& each) { return std::pair(each.cell, each.team); };
  return std::ranges::equal(tiles_, state.tiles, {}, &Tile::terrain, &Tile::terrain) &&
         std::ranges::equal(owners_, state.owners, {}, owner, owner);
}

void MapMemo::keep(const State& state, std::int64_t value) {
  tiles_ = state.tiles;
  owners_ = state.owners;
  value_ = value;
}

}  // namespace gridstep::ai
