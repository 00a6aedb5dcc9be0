#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "gridstep/core/grid.hpp"
#include "gridstep/model/expression.hpp"
#include "gridstep/model/values.hpp"

// What authors define. `docs/reference.md` gives the meaning of each attribute.
namespace gridstep {

/// How something is shown. Looks never change a result.
struct Looks {
  std::string name;  ///< The id, where the author gave no name.
  std::string description;
  std::string icon;
  std::string sprite;
  std::string color;  ///< `#rgb`, `#rrggbb` or empty.
  std::string portrait;
};

struct Definition {
  std::string id;  ///< As the author typed it.
  Looks looks;
  Location where;
  std::int32_t symbol = 0;  ///< In `Rules::symbols`, for a team, a unit or item type, or a terrain.
  Condition shown;  ///< For a var, a state, an item or an ability. A var without it is hidden.
};

struct Modifier {
  StatId stat;
  Expr add;
  Expr percent;
  Condition condition;
  Location where;
};

enum class Action : std::uint8_t { move, use, push, damage, seen };
Words words(Action);
/// What a ban on that action can notice.
Flags<Notices> noticed_by(Action action);

struct Ban {
  Action action{};
  Condition condition;
  Location where;
};

/// The events that triggers hear.
enum class Happening : std::uint8_t {
  battle_start,
  round_start,
  round_end,
  turn_start,
  turn_end,
  spawned,
  moved,
  before_damage,
  damaged,
  died,
  hit,
  killed,
  healed,
  struck,
  entered,
  exited,
  cast_started,
  cast_released,
  cast_interrupted,
  cast_completed,
  ready,
  channel_started,
  channel_pulsed,
  channel_interrupted,
  channel_completed,
  phase_start,
  stopped,
  spotted,
  leaving,
  signal,  ///< One of the author's own. It is the last, as `<on>` cannot name it so.
};
Words words(Happening);
/// What a trigger on that event can notice.
Flags<Notices> noticed_by(Happening event);
/// Whether it may come about while nobody gives a command.
bool comes_with_time(Happening event);

/// Whose events a unit hears.
enum class Audience : std::uint8_t { self, enemy, ally, any };
Words words(Audience);

struct Trigger {
  Happening event{};
  Audience of{};
  Condition condition;
  std::int32_t priority = 0;
  NodeId effects;
  EventId signal;  ///< If `event` is that.
};

enum class Affects : std::uint8_t { all, enemies, allies, others };
Words words(Affects);

/// A state that is lent to units for as long as they are near the bearer.
struct Aura {
  StateId state;
  std::int32_t radius = 0;
  Affects affects{};
};

/// A `<step>`. What it does not give stays as it was.
struct StepRule {
  enum class Binds : std::uint8_t { walk, push };
  /// How far one answer holds. All but the first hold only within one search.
  enum class Varies : std::uint8_t {
    by_type,    ///< For a unit type on a terrain.
    by_ground,  ///< From one height onto a terrain at another, where that bears no mark.
    by_cell,    ///< Onto one cell, from any side.
    by_step,
  };

  std::string name;  ///< For a refusal.
  Binds binds{};
  Condition condition;
  Expr cost;
  std::optional<bool> pass;
  std::optional<bool> stop;
  std::optional<bool> rest;
  std::optional<bool> through;
  Varies varies = Varies::by_step;
  Location where;
};
Words words(StepRule::Binds);

/// A number or a bar that is shown on the board. It is a look.
struct Badge {
  enum class Replaces : std::uint8_t { nothing, hp };
  Expr value;
  Expr most;
  std::string icon;
  std::string color;
  Condition condition;
  Replaces replaces{};
  Location where;
};
Words words(Badge::Replaces);

/// What a unit type, a state or a terrain does to those who have it.
struct Traits {
  std::vector<Modifier> modifiers;
  std::vector<Ban> bans;
  std::vector<Trigger> triggers;
  std::vector<Aura> auras;
  std::vector<TagId> tags;
  std::vector<AbilityId> abilities;
  std::vector<std::int32_t> steps;  ///< In `Rules::step_rules`.
  std::vector<Badge> badges;
};

using StatValues = std::vector<std::pair<StatId, std::int32_t>>;

struct Terrain : Definition {
  enum Blocks : std::uint8_t { walk = 1, move = 2, sight = 4, shots = 8, all = 15 };
  std::string glyph;
  std::int32_t cost = 1;
  std::uint8_t blocks = 0;
  bool avoid = false;
  Traits traits;  ///< Its tags are the cell's, and are lent to nobody.
  StatValues stats;
};

struct StateKind : Definition {
  TagId group;
  std::int32_t max_stacks = 1;
  bool avoid = false;
  Traits traits;
  StateId parent;  ///< `A`, for `A.B`.
  TagId tag;       ///< Its id, as `tagged` knows it.
  bool secret = false;
};

/// How an author steers the computer. It changes no rule.
struct Steering {
  std::vector<Expr> wishes;  ///< On `self`; each point is worth one hp.
  static constexpr std::int32_t not_given = -1;
  std::int32_t caution = not_given;  ///< The percentage at which harm to itself counts.
};

/// An ordered list of items that every unit and team has.
struct Pile : Definition {
  bool secret = false;
  bool face_down = false;
  bool lends = false;
};

/// What a pile holds at first, from the top down.
struct Cards {
  PileId pile;
  std::vector<ItemTypeId> items;
};

/// All that it extends is already merged in.
struct UnitType : Definition {
  UnitTypeId extends;
  StatValues stats;
  std::vector<StateId> states;
  PlayerId ai;
  std::optional<std::int32_t> slots;  ///< The most computer units that attack it in a phase.
  Traits traits;
  bool flies = false;             ///< `flying` is among its tags.
  std::vector<StatId> own_stats;  ///< If it extends another: those that it gives itself.
  Steering steering;
  std::vector<ItemTypeId> items;

  std::vector<Cards> cards;
  Extent size;
  bool has_own_size = false;  ///< It does not take the size of what it extends.
  StatId move_spends;

  /// The cells that such a unit covers when its `cell` is that one.
  Footprint footprint(Cell anchor) const { return {anchor, size}; }
};

/// A unit that is there when the battle opens.
struct Placement : Definition {
  UnitTypeId type;
  TeamId team;
  Cell at = nowhere;
  PlayerId ai;
  StatValues stats;
  std::vector<StateId> states;
  Steering steering;
  std::vector<ItemTypeId> items;
  Cell facing = nowhere;  ///< What it starts turned toward.
  Condition condition;    ///< It joins only if this holds. Without `at`, it starts in reserve.
  std::vector<Cards> cards;
};

enum class Control : std::uint8_t { human, ai, none };
Words words(Control);

struct Team : Definition {
  Control control{};
  TagId side;
  Steering steering;
  StatValues stats;
  std::vector<ItemTypeId> items;
  std::vector<AbilityId> abilities;  ///< That it casts itself.
  std::vector<Cards> cards;
};

struct Var : Definition {
  std::int32_t value = 0;
  bool secret = false;
};

struct Cost {
  StatId stat;
  Expr amount;
  Which of;  ///< Who pays; `self`, if not given.
};

/// All that it extends is already merged in.
struct ItemType : Definition {
  ItemTypeId extends;
  UnitTypeId like;
  SlotId slot;
  std::vector<TagId> suits;  ///< A unit's type must have one of these, if there are any.
  StatValues stats;
  Traits traits;
  TagId tag;                      ///< Its id, as `has` and `holds` know it.
  std::vector<StatId> own_stats;  ///< If it extends another: those that it gives itself.
};

/// Items that lie on a cell when the battle opens.
struct Heap {
  Cell at = nowhere;
  std::vector<ItemTypeId> items;
  Location where;
};

/// A `<cell>` of the scenario: its first owner and its first stats.
struct CellSetting {
  Cell at = nowhere;
  TeamId owner;
  StatValues stats;
  Location where;
};

/// An `<edge>` as the battle opens.
struct EdgeSetting {
  Border between;
  TerrainId terrain;
  Location where;
};

/// A `<table>`.
struct LookupTable : Definition {
  /// An integer, or a name's place in `Rules::symbols`.
  struct Key {
    bool is_name = false;
    std::int32_t value = 0;
    auto operator<=>(const Key&) const = default;
  };
  /// Sorted, and each with the number of its row or column.
  using Keys = std::vector<std::pair<Key, std::int32_t>>;

  Keys rows;
  Keys columns;                      ///< Empty, if it has one value to a row.
  std::vector<std::int32_t> values;  ///< Row by row.
  std::int32_t fallback = 0;

  std::int32_t look_up(Key row, Key column) const;
};

struct Formula : Definition {
  std::vector<std::string> arguments;  ///< In lower case.
  std::string value;                   ///< It is compiled for each kind of call.
};

/// Its effects are nodes under each ability or trigger that calls it.
struct Procedure : Definition {
  std::vector<std::string> arguments;  ///< In lower case.
};

struct OwnEvent : Definition {};

enum class Aim : std::uint8_t { enemy, ally, unit, cell, direction, self };
Words words(Aim);

enum class CooldownFrom : std::uint8_t { start, release, hit, end };
Words words(CooldownFrom);

/// The parts from which a player may compose a recipe.
struct Composer {
  std::vector<FormId> forms;
  std::vector<ElementId> elements;
  std::int32_t links = 0;

  explicit operator bool() const { return links > 0; }
};

struct Ability : Definition {
  Aim aim{};
  Range range;
  bool sight = true;
  std::int32_t actions = 1;
  Condition requirement;
  std::vector<TagId> tags;  ///< Its id is among them.
  Duration cast_time;
  Duration recovery;
  Duration cooldown;
  CooldownFrom cooldown_from{};
  TagId cooldown_group;
  Duration root;
  StateId state;
  bool interruptible = true;
  bool cancellable = true;
  std::string cast_animation;
  std::string release_animation;
  std::string sound;
  std::vector<Cost> costs;  ///< With those of the links of a fixed recipe.
  NodeId effects;
  Composer composer;
  std::optional<std::int32_t> charge;  ///< If it has a `<hold>`: the milliseconds that are enough.
  Expr min_range;                      ///< These replace the ends of `range`.
  Expr max_range;
  std::vector<Template> details;
  bool outlives = false;
  bool is_lent_by_items = true;  ///< A shortcut, like those of `Rules::Uses`.
};

struct Form : Definition {
  std::vector<Cost> costs;
  std::vector<std::pair<EmissionId, NodeId>> emissions;

  /// That emission's effects, or nothing if this form lacks it.
  NodeId effects(EmissionId emission) const;
};

struct Element : Definition {
  std::vector<Cost> costs;
  NodeId effects;
  TagId tag;
};

}  // namespace gridstep
