#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/core/result.hpp"
#include "gridstep/model/asset.hpp"
#include "gridstep/model/definitions.hpp"
#include "gridstep/model/detail/step_tables.hpp"
#include "gridstep/model/expression.hpp"
#include "gridstep/model/pictures.hpp"

namespace gridstep {

class Registry;
struct PluralTexts;
struct StepKind;

/// The names of one kind of thing. They are found whatever their ASCII letter case.
class Names {
 public:
  /// The name's index, which is new if the name is.
  int intern(std::string_view name);
  /// The name's index, or -1.
  int find(std::string_view name) const;
  int size() const { return static_cast<int>(entries_.size()); }
  const std::string& operator[](int index) const { return entries_[index].name; }
  std::uint64_t hash(int index) const { return entries_[index].hash; }
  std::vector<std::string_view> all() const;

 private:
  struct Entry {
    std::string name;
    std::string folded;
    std::uint64_t hash;
  };
  std::size_t bucket(std::string_view folded, std::uint64_t hash) const;

  std::vector<Entry> entries_;
  std::vector<int> buckets_ = std::vector<int>(8, -1);
};

/// One element of an effect tree. A root is an `ability`, `on`, `emission` or `element`.
struct Node {
  std::string_view element;
  const StepKind* step = nullptr;          ///< What runs it; nothing for a root.
  std::shared_ptr<const void> attributes;  ///< That step's `Attributes`.
  NodeId parent;
  NodeId first_child;
  NodeId next;
  Location where;
  bool is_look = false;
  AbilityId ability;               ///< For the root of an ability.
  std::optional<Happening> event;  ///< For the root of a trigger.
  Condition condition;             ///< The same.
  std::int32_t priority = 0;       ///< The same.
  std::string title;               ///< The same: what holds it and what it hears.
  StateId held_by;                 ///< The same, if a state holds it.
  bool has_self = true;            ///< False in a trigger of terrain or the scenario.
  std::string sprite;              ///< For a projectile.

  // What its declaration says. A look, and a root, does nothing itself.
  Flags<May> may;
  Flags<May> tree_may;  ///< With all that stands under it, and the abilities that those use.
  bool needs_self = false;
  bool takes_else = false;
  bool casts_links = false;         ///< It may be a `Scope::spell`.
  std::vector<AnyId> brings_about;  ///< An index of -1 stands for any of that kind.
  std::vector<Expr> expressions;    ///< Its attributes'.

  AnyExpr binding;  ///< What it keeps for its later siblings, as a `<let>` does.
  std::string local_name;
  NodeId body;  ///< The effects of the procedure that it calls.
  std::vector<AnyExpr> arguments;
  EventId signal;           ///< For the root of a trigger that hears an author's own event.
  Template text;            ///< For a question or an option.
  Template description;     ///< For an option.
  std::string icon;         ///< The same.
  std::vector<Cost> costs;  ///< The same.
};

/// A file that the rules were read from.
struct Source {
  std::string path;
  std::string text;
  std::vector<std::string> asked_as;  ///< The paths by which other files named it.
  Location included_at;               ///< For a rule book, its first `<include>`.
  bool shipped = false;               ///< It was found in the data folder, or beside one that was.
};

/// A `<win>` or a `<lose>`.
struct Ending {
  Condition condition;
  std::string description;
  TeamId team;  ///< Whose side it is about. It is the first team, unless all are judged.
  Location where;
};

/// A line of the objectives on screen. It is a look.
struct Objective {
  std::string text;
  Condition shown;
  Condition done;    ///< Never done, if not given.
  Condition failed;  ///< Never failed, if not given.
};

struct ScriptTest {
  std::string name;
  std::string script;
  Location where;
  std::int32_t first_line = 0;  ///< Of the script.
};

enum class UndoPolicy : std::uint8_t { all, turn, none, fair };
Words words(UndoPolicy);

/// Whether the battle is judged for the first team's side, or for every side.
enum class Judge : std::uint8_t { first, all };
Words words(Judge);

enum class MapView : std::uint8_t { flat, isometric };
Words words(MapView);

/// The stats that every battle has, and then the values that only modifiers can name.
namespace stats {
inline constexpr StatId hp{0}, max_hp{1}, move{2}, actions{3};
inline constexpr StatId damage_dealt{4}, damage_taken{5}, healing{6}, range{7}, radius{8};
}  // namespace stats

namespace tags {
inline constexpr TagId flying{0}, walk{1}, forced{2}, dash{3}, teleport{4}, bump{5}, reaction{6};
}

/// Stands for the pending damage in `<set var="amount">`. It holds no value itself.
inline constexpr VarId amount_var{0};

struct Stat {
  StatId cap;  ///< `max_mana`, for `mana`.
  bool modified = false;
  Location where;               ///< Where it is first named.
  Flags<Entity::Kind> holders;  ///< The kinds of thing that are known to have it.
  Looks looks;                  ///< From its `<stat>`; empty without one.
  Condition shown;
  bool is_built_in = false;       ///< It is one of `stats`.
  bool is_modifier_only = false;  ///< Nothing holds it, and only a modifier can name it.
  bool is_read_by_engine = false;
  bool secret = false;
};

/// A `<turns>`, which gives turns to units in place of the teams' phases.
struct TurnRules {
  Expr order;
  Expr rate;
  Who next;
  Location where;
};

struct Fog {
  Expr range;
  bool sight = true;
  bool halt = false;
  Condition watches;
  Location where;
  /// Whether one unit sees another depends on those two alone, and not on where others stand.
  bool is_pairwise = false;
};

struct Deployment {
  std::int32_t most = 0;
  std::vector<UnitNameId> required;
  std::vector<Cell> cells;
  Location where;
};

/// What is among the traits of some definitions. Each list has a bit for each enum value or id that
/// it names, and ids that are 64 apart share one.
struct TraitSummary {
  using Bits = std::uint64_t;
  static constexpr Bits all = ~Bits{0};
  static constexpr Bits bit(int index) { return Bits{1} << (static_cast<unsigned>(index) % 64); }

  Bits bans = all;
  Bits events = all;
  Bits events_of_others = all;
  Bits modifiers = all;
  Bits tags = all;
};

/// A loaded scenario. It never changes, so any number of battles and threads can share it.
struct Rules {
  std::shared_ptr<const Registry> registry;
  std::vector<Source> sources;  ///< The scenario first.
  std::vector<Asset> assets;

  std::string language;  ///< That the author wrote in; empty if they did not say.
  /// Only translated rules have these two. The first has the same ids, and the author's words.
  std::shared_ptr<const Rules> untranslated;
  std::shared_ptr<const PluralTexts> plurals;

  std::string game_id;  ///< What its saves are kept under; empty if the author gave none.
  Looks looks;
  std::uint64_t seed = 1;
  bool fresh_seed = false;  ///< The window takes another seed for each battle that it begins.
  std::int32_t max_rounds = 0;
  UndoPolicy undo{};
  Judge judge{};
  TagId judged_side;  ///< That of the first team with a phase.
  Grid grid;
  std::vector<TerrainId> map;
  std::vector<std::uint8_t> heights;  ///< As the battle opens; empty if all are 0.
  MapView view{};
  std::vector<TilePicture> pictures;
  PictureLayout picture_layout;
  std::vector<std::string> picture_files;

  Table<TerrainId, Terrain> terrains;
  Table<UnitTypeId, UnitType> unit_types;
  Table<AbilityId, Ability> abilities;
  Table<StateId, StateKind> states;
  Table<TeamId, Team> teams;
  Table<StatId, Stat> stats;
  Table<VarId, Var> vars;  ///< In order of name, after `amount_var`.
  Table<FormId, Form> forms;
  Table<EmissionId, Definition> emissions;
  Table<ElementId, Element> elements;
  Table<UnitId, Placement> placements;  ///< Their names are the first unit names.
  Table<NodeId, Node> nodes;
  Table<ItemTypeId, ItemType> item_types;
  Table<FormulaId, Formula> formulas;
  Table<ProcedureId, Procedure> procedures;
  Table<EventId, OwnEvent> events;
  Table<PileId, Pile> piles;
  Table<TableId, LookupTable> tables;
  std::vector<Heap> heaps;
  std::vector<CellSetting> cells;
  std::vector<EdgeSetting> edges;
  /// With secret piles: the last of `item_types`, which no author wrote. It is the type that a side
  /// takes another's secret item to have, and has no name, stats or abilities.
  ItemTypeId unknown_item;
  StatId uses_stat;  ///< Each is nothing, if no such stat is named.
  StatId max_items_stat;
  StatId readiness_stat;
  StatId moves_left_stat;  ///< These two hold no value, and stand for the fields in a `<set>`.
  StatId actions_left_stat;

  bool facing = false;
  std::optional<TurnRules> turns;
  std::optional<Fog> fog;
  std::optional<Deployment> deployment;
  TeamId first_team;         ///< That has a phase.
  std::vector<TagId> sides;  ///< In the order of their first teams.

  std::vector<StepRule> step_rules;
  std::vector<std::int32_t> steps_for_all;
  /// For each unit type, on foot and then in flight. Empty if there are no step rules.
  Table<UnitTypeId, std::array<StepTable, 2>> step_tables;
  /// What stepping onto each terrain costs, on foot and then in flight; 0 where that is blocked.
  std::array<Table<TerrainId, std::int32_t>, 2> step_costs;
  std::vector<StatId> stats_by_name;
  std::vector<UnitNameId> spawn_names;  ///< In order of name.
  std::vector<Expression> expressions;
  std::vector<Trigger> triggers;
  std::vector<Ending> wins;
  std::vector<Ending> losses;
  std::vector<Objective> objectives;
  std::vector<ScriptTest> tests;

  std::array<Names, static_cast<std::size_t>(IdKind::unit)> names_by_kind;
  Names symbols;  ///< What names in quotes stand for in expressions.
  std::vector<TeamId> team_of_symbol;

  /// What these rules use at all, so that a battle does not pay for the rest.
  struct Uses {
    // Shortcuts. Each starts as "everything", which is always right, and the loader narrows it.
    // Hashes depend on two of them: whether `turn_end` and `ready` are among the `events`.
    std::uint32_t events = ~0U;  ///< A bit for each `Happening` that some trigger hears.
    std::uint32_t events_of_others = ~0U;
    std::uint32_t bans = ~0U;  ///< A bit for each `Action`.
    TraitSummary of_terrains, of_types, of_states, of_items;
    Flags<Notices> notices = Flags<Notices>::all();
    bool auras = true;
    bool type_auras = true;
    bool item_auras = true;
    bool roots = true;
    bool lent_flight = true;
    bool lent_abilities = true;
    bool lent_steps = true;
    bool push_steps = true;
    bool modified_caps = true;
    bool far_modifiers = true;    ///< Some modifier may read units besides its two parties.
    bool aimed_modifiers = true;  ///< A modifier of a stat may read the aim.
    bool avoided_ground = true;
    bool sight_blockers = true;
    bool items = true;
    bool large_units = true;
    bool cell_stats = true;  ///< A cell's stat may differ from its terrain's.
    /// Where a unit may walk can turn on something hidden, besides marks and who is in its way.
    bool hidden_walks = true;

    // These are no shortcuts, since they decide what a state holds.
    bool heights = false;
    bool edges = false;
    bool secrets = false;  ///< Some stat, var, state or pile is secret, or a pile is face down.
    bool muster = false;   ///< Something comes before `battle-start`.
    bool team_stats = false;
    bool last_cell = false;  ///< Something reads `from`.
  } uses;

  const Names& names(IdKind kind) const { return names_by_kind[static_cast<std::size_t>(kind)]; }
  Names& names(IdKind kind) { return names_by_kind[static_cast<std::size_t>(kind)]; }
  /// The id with that name, as in `find<AbilityId>("strike")`; false if there is none.
  template <class Key>
  Key find(std::string_view name) const {
    return Key(names(Key::kind).find(name));
  }
  template <class Key>
  const std::string& name(Key id) const {
    return names(Key::kind)[id.index];
  }

  /// Whether a state is `family` or lies under it, as `A.B` does under `A`.
  bool is_within(StateId state, StateId family) const;
  NodeId root_of(NodeId node) const;
  /// Whether there is anything that a side may not know.
  bool hides_anything() const { return fog || uses.secrets; }
  /// Whether an expression names a secret stat, var, state or pile.
  bool reads_secret(const Expression& expression) const;
  bool reads_secret(Expr expr) const { return expr && reads_secret(expressions[expr.index]); }
  /// An error at that line, with the line quoted.
  Diagnostic error_at(Location where, std::string message) const;
};

}  // namespace gridstep
