#include "view/kit/bindings.hpp"

#include <SDL_gamecontroller.h>
#include <SDL_keyboard.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>

#include "core/text.hpp"

namespace gridstep::view {
namespace {

struct PadControl {
  std::string_view name;
  std::string_view label;
  Switch::Kind kind;
  int code;
};

constexpr std::array<PadControl, 24> pad_controls{{
    {"a", "A", Switch::Kind::button, SDL_CONTROLLER_BUTTON_A},
    {"b", "B", Switch::Kind::button, SDL_CONTROLLER_BUTTON_B},
    {"x", "X", Switch::Kind::button, SDL_CONTROLLER_BUTTON_X},
    {"y", "Y", Switch::Kind::button, SDL_CONTROLLER_BUTTON_Y},
    {"back", "Back", Switch::Kind::button, SDL_CONTROLLER_BUTTON_BACK},
    {"start", "Start", Switch::Kind::button, SDL_CONTROLLER_BUTTON_START},
    {"lb", "LB", Switch::Kind::button, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {"rb", "RB", Switch::Kind::button, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {"lt", "LT", Switch::Kind::axis_high, SDL_CONTROLLER_AXIS_TRIGGERLEFT},
    {"rt", "RT", Switch::Kind::axis_high, SDL_CONTROLLER_AXIS_TRIGGERRIGHT},
    {"ls", "LS", Switch::Kind::button, SDL_CONTROLLER_BUTTON_LEFTSTICK},
    {"rs", "RS", Switch::Kind::button, SDL_CONTROLLER_BUTTON_RIGHTSTICK},
    {"up", "↑", Switch::Kind::button, SDL_CONTROLLER_BUTTON_DPAD_UP},
    {"down", "↓", Switch::Kind::button, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    {"left", "←", Switch::Kind::button, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    {"right", "→", Switch::Kind::button, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    {"ls_up", "LS↑", Switch::Kind::axis_low, SDL_CONTROLLER_AXIS_LEFTY},
    {"ls_down", "LS↓", Switch::Kind::axis_high, SDL_CONTROLLER_AXIS_LEFTY},
    {"ls_left", "LS←", Switch::Kind::axis_low, SDL_CONTROLLER_AXIS_LEFTX},
    {"ls_right", "LS→", Switch::Kind::axis_high, SDL_CONTROLLER_AXIS_LEFTX},
    {"rs_up", "RS↑", Switch::Kind::axis_low, SDL_CONTROLLER_AXIS_RIGHTY},
    {"rs_down", "RS↓", Switch::Kind::axis_high, SDL_CONTROLLER_AXIS_RIGHTY},
    {"rs_left", "RS←", Switch::Kind::axis_low, SDL_CONTROLLER_AXIS_RIGHTX},
    {"rs_right", "RS→", Switch::Kind::axis_high, SDL_CONTROLLER_AXIS_RIGHTX},
}};

std::optional<Switch> parse_pad(std::string_view word) {
  for (const PadControl& pad : pad_controls) {
    if (pad.name == fold(word)) return Switch{pad.kind, pad.code};
  }
  return std::nullopt;
}

std::optional<Switch> parse_key(std::string_view word) {
  std::string name = fold(word);
  const auto take = [&](std::string_view prefix) {
    const bool found = name.starts_with(prefix);
    if (found) name.erase(0, prefix.size());
    return found;
  };
  Switch control;
  while ((take("ctrl+") && (control.ctrl = true)) || (take("shift+") && (control.shift = true)) ||
         (take("alt+") && (control.alt = true))) {
  }
  std::replace(name.begin(), name.end(), '_', ' ');
  control.code = SDL_GetKeyFromName(name.c_str());
  if (control.code == SDLK_UNKNOWN) return std::nullopt;
  return control;
}

std::string key_name(int code) {
  switch (code) {
    case SDLK_ESCAPE: return "Esc";
    case SDLK_RETURN: return "Enter";
    case SDLK_UP: return "↑";
    case SDLK_DOWN: return "↓";
    case SDLK_LEFT: return "←";
    case SDLK_RIGHT: return "→";
    default: return SDL_GetKeyName(code);
  }
}

std::string label(const Switch& control) {
  for (const PadControl& pad : pad_controls) {
    if (pad.kind == control.kind && pad.code == control.code) return std::string(pad.label);
  }
  return fmt::format("{}{}{}{}", control.ctrl ? "Ctrl+" : "", control.alt ? "Alt+" : "",
                     control.shift ? "Shift+" : "", key_name(control.code));
}

/// As `parse_pad` or `parse_key` reads it.
std::string spelling(const Switch& control) {
  for (const PadControl& pad : pad_controls) {
    if (pad.kind == control.kind && pad.code == control.code) return std::string(pad.name);
  }
  std::string name = SDL_GetKeyName(control.code);
  std::replace(name.begin(), name.end(), ' ', '_');
  return fmt::format("{}{}{}{}", control.ctrl ? "Ctrl+" : "", control.alt ? "Alt+" : "",
                     control.shift ? "Shift+" : "", name);
}

}  // namespace

std::string Bindings::add(const XmlElement& element) {
  const std::string action = fold(element.get("action"));
  if (action.empty()) return "<bind> needs an 'action'";
  if (std::find(actions_.begin(), actions_.end(), action) == actions_.end()) {
    actions_.push_back(action);
  }
  for (const bool pad : {false, true}) {
    for (const std::string_view word : split_words(element.get(pad ? "pad" : "keys"))) {
      const auto control = pad ? parse_pad(word) : parse_key(word);
      if (!control) return fmt::format("'{}' is not a {}", word, pad ? "gamepad control" : "key");
      if (const auto other = action_of(*control); !other.empty()) {
        return fmt::format("'{}' is already bound to '{}'", word, other);
      }
      bindings_.push_back({*control, action});
    }
  }
  return {};
}

std::string Bindings::change(const XmlElement& element) {
  if (std::string fault = Bindings().add(element); !fault.empty()) return fault;
  const std::string action = fold(element.get("action"));
  if (std::ranges::count(actions_, action) == 0) {
    const std::vector<std::string_view> known(actions_.begin(), actions_.end());
    return fmt::format("there is no action '{}'{}", action, suggestion(action, known));
  }
  const Rebinding before = controls_of(action);
  *this = with({{action, std::string(element.get("keys", before.keys)),
                 std::string(element.get("pad", before.pad))}});
  return {};
}

void Bindings::remove(const std::string& action) {
  std::erase(actions_, action);
  std::erase_if(bindings_, [&](const Binding& old) { return old.action == action; });
}

Bindings Bindings::with(const std::vector<Rebinding>& changes) const {
  Bindings changed = *this;
  for (const Rebinding& change : changes) {
    // The player's changes are for all games, and this one may not have the action.
    if (std::ranges::count(actions_, change.action) == 0) continue;
    auto& all = changed.bindings_;
    std::erase_if(all, [&](const Binding& old) { return old.action == change.action; });
    for (const bool pad : {false, true}) {
      for (const std::string_view word : split_words(pad ? change.pad : change.keys)) {
        const auto control = pad ? parse_pad(word) : parse_key(word);
        if (!control) continue;
        std::erase_if(all, [&](const Binding& old) { return old.control == *control; });
        all.push_back({*control, change.action});
      }
    }
  }
  return changed;
}

Rebinding Bindings::controls_of(const std::string& action) const {
  Rebinding found{.action = action};
  for (const Binding& binding : bindings_) {
    if (binding.action != action) continue;
    std::string& list = binding.control.device() == Device::gamepad ? found.pad : found.keys;
    list += (list.empty() ? "" : " ") + spelling(binding.control);
  }
  return found;
}

std::vector<Rebinding> Bindings::changes_to_bind(const std::string& action,
                                                 const Switch& control) const {
  if (control.device() == Device::keyboard && parse_key(spelling(control)) != control) return {};
  Bindings changed = *this;
  auto& all = changed.bindings_;
  const auto replaced = std::ranges::find_if(all, [&](const Binding& binding) {
    return binding.action == action && binding.control.device() == control.device();
  });
  const auto taken = std::ranges::find(all, control, &Binding::control);
  const std::string loser = taken == all.end() ? action : taken->action;
  if (replaced != all.end() && taken != all.end()) {
    std::swap(replaced->control, taken->control);
  } else if (replaced != all.end()) {
    replaced->control = control;
  } else if (taken != all.end()) {
    taken->action = action;
  } else {
    all.push_back({control, action});
  }
  return {changed.controls_of(loser), changed.controls_of(action)};
}

std::string_view Bindings::action_of(const Switch& control) const {
  for (const Binding& binding : bindings_) {
    if (binding.control == control) return binding.action;
  }
  return {};
}

std::vector<std::string> Bindings::labels(std::string_view action, Device device) const {
  std::vector<std::string> names;
  for (const Binding& binding : bindings_) {
    const bool on_pad = binding.control.device() == Device::gamepad;
    if (binding.action == action && on_pad == (device == Device::gamepad)) {
      names.push_back(label(binding.control));
    }
  }
  return names;
}

}  // namespace gridstep::view
