// The life of a cast.
//
// A cast is a state machine, `CastLife`, that runs in a lane of its own. Each stage inserts what
// belongs to it, such as a wait, the effects or an event's triggers, and the next begins when those
// have run. An interrupt cuts the cast's lanes, and tells of its end afterwards.
#include "sim/casts.hpp"

#include "model/words.hpp"
#include "sim/lanes.hpp"
#include "sim/legality.hpp"
#include "sim/payments.hpp"
#include "sim/slots.hpp"
#include "sim/states.hpp"
#include "sim/timers.hpp"
#include "sim/triggers.hpp"

namespace gridstep {
namespace {

Scope scope_of(const Query& battle, const Cast& cast);

/// A fault here must not leave a cast half begun or half ended.
Duration cooldown_of(Context& battle, const Cast& cast) {
  Duration given = battle.rules().abilities[cast.ability].cooldown;
  if (cast.team) given = for_team(battle.rules(), given);
  try {
    return given.formula < 0 ? given : battle.resolve(given, scope_of(battle, cast));
  } catch (const Fault& fault) {
    battle.report(fault);
    return {1, given.unit};
  }
}

void start_cooldown(Context& battle, Cast& cast, CooldownFrom moment) {
  if (!cast.ability || cast.cooling) return;
  const Ability& ability = battle.rules().abilities[cast.ability];
  if (ability.cooldown.count == 0 || ability.cooldown_from != moment ||
      (cast.caster && !battle.unit(cast.caster).is_living()))
    return;
  cast.cooling = true;
  Timer timer = cooldown_timer(cast.party(), cast.ability);
  // Kept only if something will ask, so that it tells no two positions apart in vain.
  if (cast.caster && is_heard(battle, Happening::ready)) timer.aimed = cast.aimed_unit;
  cancel_timers(battle.edit(), timer);
  set_timer(battle.edit(), timer, cooldown_of(battle, cast));
}

Scope scope_of(const Query& battle, const Cast& cast) {
  Scope scope{cast.caster};
  scope.tags = {{}, cast.ability, {}, cast.reaction};
  scope.item = cast.item;
  scope.team = cast.team;
  take_aim(battle, aiming_of(cast), scope);
  return scope;
}

void tell(Context& battle, const Cast& cast, CastNews news) {
  if (!cast.caster || !(battle.watched() || is_heard(battle, news.stage))) return;
  Scope scope = scope_of(battle, cast);
  news.aim = scope.focus;
  scope.other = cast.aimed_unit;
  battle.insert(news, scope);
}

/// What every ending of a cast has in common.
const Ability& end_cast(Context& battle, Cast& cast) {
  cast.stage = Cast::Stage::ended;
  if (cast.caster) --battle.edit().units[cast.caster].casts;
  start_cooldown(battle, cast, CooldownFrom::end);
  discard_if_worn(battle, cast);
  return battle.rules().abilities[cast.ability];
}

/// The state that an ended cast takes with it; none, if another cast of the unit still needs it.
StateId state_to_exit(const Query& battle, const Cast& ended) {
  const auto& abilities = battle.rules().abilities;
  const StateId state = abilities[ended.ability].state;
  if (ended.team) return {};
  if (!state || battle.unit(ended.caster).casts == 0) return state;
  for (const CastId other : battle.casts_of(ended.caster))
    if (abilities[battle.state().casts[other].ability].state == state) return {};
  return state;
}

void interrupt(Context& battle, CastId id) {
  Cast& cast = battle.edit().casts[id];
  const Ability& ability = end_cast(battle, cast);
  if (ability.root) cancel_last_timer(battle.edit(), root_timer(cast.caster, cast.ability));
  cut_lanes(battle.edit(), id);
  for (; cast.channels > 0; --cast.channels) tell(battle, cast, {Happening::channel_interrupted});
  if (const StateId state = state_to_exit(battle, cast)) battle.exit(cast.caster, state);
  tell(battle, cast, {Happening::cast_interrupted});
}

}  // namespace

Words words(CastLife::Next) {
  return word_list<"enter start wind_up release effects recover complete">;
}

void start_cast(Context& battle, const Command& use, CastOrigin origin) {
  State& state = battle.edit();
  const Ability& ability = battle.rules().abilities[use.ability];
  Scope scope = scope_of(battle, use);
  scope.tags.reaction = origin == CastOrigin::reaction;
  const Aiming aim = aiming_of(battle, use);
  const bool is_units_command = use.unit && origin == CastOrigin::command;
  if (is_units_command) battle.turn(use.unit, scope.heading);
  if (use.team)
    battle.emit(events::TeamCast{use.team, use.ability, scope.focus,
                                 scope.item ? battle.item(scope.item).type : ItemTypeId(),
                                 scope.item ? battle.item(scope.item).pile : PileId()});
  battle.equip(scope.item);
  const Duration root = use.unit ? battle.resolve(ability.root, scope) : Duration();
  const std::vector<Payment> payments = costs_of(battle, use.recipe, scope);
  // A fault in paying must come before the cast is opened.
  const bool wore_item = pay(battle, payments, scope.item, ability.where);
  const CastId id = open_cast(state, battle.lane().cast);
  Cast& cast = state.casts[id];
  cast.caster = use.unit;
  cast.ability = use.ability;
  cast.aimed_unit = aim.unit;
  cast.aimed_cell = aim.cell;
  cast.direction = aim.direction;
  cast.outlet = aim.outlet;
  cast.team = use.team;
  cast.reaction = scope.tags.reaction;
  cast.recipe = use.recipe;
  cast.item = scope.item;
  cast.wore_item = wore_item;
  if (is_units_command) state.units[use.unit].actions_spent += ability.actions;
  if (is_units_command) note_attack(battle, use.unit, scope.target);
  if (use.unit) ++state.units[use.unit].casts;
  start_cooldown(battle, cast, CooldownFrom::start);
  if (root.count > 0) set_timer(state, root_timer(use.unit, use.ability), root);
  battle.fork(Step::of(CastLife{}, scope, ability.effects),
              origin == CastOrigin::command ? Lane::Link::background : Lane::Link::joined, id);
}

bool CastLife::operator()(Context& battle) {
  Cast& cast = battle.cast();
  const Ability& ability = battle.rules().abilities[cast.ability];
  // Stages with nothing in them are passed in one go.
  for (const std::size_t queued = battle.lane().queue.size();
       battle.lane().queue.size() == queued;) {
    const Next stage = std::exchange(next, static_cast<Next>(static_cast<int>(next) + 1));
    switch (stage) {
      case Next::enter:
        if (ability.state && cast.caster) enter_for_cast(battle, cast.caster, ability.state);
        break;
      case Next::start: tell(battle, cast, {Happening::cast_started}); break;
      case Next::wind_up:
        if (ability.cast_time.count == 0) break;
        return battle.wait(ability.cast_time), false;
      case Next::release:
        cast.stage = Cast::Stage::released;
        start_cooldown(battle, cast, CooldownFrom::release);
        tell(battle, cast, {Happening::cast_released});
        break;
      case Next::effects: battle.run_children(battle.scope()); break;
      case Next::recover:
        cast.stage = Cast::Stage::recovering;
        if (ability.recovery.count == 0) break;
        return battle.wait(ability.recovery), false;
      case Next::complete:
        end_cast(battle, cast);
        if (const StateId state = state_to_exit(battle, cast)) battle.exit(cast.caster, state);
        tell(battle, cast, {Happening::cast_completed});
        return true;
    }
  }
  return false;
}

bool CastNews::operator()(Context& battle) const {
  const Scope& scope = battle.scope();
  if (stage >= Happening::channel_started)
    battle.emit(events::ChannelChanged{stage, scope.self, scope.tags.ability, pulses_done, pulses});
  else
    battle.emit(events::CastChanged{stage, scope.self, scope.tags.ability, aim});
  if (battle.unit(scope.self).is_missing()) return true;
  Occasion occasion = about(battle, stage, scope.self, scope.tags);
  occasion.scope.other = scope.other;
  announce(battle, occasion);
  return true;
}

void tell_of_cast(Context& battle, Happening stage, int pulses_done, int pulses) {
  tell(battle, battle.cast(), {stage, {}, pulses_done, pulses});
}

void note_moment(Context& battle, CooldownFrom moment) {
  if (battle.lane().cast) start_cooldown(battle, battle.cast(), moment);
}

void interrupt_casts(Context& battle, UnitId unit, bool Ability::*allowed) {
  for (const CastId id : battle.casts_of(unit))
    if (allowed == nullptr || battle.rules().abilities[battle.state().casts[id].ability].*allowed)
      interrupt(battle, id);
}

void end_casts_of_leaver(Context& battle, UnitId unit, CastId spared) {
  for (const CastId id : battle.casts_of(unit))
    if (id != spared && !battle.rules().abilities[battle.state().casts[id].ability].outlives)
      interrupt(battle, id);
}

void interrupt_banned_casts(Context& battle, UnitId unit, const Holding& entered) {
  const HeldTraits held = traits_of(battle, entered);
  if (held.traits.bans.empty()) return;
  for (const CastId id : battle.casts_of(unit)) {
    const Cast& cast = battle.state().casts[id];
    const Ability& ability = battle.rules().abilities[cast.ability];
    const bool its_own = ability.state && battle.rules().is_within(entered.state, ability.state);
    if (ability.interruptible && !its_own &&
        find_ban(battle, unit, held, Action::use, scope_of(battle, cast)) != nullptr)
      interrupt(battle, id);
  }
}

void drop_cast(Context& battle, CastId id) {
  Cast& cast = battle.edit().casts[id];
  if (!cast.ability || cast.stage == Cast::Stage::ended) return;
  const Ability& ability = end_cast(battle, cast);
  if (ability.root) cancel_last_timer(battle.edit(), root_timer(cast.caster, cast.ability));
  if (const StateId state = state_to_exit(battle, cast)) remove_unheard(battle, cast.caster, state);
  if (cast.team) return;
  battle.emit(
      events::CastChanged{Happening::cast_interrupted, cast.caster, cast.ability, cast.aimed_cell});
}

}  // namespace gridstep
