#pragma once

#include <compare>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "gridstep/core/dice.hpp"
#include "gridstep/core/pool.hpp"
#include "gridstep/core/step_queue.hpp"
#include "gridstep/model/step.hpp"

namespace gridstep {

struct Unit {
  UnitTypeId type;
  TeamId team;
  PlayerId ai;
  Cell cell;  ///< Its last, once it is dead.
  bool alive = true;
  bool striding = false;  ///< Walking or dashing; anything else that moves it clears this.
  std::int32_t moves_spent = 0;
  std::int32_t actions_spent = 0;
  std::int32_t casts = 0;  ///< In progress. It is busy while there are any.

  void fields(auto& visit) {
    visit("type", type), visit("team", team), visit("ai", ai), visit("cell", cell);
    visit("alive", alive), visit("striding", striding), visit("moves_spent", moves_spent);
    visit("actions_spent", actions_spent), visit("casts", casts);
  }
};

struct Tile {
  TerrainId terrain;
  UnitId unit;
};

/// A state that a unit is in, or a mark on a cell.
struct Holding {
  std::int32_t holder = 0;  ///< The unit's or the cell's index.
  StateId state;
  UnitId source;
  std::int32_t stacks = 1;

  void fields(auto& visit) {
    visit("holder", holder), visit("state", state), visit("source", source);
    visit("stacks", stacks);
  }
};

/// Ordered by holder, and then by when each was entered.
struct Holdings : std::vector<Holding> {
  std::span<const Holding> of(int holder) const {
    return empty() ? std::span<const Holding>() : search(holder);
  }
  const Holding* find(int holder, StateId state) const;
  /// Says whether the holder is new to the state, as against gaining a stack.
  bool add(int holder, StateId state, UnitId source, int max_stacks);
  void remove(int holder, StateId state);

 private:
  std::span<const Holding> search(int holder) const;
};

/// A point in the round, or in real time.
struct Moment {
  std::int32_t round = 0;  ///< 0 for real time.
  std::int16_t phase = 0;  ///< As in `State::phase`.
  bool closing = false;    ///< At the phase's end, as against its opening.
  Millis time = 0;

  auto operator<=>(const Moment&) const = default;
  void fields(auto& visit) {
    visit("round", round), visit("phase", phase), visit("closing", closing), visit("time", time);
  }
};

struct Timer {
  enum class Kind : std::uint8_t { wake, state, mark, root, cooldown };
  Moment due;
  Kind kind{};
  LaneId lane;
  UnitId unit;
  AbilityId ability;
  StateId state;
  Cell cell;
  UnitId aimed;  ///< By the cast that began a cooldown.

  void fields(auto& visit) {
    visit("due", due), visit("kind", kind), visit("lane", lane), visit("unit", unit);
    visit("ability", ability), visit("state", state), visit("cell", cell), visit("aimed", aimed);
  }
};
Words words(Timer::Kind);

/// A unit or cell that a pick chose. An entry that is `nowhere` ends the pick.
struct Pick {
  UnitId unit;
  Cell cell = nowhere;
  void fields(auto& visit) { visit("unit", unit), visit("cell", cell); }
};

/// What a cast remembers, apart from its lists.
struct CastFacts {
  enum class Stage : std::uint8_t { casting, released, recovering, ended };

  bool live = false;
  UnitId caster;
  AbilityId ability;  ///< Nothing for a trigger.
  NodeId trigger;
  Cell owner = nowhere;  ///< For the trigger of a terrain or a mark.
  UnitId aimed_unit;
  Cell aimed_cell = nowhere;
  Cell direction;
  Stage stage{};
  bool reaction = false;
  bool cooling = false;
  std::int32_t channels = 0;  ///< Running now.
  std::int32_t last_pick = -1;
  CastId cause;
  std::int32_t holders = 0;  ///< Its lanes, and the casts that it caused.
  /// When it began, if that was during the present command. It is no part of a hash or a save.
  Millis began = std::numeric_limits<std::int32_t>::min();
};
Words words(CastFacts::Stage);

/// One use of an ability, or one run of a trigger.
struct Cast : CastFacts {
  std::vector<UnitId> hit_log;  ///< Sorted.
  std::vector<Pick> picked;
  Recipe recipe;

  void reset() {
    static_cast<CastFacts&>(*this) = {};
    hit_log.clear(), picked.clear(), recipe.clear();
  }
  void fields(FieldVisitor& visit);
};

/// Where a lane stands among the others.
struct LaneFacts {
  enum class Waits : std::uint8_t { nothing, time, turns, children, quiet, command };
  /// How its parent waits for it.
  enum class Link : std::uint8_t {
    joined,      ///< To its end. An interrupt stops it.
    projectile,  ///< To its end. It outlasts an interrupt.
    trigger,     ///< To its end or its first wait on turns.
    background,  ///< Not at all. It outlasts an interrupt.
  };
  enum class Cut : std::uint8_t { no, after_pick, now };

  bool live = false;
  Waits waits{};
  Link link{};
  Cut cut{};
  bool outlasts = false;
  LaneId parent;
  CastId cast;
  std::int32_t children = 0;  ///< That it waits for.
};
Words words(LaneFacts::Waits);
Words words(LaneFacts::Link);
Words words(LaneFacts::Cut);

/// A queue of steps that runs beside the others in real time.
struct Lane : LaneFacts {
  StepQueue<Step> queue;

  void reset() {
    static_cast<LaneFacts&>(*this) = {};
    queue.clear();
  }
  void fields(FieldVisitor& visit);
};

enum class Outcome : std::uint8_t { playing, won, lost, draw };
Words words(Outcome);

/// Everything about a battle that changes, its queues included, as one copyable value.
struct State {
  /// In `stats`: the unit has never had that stat. It reads 0, and as a `max_` it caps nothing.
  static constexpr std::int32_t lacking = std::numeric_limits<std::int32_t>::min();
  /// The lane in which rounds and phases run.
  static constexpr LaneId main_lane{0};

  std::uint64_t seed = 1;
  Dice dice;
  std::int32_t round = 1;
  std::int16_t phase = 0;  ///< 0 is Start, then one for each team, and then End.
  Outcome outcome{};

  Table<UnitId, Unit> units;
  std::vector<std::int32_t> stats;  ///< Base values: a row for each unit.
  Table<VarId, std::int32_t> vars;
  std::vector<UnitId> spawned;  ///< The latest unit to take each `<spawn id>`.
  std::vector<Tile> tiles;
  Holdings states;
  Holdings marks;

  Pool<LaneId, Lane> lanes;
  Pool<CastId, Cast> casts;
  std::vector<LaneId> ready;    ///< The last one runs.
  std::vector<Timer> clock;     ///< On real time, soonest first.
  std::vector<Timer> calendar;  ///< On turns, soonest first.

  // These begin anew with each command, and so are no part of a hash or a save.
  Millis now = 0;
  std::int32_t effects_run = 0;
  bool refusable = false;  ///< A fault now would refuse a command, as against dropping a cast.

  /// `Tile::unit` is left out, since it follows from the units.
  void fields(FieldVisitor& visit);
};

/// Covers the state and nothing else: not looks, comments, layout or paths.
std::uint64_t hash(const Rules& rules, const State& state);
/// Sixteen hexadecimal digits.
std::string hash_digits(std::uint64_t hash);

/// A field as people read it, such as `units.2.cell` and `3,4`.
struct FieldText {
  std::string path;
  std::string value;
  bool operator==(const FieldText&) const = default;
};
std::vector<FieldText> list_fields(const Rules& rules, const State& state);
/// A step's name and parameters, less those that are still as they start.
std::string describe(const Rules& rules, const Step& step);

}  // namespace gridstep
