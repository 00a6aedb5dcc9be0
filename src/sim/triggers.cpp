// Telling triggers of an event.
//
// This has two stages. When the event fires, its listeners are collected in their fixed order, each
// with its scope, and are sorted stably by priority. Each then runs as a step, which checks that
// its owner still has it, that it is not among its own causes and that its `if` holds, and only
// then starts a cast for its effects.
#include "sim/triggers.hpp"

#include <algorithm>

#include "sim/lanes.hpp"
#include "sim/sequence.hpp"

namespace gridstep {
namespace {

bool is_about_cell(const Occasion& occasion) {
  return occasion.is_mark || occasion.event == Happening::struck || !occasion.subject;
}

/// Inserts a `Hear` for each trigger that hears an event, and then puts them in order.
class Listeners {
 public:
  Listeners(Context& battle, const Occasion& occasion, bool everyone)
      : battle_(battle), occasion_(occasion), everyone_(everyone) {}

  void add_terrain(Cell cell) {
    const TerrainId terrain = battle_.tile(cell).terrain;
    for (const Trigger& trigger : battle_.rules().terrains[terrain].traits.triggers)
      if (hears(trigger)) add(trigger, {{}, cell, {}, terrain}, {}, {});
  }

  void add_mark(const Holding& mark, bool parting = false) {
    if (is_state_change() && !(occasion_.is_mark && mark.state == occasion_.changed.state)) return;
    const Cell cell = battle_.rules().grid.cell(mark.holder);
    for (const Trigger& trigger : battle_.rules().states[mark.state].traits.triggers)
      if (hears(trigger) && (everyone_ || mark_listens(trigger.of, mark.giver())))
        add(trigger, {{}, cell, mark.state, {}, parting}, mark.giver(), mark.source);
  }

  void add_unit(UnitId unit) {
    const bool own = unit == occasion_.subject;
    const bool dying = own && occasion_.event == Happening::died;
    if (!battle_.alive(unit) && !dying) return;
    const auto add_traits = [&](const HeldTraits& held, bool parting) {
      const StateId state = held.holding.state;
      if (state && is_state_change() && state != occasion_.changed.state) return;
      for (const Trigger& trigger : held.traits.triggers)
        if (hears(trigger) && (everyone_ || listens(trigger.of, unit)))
          add(trigger, {unit, nowhere, state, {}, parting}, unit, held.holding.source, held.item);
    };
    const Sought sought{own || everyone_ ? &TraitSummary::events : &TraitSummary::events_of_others,
                        static_cast<int>(occasion_.event)};
    for_own_traits(
        battle_, unit, [&](const HeldTraits& held) { add_traits(held, dying); }, sought);
    if (own && occasion_.event == Happening::exited)
      add_traits(traits_of(battle_, occasion_.changed), true);
  }

  /// The unit that the event is about is among them in its place, even if it has just died.
  void add_all_units() {
    const std::vector<UnitId>& units = battle_.state().on_board;
    battle_.edit().work += std::ssize(units);
    UnitId fallen = battle_.alive(occasion_.subject) ? UnitId() : occasion_.subject;
    for (const UnitId unit : units) {
      if (fallen && fallen < unit) add_unit(std::exchange(fallen, {}));
      add_unit(unit);
    }
    if (fallen) add_unit(fallen);
  }

  /// The scenario comes last.
  void finish() {
    for (const Trigger& trigger : battle_.rules().triggers)
      if (hears(trigger)) add(trigger, {}, {}, {});
    if (!prioritised_) return;
    const auto& nodes = battle_.rules().nodes;
    const auto last = battle_.lane().queue.begin().base();
    std::stable_sort(last - count_, last, [&](const Step& a, const Step& b) {
      return nodes[a.node].priority > nodes[b.node].priority;
    });
  }

 private:
  bool hears(const Trigger& trigger) const {
    return trigger.event == occasion_.event && trigger.signal == occasion_.signal;
  }

  bool is_state_change() const {
    return occasion_.event == Happening::entered || occasion_.event == Happening::exited;
  }

  bool listens(Audience of, UnitId owner) const {
    const UnitId subject = occasion_.subject;
    switch (of) {
      case Audience::self: return subject == owner;
      case Audience::enemy: return battle_.enemies(owner, subject);
      case Audience::ally: return subject != owner && battle_.allies(owner, subject);
      case Audience::any: return static_cast<bool>(subject);
    }
    return false;
  }

  /// A mark hears all that happens on its cell; `of` narrows that by its source's side.
  bool mark_listens(Audience of, Entity giver) const {
    if (of == Audience::ally) return battle_.affects(Affects::allies, giver, occasion_.subject);
    return of != Audience::enemy || battle_.affects(Affects::enemies, giver, occasion_.subject);
  }

  /// Whoever is on the cell; but a large unit only for the first of its cells with such ground.
  UnitId target_on(Cell cell, const Hear& hear) const {
    const UnitId unit = battle_.unit_at(cell);
    if (!unit || hear.unit) return unit;
    const Ground ground{battle_.footprint(unit)};
    const bool is_first = hear.state ? ground.is_first_mark(battle_, cell, hear.state)
                                     : ground.is_first_terrain(battle_, cell);
    return is_first ? unit : UnitId();
  }

  /// Which cell of a large target is the focus: the one that hears, or the nearest to the hearer.
  Cell focus_within(const Scope& scope, const Hear& hear) const {
    const Footprint cells = battle_.footprint(scope.target, scope.focus);
    if (hear.cell != nowhere) return scope.target == occasion_.subject ? hear.cell : scope.focus;
    if (!scope.self || !battle_.rules().grid.contains_all(cells)) return scope.focus;
    return battle_.rules().grid.nearest(battle_.footprint(scope.self), cells).second;
  }

  void add(const Trigger& trigger, const Hear& hear, Entity party, UnitId source,
           ItemId item = {}) {
    Scope scope = occasion_.scope;
    scope.self = party.unit();
    scope.team = party.team();
    scope.source = source;
    scope.item = item;
    scope.tags.overheard = true;
    if (everyone_) {
      scope.focus = hear.unit ? battle_.unit(hear.unit).cell : hear.cell;
      scope.target = target_on(scope.focus, hear);
    } else if (scope.target && !is_about_cell(occasion_)) {
      scope.focus = focus_within(scope, hear);
    }
    scope.origin = scope.centre = scope.focus;
    battle_.lane().queue.insert(Step::of(hear, scope, trigger.effects));
    prioritised_ |= trigger.priority != 0;
    ++count_;
  }

  Context& battle_;
  const Occasion& occasion_;
  bool everyone_;
  bool prioritised_ = false;
  std::ptrdiff_t count_ = 0;
};

bool still_owns(const Query& battle, const Hear& hear, Happening event, ItemId item) {
  if (item && (battle.item(item).holder != hear.unit || !battle.is_in_use(item))) return false;
  if (hear.parting) return !hear.unit || event == Happening::died || battle.alive(hear.unit);
  if (hear.unit)
    return battle.alive(hear.unit) && (!hear.state || battle.stacks(hear.unit, hear.state) > 0);
  if (hear.terrain) return battle.tile(hear.cell).terrain == hear.terrain;
  return !hear.state ||
         battle.state().marks.find(battle.rules().grid.index(hear.cell), hear.state) != nullptr;
}

bool is_among_causes(Context& battle, const Hear& hear) {
  const auto& casts = battle.state().casts;
  for (CastId id = battle.lane().cast; id; id = casts[id].cause, ++battle.edit().work)
    if (casts[id].trigger == battle.node() && casts[id].owner == hear.cell &&
        (!hear.unit || casts[id].caster == hear.unit))
      return true;
  return false;
}

}  // namespace

Occasion about(const Query& battle, Happening event, UnitId unit, Tags tags) {
  Occasion occasion = about(battle, event, battle.unit(unit).cell, tags);
  occasion.subject = occasion.scope.target = unit;
  return occasion;
}

Occasion about(const Query& battle, Happening event, Cell cell, Tags tags) {
  Occasion occasion{event, battle.unit_at(cell), cell};
  occasion.scope.target = occasion.subject;
  occasion.scope.focus = cell;
  occasion.scope.tags = tags;
  return occasion;
}

void announce(Context& battle, const Occasion& occasion) {
  if (!is_heard(battle, occasion.event)) return;
  Listeners listeners(battle, occasion, false);
  const UnitId unit = is_about_cell(occasion) ? UnitId() : occasion.subject;
  // A passenger is not on the ground.
  if (occasion.cell != nowhere && !(unit && battle.carrier_of(unit))) {
    const Extent size = unit ? battle.type_of(unit).size : Extent();
    Ground{{occasion.cell, size}, {occasion.left, size}}.visit(
        battle, [&](Cell cell) { listeners.add_terrain(cell); },
        [&](const Holding& mark) { listeners.add_mark(mark); });
    if (occasion.is_mark && occasion.event == Happening::exited)
      listeners.add_mark(occasion.changed, true);
  }
  if (occasion.subject && !occasion.is_mark) {
    if ((battle.rules().uses.events_of_others & bit(occasion.event)) == 0)
      listeners.add_unit(occasion.subject);
    else
      listeners.add_all_units();
  }
  listeners.finish();
}

void announce_to_all(Context& battle, Happening event) {
  if (!is_heard(battle, event)) return;
  const Occasion occasion{event};
  const Grid& grid = battle.rules().grid;
  Listeners listeners(battle, occasion, true);
  if ((battle.rules().uses.of_terrains.events & bit(event)) != 0)
    for (int index = 0; index < grid.area(); ++index) listeners.add_terrain(grid.cell(index));
  for (const Holding& mark : battle.state().marks) listeners.add_mark(mark);
  listeners.add_all_units();
  listeners.finish();
}

void announce_later(Context& battle, const Occasion& occasion) {
  if (is_heard(battle, occasion.event))
    battle.insert(Announce{occasion.event, occasion.subject, occasion.cell, occasion.left},
                  occasion.scope);
}

bool Announce::is_sound(const StepSite& site) const {
  if (event == Happening::entered || event == Happening::exited) return false;
  return (site.mid_command || event == Happening::died || event == Happening::killed ||
          event == Happening::hit) &&
         (site.rules.grid.contains(cell) || cell == nowhere);
}

bool Hear::is_sound(const StepSite& site) const {
  return site.step.node && site.rules.nodes[site.step.node].event &&
         (unit || site.rules.grid.contains(cell) || (!state && !terrain));
}

bool Announce::operator()(Context& battle) const {
  announce(
      battle,
      {.event = event, .subject = subject, .cell = cell, .scope = battle.scope(), .left = left});
  return true;
}

bool Hear::operator()(Context& battle) const {
  const Happening event = battle.rules().nodes[battle.node()].event.value_or(Happening::died);
  if (!still_owns(battle, *this, event, battle.scope().item) || is_among_causes(battle, *this))
    return true;
  Scope& scope = battle.scope();
  // An earlier hearer of the same event may have moved this one.
  if (unit && (event <= Happening::round_end || event == Happening::phase_start))
    scope.focus = scope.centre = battle.unit(unit).cell;
  if (scope.self) move_origin(battle, scope);
  try {
    if (!battle.holds(battle.rules().nodes[battle.node()].condition, scope)) return true;
  } catch (const Fault& fault) {
    // This runs in the lane of the trigger's cause, which is not to blame.
    if (fault.runaway) throw;
    battle.report(fault);
    return true;
  }
  battle.emit(
      events::Triggered{battle.node(), scope.self, unit ? battle.unit(unit).cell : cell, state});
  const CastId id = open_cast(battle.edit(), battle.lane().cast);
  Cast& cast = battle.edit().casts[id];
  cast.caster = scope.self;
  cast.trigger = battle.node();
  cast.owner = cell;
  battle.fork(Step::of(Sequence{}, scope, battle.node()), Lane::Link::trigger, id);
  return true;
}

}  // namespace gridstep
