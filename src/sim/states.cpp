// Entering and exiting states, for units and cells alike.
#include "sim/states.hpp"

#include "sim/casts.hpp"
#include "sim/timers.hpp"
#include "sim/triggers.hpp"
#include "sim/vitals.hpp"

namespace gridstep {
namespace {

struct HeldBy {
  Holdings& holdings;
  int holder;
};

HeldBy place_of(Context& battle, Bearer bearer) {
  if (bearer.unit) return {battle.edit().states, bearer.unit.index};
  return {battle.edit().marks, battle.rules().grid.index(bearer.cell)};
}

Timer timer_of(Bearer bearer, StateId state) {
  return bearer.unit ? state_timer(bearer.unit, state) : mark_timer(bearer.cell, state);
}

void announce_change(Context& battle, Happening event, Bearer bearer, const Holding& changed) {
  Tags tags = battle.scope().tags.passed_on();
  tags.detail = battle.rules().states[changed.state].tag;
  Occasion occasion = bearer.unit ? about(battle, event, bearer.unit, tags)
                                  : about(battle, event, bearer.cell, tags);
  occasion.changed = changed;
  occasion.is_mark = !bearer.unit;
  announce(battle, occasion);
}

void remove(Context& battle, Bearer bearer, StateId state) {
  const auto [holdings, holder] = place_of(battle, bearer);
  // It is told first, since who sees a mark depends on the mark.
  if (bearer.unit)
    battle.emit(events::StateExited{bearer.unit, state});
  else
    battle.emit(events::Unmarked{bearer.cell, state});
  holdings.remove(holder, state);
  cancel_timers(battle.edit(), timer_of(bearer, state));
}

/// Those under a state go before it. `spared` stays.
void exit_family(Context& battle, Bearer bearer, StateId family, StateId spared = {}) {
  const Rules& rules = battle.rules();
  const auto [holdings, holder] = place_of(battle, bearer);
  std::vector<StateId> order;
  for (const Holding& held : holdings.of(holder)) {
    if (held.state == spared || !rules.is_within(held.state, family)) continue;
    const auto above = [&](StateId other) { return rules.is_within(held.state, other); };
    order.insert(std::ranges::find_if(order, above), held.state);
  }
  for (const StateId state : order) battle.insert(Leaving{bearer, state});
}

void exit_rivals(Context& battle, const Entering& entering) {
  const auto& states = battle.rules().states;
  if (const TagId group = states[entering.state].group) {
    const auto [holdings, holder] = place_of(battle, entering.bearer);
    for (const Holding& held : holdings.of(holder))
      if (held.state != entering.state && states[held.state].group == group)
        exit_family(battle, entering.bearer, held.state, entering.state);
  }
}

void begin_entering(Context& battle, const Entering& entering) {
  exit_rivals(battle, entering);
  battle.insert(entering);
}

}  // namespace

void Context::enter(UnitId id, StateId state, Duration lasts, bool until_turn_end) {
  if (alive(id)) begin_entering(*this, {{id}, state, resolve(lasts, scope()), until_turn_end});
}

void Context::exit(UnitId id, StateId state) {
  if (id) exit_family(*this, {id}, state);
}

void Context::mark(Cell cell, StateId state, Duration lasts) {
  if (rules().grid.contains(cell))
    begin_entering(*this, {{{}, cell}, state, resolve(lasts, scope())});
}

void Context::unmark(Cell cell, StateId state) {
  if (rules().grid.contains(cell)) exit_family(*this, {{}, cell}, state);
}

void enter_for_cast(Context& battle, UnitId unit, StateId state) {
  begin_entering(battle, {{unit}, state, {}, false, true});
}

void remove_unheard(Context& battle, UnitId unit, StateId family) {
  for (const Holding& held : battle.states_of(unit))
    if (battle.rules().is_within(held.state, family)) remove(battle, {unit}, held.state);
}

bool Entering::operator()(Context& battle) const {
  if (bearer.unit && !battle.alive(bearer.unit)) return true;
  if (for_cast && battle.cast().stage == Cast::Stage::ended) return true;
  const Rules& rules = battle.rules();
  const auto [holdings, holder] = place_of(battle, bearer);
  const bool is_new =
      holdings.add(holder, state, battle.scope().party(), rules.states[state].max_stacks);
  const Holding held = *holdings.find(holder, state);

  const Timer timer = timer_of(bearer, state);
  if (!is_new) cancel_timers(battle.edit(), timer);
  set_timer(battle.edit(), timer, lasts);
  if (bearer.unit) {
    if (until_turn_end) set_for_turn_end(rules, battle.edit(), timer, bearer.unit);
    battle.emit(events::StateEntered{bearer.unit, state, held.stacks});
    keep_under_modified_caps(battle, bearer.unit);
    interrupt_banned_casts(battle, bearer.unit, held);
  } else {
    battle.emit(events::Marked{bearer.cell, state});
  }
  exit_rivals(battle, *this);  // The last rival's `exited` triggers may have brought another.
  if (is_new) announce_change(battle, Happening::entered, bearer, held);
  return true;
}

bool Leaving::operator()(Context& battle) const {
  const auto [holdings, holder] = place_of(battle, bearer);
  const Holding* found = holdings.find(holder, state);
  if (found == nullptr) return true;
  const Holding held = *found;
  remove(battle, bearer, state);
  if (bearer.unit && !battle.unit(bearer.unit).is_living()) return true;
  if (battle.alive(bearer.unit)) keep_under_modified_caps(battle, bearer.unit);
  announce_change(battle, Happening::exited, bearer, held);
  return true;
}

}  // namespace gridstep
