#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "gridstep/model/event.hpp"
#include "gridstep/sim/battle.hpp"

namespace gridstep {

/// All that a running step can see and do. What it does through here is undone, forecast, saved
/// and replayed with no more work, since it is all in the state.
///
/// Whatever can set off triggers is inserted as a step, and so happens after the running step
/// returns. Look units up again after that: they may have moved or died.
class Context : public Query {
 public:
  // The running step.
  Scope& scope() { return step_->scope; }
  NodeId node() const { return step_->node; }
  Location where() const { return node() ? rules().nodes[node()].where : Location(); }
  /// The attributes of the running effect, as in `attributes<Attributes>()`.
  template <class Attributes>
  const Attributes& attributes() const {
    return *static_cast<const Attributes*>(rules().nodes[node()].attributes.get());
  }
  std::int32_t value(Expr expr);
  /// The living unit that an effect acts on, which goes into the hit log; or nothing.
  UnitId subject(Who who = {});
  /// The same for an effect that reaches passengers too.
  UnitId subject_or_passenger(Who who = {});
  /// The id that an attribute with `or_computed` gives; nothing, if it names no such thing.
  template <class Key>
  Key id_named(Key given, Expr computed) {
    return computed ? rules().find<Key>(rules().symbols[evaluate(computed, scope())]) : given;
  }
  /// `Scope::party`, unless that is a unit which has been removed.
  Entity party();
  /// What an attribute gives, or else `otherwise`.
  Entity entity(Which which, Entity otherwise = {});
  /// The same, to be acted on: a unit must be living, and goes into the hit log.
  Entity recipient(Which which, Entity otherwise);
  /// As `holds`, but a roll is kept to explain the effects that follow from it.
  bool test(Condition condition);

  // Inserting steps at this one's place.
  template <class T>
  void insert(const T& step) {
    insert(step, scope());
  }
  template <class T>
  void insert(const T& step, const Scope& its_scope) {
    lane().queue.insert(Step::of(step, its_scope, node()));
  }
  /// Inserts the effects that an element holds: by default, the running one.
  void run_children(const Scope& their_scope, NodeId parent = {});
  /// Starts a lane beside this one. New lanes run first, in the order started.
  void fork(const Step& first, Lane::Link link, CastId its_cast = {});
  /// A duration with its `{EXPR}` worked out. What takes a duration here does that itself.
  Duration resolve(Duration duration, const Scope& seen);
  /// This lane sleeps once the running step returns. No time at all is no wait.
  void wait(Duration duration);
  void wait_millis(Millis time);
  /// Waits, and says whether that is over already, as nothing else could happen in the meantime.
  bool try_to_pass(Millis time);

  /// Asks a unit's team, or a team, or else the first team. Unless that gives its answer at once,
  /// return false: the step runs again after `choose`, and finds it with `take_answer`.
  std::optional<Choice> ask(Entity chooser, std::vector<Offer> offers, bool optional);
  std::optional<Choice> take_answer() { return std::exchange(edited_.answer, std::nullopt); }

  // Changing the battle.
  void damage(UnitId victim, std::int32_t amount, TagId element = {});
  void heal(UnitId patient, std::int32_t amount);
  void set_stat(UnitId id, StatId stat, std::int32_t value);
  /// The same for a team, an item or a cell too.
  void set_stat_of(Entity owner, StatId stat, std::int32_t value);
  void set_var(VarId var, std::int32_t value);
  void give(ItemTypeId type, Entity holder, PileId pile = {});
  /// To nothing discards it. In a pile it goes to the bottom.
  void move_item(ItemId id, Entity holder, PileId pile = {});
  void equip(ItemId id);
  void enter(UnitId id, StateId state, Duration lasts = {}, bool until_turn_end = false);
  void exit(UnitId id, StateId state);
  void mark(Cell cell, StateId state, Duration lasts = {});
  void unmark(Cell cell, StateId state);
  /// Puts a unit on a cell, if it fits there.
  void relocate(UnitId id, Cell to, Motion how);
  /// Turns a unit toward a heading, if units have a facing.
  void turn(UnitId id, Cell heading);

  // Telling the world.
  bool watched() const { return watch_.events != nullptr; }
  template <class What>
  void emit(What&& what) {
    if (watched()) record(std::forward<What>(what));
  }

  // The rest serves the engine's own steps, and may change between releases.
  State& edit() { return edited_; }
  std::int32_t& edit_stat(UnitId id, StatId stat) { return edited_.stats[stat_index(id, stat)]; }
  void set_base_stat(UnitId id, StatId stat, std::int32_t value) {
    edited_.stats.set(stat_index(id, stat), value);
  }
  /// Whether so many more cells may be listed in events. A loop of picks could list billions.
  bool may_show_cells(std::int64_t count);
  LaneId lane_id() const { return lane_; }
  Lane& lane() { return edited_.lanes[lane_]; }
  Cast& cast() { return edited_.casts[lane().cast]; }
  Scratch& scratch() { return scratch_; }
  /// Counts one effect against the command's budget.
  void spend_effect(Location blamed);
  /// Refuses the command, by throwing; or, in a stage, notes the fault and goes on.
  void report(const Fault& fault);
  /// Fires the calendar's first timer once the running step returns.
  void fire_timer() { fires_timer_ = true; }
  /// Lets a window stop here, to show a line of a cutscene.
  void cue() { cued_ = true; }
  bool explaining() const { return reasons_ != nullptr; }
  /// Keeps the reasons so far for this lane's next `Damaged`, past the triggers that come first.
  void keep_reasons(LaneId for_lane);
  void recall_reasons();
  void add_reason(Reason::Kind kind, std::string text, Location from, bool is_secret = false);
  /// Keeps the reasons so far for all that this lane runs above that depth of its queue.
  void keep_scoped_reasons(std::size_t depth);
  void drop_scoped_reasons(std::size_t from_depth);
  /// Evaluates something for a local in `scope`, and adds it to a chain of them.
  void bind(std::string_view name, AnyExpr value, const Scope& scope, LocalChain& chain);

 private:
  friend class Scheduler;
  friend struct Step;

  Context(const Rules& rules, State& state, const Watch& watch, Scratch& scratch);
  UnitId act_on(UnitId id);
  UnitId log_hit(UnitId id);
  /// The unit that the running step's aim or pick has singled out, as against one on a chosen cell.
  UnitId chosen_unit();
  void record(Event::What what);

  State& edited_;
  const Watch& watch_;
  Scratch& scratch_;
  LaneId lane_;
  Step* step_ = nullptr;
  Millis horizon_ = 0;
  Millis sleep_millis_ = -1;
  Duration sleep_turns_;
  bool fires_timer_ = false;
  bool cued_ = false;
  std::vector<Reason> gathered_;
};

}  // namespace gridstep
