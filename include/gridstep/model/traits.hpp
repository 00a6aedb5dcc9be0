#pragma once

#include <cstdint>
#include <initializer_list>

namespace gridstep {

/// A set of an enum's values.
template <class Enum>
class Flags {
 public:
  constexpr Flags() = default;
  constexpr Flags(std::initializer_list<Enum> values) {
    for (const Enum value : values) bits_ |= 1U << static_cast<unsigned>(value);
  }
  static constexpr Flags all() { return Flags(~0U); }

  constexpr bool has(Enum value) const { return has_any({value}); }
  constexpr bool has_any(Flags others) const { return (bits_ & others.bits_) != 0; }
  constexpr bool is_within(Flags others) const { return (bits_ & ~others.bits_) == 0; }
  constexpr Flags without(Flags others) const { return Flags(bits_ & ~others.bits_); }
  constexpr Flags& operator|=(Flags others) {
    bits_ |= others.bits_;
    return *this;
  }
  bool operator==(const Flags&) const = default;

 private:
  constexpr explicit Flags(std::uint32_t bits) : bits_(bits) {}

  std::uint32_t bits_ = 0;
};

/// What an effect may do itself, apart from what its children and the triggers that it sets off do.
/// Forecasts, the computer and `check` go by this and never by an effect's name, and only to spare
/// themselves work: an effect that declares nothing is taken to do all of it.
enum class May : std::uint8_t {
  harm,             ///< Take hp from a unit, or kill it.
  move_self,        ///< Put `self` on another cell.
  move_others,      ///< Put another unit on another cell.
  read_place,       ///< Come out differently for where `self` stands.
  change_ground,    ///< Change terrain or heights.
  change_units,     ///< Bring or remove a unit, or change its team or type.
  overlap,          ///< Let its children run beside other effects in real time.
  ask,              ///< Put a question.
  end_turn,         ///< End the phase or turn.
  bring_any_about,  ///< Set, apply or run more than its attributes say that it brings about.
  read_spending,    ///< Come out differently for the moves or actions that a unit has left.
  remove_units,     ///< Make a unit missing.
  hand_over,        ///< Move an item to another holder, or out of its pile.
};

/// What an expression or a function may read, besides its arguments.
enum class Reads : std::uint8_t {
  place,       ///< Where a unit stands or how far it has walked, or the focus.
  aim,         ///< `target`, `other` or the focus.
  self,        ///< `self`.
  held,        ///< How long the button was held.
  dice,        ///< It rolls them.
  locals,      ///< A `<let>`, or a procedure's argument.
  battle,      ///< Anything else that can change.
  last_cell,   ///< `from`.
  next_cell,   ///< `to`, which only some attributes have.
  step_price,  ///< `cost`, which only a step rule has.
  paths,       ///< It searches for a way, as `steps` does.
  others,      ///< Units besides `self`, `target` and `other`.
  spending,    ///< How many moves or actions a unit has left.
};

/// What a function or a built-in word is taken to read if it declares nothing.
inline constexpr Flags<Reads> reads_anything{Reads::place,   Reads::aim,    Reads::self,
                                             Reads::held,    Reads::battle, Reads::others,
                                             Reads::spending};

/// What a mechanism can notice of a unit's turn, besides where its walks end. The solver tries only
/// one of the ways to play that nothing in the rules can tell apart, so whatever declares nothing
/// is taken to notice all of these.
enum class Notices : std::uint8_t {
  spending,  ///< How many moves or actions it has left.
  route,     ///< Which cells a walk passes through.
  stops,     ///< Where one walk ends and the next begins.
};

}  // namespace gridstep
