#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "view/kit/input.hpp"
#include "view/kit/sdl.hpp"

namespace gridstep::view {

/// Turns fingers into the pointer's inputs. A finger may yet become a drag, so it clicks only when
/// it lifts, or when it has been held still.
///
/// | Gesture | On a widget | Elsewhere |
/// |---|---|---|
/// | tap | a click | a click |
/// | hold | its tooltip, and a click unless it slides off | the button is held down |
/// | drag | the wheel | `drag` |
/// | pinch | | the wheel, and `drag` |
class Touch {
 public:
  /// `screen` is the window's size in layout units, and `on_widget` is said of the last `move`.
  std::vector<Input> translate(const SDL_Event& event, Point screen, bool on_widget);
  /// The press of a finger that has now been still for long enough.
  std::optional<Input> hold(int elapsed_ms, bool on_widget);
  std::optional<int> next_hold_ms() const;

 private:
  enum class Gesture { none, undecided, reading, holding, scrolling, dragging, pinching };

  void put_down(std::int64_t finger, Point at);
  void move(std::int64_t finger, Point at, bool on_widget);
  void lift(std::int64_t finger);
  void scroll(float by);
  void pinch(Point moved);
  float spread() const;
  void give(Input::Kind kind, Point at, Point delta = {});

  std::map<std::int64_t, Point> fingers_;
  Gesture gesture_ = Gesture::none;
  Point start_;
  int still_ms_ = 0;
  float unscrolled_ = 0;
  float spread_ = 0;  ///< Between two fingers, at the last step of the zoom.
  std::vector<Input> inputs_;
};

}  // namespace gridstep::view
