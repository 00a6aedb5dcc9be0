// The weight of blows and deaths on the stage.
#include <algorithm>
#include <cmath>

#include "view/board/stage.hpp"

namespace gridstep::view {
namespace {

// A blow's weight is the share of its victim's full hp that it takes. Lengths are figure widths.
constexpr float weight_of_a_kill = 0.6F;
constexpr float least_weight_to_shake = 0.25F;
constexpr float widest_shake = 0.11F;
constexpr float least_knock = 0.07F, most_knock = 0.32F;

Millis scaled(Millis time, float factor) {
  return static_cast<Millis>(static_cast<float>(time) * factor);
}

}  // namespace

void Stage::play_blow(const Query& battle, const Event& event, const events::Damaged& blow) {
  // Both must be on the stage before either is referred to.
  if (blow.dealer) actor(battle, blow.dealer);
  Actor& victim = actor(battle, blow.unit);
  victim.hp = blow.hp;
  last_blow_ = blow;
  if (swung_ == blow.dealer) swung_ = {};
  stir(from_now("beat_ms").end());
  if (blow.amount == 0) return;

  const int full = std::max(blow.amount, battle.stat(blow.unit, stats::max_hp));
  const float weight = std::max(static_cast<float>(blow.amount) / static_cast<float>(full),
                                blow.hp == 0 ? weight_of_a_kill : 0);
  impact_ = {now_, scaled(from_now("impact_ms").takes, 0.5F + weight)};
  victim.hurt = from_now("hurt_ms");
  victim.knock = {};
  if (begin_act(battle, blow.unit, "hurt", Actor::Act::Kind::reels)) stir(victim.act.time.end());
  if (weight >= least_weight_to_shake) {
    shaking_ = from_now("shake_ms");
    shake_weight_ = weight;
  }
  if (!blow.dealer || blow.dealer == blow.unit || !actors_[blow.dealer].present) return;

  Actor& dealer = actors_[blow.dealer];
  const Point way = (victim.to - dealer.to).unit();
  victim.knock = way * std::lerp(least_knock, most_knock, weight);
  if (!event.ability || battle.distance(dealer.footprint(), victim.footprint()) > 1) return;
  if (dealer.act.kind == Actor::Act::Kind::strikes &&
      (dealer.act.time.running(now_) || clip_of(battle, blow.dealer, "attack") != nullptr))
    return;
  // A counter or a second blow within one cast has had no gesture of its own.
  if (!dealer.gesturing.running(now_) ||
      (dealer.frozen.end() <= now_ && dealer.frozen.end() >= dealer.gesturing.start)) {
    dealer.gesture = Actor::Gesture::lunge;
    dealer.toward = way;
    dealer.gesturing = from_now("release_ms");
    dealer.gesturing.start -= dealer.gesturing.takes / 2;
    dealer.frozen = {};
  }
  if (dealer.frozen.running(now_)) return;
  dealer.frozen = impact_;
  dealer.gesturing.start += impact_.takes;
}

void Stage::play_death(const Query& battle, const events::Died& death) {
  Actor& who = actor(battle, death.unit);
  // A passenger has no body on the board to fall.
  if (std::exchange(who.carrier, {})) return stir(from_now("beat_ms").end());
  const bool is_thing = battle.rules().teams[battle.unit(death.unit).team].control == Control::none;
  const bool has_no_floor = battle.blocks(death.cell, Terrain::walk) && !battle.flies(death.unit);
  who.present = false;
  who.fate = has_no_floor ? Actor::Fate::sinks : is_thing ? Actor::Fate::fades : Actor::Fate::falls;
  who.fade = from_now(who.fate == Actor::Fate::fades ? "fade_ms" : "death_ms");
  if (!has_no_floor && begin_act(battle, death.unit, "die", Actor::Act::Kind::dies)) {
    // It fades once it has played out.
    who.fate = Actor::Fate::acts;
    who.fade = {who.act.time.end(), from_now("fade_ms").takes};
    who.act.time.takes += who.fade.takes;
  }
  stir(who.fade.end());
}

Point Stage::shake() const {
  if (!shaking_.running(now_)) return {};
  const float share = shaking_.share(now_);
  // Two unrelated rates, so that it does not swing along one line.
  return Point{std::sin(share * 31), std::cos(share * 23)} *
         (widest_shake * shake_weight_ * ease::in(1 - share));
}

}  // namespace gridstep::view
