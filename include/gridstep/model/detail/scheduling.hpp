#pragma once

#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "gridstep/core/result.hpp"
#include "gridstep/core/step_queue.hpp"
#include "gridstep/model/expression.hpp"
#include "gridstep/model/step.hpp"

namespace gridstep {

// What the scheduler keeps. It is public only because `State` holds it by value.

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
  /// Under `<turns>`: the unit whose turns it counts. Until they run out, it is due at `undated`.
  UnitId counts;
  std::int32_t turns_left = 0;
  TeamId team;  ///< Whose cooldown it is, in place of a unit's.
  static constexpr std::int32_t undated = std::numeric_limits<std::int32_t>::max();

  void fields(auto& visit) {
    visit("due", due), visit("kind", kind), visit("lane", lane), visit("unit", unit);
    visit("ability", ability), visit("state", state), visit("cell", cell), visit("aimed", aimed);
    visit.added("counts", counts), visit.added("turns_left", turns_left), visit.added("team", team);
  }
};
Words words(Timer::Kind);

/// A unit or cell that a pick chose. An entry that is `nowhere` ends the pick.
struct Pick {
  UnitId unit;
  Cell cell = nowhere;
  ItemId item;  ///< In a pick of items, which has no cells and ends at an entry with none.
  /// Where there are secrets, the side that was asked about it, which alone knows of it. No rule
  /// reads this, so it is no part of a hash. A save gets it back from its commands.
  TagId offered_to;
  void fields(auto& visit) { visit("unit", unit), visit("cell", cell), visit.added("item", item); }
};

/// The value of a `<let>`, or of a procedure's argument.
struct Local {
  ValueType type{};
  std::int32_t value = 0;
  std::int32_t before = 0;  ///< As `LocalChain::end`.
  void fields(FieldVisitor& visit);
};

/// What a side takes a local to be, where its true value was worked out from a secret.
struct SupposedLocal {
  std::int32_t place = 0;  ///< In `Cast::locals`.
  TagId side;
  std::int32_t value = 0;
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
  ItemId item;               ///< That lends the ability.
  bool wore_item = false;    ///< It paid that item's last use, and discards it when it ends.
  std::uint8_t outlet = 0;   ///< Which of the caster's cells `direction` was given from.
  TeamId team;               ///< That casts the ability, in place of a unit.
  Entity party() const { return caster ? Entity(caster) : Entity(team); }
  /// When it began, if that was during the present command. It is no part of a hash or a save.
  Millis began = std::numeric_limits<std::int32_t>::min();
};
Words words(CastFacts::Stage);

/// One use of an ability, or one run of a trigger.
struct Cast : CastFacts {
  std::vector<UnitId> hit_log;  ///< Sorted.
  std::vector<Pick> picked;
  Recipe recipe;
  std::vector<Local> locals;
  std::vector<SupposedLocal> supposed;  ///< No part of a hash, as with `Pick::offered_to`.

  void reset() {
    static_cast<CastFacts&>(*this) = {};
    hit_log.clear(), picked.clear(), recipe.clear(), locals.clear(), supposed.clear();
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

/// What a running battle keeps beside its state. None of it can change a result.
struct Scratch {
  struct Fork {
    Step first;
    Lane::Link link;
    CastId cast;
  };
  std::vector<Fork> forks;  ///< Put off until the running step returns, as it runs inside a lane.
  std::vector<std::pair<LaneId, Reason>> kept_reasons;
  /// Why the effects above that depth of a lane's queue are running: a roll, a `<let>`, an
  /// argument.
  struct ScopedReason {
    LaneId lane;
    std::size_t depth;
    Reason reason;
  };
  std::vector<ScopedReason> scoped_reasons;
  Diagnostics faults;
  bool ran_away = false;

  // Of the last command:
  bool ended_turn = false;
  bool only_walking = false;  ///< It is a move, and no turn has ended since.
  std::int32_t stages_passed = 0;
  std::int32_t sight_reach = -1;  ///< The longest range of sight, once it is known.

  std::int64_t cells_shown = 0;  ///< In `Swept` events, since the last command.
};

}  // namespace gridstep
