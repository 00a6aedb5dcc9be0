#include "sim/vitals.hpp"

#include <algorithm>
#include <limits>

#include "sim/board/occupancy.hpp"
#include "sim/casts.hpp"
#include "sim/fog/sightings.hpp"
#include "sim/items.hpp"
#include "sim/timers.hpp"
#include "sim/triggers.hpp"

namespace gridstep {
namespace {

/// An event about the target of `blow`, whose `self` is the other party.
Occasion about_victim(const Query& battle, Happening event, const Scope& blow) {
  Occasion occasion = about(battle, event, blow.target, blow.tags);
  occasion.scope.other = blow.self;
  occasion.scope.amount = blow.amount;
  return occasion;
}

void tell_dealer(Context& battle, Happening event, const Scope& blow) {
  if (!is_heard(battle, event) || blow.party().team()) return;
  Occasion occasion = about_victim(battle, event, blow);
  occasion.subject = blow.self;
  occasion.cell = battle.alive(blow.self) ? battle.unit(blow.self).cell : nowhere;
  announce_later(battle, occasion);
}

/// The unit dies, and `died` is to fire.
void fall(Context& battle, const Scope& blow) {
  State& state = battle.edit();
  if (battle.rules().fog) note_departure(battle, blow.target, false);
  strike_down(battle.rules(), state, blow.target);
  battle.emit(events::Died{blow.target, blow.self, battle.unit(blow.target).cell});
  end_casts_of_leaver(battle, blow.target);
  cancel_timers_of(state, blow.target);
  announce_later(battle, about_victim(battle, Happening::died, blow));
}

void slay(Context& battle, const Scope& blow) {
  fall(battle, blow);
  tell_dealer(battle, Happening::killed, blow);
}

bool is_secret_ban(const Rules& rules, const Verdict& verdict) {
  const auto is_blamed = [&](const Ban& ban) {
    return ban.where.source == verdict.where.source && ban.where.line == verdict.where.line;
  };
  return rules.uses.secrets && std::ranges::any_of(rules.states, [&](const StateKind& state) {
           return state.secret && std::ranges::any_of(state.traits.bans, is_blamed);
         });
}

/// Changes what has been spent of an allowance, so that so much is left.
void set_left(std::int32_t& spent, std::int32_t allowed, std::int32_t left) {
  spent = static_cast<std::int32_t>(std::max<std::int64_t>(
      std::int64_t{allowed} - std::max(left, 0), -std::numeric_limits<std::int32_t>::max()));
}

/// What the running step does to a unit, as modifiers and triggers see it.
Scope aimed_at(Context& battle, UnitId unit, std::int32_t amount) {
  Scope scope = battle.scope();
  scope.self = battle.party().unit();
  scope.target = unit;
  scope.amount = std::max(amount, 0);
  scope.tags = scope.tags.passed_on();
  return scope;
}

}  // namespace

UnitId add_unit(const Rules& rules, State& state, const Placement& placement) {
  const UnitId id(std::ssize(state.units));
  const UnitType& type = rules.unit_types[placement.type];
  const PlayerId ai = placement.ai ? placement.ai : type.ai;
  const bool has_cell = placement.at != nowhere;
  state.units.push_back({placement.type, placement.team, ai, has_cell ? placement.at : Cell()});
  const Presence once_joined = has_cell ? Presence::on_board : Presence::reserve;
  set_presence(rules, state, id, placement.condition ? Presence::absent : once_joined,
               placement.at);

  state.stats.resize(state.stats.size() + rules.stats.size(), State::lacking);
  const Query battle(rules, state);
  const auto set = [&](StatId stat, std::int32_t value) {
    state.stats.set(id.index * rules.stats.size() + stat.index, value);
  };
  set(stats::hp, 1);
  set(stats::actions, 1);
  set(stats::move, 0);
  for (const auto& [stat, value] : type.stats) set(stat, value);
  const std::int32_t types_hp = battle.base_stat(id, stats::hp);
  for (const auto& [stat, value] : placement.stats) set(stat, value);
  if (!battle.has_stat(id, stats::max_hp))
    set(stats::max_hp, std::max(types_hp, battle.base_stat(id, stats::hp)));

  for (const auto* states : {&type.states, &placement.states})
    for (const StateId starting : *states) add_starting_state(rules, state, id, starting);
  for (const auto* items : {&type.items, &placement.items})
    for (const ItemTypeId item : *items) add_item(rules, state, item, id);
  for (const auto* cards : {&type.cards, &placement.cards}) add_cards(rules, state, *cards, id);

  for (const StatId stat : rules.stats.ids())
    if (battle.has_stat(id, stat)) set(stat, battle.capped(id, stat, battle.base_stat(id, stat)));
  return id;
}

void add_starting_state(const Rules& rules, State& state, UnitId unit, StateId starting) {
  const StateKind& kind = rules.states[starting];
  std::erase_if(state.states, [&](const Holding& held) {
    return kind.group && held.holder == unit.index && held.state != starting &&
           rules.states[held.state].group == kind.group;
  });
  state.states.add(unit.index, starting, unit, kind.max_stacks);
}

void strike_down(const Rules& rules, State& state, UnitId unit) {
  state.stats.set(unit.index * rules.stats.size() + stats::hp.index, 0);
  set_presence(rules, state, unit, Presence::dead);
}

void bury(State& state, UnitId unit) {
  std::erase_if(state.states, [&](const Holding& held) { return held.holder == unit.index; });
}

void keep_under_caps(Context& battle, UnitId unit) {
  for (const StatId stat : battle.rules().stats.ids()) {
    if (!battle.rules().stats[stat].cap) continue;
    const std::int32_t base = battle.base_stat(unit, stat), kept = battle.capped(unit, stat, base);
    if (kept == base) continue;
    battle.set_base_stat(unit, stat, kept);
    battle.emit(events::StatChanged{unit, stat, base, kept});
  }
}

void Context::set_stat(UnitId id, StatId stat, std::int32_t value) {
  if (!alive(id) && !carrier_of(id)) return;
  if (stat == rules().moves_left_stat)
    return set_left(edited_.units[id].moves_spent, this->stat(id, stats::move), value);
  if (stat == rules().actions_left_stat)
    return set_left(edited_.units[id].actions_spent, this->stat(id, stats::actions), value);
  const std::int32_t before = base_stat(id, stat);
  value = capped(id, stat, value);
  set_base_stat(id, stat, value);
  if (value != before) emit(events::StatChanged{id, stat, before, value});
  keep_under_caps(*this, id);
  if (stat != stats::hp || value > 0) return;
  slay(*this, aimed_at(*this, id, before));
  insert(Bury{id});
}

void Context::heal(UnitId patient, std::int32_t amount) {
  if (!alive(patient) && !carrier_of(patient)) return;
  Scope scope = aimed_at(*this, patient, amount);
  const std::int32_t before = base_stat(patient, stats::hp);
  const std::int32_t room = std::max(0, stat(patient, stats::max_hp) - before);
  scope.amount = std::clamp(modify(patient, stats::healing, scope.amount, scope), 0, room);
  edit_stat(patient, stats::hp) = before + scope.amount;
  emit(events::Healed{patient, scope.self, scope.amount, before + scope.amount});
  if (scope.amount > 0) announce(*this, about_victim(*this, Happening::healed, scope));
}

void Context::damage(UnitId victim, std::int32_t amount, TagId element) {
  if (!alive(victim)) return;
  Scope blow = aimed_at(*this, victim, amount);
  blow.tags.detail = element;
  if (const Verdict verdict = check_bans(victim, Action::damage, blow); !verdict) {
    add_reason(Reason::Kind::ban, verdict.detail, verdict.where, is_secret_ban(rules(), verdict));
    return emit(events::Damaged{victim, blow.self, 0, base_stat(victim, stats::hp)});
  }
  blow.amount = std::max(modify(blow.self, stats::damage_dealt, blow.amount, blow), 0);
  blow.amount = std::max(modify(victim, stats::damage_taken, blow.amount, blow), 0);
  if (explaining()) keep_reasons(lane_id());
  if (is_heard(*this, Happening::before_damage))
    announce(*this, about_victim(*this, Happening::before_damage, blow));
  insert(Hurt{}, blow);
}

/// The amount lives in the scopes of the trigger's steps, in any of its lanes; and in those of the
/// triggers still to hear it and of the `Hurt` behind them, which are above this lane.
void set_pending_damage(Context& battle, std::int32_t amount) {
  auto& lanes = battle.edit().lanes;
  battle.spend_work(static_cast<std::int64_t>(lanes.ids().count));
  for (const LaneId id : lanes.ids())
    if (lanes[id].live && lanes[id].cast == battle.lane().cast)
      for (Step& step : lanes[id].queue)
        if (step.scope.tags.overheard && !step.is<Hear>()) step.scope.amount = amount;
  for (LaneId id = battle.lane_id(); id; id = lanes[id].parent) {
    for (Step& step : lanes[id].queue) {
      step.scope.amount = amount;
      if (!step.is<Hurt>()) continue;
      const Node& trigger = battle.rules().nodes[battle.cast().trigger];
      battle.add_reason(Reason::Kind::trigger, trigger.title, trigger.where,
                        is_secret_trigger(battle.rules(), battle.cast().trigger));
      return battle.keep_reasons(id);
    }
  }
}

bool Hurt::operator()(Context& battle) const {
  Scope& blow = battle.scope();
  const UnitId victim = blow.target;
  if (battle.explaining()) battle.recall_reasons();
  if (!battle.alive(victim)) return true;
  std::int32_t& hp = battle.edit_stat(victim, stats::hp);
  blow.amount = std::clamp(blow.amount, 0, hp);
  hp -= blow.amount;
  battle.emit(events::Damaged{victim, blow.self, blow.amount, hp});
  if (blow.amount == 0) return true;
  note_moment(battle, CooldownFrom::hit);
  if (hp == 0)
    slay(battle, blow);
  else if (is_heard(battle, Happening::damaged))
    announce(battle, about_victim(battle, Happening::damaged, blow));
  tell_dealer(battle, Happening::hit, blow);
  if (hp == 0) battle.insert(Bury{victim});
  return true;
}

bool Bury::operator()(Context& battle) const {
  if (!unit || !battle.unit(unit).is_dead()) return true;
  bury(battle.edit(), unit);
  const auto& rides = battle.state().rides;
  const auto next = std::ranges::find(rides, unit, &Ride::carrier);
  if (next == rides.end()) return true;
  const UnitId passenger = next->passenger;
  fall(battle, aimed_at(battle, passenger, battle.base_stat(passenger, stats::hp)));
  battle.insert(Bury{passenger});
  return false;
}

}  // namespace gridstep
