#pragma once

#include "view/board/stage.hpp"

namespace gridstep::view {

/// How a body is drawn at one moment. Lengths are in figure widths.
struct Pose {
  Point offset;
  float degrees = 0;
  float opacity = 1;
  float flash = 0;  ///< How white it is.
  float sunk = 0;   ///< How far it has gone under the ground.
};

/// With `still`, for reduced motion, it only fades.
Pose pose_of(const Actor& actor, Millis now, bool still);

}  // namespace gridstep::view
