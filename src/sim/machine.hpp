#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "gridstep/sim/query.hpp"

namespace gridstep {

/// The stack machine that runs one expression, and the formulas that it calls.
///
/// It interprets the instructions of `model/operations.hpp` over a fixed stack of 32-bit integers.
/// Each result is worked out in 64 bits, so that an overflow is a fault. A loop over units that the
/// compiler has found to ask only about near ones scans either those cells or the list of units,
/// whichever is shorter.
class Machine {
 public:
  /// `compared` takes the two sides of the last `<`, `<=`, `>` or `>=`, for explaining a roll.
  Machine(const Query& battle, const Scope& scope, std::string* compared = nullptr)
      : battle_(battle), scope_(scope), compared_(compared) {}

  std::int32_t run(const Expression& expression);

  /// The work that its loops have done.
  std::int64_t looped() const { return looped_; }

 private:
  using Instruction = Expression::Instruction;

  /// On a stack of its own.
  std::int32_t run_apart(const Expression& expression, std::span<const std::int32_t> arguments);
  /// Its arguments lie from `stack` up to `top`, and it may use all that is above them.
  std::int32_t run(const Expression& expression, std::int32_t* stack, std::int32_t* top);
  /// What an instruction pushes that takes nothing from the stack. `op` is its own.
  std::int64_t load(Expression::Op op, const Instruction& next, const std::int32_t* stack) const;
  /// What any such instruction gives, or any field of `top`.
  std::int64_t read(const Instruction& next, const std::int32_t* stack, std::int32_t top) const;
  /// The scope, for reading a part of it that depends on the aim.
  const Scope& aim() const {
    battle_.has_read_aim_ = true;
    return scope_;
  }
  std::int32_t local(const Instruction& next) const;
  /// The first unit after that one which a loop must look at.
  UnitId next_unit(UnitId last, const Expression::Nearness* filter, const std::int32_t* stack);
  std::int32_t call(const Expression& caller, const Expression::Callee& callee,
                    std::span<std::int32_t> arguments);
  /// On a stack of its own, and with its result among the reasons if those are being gathered.
  std::int32_t call_apart(const Expression& caller, const Expression::Callee& callee,
                          std::span<const std::int32_t> arguments);
  Entity next_in_loop(const Expression& expression, const Instruction& next,
                      const std::int32_t* stack, std::int32_t* top);
  void note_comparison(Expression::Op comparison, std::int32_t a, std::int32_t b) const;
  std::int32_t fail(const Expression& expression, std::string_view what);

  const Query& battle_;
  const Scope& scope_;
  std::string* compared_;
  const std::int32_t* stack_end_ = nullptr;
  std::int64_t looped_ = 0;
  bool failed_ = false;
};

/// A unit as a value, which is missing once it has been removed.
inline std::int32_t unit_value(const Query& battle, UnitId unit) {
  return unit && battle.unit(unit).away != Away::removed ? unit.index + 1 : 0;
}
inline std::int32_t entity_value(const Query& battle, Entity entity) {
  return entity.unit() ? unit_value(battle, entity.unit()) : entity.code;
}

inline std::int32_t team_value(const Query& battle, TeamId team) {
  return team ? battle.rules().teams[team].symbol : 0;
}

/// A cell as a value, which is missing if it is off the map.
inline Entity cell_value(const Query& battle, Cell cell) {
  return battle.rules().grid.contains(cell) ? Entity(cell) : Entity();
}
/// Thrown on reading what a `Memory` does not hold, such as where an unplaced unit is.
struct CannotTell {};
/// That cell, or where that unit stands; or `nowhere`.
inline Cell place_of(const Query& battle, Entity entity) {
  if (!entity.unit()) return entity.cell();
  const Unit& unit = battle.unit(entity.unit());
  if (unit.away == Away::unplaced) throw CannotTell();
  return unit.cell;
}
/// The same, with all the cells that a unit covers.
inline Footprint footprint_of(const Query& battle, Entity entity) {
  const Cell anchor = place_of(battle, entity);
  return entity.unit() ? battle.footprint(entity.unit(), anchor) : Footprint(anchor);
}
/// A value as `print` writes it, with ids; or for players, with names.
std::string value_text(const Query& battle, ValueType type, std::int32_t value,
                       bool for_players = false);

}  // namespace gridstep
