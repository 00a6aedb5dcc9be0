#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "view/board/stage.hpp"
#include "view/kit/sprite.hpp"

namespace gridstep::view {

/// The frame of its sprite that an actor shows at one moment.
struct ActedFrame {
  Sprite sprite;
  bool mirrored = false;
  std::optional<int> changes_in;  ///< In real time, for a clip that loops while the stage rests.
};

struct ActingClock {
  Millis stage = 0;       ///< Follows the animation speed.
  std::int64_t real = 0;  ///< Is the same for all, so that idle units change frame together.
  bool still = false;     ///< For reduced motion: each clip is shown by one frame.
};

/// `stance` is the tag of a cast that it is holding over turns or pulses, if it is.
ActedFrame act(const Sprite& sprite, const Actor& actor, std::string_view stance,
               const ActingClock& clock);

}  // namespace gridstep::view
