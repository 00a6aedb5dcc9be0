#include "view/board/pose.hpp"

#include <algorithm>
#include <cmath>

namespace gridstep::view {
namespace {

using Gesture = Actor::Gesture;

/// How far a gesture takes a body from its place, in cells.
Point gesture_offset(const Actor& actor, Millis now) {
  if (!actor.gesturing.running(now)) return {};
  const float t = actor.gesturing.share(std::max(now, actor.frozen.end()));
  const float out_and_back = ease::in(1 - std::abs(2 * t - 1));
  const float drawing_back = ease::arch(std::min(1.F, t * 3));
  switch (actor.gesture) {
    case Gesture::lean: return actor.toward * (-0.16F * ease::out(t));
    case Gesture::crouch: return {0, 0.08F * ease::out(t)};
    case Gesture::shake: return {0.05F * t * std::sin(static_cast<float>(now % 10'000) / 14), 0};
    case Gesture::rise: return {0, -0.2F * ease::in_out(t)};
    case Gesture::lunge: return actor.toward * (0.46F * out_and_back - 0.16F * drawing_back);
    case Gesture::recoil: return actor.toward * (-0.16F * out_and_back);
    case Gesture::hop: return {0, -0.22F * ease::arch(t)};
  }
  return {};
}

/// It reels for a moment, topples away from the blow, lies there, and fades.
void fall(Pose& pose, const Actor& actor, float share) {
  const float toppled = ease::in(std::clamp((share - 0.15F) / 0.35F, 0.F, 1.F));
  const bool leftward = actor.knock.x != 0 ? actor.knock.x < 0 : !actor.faces_left;
  pose.degrees = toppled * (leftward ? -88.F : 88.F);
  pose.offset = pose.offset + Point{leftward ? -0.18F : 0.18F, 0.2F} * toppled;
  pose.opacity = std::min(1.F, (1 - share) / 0.3F);
}

void sink(Pose& pose, float share) {
  pose.sunk = ease::in(share);
  pose.offset.x += 0.04F * std::sin(share * 25);
  pose.opacity = std::min(1.F, (1 - share) / 0.2F);
}

}  // namespace

Pose pose_of(const Actor& actor, Millis now, bool still) {
  const float faded = actor.fade.share(now);
  Pose pose{.opacity = actor.present ? faded : 1 - ease::in(faded)};
  if (still) return pose;
  const float recovered = actor.hurt.share(now);
  // A clip of its own shows that it is hurt better than a flash, which would hide that clip.
  const bool acts_hurt =
      actor.act.kind == Actor::Act::Kind::reels || actor.act.kind == Actor::Act::Kind::dies;
  pose.flash = acts_hurt && actor.act.time.start >= actor.hurt.start ? 0 : 1 - ease::in(recovered);
  pose.offset = gesture_offset(actor, now) + actor.knock * (1 - ease::in_out(recovered)) +
                Point{0.04F * (1 - recovered) * std::sin(recovered * 22),
                      -actor.hop * ease::arch(actor.stride.share(now))};
  if (!actor.present && actor.fate == Actor::Fate::falls) fall(pose, actor, faded);
  if (!actor.present && actor.fate == Actor::Fate::sinks) sink(pose, faded);
  return pose;
}

}  // namespace gridstep::view
