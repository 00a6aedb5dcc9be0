#include "view/battle/relevance.hpp"

#include <algorithm>

#include "gridstep/play/forecast.hpp"
#include "view/board/badges.hpp"

namespace gridstep::view {

bool is_machinery(const Rules& rules, const Event& event) {
  if (const auto* blow = event.as<events::Damaged>()) {
    return blow->amount == 0 &&
           std::any_of(event.why.begin(), event.why.end(), [](const Reason& reason) {
             return reason.kind == Reason::Kind::formula && reason.text == "0";
           });
  }
  if (const auto* healed = event.as<events::Healed>()) return healed->amount == 0;
  const auto is_bookkeeping = [&](StatId stat) {
    // A translation names even a stat that its author did not.
    const Stat& kind = (rules.untranslated ? *rules.untranslated : rules).stats[stat];
    if (rules.turns && stat == rules.readiness_stat) return true;
    return !kind.is_built_in && kind.looks.name.empty() && is_cap(rules, stat);
  };
  if (const auto* set = event.as<events::StatChanged>()) return is_bookkeeping(set->stat);
  if (const auto* set = event.as<events::OwnedStatChanged>()) return is_bookkeeping(set->stat);
  StateId state;
  if (const auto* entered = event.as<events::StateEntered>()) state = entered->state;
  if (const auto* exited = event.as<events::StateExited>()) state = exited->state;
  const StateId own = event.ability ? rules.abilities[event.ability].state : StateId();
  return state && own && rules.is_within(state, own);
}

Scope scope_of(const Query& battle, Entity holder, ItemId item) {
  const State& state = battle.state();
  const UnitId unit = state.units.has(holder.unit()) ? holder.unit() : UnitId();
  const Cell cell = unit ? battle.unit(unit).cell : holder.cell();
  return {.self = unit,
          .focus = cell,
          .origin = cell,
          .item = state.items.has(item) ? item : ItemId(),
          .team = holder.team()};
}

bool is_shown(const Query& battle, const Definition& definition, Entity holder, ItemId item) {
  return !definition.shown || battle.holds(definition.shown, scope_of(battle, holder, item));
}

bool is_shown(const Query& battle, VarId var) {
  const Condition shown = battle.rules().vars[var].shown;
  return shown && battle.holds(shown);
}

bool shows_hp(const Query& battle, UnitId unit) {
  const Condition shown = battle.rules().stats[stats::hp].shown;
  return !shown || battle.holds(shown, scope_of(battle, unit));
}

std::optional<int> shown_loss(const Battle& battle, UnitId unit, int hp_lost) {
  const Query query = battle.query();
  const std::optional<BadgeReading> badge = hp_badge(query, unit);
  if (!badge) return shows_hp(query, unit) ? std::optional(hp_lost) : std::nullopt;
  if (hp_lost == 0) return 0;
  const int left = std::max(0, query.base_stat(unit, stats::hp) - hp_lost);
  const int loss = badge->value - badge_at(battle, unit, left).value_or(0);
  return loss != 0 ? std::optional(loss) : std::nullopt;
}

bool is_reaction(const Query& battle, const events::Triggered& triggered) {
  const Rules& rules = battle.rules();
  if (!triggered.state || !triggered.self || !triggered.trigger) return false;
  const StateKind& state = rules.states[triggered.state];
  const auto watches_others = [&](const Trigger& trigger) {
    return trigger.effects == triggered.trigger && trigger.of != gridstep::Audience::self;
  };
  return rules.nodes[triggered.trigger].tree_may.has(May::harm) &&
         std::ranges::any_of(state.traits.triggers, watches_others) &&
         is_shown(battle, state, triggered.self);
}

bool is_unshown(const Query& battle, const Event& event) {
  const Rules& rules = battle.rules();
  const auto hides_stat = [&](StatId stat, Entity owner) {
    return !battle.holds(rules.stats[stat].shown, scope_of(battle, owner, owner.item()));
  };
  if (const auto* e = event.as<events::StateEntered>())
    return !is_shown(battle, rules.states[e->state], e->unit);
  if (const auto* e = event.as<events::StateExited>())
    return !is_shown(battle, rules.states[e->state], e->unit);
  if (const auto* e = event.as<events::Marked>())
    return !is_shown(battle, rules.states[e->state], {});
  if (const auto* e = event.as<events::Unmarked>())
    return !is_shown(battle, rules.states[e->state], {});
  if (const auto* e = event.as<events::CastChanged>())
    return !is_shown(battle, rules.abilities[e->ability], e->unit);
  if (const auto* e = event.as<events::TeamCast>())
    return !e->card && !is_shown(battle, rules.abilities[e->ability], e->team);
  if (const auto* e = event.as<events::StatChanged>()) return hides_stat(e->stat, e->unit);
  if (const auto* e = event.as<events::OwnedStatChanged>()) return hides_stat(e->stat, e->owner);
  if (const auto* e = event.as<events::VarChanged>()) return !is_shown(battle, e->var);
  if (const auto* e = event.as<events::ItemEquipped>())
    return !is_shown(battle, rules.item_types[e->type], e->unit, e->item);
  if (const auto* e = event.as<events::ItemMoved>())
    return !is_shown(battle, rules.item_types[e->type], e->to ? e->to : e->from, e->item);
  return false;
}

std::vector<ItemId> shown_items(const Query& battle, Entity holder) {
  std::vector<ItemId> found;
  for (const ItemId item : battle.items_of(holder)) {
    if (is_shown(battle, battle.item_type(item), holder, item)) found.push_back(item);
  }
  return found;
}

bool is_cap(const Rules& rules, StatId stat) {
  return std::ranges::count(rules.stats, stat, &Stat::cap) > 0;
}

bool follows_units(const Rules& rules, const Event& event) {
  if (!event.ability) return false;
  const Aim aim = rules.abilities[event.ability].aim;
  return aim == Aim::enemy || aim == Aim::ally || aim == Aim::unit;
}

std::span<const Cell> cells_to_paint(const Rules& rules, const Event& event) {
  const auto* swept = event.as<events::Swept>();
  if (swept == nullptr || (swept->narrowed && follows_units(rules, event))) return {};
  return swept->cells;
}

}  // namespace gridstep::view
