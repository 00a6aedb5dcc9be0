#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gridstep/core/dice.hpp"
#include "gridstep/core/pool.hpp"
#include "gridstep/core/step_queue.hpp"
#include "gridstep/model/detail/scheduling.hpp"
#include "gridstep/model/question.hpp"
#include "gridstep/model/step.hpp"

namespace gridstep {

/// Why a unit that is not dead is not on the board.
enum class Away : std::uint8_t {
  no,
  withdrawn,
  unplaced,  ///< A side knows of it, but has never seen where it is. Only a `Memory` has these.
  reserve,   ///< It is missing, as are the rest.
  absent,    ///< Its `if` does not hold, or has not been judged.
  unseen,    ///< It is a blank, in the battle as a side knows it.
  removed,   ///< For good. For timers and the outcome it is as if dead.
};
Words words(Away);

struct Unit {
  UnitTypeId type;
  TeamId team;
  PlayerId ai;
  Cell cell;              ///< Its last, once it is dead.
  bool alive = true;      ///< And on the board; see `is_living`.
  bool striding = false;  ///< Walking or dashing; anything else that moves it clears this.
  std::int32_t moves_spent = 0;
  std::int32_t actions_spent = 0;
  std::int32_t casts = 0;  ///< In progress. It is busy while there are any.
  Away away{};
  std::uint8_t facing = 0;  ///< Among the grid's directions.

  /// On the board, withdrawn or in reserve.
  bool is_living() const { return alive || (away != Away::no && away <= Away::reserve); }
  bool is_dead() const { return !alive && away == Away::no; }
  bool is_missing() const { return away >= Away::reserve; }

  void fields(auto& visit) {
    visit("type", type), visit("team", team), visit("ai", ai), visit("cell", cell);
    visit("alive", alive), visit("striding", striding), visit("moves_spent", moves_spent);
    visit("actions_spent", actions_spent), visit("casts", casts);
    visit.added("away", away), visit.added("facing", facing);
  }
};

struct Tile {
  TerrainId terrain;
  UnitId unit;
};

/// What a side remembers of another's unit that it has seen.
struct Sighting {
  UnitId unit;
  TagId side;
  Cell cell;               ///< Where it was last seen,
  std::int32_t round = 0;  ///< and when.
  bool in_view = false;    ///< When sight was last judged.
  bool gone = false;       ///< It was seen to die or to leave the board.
  UnitId bumped_by;        ///< The walker whose way it has closed in this phase.
  // No rule reads these, so they are no part of a hash. A save gets them back from its commands.
  UnitTypeId type;
  TeamId team;
  bool died = false;      ///< It was seen to die,
  bool withdrew = false;  ///< or to leave the board.
  bool outdated = false;  ///< It has since come back and gone again unseen. The side is not told.

  /// It is off the board, just as the side saw it go.
  bool is_seen_off() const { return gone && !outdated && (died || withdrew || !type); }

  void fields(auto& visit) {
    visit("unit", unit), visit("side", side), visit("cell", cell), visit("round", round);
    visit("in_view", in_view), visit("gone", gone), visit("bumped_by", bumped_by);
  }
};

/// When one of a side's units last ended a phase in a part of the map, so that the computer can
/// explore the rest.
struct Visit {
  static constexpr int span = 4;  ///< Parts are so many cells wide and high.
  Cell corner;                    ///< The part's top left cell.
  TagId side;
  std::int32_t round = 0;
  void fields(auto& visit) { visit("corner", corner), visit("side", side), visit("round", round); }
};

/// A unit has attacked one whose type has `<slots>`.
struct SlotUse {
  UnitId attacker;
  UnitId defender;
  bool operator==(const SlotUse&) const = default;
  void fields(auto& visit) { visit("attacker", attacker), visit("defender", defender); }
};

/// A holder's ordinary items, or one of its piles.
struct ItemPlace {
  Entity holder;
  PileId pile;
  std::int64_t key() const { return std::int64_t{holder.code} * 0x10000 + pile.index; }
  friend bool operator==(ItemPlace a, ItemPlace b) { return a.key() == b.key(); }
  friend auto operator<=>(ItemPlace a, ItemPlace b) { return a.key() <=> b.key(); }
};

struct Item {
  ItemTypeId type;
  Entity holder;  ///< Nothing, once it is discarded.
  bool equipped = false;
  PileId pile;  ///< Nothing for an ordinary item.

  /// What `State::inventory` is ordered by.
  ItemPlace place() const { return {holder, pile}; }
  void fields(auto& visit) {
    visit("type", type), visit("holder", holder), visit("equipped", equipped);
    visit.added("pile", pile);
  }
};

/// A withdrawn unit that is inside another.
struct Ride {
  UnitId passenger;
  UnitId carrier;
  void fields(auto& visit) { visit("passenger", passenger), visit("carrier", carrier); }
};

struct CellOwner {
  Cell cell;
  TeamId team;
  void fields(auto& visit) { visit("cell", cell), visit("team", team); }
};

/// A cell's own value of a stat, which differs from its terrain's.
struct CellStat {
  Cell cell;
  StatId stat;
  std::int32_t value = 0;
  void fields(auto& visit) { visit("cell", cell), visit("stat", stat), visit("value", value); }
};

/// A cell whose height is no longer as the battle opened.
struct HeightChange {
  Cell cell;
  std::int32_t height = 0;
  void fields(auto& visit) { visit("cell", cell), visit("height", height); }
};

/// A state that a unit is in, or a mark on a cell.
struct Holding {
  std::int32_t holder = 0;  ///< The unit's or the cell's index.
  StateId state;
  UnitId source;
  std::int32_t stacks = 1;
  TeamId team;  ///< That gave it, where no unit did.

  Entity giver() const { return source ? Entity(source) : Entity(team); }

  void fields(auto& visit, bool of_unit = false) {
    of_unit ? visit.reference("holder", Refers::unit, holder) : visit("holder", holder);
    visit("state", state), visit("source", source), visit("stacks", stacks);
    visit.added("team", team);
  }
};

/// Ordered by holder, and then by when each was entered.
struct Holdings : std::vector<Holding> {
  std::span<const Holding> of(int holder) const {
    const auto first = std::ranges::lower_bound(*this, holder, {}, &Holding::holder);
    auto last = first;
    while (last != end() && last->holder == holder) ++last;
    return {first, last};
  }
  const Holding* find(int holder, StateId state) const;
  /// Says whether the holder is new to the state, as against gaining a stack.
  bool add(int holder, StateId state, Entity giver, int max_stacks);
  void remove(int holder, StateId state);
};

/// Base stats, with a row for each of their holders.
struct StatRows : std::vector<std::int32_t> {
  static constexpr std::int32_t lacking = std::numeric_limits<std::int32_t>::min();

  bool has(std::size_t place) const { return data()[place] != lacking || holds_least(place); }
  /// 0 where it is lacking.
  std::int32_t get(std::size_t place) const { return has(place) ? data()[place] : 0; }
  void set(std::size_t place, std::int32_t value) {
    if (value == lacking || !least_.empty()) note_least(place, value == lacking);
    data()[place] = value;
  }
  void remove(std::size_t place) {
    set(place, 0);
    data()[place] = lacking;
  }
  void copy_row(std::size_t row, const StatRows& from, std::size_t from_row, std::size_t width);

 private:
  bool holds_least(std::size_t place) const { return !least_.empty() && is_listed(place); }
  bool is_listed(std::size_t place) const;
  void note_least(std::size_t place, bool is_least);

  std::vector<std::size_t> least_;  ///< Where the least integer is a value, and not `lacking`.
};

enum class Outcome : std::uint8_t { playing, won, lost, draw };
Words words(Outcome);

/// How the battle has ended for one side, where all are judged.
struct SideResult {
  TagId side;
  Outcome outcome{};
  void fields(auto& visit) { visit("side", side), visit("outcome", outcome); }
};

/// Everything about a battle that changes, its queues included, as one copyable value.
struct State {
  /// In `stats`: the unit has never had that stat. It reads 0, and as a `max_` it caps nothing.
  static constexpr std::int32_t lacking = StatRows::lacking;
  /// The lane in which rounds and phases run.
  static constexpr LaneId main_lane{0};

  std::uint64_t seed = 1;
  Dice dice;
  std::int32_t round = 1;
  std::int16_t phase = 0;  ///< 0 is Start, then one for each team, and then End.
  Outcome outcome{};

  Table<UnitId, Unit> units;
  std::vector<UnitId> on_board;  ///< In the order they joined, so that the dead cost no time.
  StatRows stats;                ///< Base values: a row for each unit.
  Table<VarId, std::int32_t> vars;
  std::vector<UnitId> spawned;  ///< The latest unit to take each `<spawn id>`.
  std::vector<Tile> tiles;
  Holdings states;
  Holdings marks;
  std::vector<HeightChange> heights;  ///< In reading order.

  StatRows team_stats;  ///< Empty, unless the rules give teams any.
  Table<ItemId, Item> items;
  StatRows item_stats;
  std::vector<ItemId> inventory;  ///< The held items, by holder and pile, and then as received.
  bool foe_turned = false;        ///< An enemy of the judged side has changed teams.

  std::vector<TerrainId> edges;      ///< By `Grid::border_index`. Empty, if the rules have none.
  std::vector<CellOwner> owners;     ///< In reading order.
  std::vector<CellStat> cell_stats;  ///< In reading order, and then by the stat's name.
  std::vector<Ride> rides;           ///< In the order they boarded.
  std::vector<SideResult> results;   ///< In the order they were decided.

  UnitId active;                    ///< Whose turn it is, under `<turns>`.
  std::vector<UnitId> turns_taken;  ///< In this round, under `<turns>`; sorted.
  bool turn_is_ending = false;
  bool deploying = false;

  std::vector<Sighting> sightings;  ///< By unit, and then in the order of `Rules::sides`.
  StatRows
      sighted_stats;  ///< For each sighting, as last seen. No part of a hash, as with its type.
  std::vector<Visit> visits;
  TagId known_to;          ///< If this is the battle as one side knows it, that side.
  bool is_memory = false;  ///< It is a `Memory`'s, with unseen units as they were last known.

  Question question;
  std::int32_t computer_answers = 0;  ///< In a row.
  Pool<LaneId, Lane> lanes;
  Pool<CastId, Cast> casts;
  std::vector<LaneId> ready;    ///< The last one runs.
  std::vector<Timer> clock;     ///< On real time, soonest first.
  std::vector<Timer> calendar;  ///< On turns, soonest first.

  /// In this phase, each pair once. It binds the computer and no rule reads it, so it is no part of
  /// a hash. A save gets it back as its commands are given again.
  std::vector<SlotUse> slot_uses;

  // These begin anew with each command, and so are no part of a hash or a save.
  Millis now = 0;
  std::optional<Choice> answer;  ///< Until the step that asked takes it.
  std::int32_t effects_run = 0;
  std::int64_t work = 0;   ///< Cells, units, lanes and timers looked at, and effects run.
  bool refusable = false;  ///< A fault now would refuse a command, as against dropping a cast.

  /// `on_board` and `Tile::unit` are left out, since they follow from the units.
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
