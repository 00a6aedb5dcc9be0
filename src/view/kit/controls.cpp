#include "view/kit/controls.hpp"

#include <SDL_events.h>
#include <SDL_version.h>

#include <algorithm>
#include <cctype>

namespace gridstep::view {
namespace {

using Kind = Input::Kind;

constexpr int first_repeat_ms = 320;
constexpr int repeat_ms = 80;
// Two thresholds, so that a stick that rests on one does not chatter.
constexpr int axis_pushed = 18'000;
constexpr int axis_let_go = 10'000;

SDL_Keycode key_in_that_place(const SDL_Keysym& key) {
  return SDL_GetKeyFromName(SDL_GetScancodeName(key.scancode));
}

/// On a layout with no Latin letters, a key goes by its place.
SDL_Keycode latin_key(const SDL_Keysym& key) {
  return key.sym > 127 && key.sym < SDLK_SCANCODE_MASK ? key_in_that_place(key) : key.sym;
}

/// The sign or digit that the key just pressed is about to type, or 0. Layouts keep these behind
/// Shift or on the digits' keys, where a key's own code says nothing of them.
char sign_to_be_typed() {
  SDL_Event next{};
  if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) != 1) return 0;
  if (next.type != SDL_TEXTINPUT || next.text.text[1] != 0) return 0;
  const auto typed = static_cast<unsigned char>(next.text.text[0]);
  return std::ispunct(typed) != 0 || std::isdigit(typed) != 0 ? next.text.text[0] : '\0';
}

Switch switch_of(const SDL_Keysym& key, const Bindings& bindings) {
  const Switch sign{Switch::Kind::key, sign_to_be_typed()};
  if (!bindings.action_of(sign).empty()) return sign;
  Switch control{.code = key.sym,
                 .ctrl = (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
                 .shift = (key.mod & KMOD_SHIFT) != 0,
                 .alt = (key.mod & KMOD_LALT) != 0};
  if (!bindings.action_of(control).empty()) return control;
  const bool digit = key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0;
  control.code = digit ? key_in_that_place(key) : latin_key(key);
  return control;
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
    last_pressed_ = control;
  } else if (!down && held != held_.end()) {
    inputs.push_back({Kind::release, control.device(), held->action});
    held_.erase(held);
  }
}

void Controls::translate_key(const SDL_Event& event, const Bindings& bindings,
                             std::vector<Input>& inputs) {
  const SDL_Keysym& key = event.key.keysym;
  const Switch control = switch_of(key, bindings);
  const std::string_view action = bindings.action_of(control);
  if (event.key.repeat != 0) {
    inputs.push_back({Kind::press, Device::keyboard, std::string(action), true});
  } else {
    set_held({Switch::Kind::key, key.sym}, event.type == SDL_KEYDOWN, action, inputs);
  }
  const bool modifier = key.sym >= SDLK_LCTRL && key.sym <= SDLK_RGUI;
  last_pressed_ = modifier ? std::nullopt : std::optional(control);
  const bool printable = key.sym >= ' ' && key.sym != SDLK_DELETE && key.sym < SDLK_SCANCODE_MASK;
  const bool keypad = key.sym >= SDLK_KP_DIVIDE && key.sym <= SDLK_KP_PERIOD;
  for (Input& input : inputs) {
    input.key = latin_key(key);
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
    case SDL_TEXTEDITING:
      inputs.push_back(
          {.kind = Kind::compose, .device = Device::keyboard, .text = event.edit.text});
      break;
#if SDL_VERSION_ATLEAST(2, 0, 22)
    case SDL_TEXTEDITING_EXT:
      inputs.push_back(
          {.kind = Kind::compose, .device = Device::keyboard, .text = event.editExt.text});
      SDL_free(event.editExt.text);
      break;
#endif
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
                        .shift = (SDL_GetModState() & KMOD_SHIFT) != 0,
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
