#pragma once

#include <algorithm>
#include <cstdint>

// Curves from a share of an animation's time to a share of its way.
namespace gridstep::view::ease {

/// How far `now` is through something that began at `start`, from 0 to 1.
inline float progress(std::int64_t now, std::int64_t start, std::int64_t duration) {
  if (duration <= 0) return 1;
  return std::clamp(static_cast<float>(now - start) / static_cast<float>(duration), 0.F, 1.F);
}

inline float in(float t) { return t * t; }
inline float out(float t) { return 1 - (1 - t) * (1 - t) * (1 - t); }
inline float in_out(float t) { return t * t * (3 - 2 * t); }
/// From 0 up to 1 and back.
inline float arch(float t) { return 4 * t * (1 - t); }
/// 1 for most of the time, rising over the first `edge` of it and falling over the last.
inline float plateau(float t, float edge) { return std::min({1.F, t / edge, (1 - t) / edge}); }

}  // namespace gridstep::view::ease
