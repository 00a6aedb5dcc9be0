#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "view/kit/input.hpp"

namespace gridstep::view {

/// What a press would work: a widget, or else the screen itself.
struct PressTarget {
  int screen = 0;                     ///< Changes whenever the stack of screens does.
  const void* dialog = nullptr;       ///< Tells apart the modal parts of one screen.
  std::optional<std::string> widget;  ///< Its name.
  int topic = 0;                      ///< As `Screen::topic` describes it.

  bool operator==(const PressTarget&) const = default;
};

/// Keeps one press from doing two things.
///
/// Quick presses of one key, or clicks on one spot, are a run, and a run belongs to the control
/// that took its first press. That control gets them all, and any other that comes to be in its
/// place gets none. A key that is held likewise repeats only in the dialog where it went down.
class PressGuard {
 public:
  static constexpr int double_click_ms = 500;  ///< The usual setting of desktops.
  static constexpr int double_key_ms = 300;    ///< Shorter, as keys are played faster on purpose.

  /// Whether an input may go to its target. Give it every input, in order.
  bool admits(const Input& input, const PressTarget& target, std::int64_t now);
  /// Tells it that no input is waiting. Only this ends a run, since a press that has waited behind
  /// a slow frame may have been made at any time during it.
  void idle_at(std::int64_t now);
  /// When `idle_at` would end the run, if there is one.
  std::optional<std::int64_t> run_ends_at() const { return run_ends_at_; }

 private:
  bool repeats_last(const Input& press) const;

  Input last_;
  PressTarget owner_;
  std::optional<std::int64_t> run_ends_at_;
};

}  // namespace gridstep::view
