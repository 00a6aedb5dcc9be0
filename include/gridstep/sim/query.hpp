#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gridstep/model/command.hpp"
#include "gridstep/model/rules.hpp"
#include "gridstep/model/state.hpp"

namespace gridstep {

/// Thrown when a rule cannot go on, as on dividing by zero. `Battle` catches it.
struct Fault {
  Location where;
  std::string message;
  bool runaway = false;  ///< It passed a limit on effects, lanes or work.
};

/// A cell that a unit can walk to.
struct Destination {
  Cell cell;
  std::int32_t cost;
};

/// A cheapest way, without the cell that it starts from.
struct Path {
  std::vector<Cell> cells;
  std::int32_t cost = 0;
};

/// What one payer gives of one stat.
struct Payment {
  Entity payer;
  StatId stat;
  std::int32_t amount = 0;
};

/// A `<badge>` as it now reads.
struct BadgeReading {
  const Badge* badge;
  std::int32_t value = 0;
  std::optional<std::int32_t> most;  ///< It is a bar.
};

/// The legal commands of one moment. They are kept packed, since most are never looked at.
class CommandList {
 public:
  std::size_t size() const { return others_.size() + moves_; }
  bool empty() const { return others_.empty(); }
  /// `end` is first, and the moves are last.
  Command operator[](std::size_t at) const;

 private:
  friend class Lister;
  /// The members of a `Command` that a listed one can have.
  struct Packed {
    Command::Verb verb{};
    UnitId unit;
    TeamId team;
    AbilityId ability;
    UnitId target;
    OptionId option;
    Cell cell = nowhere;
    ItemChoice item;
    std::int32_t recipe = -1;  ///< In `recipes_`.
  };

  std::vector<Packed> others_;
  std::vector<Recipe> recipes_;
  std::vector<Destination> cells_;
  std::size_t moves_ = 0;                                ///< How many of `cells_` are in use.
  std::vector<std::pair<std::size_t, UnitId>> walkers_;  ///< Each with the end of its `cells_`.
};

/// Answers questions about a battle by its rules, and changes nothing. It is a light view: make
/// one when it is needed, and do not keep it past the rules or the state.
class Query {
 public:
  /// A `strict` query throws a `Fault` where a lenient one reads 0.
  Query(const Rules& rules, const State& state, bool strict = false)
      : rules_(rules), state_(state), strict_(strict) {}

  const Rules& rules() const { return rules_; }
  const State& state() const { return state_; }

  /// The team whose phase it is; nothing during Start and End.
  TeamId active_team() const {
    const TeamId team(state_.phase - 1);
    return rules_.teams.has(team) ? team : TeamId();
  }

  /// The team that gives the next command.
  TeamId deciding_team() const {
    if (state_.question) return state_.question.team;
    return state_.deploying ? rules_.first_team : active_team();
  }
  /// Whether the unit takes commands in this phase or turn.
  bool may_act(UnitId id) const {
    return alive(id) && unit(id).team == active_team() && (!state_.active || id == state_.active);
  }

  /// How the battle stands for a team's side. It must have one.
  Outcome result(TeamId team) const;
  /// The team of `self`, or else the team whose cast it is.
  TeamId us(const Scope& scope) const { return scope.self ? unit(scope.self).team : scope.team; }

  // Fog and secrets. Without fog, every unit and cell is seen.

  /// Whether anything in this battle is hidden from a side. Then `check`, `check_ability` and the
  /// lists of commands go by what the deciding side knows, and all else here tells the truth.
  bool has_secrets() const { return rules_.hides_anything() && !state_.known_to; }
  bool is_seen(UnitId id, TeamId by) const;
  bool is_watched(Cell cell, TeamId by) const;
  /// For each cell in reading order, whether that team's side watches it.
  std::vector<bool> watched_cells(TeamId by) const;

  // Units.
  const Unit& unit(UnitId id) const { return state_.units[id]; }
  const UnitType& type_of(UnitId id) const { return rules_.unit_types[unit(id).type]; }
  /// And on the board.
  bool alive(UnitId id) const { return id && unit(id).alive; }
  /// Who has that name, be it in reserve or otherwise missing.
  UnitId enlisted(UnitNameId name) const;
  /// Who has that name now; nothing if it is missing, or before its `<spawn>` has run.
  UnitId named(UnitNameId name) const;
  UnitId named(std::string_view name) const { return named(rules_.find<UnitNameId>(name)); }
  /// Its own looks where it has any, and otherwise its type's.
  Looks looks_of(UnitId id) const;
  bool allies(UnitId a, UnitId b) const { return side_of(a) && side_of(a) == side_of(b); }
  bool enemies(UnitId a, UnitId b) const {
    return side_of(a) && side_of(b) && side_of(a) != side_of(b);
  }
  /// Nothing for a `none` team.
  TagId side_of(UnitId id) const { return id ? rules_.teams[unit(id).team].side : TagId(); }
  /// The side of a unit, a team, or whoever holds an item.
  TagId side_behind(Entity entity) const;
  /// The unit that it is inside, if any.
  UnitId carrier_of(UnitId id) const;
  /// In the order they boarded.
  std::vector<UnitId> passengers_of(UnitId id) const;
  /// The heading that it faces.
  Cell facing(UnitId id) const { return rules_.grid.directions()[unit(id).facing]; }
  /// `party` is a unit or a team.
  bool affects(Affects filter, Entity party, UnitId other) const;

  // Stats. `scope` says who the other party is, and what is `tagged`.
  std::int32_t base_stat(UnitId id, StatId stat) const {
    return state_.stats.get(stat_index(id, stat));
  }
  bool has_stat(UnitId id, StatId stat) const { return state_.stats.has(stat_index(id, stat)); }
  [[gnu::always_inline]] std::int32_t stat(UnitId id, StatId stat,
                                           const Scope& scope = no_scope) const {
    const bool plain = !rules_.stats[stat].modified && !rules_.uses.modified_caps;
    return plain ? base_stat(id, stat) : modified_stat(id, stat, scope);
  }
  /// A value after the unit's modifiers of `stat`.
  std::int32_t modify(UnitId id, StatId stat, std::int32_t base, const Scope& scope) const;
  /// A value kept between 0 and the unit's `max_` of that stat, if it has one.
  std::int32_t capped(UnitId id, StatId stat, std::int32_t value) const;
  std::int32_t moves_left(UnitId id) const {
    const std::int32_t moves = left(stat(id, stats::move), unit(id).moves_spent);
    const StatId fuel = type_of(id).move_spends;
    return fuel ? std::clamp(stat(id, fuel), 0, moves) : moves;
  }
  std::int32_t actions_left(UnitId id) const {
    return left(stat(id, stats::actions), unit(id).actions_spent);
  }

  /// The same for a team, an item or a cell. One that is missing reads 0.
  std::int32_t stat_of(Entity owner, StatId stat, const Scope& scope = no_scope) const;
  bool owns_stat(Entity owner, StatId stat) const;

  // Items.

  const Item& item(ItemId id) const { return state_.items[id]; }
  const ItemType& item_type(ItemId id) const { return rules_.item_types[item(id).type]; }
  /// Its ordinary items in the order received, or one of its piles from the top.
  std::span<const ItemId> items_of(Entity holder, PileId pile = {}) const;
  bool suits(ItemId id, UnitId unit) const;
  bool is_equipped(ItemId id) const;
  ItemId equipped(UnitId unit, SlotId slot) const;
  /// Whether it lends its holder its tags, modifiers and the rest, besides its abilities.
  bool is_in_use(ItemId id) const;
  /// Whether that is its id or one of its tags.
  bool item_has(ItemId id, TagId tag) const;
  /// The items that lend a unit or a team an ability. Of those in piles, only the first of each
  /// type is listed, since a command names them by type.
  std::vector<ItemId> lenders(Entity caster, AbilityId ability) const;
  /// The item that would lend a `use` its ability; nothing if none would, or none is so named.
  ItemId lender(const Command& use) const;
  /// How a `use` names that item: by its position, or by its type if it is in a pile.
  ItemChoice choice_of(ItemId id) const;
  /// This battle as it would be with that item equipped.
  Query equipping(ItemId id) const;

  // Questions.

  const Question& question() const { return state_.question; }
  /// The `choose` that gives an answer.
  Command command_for(const Choice& choice) const;
  /// The open question's words; empty if its author gave none.
  std::string question_text() const;
  /// An option's name, or that of the unit, terrain or item that is offered.
  std::string offer_text(const Offer& offer) const;
  /// What the asking step sees, for filling in an option's description.
  const Scope& question_scope() const;

  // Looks.

  /// Text with each `{EXPR}` replaced by its value. It rolls no dice and meets no fault.
  std::string fill_in(const Template& text, const Scope& scope = no_scope) const;
  /// The same for a description or an objective.
  std::string fill_in(std::string_view text, const Scope& scope = no_scope) const;
  /// What players call it.
  std::string name_of(Entity entity) const;
  /// The badges that a unit, a cell or an item shows now. A cell's are its terrain's and its
  /// marks'. Of those that replace hp, only the last is kept. It rolls no dice and meets no fault.
  std::vector<BadgeReading> badges(Entity bearer) const;
  /// The `<detail>` lines of a `use`.
  std::vector<std::string> details(const Command& use) const;

  // States.
  /// The states that it is in, with those that auras lend it last.
  std::vector<Holding> states_of(UnitId id) const;
  /// Whether it is in that state or any under it.
  bool has(UnitId id, StateId state) const;
  bool has(UnitId id, TagId tag) const;
  std::int32_t stacks(UnitId id, StateId state) const;
  bool marked(Cell cell, StateId state) const;
  /// Rounds or turns until it ends: at least 1, or nothing if it lasts until it is exited.
  std::optional<int> turns_left(UnitId id, StateId state) const;
  std::optional<int> turns_left(Cell cell, StateId mark) const;
  /// Refuses, naming the ban, if the unit is banned from that action.
  Verdict check_bans(UnitId id, Action action, const Scope& scope = no_scope) const;

  // The board.
  const Tile& tile(Cell cell) const { return state_.tiles[rules_.grid.index(cell)]; }
  const Terrain& terrain(Cell cell) const { return rules_.terrains[tile(cell).terrain]; }
  UnitId unit_at(Cell cell) const {
    return rules_.grid.contains(cell) ? tile(cell).unit : UnitId();
  }
  /// `what` is some of `Terrain::Blocks`. What is off the map blocks everything.
  bool blocks(Cell cell, unsigned what) const {
    return !rules_.grid.contains(cell) || (terrain(cell).blocks & what) != 0;
  }
  std::int32_t height(Cell cell) const;
  /// The terrain on the side that two cells share, if there is any.
  TerrainId edge(Cell a, Cell b) const {
    const int index = state_.edges.empty() ? -1 : rules_.grid.border_index(a, b);
    return index < 0 ? TerrainId() : state_.edges[index];
  }
  TeamId owner(Cell cell) const;
  /// It holds no unit and does not block `move`. Whether a unit can be put there is for `fits`.
  bool is_free(Cell cell) const { return !blocks(cell, Terrain::move) && !tile(cell).unit; }
  /// Its terrain or a mark says `avoid`.
  bool is_avoided(Footprint cells) const;
  bool sees(Cell from, Cell to) const;
  Line shot(Cell from, Cell heading) const;

  // Where units stand. A cell counts as a footprint too.
  Footprint footprint(UnitId id) const { return footprint(id, unit(id).cell); }
  /// The cells that it would cover if its `cell` were that one.
  Footprint footprint(UnitId id, Cell anchor) const { return type_of(id).footprint(anchor); }
  /// Whether the unit could stand there. It is never in its own way, and nor is `absent`.
  bool fits(UnitId id, Cell anchor, UnitId absent = {}) const {
    return has_room(footprint(id, anchor), id, absent);
  }
  /// The same for a new unit.
  bool fits(UnitTypeId type, Cell anchor) const {
    return has_room(rules_.unit_types[type].footprint(anchor), {});
  }
  /// Whether a unit could cover those cells, were two units out of the way.
  bool has_room(Footprint cells, UnitId ignored = {}, UnitId absent = {}) const {
    const auto is_taken = [&](Cell cell) {
      if (blocks(cell, Terrain::move)) return true;
      const UnitId holder = tile(cell).unit;
      return holder && holder != ignored && holder != absent;
    };
    return !cells.any(is_taken) && (!cells.is_large() || !is_divided(cells));
  }
  /// Whether an edge that blocks `move` runs between two of them.
  bool is_divided(Footprint cells) const;
  /// Whether each of two units on the board would fit at the other's cell.
  bool can_swap(UnitId a, UnitId b) const;
  /// The first other unit that holds a cell which this one would cover there.
  UnitId unit_in_way(UnitId id, Cell anchor) const {
    UnitId other;
    const auto is_held = [&](Cell cell) { return (other = unit_at(cell)) && other != id; };
    return footprint(id, anchor).any(is_held) ? other : UnitId();
  }
  /// The least between a cell of each.
  int distance(Footprint a, Footprint b) const { return rules_.grid.gap(a, b); }
  int distance(UnitId a, UnitId b) const { return distance(footprint(a), footprint(b)); }
  /// Whether any cell of the one sees any cell of the other.
  bool sees(Footprint a, Footprint b) const {
    return a.any([&](Cell from) { return b.any([&](Cell to) { return sees(from, to); }); });
  }

  // Walking.
  bool flies(UnitId id) const {
    return rules_.uses.lent_flight ? has(id, tags::flying) : type_of(id).flies;
  }
  Verdict check_walker(UnitId id) const;
  /// The free cells that it can end on with so many moves, whether or not it may walk now.
  void destinations(UnitId id, std::int32_t moves, std::vector<Destination>& found) const;
  /// The way that a move takes, if there is one within so many moves.
  std::optional<Path> path(UnitId id, Cell to, std::int32_t moves,
                           const std::vector<Cell>& via = {}) const;

  // Abilities.
  // A `caster` is a unit or a team.
  /// Its type's or its own, and then those that its states, its items and its piles lend.
  std::vector<AbilityId> abilities_of(Entity caster) const;
  std::int32_t cooldown(Entity caster, AbilityId ability) const;
  /// The ability's range for that caster, with modifiers.
  Range range(UnitId id, AbilityId ability, UnitId target = {}) const;
  /// The same for a `use`, with its item, and its aim if it has one. A team's is the whole map.
  Range range(const Command& use) const;
  /// Whether range and sight let the ability be aimed at `to` by a caster who stood at `from`.
  Refusal check_reach(const Ability& ability, Range range, Footprint from, Footprint to) const {
    const int gap = distance(from, to);
    if (gap < range.low || gap > range.high) return Refusal::out_of_range;
    const bool has_nothing_between = gap <= 1 && state_.edges.empty();
    return !ability.sight || has_nothing_between || sees(from, to) ? Refusal::none
                                                                   : Refusal::out_of_sight;
  }
  /// What a `use` would cost, summed by payer and stat.
  std::vector<Payment> payments(const Command& use) const;
  /// The unit's casts in progress.
  std::vector<CastId> casts_of(UnitId id) const;
  /// Rounds until a cast in progress next does something; 0 if it waits on no turn.
  int turns_to_wait(CastId cast) const;
  /// Every recipe that the ability's parts make, with up to so many links.
  std::vector<Recipe> recipes(AbilityId ability, int most_links) const;

  // Legality. These serve the player, scripts, the computer and highlights alike.
  /// A command that passes may still be refused, if running it meets a fault.
  Verdict check(const Command& command) const;
  /// Why it cannot use the ability now at any aim, if that is so. If no item is named, it is
  /// enough that any of its lenders will do.
  Verdict check_ability(Entity caster, AbilityId ability, ItemChoice lent_by = {}) const;
  /// Appends its legal uses of one ability: one for each aim, and for each recipe of up to so
  /// many links. A direction is given as the next cell.
  void list_uses(Entity caster, AbilityId ability, std::vector<Command>& found,
                 int most_links = 1) const;
  /// Replaces `found` with every legal command: `end` first, or else the answers to the question.
  void list_commands(CommandList& found, int most_links = 1) const;
  void list_commands(std::vector<Command>& found, int most_links = 1) const;

  // Expressions.
  std::int32_t evaluate(const Expression& expression, const Scope& scope = no_scope) const;
  /// One that was not given is 0.
  std::int32_t evaluate(Expr expr, const Scope& scope) const {
    return expr ? evaluate(rules_.expressions[expr.index], scope) : 0;
  }
  bool holds(Condition condition, const Scope& scope = no_scope) const {
    return !condition || evaluate(condition, scope) != 0;
  }
  bool tagged(const Tags& tags, TagId tag) const;
  /// From 0 to one less than `count`. Only a running step has dice; elsewhere this is 0.
  int roll_below(int count) const;
  bool roll_chance(int percent) const;
  /// As `Roller::weighted`.
  int roll_weighted(std::span<const int> weights) const;
  std::int64_t roll_sum(int count, int sides) const;

  /// Throws if the query is strict; otherwise gives 0.
  std::int32_t fault(Location where, std::string message) const;

  /// The same dice and count of work, over another state of this battle.
  Query over(const State& other) const;
  /// Counts work against the running command's limit, past which this throws.
  void spend_work(std::int64_t amount) const {
    if (work_ != nullptr && (*work_ += amount) > most_work_) run_away();
  }

 protected:
  static constexpr Scope no_scope{};

  std::size_t stat_index(UnitId id, StatId stat) const {
    return id.index * rules_.stats.size() + stat.index;
  }

  std::int64_t* work_ = nullptr;
  std::int64_t most_work_ = 0;
  Dice* dice_ = nullptr;
  Roller* roller_ = nullptr;
  std::vector<Reason>* reasons_ = nullptr;  ///< Gathers the modifiers that apply.

 private:
  friend class Casting;
  friend class Machine;
  friend class Sight;

  /// A stat whose modifiers are being worked out, inside which that stat reads as its base.
  struct Modifying {
    StatId stat;
    const Modifying* outer;
    int depth;
  };

  static std::int32_t left(std::int32_t allowed, std::int32_t spent) {
    return static_cast<std::int32_t>(std::clamp<std::int64_t>(
        std::int64_t{allowed} - spent, 0, std::numeric_limits<std::int32_t>::max()));
  }
  std::int32_t modified_stat(UnitId id, StatId stat, const Scope& scope) const;
  [[noreturn]] static void run_away();

  const Rules& rules_;
  const State& state_;
  bool strict_;
  ItemId tried_item_;  ///< Counts as equipped, in place of any other in its slot.
  mutable const Modifying* modifying_ = nullptr;
  mutable int modifiers_read_ = 0;
  mutable bool judging_sight_ = false;
  mutable bool has_read_aim_ = false;  ///< An expression has asked what its scope is aimed at.
};

}  // namespace gridstep
