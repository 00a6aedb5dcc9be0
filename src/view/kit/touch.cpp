#include "view/kit/touch.hpp"

#include <SDL_events.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

namespace gridstep::view {
namespace {

constexpr float finger_slack = 14;   // A finger that means to be still rolls about this far.
constexpr int hold_ms = 350;         // Longer than a tap, and shorter than anybody waits.
constexpr int read_ms = 500;         // A phone's long press, so that a slow tap is still a tap.
constexpr float scroll_row = 32;     // Between a line of text and a button.
constexpr float pinch_step = 1.25F;  // The camera's, so that the board keeps up with the fingers.
constexpr Point off_screen{-1, -1};

}  // namespace

std::vector<Input> Touch::translate(const SDL_Event& event, Point screen, Surface under) {
  const bool cancelled =
      event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
  if (cancelled && gesture_ == Gesture::undecided) gesture_ = Gesture::none;
  const SDL_TouchFingerEvent& finger = event.tfinger;
  if (event.type < SDL_FINGERDOWN || event.type > SDL_FINGERMOTION) return {};
  // With no display SDL has no devices, and crashes if it is asked about one.
  const SDL_TouchDeviceType device = SDL_GetNumTouchDevices() > 0
                                         ? SDL_GetTouchDeviceType(finger.touchId)
                                         : SDL_TOUCH_DEVICE_DIRECT;
  const bool is_trackpad =
      device == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || device == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
  if (is_trackpad) return {};
  const Point at{finger.x * screen.x, finger.y * screen.y};
  if (event.type == SDL_FINGERDOWN) put_down(finger.fingerId, at);
  if (event.type == SDL_FINGERMOTION) move(finger.fingerId, at, under);
  if (event.type == SDL_FINGERUP) lift(finger.fingerId);
  return std::exchange(inputs_, {});
}

std::optional<int> Touch::next_hold_ms() const {
  if (gesture_ != Gesture::undecided) return std::nullopt;
  return std::max(0, enough_ms_ - still_ms_);
}

std::optional<Input> Touch::hold(int elapsed_ms, Surface under) {
  if (gesture_ != Gesture::undecided) return std::nullopt;
  const bool on_widget = under != Surface::screen;
  enough_ms_ = on_widget ? read_ms : hold_ms;
  // A slow frame is not a long hold: the finger's lifting may be waiting behind it.
  still_ms_ += elapsed_ms;
  if (still_ms_ < enough_ms_ || SDL_HasEvents(SDL_FINGERDOWN, SDL_FINGERMOTION) == SDL_TRUE)
    return std::nullopt;
  gesture_ = on_widget ? Gesture::reading : Gesture::holding;
  if (on_widget) return std::nullopt;
  return Input{.kind = Input::Kind::click, .at = start_, .touch = true};
}

void Touch::put_down(std::int64_t finger, Point at) {
  fingers_[finger] = at;
  if (fingers_.size() == 1) {
    gesture_ = Gesture::undecided;
    first_finger_ = finger;
    start_ = at;
    still_ms_ = 0;
    enough_ms_ = hold_ms;
    unscrolled_ = 0;
    give(Input::Kind::move, at);
  } else if (gesture_ != Gesture::holding && gesture_ != Gesture::sliding) {
    gesture_ = Gesture::pinching;
    spread_ = spread();
  }
}

void Touch::move(std::int64_t finger, Point at, Surface under) {
  if (!fingers_.contains(finger)) return;
  Point moved = at - std::exchange(fingers_[finger], at);
  const bool may_slide = gesture_ == Gesture::undecided || gesture_ == Gesture::reading;
  if (may_slide && (at - start_).length() > finger_slack) {
    moved = at - start_;
    begin_drag(moved, under);
  }
  if (gesture_ == Gesture::sliding && finger == first_finger_) give(Input::Kind::move, at, moved);
  if (gesture_ == Gesture::scrolling) scroll(moved.y);
  if (gesture_ == Gesture::dragging) give(Input::Kind::drag, start_, moved);
  if (gesture_ == Gesture::pinching) pinch(moved);
}

void Touch::begin_drag(Point way, Surface under) {
  if (under == Surface::slider && std::abs(way.x) > std::abs(way.y)) {
    gesture_ = Gesture::sliding;
    give(Input::Kind::click, start_);
  } else {
    gesture_ = under == Surface::screen ? Gesture::dragging : Gesture::scrolling;
  }
}

void Touch::lift(std::int64_t finger) {
  if (fingers_.erase(finger) == 0) return;
  if (gesture_ == Gesture::pinching && fingers_.size() == 1) gesture_ = Gesture::dragging;
  if (gesture_ == Gesture::pinching) spread_ = spread();
  if (!fingers_.empty()) return;
  const Gesture ended = std::exchange(gesture_, Gesture::none);
  const bool tapped = ended == Gesture::undecided;
  if (tapped) give(Input::Kind::click, start_);
  if (tapped || ended == Gesture::holding || ended == Gesture::sliding)
    give(Input::Kind::unclick, start_);
  give(Input::Kind::move, off_screen);
}

void Touch::scroll(float by) {
  unscrolled_ += by;
  const auto rows = static_cast<float>(static_cast<int>(unscrolled_ / scroll_row));
  unscrolled_ -= rows * scroll_row;
  if (rows != 0) give(Input::Kind::wheel, start_, {0, rows});
}

void Touch::pinch(Point moved) {
  const Point middle = (fingers_.begin()->second + std::next(fingers_.begin())->second) * 0.5F;
  give(Input::Kind::drag, middle, moved * 0.5F);
  for (; spread() >= spread_ * pinch_step; spread_ *= pinch_step)
    give(Input::Kind::wheel, middle, {0, 1});
  for (; spread() <= spread_ / pinch_step; spread_ /= pinch_step)
    give(Input::Kind::wheel, middle, {0, -1});
}

float Touch::spread() const {
  const Point between = fingers_.begin()->second - std::next(fingers_.begin())->second;
  return std::max(finger_slack, between.length());
}

void Touch::give(Input::Kind kind, Point at, Point delta) {
  inputs_.push_back({.kind = kind, .at = at, .delta = delta, .touch = true});
}

}  // namespace gridstep::view
