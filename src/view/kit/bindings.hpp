#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "io/xml/xml.hpp"
#include "view/kit/input.hpp"
#include "view/kit/settings.hpp"

namespace gridstep::view {

/// A key with its modifiers, or a gamepad's button or one end of its axis.
struct Switch {
  enum class Kind { key, button, axis_low, axis_high };

  Kind kind = Kind::key;
  int code = 0;  ///< SDL's number for it.
  bool ctrl = false;
  bool shift = false;
  bool alt = false;

  bool operator==(const Switch&) const = default;
  Device device() const { return kind == Kind::key ? Device::keyboard : Device::gamepad; }
};

/// Which action each key and gamepad button stands for.
class Bindings {
 public:
  /// Reads one `<bind action keys pad>`. Returns what is wrong with it, or an empty string.
  std::string add(const XmlElement& element);
  /// The same for one that gives an action other keys, or other gamepad controls, or both. Any
  /// action that had one of them loses it.
  std::string change(const XmlElement& element);
  void remove(const std::string& action);

  /// Empty if the control is unbound.
  std::string_view action_of(const Switch& control) const;
  /// Every action, in the file's order.
  const std::vector<std::string>& actions() const { return actions_; }
  /// The names of an action's controls on a device, for people to read. The mouse has the keys.
  std::vector<std::string> labels(std::string_view action, Device device) const;

  /// A copy in which those actions have those controls, which any other action loses.
  Bindings with(const std::vector<Rebinding>& changes) const;
  /// The changes that make a control an action's first on its device. An action that had it gets
  /// the one that it replaces, so that none is left out of reach.
  std::vector<Rebinding> changes_to_bind(const std::string& action, const Switch& control) const;

 private:
  struct Binding {
    Switch control;
    std::string action;
  };

  Rebinding controls_of(const std::string& action) const;

  std::vector<Binding> bindings_;
  std::vector<std::string> actions_;
};

}  // namespace gridstep::view
