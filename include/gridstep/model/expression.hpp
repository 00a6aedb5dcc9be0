#pragma once

#include <cstdint>
#include <memory>
#include <optional>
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
  pile,
  slot,
  // Passed as an `Entity`'s code:
  cell,
  item,
  holder,        ///< A unit, a team or a cell.
  place,         ///< A unit or a cell.
  tagged_thing,  ///< A unit, a cell or an item.
  party,         ///< A unit or a team.
  // More names:
  item_name,
  side_name,
  pile_name,
  unknown,  ///< An argument of a formula or a procedure that is checked before any call.
};

Words words(ValueType);

/// A function that expressions can call.
struct Function {
  struct Call {
    const Query& battle;
    const Scope& scope;
    std::span<const std::int32_t> arguments;

    std::int32_t operator[](std::size_t at) const { return arguments[at]; }
    UnitId unit(std::size_t at) const { return UnitId(arguments[at] - 1); }
    Entity entity(std::size_t at) const { return Entity::coded(arguments[at]); }
  };

  std::string_view name;
  std::vector<ValueType> parameters;
  std::string_view help;
  /// A result outside 32 bits is a fault.
  std::int64_t (*call)(const Call&) = nullptr;
  ValueType result = ValueType::number;
  bool repeats_last = false;  ///< It takes any number more of its last parameter.
  bool rolls_dice = false;
  Flags<Reads> reads = reads_anything;

  /// Questions that the compiler and `check` can reason about. They go by this, and never by a
  /// function's name. A function that claims one must have the parameters of the one named here.
  enum class Asks : std::uint8_t {
    anything,
    distance,   ///< As `distance`.
    enmity,     ///< As `enemies`.
    has_tag,    ///< As `has`.
    stacks,     ///< As `stacks`.
    mark,       ///< As `marked`.
    terrain,    ///< As `terrain`.
    team_size,  ///< As `count`.
    cast_tag,   ///< As `tagged`.
    sighting,   ///< As `seen`.
    chance,     ///< As `chance`.
  };
  Asks asks{};
};

/// An expression, compiled for a stack machine.
struct Expression {
  enum class Op : std::uint8_t;
  struct Instruction {
    Op op;
    std::int32_t a = 0;
    std::int32_t b = 0;
  };

  /// A formula, compiled for the kinds of one call's arguments.
  struct Callee {
    FormulaId formula;
    std::shared_ptr<const Expression> body;
    bool repeats = false;  ///< It is called more than once alike, and the first result serves.
  };
  /// What a `count`, `any` or `first` is known to ask of a unit, so that it can pass over the rest.
  struct Nearness {
    Instruction anchor;  ///< Gives the unit or cell that it must be near.
    std::int32_t radius = 0;
    bool enemies_only = false;  ///< Of `self`.
  };

  std::vector<Instruction> code;
  ValueType type = ValueType::number;
  std::string text;
  Location where;
  Flags<Reads> reads;
  std::vector<ValueType> parameters;  ///< For a formula's body.
  std::vector<Callee> callees;
  std::vector<Nearness> filters;
  std::optional<Nearness> needs;  ///< It holds only while there is such a unit.
  // With the formulas that it calls:
  std::vector<AnyId> mentions;  ///< The vars, units, stats, tags and so on that it names, in order.
  std::vector<std::int32_t> constants;  ///< In order.
  std::int32_t size = 0;                ///< The most operations in one run, leaving loops aside.
  std::int32_t call_depth = 0;
  bool is_look = false;  ///< It only decides what is shown.
};

/// Text in which each `{EXPR}` shows its value.
struct Template {
  struct Part {
    std::string text;
    std::shared_ptr<const Expression> value;  ///< Shown after the text, if there is one.
  };
  struct Plural;

  std::vector<Part> parts;
  /// A translation's forms, of which one is shown in place of `parts`.
  std::shared_ptr<const Plural> plural{};
};

}  // namespace gridstep
