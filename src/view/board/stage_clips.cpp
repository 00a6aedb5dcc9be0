// Which clips of their sprites the actors play, and how a blow waits for its frame.
#include <algorithm>

#include "view/board/art.hpp"
#include "view/board/stage.hpp"

namespace gridstep::view {

const Clip* Stage::clip_of(const Query& battle, UnitId unit, std::string_view tag) {
  const Actor& who = actor(battle, unit);
  // The sheet outlives this copy of its sprite, since the painter keeps it.
  return sprite_of(painter_, battle, unit, who.type).clip(tag, who.bearing()).clip;
}

const Clip* Stage::begin_act(const Query& battle, UnitId unit, std::string_view tag,
                             Actor::Act::Kind kind) {
  const Clip* const clip = clip_of(battle, unit, tag);
  if (clip == nullptr) return nullptr;
  actors_[unit].act = {std::string(tag), {now_, clip->length()}, kind};
  moving_ = true;
  return clip;
}

bool Stage::lead_up_to(const Query& battle, const Event& event) {
  if (!ready_for(event)) return false;
  if (leading_up_) return true;
  if (const auto* cast = event.as<events::CastChanged>();
      cast != nullptr && cast->stage == Happening::cast_released)
    lead_up_to_release(battle, *cast);
  if (const auto* blow = event.as<events::Damaged>();
      blow != nullptr && event.ability && needs_swing(battle, *blow)) {
    // One who has just been hurt recovers before striking back.
    if (actors_[blow->dealer].act.time.running(now_)) return false;
    const Footprint victim = actor(battle, blow->unit).footprint();
    face(actors_[blow->dealer], victim);
    swing(battle, blow->dealer, "attack");
  }
  return !leading_up_ || ready_for(event);
}

bool Stage::swing(const Query& battle, UnitId unit, std::string_view tag) {
  const Clip* const clip = begin_act(battle, unit, tag, Actor::Act::Kind::strikes);
  if (clip == nullptr) return false;
  actors_[unit].gesturing = {};
  resume_at_ = now_ + clip->blow_at;
  stir(actors_[unit].act.time.end());
  swung_ = unit;
  return leading_up_ = true;
}

/// With no tag of its own, whatever is aimed outward is an attack, unless it names a gesture that
/// is none.
void Stage::lead_up_to_release(const Query& battle, const events::CastChanged& cast) {
  const Ability& ability = battle.rules().abilities[cast.ability];
  if (swing(battle, cast.unit, ability.release_animation)) return;
  const std::optional<Actor::Gesture> gesture = gesture_named(ability.release_animation);
  const bool attacks = gesture
                           ? gesture == Actor::Gesture::lunge || gesture == Actor::Gesture::recoil
                           : ability.aim != Aim::self && ability.aim != Aim::ally;
  if (!attacks || !swing(battle, cast.unit, "attack") || !gesture) return;
  gesture_release(battle, cast);
  TimeSpan& gesturing = actors_[cast.unit].gesturing;
  resume_at_ = std::max(resume_at_, now_ + gesturing.takes / 2);
  gesturing.start = resume_at_ - gesturing.takes / 2;
  actors_[cast.unit].act.time.start = resume_at_ - clip_of(battle, cast.unit, "attack")->blow_at;
}

/// A counter, or a second blow within one cast, has had no release of its own.
bool Stage::needs_swing(const Query& battle, const events::Damaged& blow) {
  if (!blow.dealer || blow.dealer == blow.unit || blow.dealer == swung_) return false;
  const Footprint victim = actor(battle, blow.unit).footprint();
  const Actor& dealer = actor(battle, blow.dealer);
  if (!dealer.present || dealer.pulses > 0) return false;
  const bool strikes_again =
      last_blow_.unit == blow.unit && battle.distance(dealer.footprint(), victim) <= 1;
  return (last_blow_.dealer != blow.dealer || strikes_again) &&
         clip_of(battle, blow.dealer, "attack") != nullptr;
}

}  // namespace gridstep::view
