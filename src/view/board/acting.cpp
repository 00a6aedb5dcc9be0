#include "view/board/acting.hpp"

namespace gridstep::view {
namespace {

/// A walk is not broken off in the moment between two strides.
constexpr Millis stride_gap_ms = 60;

int frame_of_act(const Clip& clip, const Actor::Act& act, const ActingClock& clock) {
  const Millis since = clock.stage - act.time.start;
  switch (act.kind) {
    case Actor::Act::Kind::winds_up:
      if (clock.still) return clip.once.front().frame;
      return (clip.counts_repeats ? clip.played(since) : clip.looped(since)).frame;
    case Actor::Act::Kind::dies: return clip.played(clock.still ? clip.length() : since).frame;
    default: return clip.played(clock.still ? clip.blow_at : since).frame;
  }
}

}  // namespace

ActedFrame act(const Sprite& sprite, const Actor& actor, std::string_view stance,
               const ActingClock& clock) {
  const auto choose = [&](std::string_view tag) { return sprite.clip(tag, actor.bearing()); };
  if (const ClipChoice one = choose(actor.act.tag); one && actor.act.time.running(clock.stage))
    return {sprite.at(frame_of_act(*one.clip, actor.act, clock)), one.mirrored};
  const bool walks = actor.walks && clock.stage < actor.stride.end() + stride_gap_ms;
  if (const ClipChoice walk = walks ? choose("walk") : ClipChoice())
    return {sprite.at(walk.clip->looped(clock.still ? 0 : clock.stage).frame), walk.mirrored};

  ClipChoice rest = choose(stance);
  if (rest && rest.clip->counts_repeats)
    return {sprite.at(rest.clip->once.back().frame), rest.mirrored};
  if (!rest) rest = choose("idle");
  if (!rest && sprite.sheet && !sprite.sheet->clips.empty()) {
    // With no `idle`, it stands as it would set out.
    const ClipChoice walk = choose("walk");
    return walk ? ActedFrame{sprite.at(walk.clip->once.front().frame), walk.mirrored}
                : ActedFrame{sprite, actor.faces_left};
  }
  if (!rest) rest = {&sprite.usual(), actor.faces_left};
  const auto [frame, changes_in] = rest.clip->looped(clock.still ? 0 : clock.real);
  return {sprite.at(frame), rest.mirrored, clock.still ? std::nullopt : changes_in};
}

}  // namespace gridstep::view
