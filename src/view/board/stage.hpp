#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gridstep/model/event.hpp"
#include "gridstep/sim/query.hpp"
#include "view/board/projection.hpp"
#include "view/kit/easing.hpp"
#include "view/kit/painter.hpp"

namespace gridstep::view {

/// A stretch of the stage's time. One that has never begun is long over.
struct TimeSpan {
  Millis start = -1'000'000;
  Millis takes = 0;

  Millis end() const { return start + takes; }
  float share(Millis now) const { return ease::progress(now, start, takes); }
  bool running(Millis now) const { return now < end(); }
};

/// A unit as the player has so far been shown it.
struct Actor {
  enum class Gesture { lean, crouch, shake, rise, lunge, recoil, hop };
  /// How it leaves the board.
  enum class Fate { fades, falls, sinks, acts };
  /// A clip of its sprite that it plays for a time.
  struct Act {
    enum class Kind { winds_up, strikes, reels, dies };
    std::string tag;
    TimeSpan time;
    Kind kind{};
  };

  bool present = false;
  /// As last seen, since it may still be fading when the battle holds only a blank for it.
  UnitTypeId type;
  TeamId team;
  Extent size;
  UnitId carrier;  ///< While it is inside one.
  Cell cell;       ///< Where it is, or is going.
  Cell last_cell;  ///< Where it is coming from.
  Point place;     ///< Trails a little behind the stride, which eases a walk in and out.
  Point from;
  Point to;
  TimeSpan stride;
  float hop = 0;  ///< How high the stride arches.
  bool walks = false;
  bool faces_left = false;
  Point way;    ///< In the picture: the way that it last went or aimed.
  Cell facing;  ///< A heading, where units have one.

  int hp = 0;
  float drained_hp = 0;  ///< Follows `hp` down, to show what was just lost.
  TimeSpan hurt;
  Point knock;    ///< How far the last blow throws it.
  TimeSpan fade;  ///< In if present, and otherwise out.
  Fate fate{};

  Gesture gesture{};
  Point toward;
  TimeSpan gesturing;
  TimeSpan frozen;  ///< Its gesture stands still while its blow lands.

  AbilityId casting;
  TimeSpan cast_time;
  int pulses_done = 0;
  int pulses = 0;

  Act act;

  Footprint footprint() const { return {cell, size}; }
  /// The way for which its clips are chosen. It leans to the side that it last faced, and toward
  /// the viewer, to settle ties.
  Point bearing() const { return way.unit() + Point{faces_left ? -0.05F : 0.05F, 0.01F}; }
};

std::optional<Actor::Gesture> gesture_named(std::string_view name);
/// The cell, or all the cells of the unit on it if the ability is aimed at units.
Footprint aimed_at(const Query& battle, AbilityId ability, Cell aim);

/// Who acts on whom.
struct Spotlight {
  UnitId unit;  ///< Nobody, for a team's own cast.
  Cell aim = nowhere;
};

/// Turns events into motion, and spaces them out: in the rules a strike, its counter and two
/// deaths may all take no time.
class Stage {
 public:
  Stage(Painter& painter, const Projection& projection)
      : painter_(painter), projection_(projection) {}

  /// What other teams do is given a moment to be noticed, since the player did not order it.
  void set_own_teams(std::vector<TeamId> teams) { own_teams_ = std::move(teams); }
  /// Shows the battle as it is, with nothing in motion.
  void reset(const Query& battle);
  /// Takes from the battle what no event tells. Call it when all events have been played.
  void catch_up(const Query& battle);

  bool ready_for(const Event& event) const;
  /// The same, but it first plays the part of a clip that comes before its blow.
  bool lead_up_to(const Query& battle, const Event& event);
  void play(const Query& battle, const Event& event);
  void advance(Millis elapsed);

  Millis now() const { return now_; }
  /// The battle should wait.
  bool pausing() const { return now_ < std::max(resume_at_, impact_.end()); }
  /// What was last played has had time to be seen.
  bool calm() const { return now_ >= calm_at_ && !pausing(); }
  bool moving() const { return moving_ || !calm(); }
  const Table<UnitId, Actor>& actors() const { return actors_; }
  const Spotlight& spotlight() const { return spotlight_; }
  /// How far a heavy blow has thrown the whole board, in figure widths.
  Point shake() const;

 private:
  TimeSpan from_now(std::string_view length) const;
  void pause(std::string_view length);
  void stir(Millis until) { calm_at_ = std::max(calm_at_, until); }
  Actor& actor(const Query& battle, UnitId unit);
  void move(Actor& who, Cell to, TimeSpan stride);
  void put(Actor& who, Cell cell) const;
  void appear(Actor& who, Cell cell, int hp);
  void vanish(Actor& who);
  void retype(Actor& who, const Rules& rules, UnitTypeId type);
  void board(const Query& battle, const events::Withdrawn& boarding);
  void place(const Query& battle, const events::Placed& placed);
  void turn(Actor& who, Cell heading) const;
  void face(Actor& who, Footprint cells) const;
  bool is_own(TeamId team) const;
  void play_cast(const Query& battle, const events::CastChanged& cast);
  void play_blow(const Query& battle, const Event& event, const events::Damaged& blow);
  void play_death(const Query& battle, const events::Died& death);
  void play_move(Actor& who, const events::Moved& moved);
  void gesture_release(const Query& battle, const events::CastChanged& cast);

  /// These two give null if its sprite lacks the tag.
  const Clip* clip_of(const Query& battle, UnitId unit, std::string_view tag);
  const Clip* begin_act(const Query& battle, UnitId unit, std::string_view tag,
                        Actor::Act::Kind kind);
  /// Begins a clip, if there is one, and holds the battle until its blow.
  bool swing(const Query& battle, UnitId unit, std::string_view tag);
  void lead_up_to_release(const Query& battle, const events::CastChanged& cast);
  bool needs_swing(const Query& battle, const events::Damaged& blow);

  Painter& painter_;
  const Projection& projection_;
  std::vector<TeamId> own_teams_;
  Table<UnitId, Actor> actors_;
  UnitId walker_;  ///< Who is in the middle of a walk.
  Spotlight spotlight_;
  events::Damaged last_blow_{};
  UnitId swung_;             ///< Who has let go of a blow that has not yet landed.
  bool leading_up_ = false;  ///< A clip has begun for the event that comes next.
  TimeSpan impact_;          ///< The pause as a blow lands.
  TimeSpan shaking_;
  float shake_weight_ = 0;
  Millis now_ = 0;
  Millis resume_at_ = 0;
  Millis calm_at_ = 0;
  bool moving_ = false;
};

}  // namespace gridstep::view
