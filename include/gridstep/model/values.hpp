#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/core/ids.hpp"
#include "gridstep/model/entity.hpp"

// The small values that attributes are read into.
namespace gridstep {

using Millis = std::int64_t;

/// An enum's names in files, in the order of its values. Each has an overload of `words`.
using Words = std::span<const std::string_view>;

template <class Enum>
std::string_view word(Enum value) {
  return words(value)[static_cast<std::size_t>(value)];
}

/// A line in one of `Rules::sources`.
struct Location {
  std::int32_t source = 0;
  std::int32_t line = 0;
  void fields(auto& visit) { visit("source", source), visit("line", line); }
};

/// One part of why an event came out as it did.
struct Reason {
  enum class Kind : std::uint8_t { formula, modifier, trigger, ban, local, roll, item };
  Kind kind;
  std::string text;
  Location where;
  bool is_secret = false;  ///< It could give a secret away, so no seat is told it.
  void fields(auto& visit) { visit("kind", kind), visit("text", text), visit("where", where); }
};
Words words(Reason::Kind);

/// A length of real time, or a number of turns or rounds. It is false when none was given.
struct Duration {
  enum class Unit : std::uint8_t { none, millis, turns, rounds };
  std::int32_t count = 0;
  Unit unit = Unit::none;
  /// In `Rules::expressions`, if `count` is worked out when the timer is set. Until then it is 1.
  std::int32_t formula = -1;

  /// It is counted in turns or in rounds.
  bool outlasts_command() const { return unit >= Unit::turns; }

  explicit operator bool() const { return unit != Unit::none; }
  void fields(auto& visit) { visit("count", count), visit("unit", unit); }
};
Words words(Duration::Unit);

struct Range {
  std::int32_t low = 0;
  std::int32_t high = 0;
};

/// An expression that gives a number: an index into `Rules::expressions`. False when not given.
struct Expr {
  std::int32_t index = -1;
  explicit operator bool() const { return index >= 0; }
};
/// An expression that holds or does not. One that was not given holds.
struct Condition : Expr {};
/// An expression that gives a unit. One that was not given means `target`.
struct Who : Expr {};

/// An expression that gives an `Entity`, of the kinds that its attribute takes.
struct Which : Expr {};

/// An expression of any kind.
struct AnyExpr : Expr {};

/// How a command names one of a holder's items. It is false when it names none.
struct ItemChoice {
  ItemTypeId type;            ///< The first of this type that qualifies,
  std::int16_t position = 0;  ///< or the one at this place among all, or in its pile, from 1.
  explicit operator bool() const { return type || position != 0; }
  bool operator==(const ItemChoice&) const = default;
};

struct SpellLink {
  EmissionId emission;
  FormId form;
  ElementId element;

  bool operator==(const SpellLink&) const = default;
  void fields(auto& visit) {
    visit("emission", emission), visit("form", form), visit("element", element);
  }
};
using Recipe = std::vector<SpellLink>;

}  // namespace gridstep
