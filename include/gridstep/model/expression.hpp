#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/model/traits.hpp"
#include "gridstep/model/values.hpp"

namespace gridstep {

class Query;
struct Scope;

/// Every value is an integer at run time; its type says what the integer stands for.
enum class ValueType : std::uint8_t {
  number,
  unit,  ///< One more than the unit's index, so that a missing unit is false.
  // Names, as indexes into `Rules::symbols`:
  name,
  team_name,
  type_name,
  terrain_name,
  phase_name,
  outcome_name,
  // Parameters that are written as a name in quotes, and passed as that thing's index:
  state,
  ability,
  team,
  tag,
  state_or_tag,  ///< Passed as two arguments: a state, then a tag. Either may be -1.
};

/// A function that expressions can call.
struct Function {
  struct Call {
    const Query& battle;
    const Scope& scope;
    std::span<const std::int32_t> arguments;

    std::int32_t operator[](std::size_t at) const { return arguments[at]; }
    UnitId unit(std::size_t at) const { return UnitId(arguments[at] - 1); }
  };

  std::string_view name;
  std::vector<ValueType> parameters;
  std::string_view help;
  /// A result outside 32 bits is a fault.
  std::int64_t (*call)(const Call&) = nullptr;
  ValueType result = ValueType::number;
  bool repeats_last = false;  ///< It takes any number more of its last parameter.
  bool rolls_dice = false;
  Flags<Reads> reads = Flags<Reads>::all().without({Reads::dice, Reads::locals});
};

/// An expression, compiled for a stack machine.
struct Expression {
  enum class Op : std::uint8_t;
  struct Instruction {
    Op op;
    std::int32_t a = 0;
    std::int32_t b = 0;
  };

  std::vector<Instruction> code;
  ValueType type = ValueType::number;
  std::string text;
  Location where;
  Flags<Reads> reads;
};

}  // namespace gridstep
