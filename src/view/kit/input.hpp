#pragma once

#include <string>
#include <string_view>

#include "view/kit/geometry.hpp"

namespace gridstep::view {

enum class Device { mouse, keyboard, gamepad };
enum class MouseButton { left, middle, right };
/// What the pointer is on. A slider is any widget that is worked by dragging along it.
enum class Surface { screen, widget, slider };

/// Something that the player did. Keys and gamepad buttons arrive as the actions bound to them.
struct Input {
  enum class Kind { press, release, move, click, unclick, wheel, drag, text, compose, drop, blur };

  Kind kind = Kind::move;
  Device device = Device::mouse;
  std::string action;   ///< For a press or release, from `ui/keys.xml`; empty for an unbound key.
  bool repeat = false;  ///< The press comes from a key that is being held.
  bool types = false;   ///< The key also types a character, which follows as `text`.
  int key = 0;          ///< SDL's code for the key as a Latin layout has it, for editing text.
  Point at;             ///< Where the pointer is.
  Point delta;          ///< How far the pointer moved, or the wheel turned (up is positive y).
  bool shift = false;   ///< Shift was down for a click.
  MouseButton button = MouseButton::left;
  std::string text;  ///< What was typed or is being composed, or the path of a dropped file.

  /// It is a finger's, which otherwise passes for the mouse. Only a finger gives a `drag`.
  bool touch = false;

  /// A first press.
  bool pressed(std::string_view name) const { return repeats(name) && !repeat; }
  /// A first press, or a repeat of it.
  bool repeats(std::string_view name) const { return kind == Kind::press && action == name; }
  bool released(std::string_view name) const { return kind == Kind::release && action == name; }
  bool clicked(MouseButton which) const { return kind == Kind::click && button == which; }
  /// The cancel key or a right click.
  bool cancels() const { return pressed("cancel") || clicked(MouseButton::right); }
  /// The step that `up`, `down`, `left` or `right` asks for, after an optional prefix; or zero.
  Point direction(const std::string& prefix = "") const {
    const auto pushed = [&](const char* way) { return repeats(prefix + way) ? 1.F : 0.F; };
    return {pushed("right") - pushed("left"), pushed("down") - pushed("up")};
  }
};

}  // namespace gridstep::view
