#include "view/board/stage.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"

namespace gridstep::view {
namespace {

using Gesture = Actor::Gesture;

constexpr float trail_ms = 40;
constexpr float walking_hop = 0.07F;
constexpr float drain_ms = 160;

void face_along(Actor& actor, Point way) {
  constexpr float slack = 0.001F;
  if (way != Point{}) actor.way = way;
  if (std::abs(way.x) > slack) actor.faces_left = way.x < 0;
}

/// A blank has no type.
Extent size_of(const Rules& rules, UnitTypeId type) {
  return rules.unit_types.has(type) ? rules.unit_types[type].size : Extent();
}

Actor standing(const Projection& projection, const Query& battle, UnitId unit) {
  const Extent size = size_of(battle.rules(), battle.unit(unit).type);
  const Point place = projection.centre(Footprint(battle.unit(unit).cell, size));
  const int hp = battle.stat(unit, stats::hp);
  return {.present = battle.alive(unit),
          .type = battle.unit(unit).type,
          .team = battle.unit(unit).team,
          .size = size,
          .carrier = battle.carrier_of(unit),
          .cell = battle.unit(unit).cell,
          .last_cell = battle.unit(unit).cell,
          .place = place,
          .from = place,
          .to = place,
          .faces_left = place.x > projection.bounds().centre().x,
          .hp = hp,
          .drained_hp = static_cast<float>(hp)};
}

}  // namespace

std::optional<Gesture> gesture_named(std::string_view name) {
  const auto found = std::ranges::find(gesture_words, fold(name)) - gesture_words.begin();
  if (found == std::ssize(gesture_words)) return std::nullopt;
  return static_cast<Gesture>(found);
}

Footprint aimed_at(const Query& battle, AbilityId ability, Cell aim) {
  const Aim kind = battle.rules().abilities[ability].aim;
  const UnitId unit = kind == Aim::cell || kind == Aim::direction ? UnitId() : battle.unit_at(aim);
  return unit ? battle.footprint(unit) : Footprint(aim);
}

void Stage::reset(const Query& battle) {
  const auto before = std::exchange(actors_, {});
  for (const UnitId unit : battle.state().units.ids()) {
    actors_.push_back(standing(projection_, battle, unit));
    if (before.has(unit)) {
      actors_[unit].faces_left = before[unit].faces_left;
      actors_[unit].way = before[unit].way;
    }
    if (battle.rules().facing) turn(actors_[unit], battle.facing(unit));
  }
  resume_at_ = calm_at_ = now_;
  walker_ = swung_ = {};
  leading_up_ = false;
  last_blow_ = {};
  spotlight_ = {};
  impact_ = shaking_ = {};
  moving_ = false;
}

void Stage::appear(Actor& who, Cell cell, int hp) {
  who.present = true;
  who.carrier = {};
  who.fate = {};
  who.act = {};
  who.hp = hp;
  who.drained_hp = static_cast<float>(hp);
  put(who, cell);
  who.fade = from_now("fade_ms");
  moving_ = true;
}

void Stage::vanish(Actor& who) {
  if (!std::exchange(who.present, false)) return;
  who.fate = Actor::Fate::fades;
  who.fade = from_now("fade_ms");
  moving_ = true;
}

/// One that grows or shrinks keeps its anchor, so its middle moves.
void Stage::retype(Actor& who, const Rules& rules, UnitTypeId type) {
  who.type = type;
  const Extent size = size_of(rules, type);
  if (std::exchange(who.size, size) != size) put(who, who.cell);
}

/// It slides into its carrier as it fades.
void Stage::board(const Query& battle, const events::Withdrawn& boarding) {
  const Point inside = actor(battle, boarding.into).to;
  Actor& who = actor(battle, boarding.unit);
  who.carrier = boarding.into;
  vanish(who);
  move(who, who.cell, from_now("release_ms"));
  who.to = inside;
  stir(who.fade.end());
}

/// A passenger slides out of its carrier.
void Stage::place(const Query& battle, const events::Placed& placed) {
  Actor& who = actor(battle, placed.unit);
  const UnitId carrier = who.carrier;
  appear(who, placed.cell, placed.hp);
  if (!actors_.has(carrier) || !actors_[carrier].present) return;
  who.place = who.from = actors_[carrier].to;
  who.stride = from_now("release_ms");
  stir(who.stride.end());
}

void Stage::turn(Actor& who, Cell heading) const {
  who.facing = heading;
  face_along(who, projection_.way(heading));
}

void Stage::face(Actor& who, Footprint cells) const {
  if (cells.anchor != nowhere && who.cell != nowhere)
    face_along(who, projection_.way(who.footprint(), cells));
}

bool Stage::is_own(TeamId team) const { return std::ranges::count(own_teams_, team) > 0; }

void Stage::catch_up(const Query& battle) {
  actors_.resize(std::min(actors_.size(), battle.state().units.size()));
  for (const UnitId unit : battle.state().units.ids()) {
    Actor& who = actor(battle, unit);
    const Unit& real = battle.unit(unit);
    who.carrier = battle.carrier_of(unit);
    if (real.away != Away::no) {
      vanish(who);
      continue;
    }
    if (real.alive && !who.present) put(who, real.cell), who.act = {};
    who.present = real.alive;
    if (battle.rules().facing) turn(who, battle.facing(unit));
    who.hp = battle.stat(unit, stats::hp);
    if (real.casts == 0) who.casting = {};
    if (real.striding) continue;
    if (walker_ == unit) walker_ = {};
    if (who.to != projection_.centre(Footprint(real.cell, who.size)))
      move(who, real.cell, from_now("push_ms"));
  }
}

TimeSpan Stage::from_now(std::string_view length) const {
  return {now_, static_cast<Millis>(painter_.size(length))};
}

void Stage::pause(std::string_view length) { resume_at_ = from_now(length).end(); }

Actor& Stage::actor(const Query& battle, UnitId unit) {
  while (!actors_.has(unit))
    actors_.push_back(standing(projection_, battle, UnitId(std::ssize(actors_))));
  Actor& who = actors_[unit];
  if (const Unit& real = battle.unit(unit); real.away != Away::unseen) {
    retype(who, battle.rules(), real.type);
    who.team = real.team;
  }
  // What befalls a passenger is shown on its carrier.
  if (actors_.has(who.carrier) && !who.fade.running(now_)) {
    who.cell = who.last_cell = actors_[who.carrier].cell;
    who.place = who.from = who.to = actors_[who.carrier].to;
  }
  return who;
}

bool Stage::ready_for(const Event& event) const {
  const auto* cast = event.as<events::CastChanged>();
  const auto* stride = event.as<events::Striding>();
  const bool opens_a_beat =
      (cast != nullptr && cast->stage == Happening::cast_started) ||
      (stride != nullptr && stride->how == Motion::walk && stride->unit != walker_) ||
      event.as<events::PhaseStarted>() != nullptr || event.as<events::BattleEnded>() != nullptr ||
      event.as<events::RoundStarted>() != nullptr || event.as<events::Said>() != nullptr ||
      event.as<events::TeamCast>() != nullptr;
  if (opens_a_beat) return calm();
  // All the victims of one blast are hit at once, but each blow of an exchange is seen by itself.
  const auto* blow = event.as<events::Damaged>();
  const bool strikes_anew =
      blow != nullptr && (blow->dealer != last_blow_.dealer || blow->unit == last_blow_.unit);
  if (strikes_anew && now_ < impact_.end() + impact_.takes) return false;
  const bool follows_impact = cast != nullptr || event.as<events::Moved>() != nullptr;
  return follows_impact ? !pausing() : now_ >= resume_at_;
}

void Stage::put(Actor& who, Cell cell) const {
  who.cell = who.last_cell = cell;
  who.place = who.from = who.to = projection_.centre(who.footprint());
}

void Stage::move(Actor& who, Cell to, TimeSpan stride) {
  who.last_cell = std::exchange(who.cell, to);
  who.from = std::exchange(who.to, projection_.centre(who.footprint()));
  who.stride = stride;
  who.hop = 0;
  who.walks = false;
  moving_ = true;
}

void Stage::play(const Query& battle, const Event& event) {
  moving_ = true;
  if (const auto* seen = event.as<events::CameIntoView>()) {
    Actor& who = actor(battle, seen->unit);
    appear(who, seen->body.cell, battle.stat(seen->unit, stats::hp));
    if (battle.rules().facing) turn(who, battle.facing(seen->unit));
  } else if (const auto* lost = event.as<events::LeftView>()) {
    vanish(actor(battle, lost->unit));
  } else if (const auto* convert = event.as<events::TeamChanged>()) {
    actor(battle, convert->unit).team = convert->to;
  } else if (const auto* changed = event.as<events::TypeChanged>()) {
    retype(actor(battle, changed->unit), battle.rules(), changed->to);
  } else if (const auto* stride = event.as<events::Striding>()) {
    Actor& who = actor(battle, stride->unit);
    face(who, Footprint(stride->to, who.size));
    move(who, stride->to, {now_, stride->takes});
    who.walks = true;
    const float climb = std::abs(projection_.lift(who.footprint()) -
                                 projection_.lift(Footprint(who.last_cell, who.size)));
    if (stride->how == Motion::walk && !battle.flies(stride->unit))
      who.hop = (clip_of(battle, stride->unit, "walk") != nullptr ? 0 : walking_hop) + climb * 0.7F;
    walker_ = stride->unit;
    if (stride->how == Motion::walk) spotlight_ = {stride->unit};
  } else if (const auto* moved = event.as<events::Moved>()) {
    play_move(actor(battle, moved->unit), *moved);
  } else if (const auto* bumped = event.as<events::Bumped>()) {
    Actor& who = actor(battle, bumped->unit);
    who.gesture = Gesture::lunge;
    const Cell nearest = battle.rules().grid.nearest(who.footprint(), bumped->against).first;
    who.toward = (projection_.centre(bumped->against) - projection_.centre(nearest)).unit();
    who.gesturing = from_now("release_ms");
    pause("push_ms");
  } else if (const auto* damaged = event.as<events::Damaged>()) {
    play_blow(battle, event, *damaged);
  } else if (const auto* healed = event.as<events::Healed>()) {
    actor(battle, healed->unit).hp = healed->hp;
    stir(from_now("beat_ms").end());
  } else if (const auto* died = event.as<events::Died>()) {
    play_death(battle, *died);
  } else if (const auto* spawned = event.as<events::Spawned>()) {
    Actor& who = actor(battle, spawned->unit);
    appear(who, spawned->cell, who.hp);
    stir(who.fade.end());
  } else if (const auto* placed = event.as<events::Placed>()) {
    place(battle, *placed);
  } else if (const auto* withdrawn = event.as<events::Withdrawn>()) {
    withdrawn->into ? board(battle, *withdrawn) : vanish(actor(battle, withdrawn->unit));
  } else if (const auto* removed = event.as<events::Removed>()) {
    vanish(actor(battle, removed->unit));
    stir(actors_[removed->unit].fade.end());
  } else if (const auto* order = event.as<events::TeamCast>()) {
    spotlight_ = {.aim = order->aim};
    if (!is_own(order->team)) pause("wind_up_ms");
    stir(from_now("beat_ms").end());
  } else if (event.as<events::EdgeChanged>() != nullptr ||
             event.as<events::OwnerChanged>() != nullptr) {
    stir(from_now("beat_ms").end());
  } else if (const auto* turned = event.as<events::Turned>()) {
    turn(actor(battle, turned->unit), turned->direction);
  } else if (const auto* cast = event.as<events::CastChanged>()) {
    play_cast(battle, *cast);
  } else if (const auto* channel = event.as<events::ChannelChanged>()) {
    Actor& who = actor(battle, channel->unit);
    who.casting = channel->ability;
    who.pulses_done = channel->pulses_done;
    who.pulses = channel->stage == Happening::channel_completed ? 0 : channel->pulses;
  } else if (const auto* phase = event.as<events::PhaseStarted>()) {
    spotlight_ = {phase->unit};
    if (!is_own(phase->team)) pause(phase->unit ? "turn_pause_ms" : "phase_pause_ms");
  } else if (event.as<events::CameraMoved>() != nullptr) {
    pause("camera_pause_ms");
  }
  leading_up_ = false;
}

void Stage::play_move(Actor& who, const events::Moved& moved) {
  if (moved.how == Motion::forced) {
    move(who, moved.to, from_now("push_ms"));
    pause("push_ms");
    stir(from_now("beat_ms").end());
  } else if (moved.how == Motion::teleport) {
    put(who, moved.to);
    stir((who.fade = from_now("fade_ms")).end());
  }
}

void Stage::play_cast(const Query& battle, const events::CastChanged& cast) {
  Actor& who = actor(battle, cast.unit);
  const Ability& ability = battle.rules().abilities[cast.ability];
  const Footprint target = aimed_at(battle, cast.ability, cast.aim);
  const Point aim = cast.aim == nowhere ? who.to : projection_.centre(target);
  if (cast.stage == Happening::cast_started) {
    face(who, target);
    spotlight_ = {cast.unit, cast.aim};
    who.casting = cast.ability;
    who.pulses = 0;
    const bool timed = ability.cast_time.unit == Duration::Unit::millis;
    who.cast_time = timed ? TimeSpan{now_, ability.cast_time.count} : TimeSpan{};
    if (begin_act(battle, cast.unit, ability.cast_animation, Actor::Act::Kind::winds_up)) {
      if (timed && who.cast_time.takes > 0)
        who.act.time = who.cast_time;
      else
        resume_at_ = who.act.time.end();
      return;
    }
    who.gesture = gesture_named(ability.cast_animation)
                      .value_or(aim == who.to ? Gesture::crouch : Gesture::lean);
    who.toward = (aim - who.to).unit();
    who.gesturing = who.cast_time;
    if (!timed && !is_own(who.team)) resume_at_ = (who.gesturing = from_now("wind_up_ms")).end();
  } else if (cast.stage == Happening::cast_released) {
    who.cast_time = {};
    swung_ = cast.unit;
    if (leading_up_) return;
    if (who.act.kind == Actor::Act::Kind::winds_up) who.act = {};
    gesture_release(battle, cast);
    // The effects land at the gesture's furthest point, and it returns during the recovery.
    resume_at_ = now_ + who.gesturing.takes / 2;
  } else {
    who.casting = {};
    who.pulses = 0;
    if (who.act.kind == Actor::Act::Kind::winds_up) who.act = {};
    if (who.cast_time.running(now_)) who.gesturing = who.cast_time = {};
  }
}

void Stage::gesture_release(const Query& battle, const events::CastChanged& cast) {
  Actor& who = actor(battle, cast.unit);
  const Footprint target = aimed_at(battle, cast.ability, cast.aim);
  const Point aim = cast.aim == nowhere ? who.to : projection_.centre(target);
  const int reach = cast.aim == nowhere ? 0 : battle.distance(who.footprint(), target);
  const bool near = reach == 1 || (aim - who.to).length() < 1.5F;
  const Gesture usual = reach == 0 ? Gesture::hop : near ? Gesture::lunge : Gesture::recoil;
  who.gesture =
      gesture_named(battle.rules().abilities[cast.ability].release_animation).value_or(usual);
  who.toward = (aim - who.to).unit();
  who.gesturing = from_now("release_ms");
  stir(who.gesturing.end());
}

void Stage::advance(Millis elapsed) {
  now_ += elapsed;
  if (!moving_) return;
  moving_ = false;
  const float trailing = std::exp(-static_cast<float>(elapsed) / trail_ms);
  const float draining = std::exp(-static_cast<float>(elapsed) / drain_ms);
  for (Actor& who : actors_) {
    const auto hp = static_cast<float>(who.hp);
    who.place = mix(mix(who.from, who.to, who.stride.share(now_)), who.place, trailing);
    if (!who.hurt.running(now_)) who.drained_hp = std::lerp(hp, who.drained_hp, draining);
    if (!who.stride.running(now_) && (who.place - who.to).length() < 0.005F) who.place = who.to;
    if (who.drained_hp - hp < std::max(0.05F, hp / 200)) who.drained_hp = hp;
    moving_ |= who.place != who.to || who.drained_hp != hp || who.stride.running(now_) ||
               who.hurt.running(now_) || who.fade.running(now_) || who.gesturing.running(now_) ||
               who.act.time.running(now_);
  }
}

}  // namespace gridstep::view
