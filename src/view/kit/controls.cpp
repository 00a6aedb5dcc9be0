#include "view/kit/controls.hpp"

#include <SDL_events.h>

#include <algorithm>

namespace gridstep::view {
namespace {

using Kind = Input::Kind;

constexpr int first_repeat_ms = 320;
constexpr int repeat_ms = 80;
// Two thresholds, so that a stick that rests on one does not chatter.
constexpr int axis_pushed = 18'000;
constexpr int axis_let_go = 10'000;

std::string_view action_of_key(const SDL_Keysym& key, const Bindings& bindings) {
  Switch control{Switch::Kind::key, key.sym, (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
                 (key.mod & KMOD_SHIFT) != 0, (key.mod & KMOD_LALT) != 0};
  if (const auto action = bindings.action_of(control); !action.empty()) return action;
  // On a layout with no Latin letters, or with digits behind Shift, a key goes by its place.
  const bool digit = key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0;
  if (digit || key.sym > 127) control.code = SDL_GetKeyFromName(SDL_GetScancodeName(key.scancode));
  return bindings.action_of(control);
}

Point point(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

}  // namespace

bool Controls::is_held(const Switch& control) const {
  return std::any_of(held_.begin(), held_.end(),
                     [&](const Held& held) { return held.control == control; });
}

/// A release names the action that its press did, whatever became of the modifiers.
void Controls::set_held(const Switch& control, bool down, std::string_view action,
                        std::vector<Input>& inputs) {
  const auto held = std::find_if(held_.begin(), held_.end(),
                                 [&](const Held& other) { return other.control == control; });
  if (down && held == held_.end()) {
    held_.push_back({control, std::string(action)});
    inputs.push_back({Kind::press, control.device(), std::string(action)});
    until_repeat_ms_ = first_repeat_ms;
  } else if (!down && held != held_.end()) {
    inputs.push_back({Kind::release, control.device(), held->action});
    held_.erase(held);
  }
}

void Controls::translate_key(const SDL_Event& event, const Bindings& bindings,
                             std::vector<Input>& inputs) {
  const SDL_Keysym& key = event.key.keysym;
  const std::string_view action = action_of_key(key, bindings);
  if (event.key.repeat != 0) {
    inputs.push_back({Kind::press, Device::keyboard, std::string(action), true});
  } else {
    set_held({Switch::Kind::key, key.sym}, event.type == SDL_KEYDOWN, action, inputs);
  }
  const bool printable = key.sym >= ' ' && key.sym != SDLK_DELETE && key.sym < SDLK_SCANCODE_MASK;
  const bool keypad = key.sym >= SDLK_KP_DIVIDE && key.sym <= SDLK_KP_PERIOD;
  for (Input& input : inputs) {
    input.key = key.sym;
    input.types = (printable || (keypad && key.sym != SDLK_KP_ENTER)) &&
                  (key.mod & (KMOD_CTRL | KMOD_GUI)) == 0;
  }
}

std::vector<Input> Controls::translate(const SDL_Event& event, const Bindings& bindings,
                                       float pointer_scale) {
  std::vector<Input> inputs;
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: translate_key(event, bindings, inputs); break;
    case SDL_TEXTINPUT:
      inputs.push_back({.kind = Kind::text, .device = Device::keyboard, .text = event.text.text});
      break;
    case SDL_MOUSEMOTION: {
      const Point now = point(event.motion.x, event.motion.y) * pointer_scale;
      inputs.push_back({.kind = Kind::move, .delta = now - std::exchange(pointer_, now)});
      break;
    }
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (event.button.button > SDL_BUTTON_RIGHT) break;
      pointer_ = point(event.button.x, event.button.y) * pointer_scale;
      inputs.push_back({.kind = event.type == SDL_MOUSEBUTTONDOWN ? Kind::click : Kind::unclick,
                        .button = static_cast<MouseButton>(event.button.button - SDL_BUTTON_LEFT)});
      break;
    case SDL_MOUSEWHEEL:
      inputs.push_back({.kind = Kind::wheel, .delta = point(event.wheel.x, event.wheel.y)});
      break;
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
      SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: {
      const Switch button{Switch::Kind::button, event.cbutton.button};
      set_held(button, event.type == SDL_CONTROLLERBUTTONDOWN, bindings.action_of(button), inputs);
      break;
    }
    case SDL_CONTROLLERAXISMOTION:
      for (const auto end : {Switch::Kind::axis_low, Switch::Kind::axis_high}) {
        const Switch axis{end, event.caxis.axis};
        const int push = end == Switch::Kind::axis_low ? -event.caxis.value : event.caxis.value;
        set_held(axis, push > (is_held(axis) ? axis_let_go : axis_pushed), bindings.action_of(axis),
                 inputs);
      }
      break;
    case SDL_DROPFILE:
      inputs.push_back({.kind = Kind::drop, .text = event.drop.file});
      SDL_free(event.drop.file);
      break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) inputs.push_back({.kind = Kind::blur});
      break;
    default: break;
  }
  for (Input& input : inputs) input.at = pointer_;
  return inputs;
}

std::optional<int> Controls::next_repeat_ms() const {
  if (held_.empty() || held_.back().control.device() != Device::gamepad) return std::nullopt;
  return until_repeat_ms_;
}

std::optional<Input> Controls::repeat(int elapsed_ms) {
  if (!next_repeat_ms() || (until_repeat_ms_ -= elapsed_ms) > 0) return std::nullopt;
  until_repeat_ms_ = repeat_ms;
  return Input{Kind::press, Device::gamepad, held_.back().action, true};
}

}  // namespace gridstep::view
