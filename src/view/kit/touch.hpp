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
/// | hold | its tooltip, and no click | the button is held down |
/// | drag | the wheel; along a slider, the mouse with its button down | `drag` |
/// | pinch | | the wheel, and `drag` |
///
/// SDL 2 reports a cancelled touch as a finger that lifts. So a touch is cancelled when the window
/// loses the focus, and a web page says that it has whenever the browser cancels one.
class Touch {
 public:
  /// `screen` is the window's size in layout units, and `under` is said of the last `move`.
  std::vector<Input> translate(const SDL_Event& event, Point screen, Surface under);
  /// The press of a finger that has now been still for long enough.
  std::optional<Input> hold(int elapsed_ms, Surface under);
  std::optional<int> next_hold_ms() const;

 private:
  enum class Gesture { none, undecided, reading, holding, scrolling, sliding, dragging, pinching };

  void put_down(std::int64_t finger, Point at);
  void move(std::int64_t finger, Point at, Surface under);
  void begin_drag(Point way, Surface under);
  void lift(std::int64_t finger);
  void scroll(float by);
  void pinch(Point moved);
  float spread() const;
  void give(Input::Kind kind, Point at, Point delta = {});

  std::map<std::int64_t, Point> fingers_;
  Gesture gesture_ = Gesture::none;
  std::int64_t first_finger_ = 0;
  Point start_;
  int still_ms_ = 0;
  int enough_ms_ = 0;  ///< For `still_ms_` to be a hold.
  float unscrolled_ = 0;
  float spread_ = 0;  ///< Between two fingers, at the last step of the zoom.
  std::vector<Input> inputs_;
};

}  // namespace gridstep::view
