#pragma once

#include <optional>
#include <vector>

#include "view/kit/bindings.hpp"
#include "view/kit/sdl.hpp"

namespace gridstep::view {

/// Turns SDL's events into inputs, and opens gamepads as they are plugged in.
class Controls {
 public:
  /// `pointer_scale` is layout units for each unit of the mouse's coordinates.
  std::vector<Input> translate(const SDL_Event& event, const Bindings& bindings,
                               float pointer_scale);

  /// A gamepad has no repeat of its own, so one is made for the control last pressed.
  std::optional<Input> repeat(int elapsed_ms);
  std::optional<int> next_repeat_ms() const;

  /// The control behind the last press, with its modifiers; nothing if that was itself a modifier.
  std::optional<Switch> last_pressed() const { return last_pressed_; }

 private:
  struct Held {
    Switch control;
    std::string action;
  };

  void set_held(const Switch& control, bool down, std::string_view action,
                std::vector<Input>& inputs);
  void translate_key(const SDL_Event& event, const Bindings& bindings, std::vector<Input>& inputs);
  bool is_held(const Switch& control) const;

  std::vector<Held> held_;
  std::optional<Switch> last_pressed_;
  int until_repeat_ms_ = 0;
  Point pointer_;
};

}  // namespace gridstep::view
