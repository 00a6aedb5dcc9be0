#include "view/kit/press_guard.hpp"

namespace gridstep::view {
namespace {

// How far apart the two halves of a double click, and of a double tap, may land.
constexpr float double_click_reach = 10;
constexpr float double_tap_reach = 40;

}  // namespace

bool PressGuard::admits(const Input& input, const PressTarget& target, std::int64_t now) {
  const bool is_key = input.kind == Input::Kind::press;
  if (!is_key && !input.clicked(MouseButton::left)) return true;
  if (input.repeat)
    return !repeats_last(input) ||
           (target.screen == owner_.screen && target.dialog == owner_.dialog);

  // Going back twice is nearly always meant.
  if (!run_ends_at_ || !repeats_last(input) || input.cancels()) owner_ = target;
  last_ = input;
  run_ends_at_ = now + (is_key ? double_key_ms : double_click_ms);
  return target == owner_;
}

void PressGuard::idle_at(std::int64_t now) {
  if (run_ends_at_ && now >= *run_ends_at_) run_ends_at_.reset();
}

bool PressGuard::repeats_last(const Input& press) const {
  if (press.kind != last_.kind || press.device != last_.device) return false;
  if (press.kind == Input::Kind::press)
    return press.key == last_.key && press.action == last_.action;
  return (press.at - last_.at).length() <= (press.touch ? double_tap_reach : double_click_reach);
}

}  // namespace gridstep::view
