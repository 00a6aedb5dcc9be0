// Modifiers, bans and auras.
//
// Nothing here is stored. Each question goes through the traits that apply to the unit at that
// moment: its ground's, its type's, its states' and its items'. While a stat's modifiers are being
// worked out, that stat reads as its base, which is what ends a ring of modifiers.
#include "sim/traits.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/limits.hpp"

namespace gridstep {
namespace {

std::string explain(const Rules& rules, const HeldTraits& held, StatId stat, std::int64_t add,
                    std::int64_t percent) {
  std::string text = fmt::format("{}: {}", held.definition.looks.name, rules.name(stat));
  if (add != 0 || percent == 0) text += fmt::format(" {:+}", add);
  if (percent != 0) text += fmt::format(" {:+}%", percent);
  return text;
}

bool is_secret(const Rules& rules, const HeldTraits& held, const Modifier& modifier) {
  return (held.holding.state && rules.states[held.holding.state].secret) ||
         rules.reads_secret(modifier.add) || rules.reads_secret(modifier.percent) ||
         rules.reads_secret(modifier.condition);
}

bool fits_32_bits(std::int64_t value) { return value == static_cast<std::int32_t>(value); }

}  // namespace

std::vector<Holding> lent_states(const Query& battle, UnitId unit) {
  std::vector<Holding> lent;
  if (!battle.alive(unit)) return lent;
  const Rules& rules = battle.rules();
  const State& state = battle.state();
  battle.spend_work((rules.uses.type_auras ? std::ssize(state.on_board) : 0) +
                    std::ssize(state.states) + std::ssize(state.marks));
  const auto lend = [&](UnitId bearer, const Traits& traits) {
    for (const Aura& aura : traits.auras)
      if (battle.alive(bearer) && battle.affects(aura.affects, bearer, unit) &&
          battle.distance(bearer, unit) <= aura.radius &&
          state.states.find(unit.index, aura.state) == nullptr &&
          std::ranges::count(lent, aura.state, &Holding::state) == 0)
        lent.push_back({unit.index, aura.state, bearer, 1});
  };
  if (rules.uses.type_auras)
    for (const UnitId bearer : state.on_board) lend(bearer, battle.type_of(bearer).traits);
  for (const Holding& held : state.states)
    lend(UnitId(held.holder), rules.states[held.state].traits);
  for (const Holding& mark : state.marks)
    lend(state.tiles[mark.holder].unit, rules.states[mark.state].traits);
  if (rules.uses.item_auras)
    for (const ItemId item : state.inventory)
      if (!battle.item_type(item).traits.auras.empty() && battle.is_in_use(item))
        lend(battle.item(item).holder.unit(), battle.item_type(item).traits);
  return lent;
}

Scope trait_scope(UnitId unit, const HeldTraits& held, const Scope& asker) {
  Scope scope = asker;
  scope.self = unit;
  scope.target = scope.other = asker.self == unit ? asker.target : asker.self;
  scope.source = held.holding.source;
  scope.item = held.item;
  scope.team = {};
  return scope;
}

bool has_unlent(const Query& battle, Entity caster, AbilityId ability) {
  const UnitId unit = caster.unit();
  if (!unit) return std::ranges::count(battle.rules().teams[caster.team()].abilities, ability) > 0;
  bool found = std::ranges::count(battle.type_of(unit).traits.abilities, ability) > 0;
  if (found || !battle.rules().uses.lent_abilities) return found;
  for_each_state(battle, unit, [&](const Holding& held) {
    found |= std::ranges::count(battle.rules().states[held.state].traits.abilities, ability) > 0;
  });
  return found;
}

bool reads_aim(const Rules& rules, Expr expr) {
  return expr && rules.expressions[expr.index].reads.has(Reads::aim);
}

const Ban* find_ban(const Query& battle, UnitId unit, const HeldTraits& held, Action action,
                    const Scope& asker, bool unaimed_only) {
  for (const Ban& ban : held.traits.bans)
    if (ban.action == action && !(unaimed_only && reads_aim(battle.rules(), ban.condition)) &&
        battle.holds(ban.condition, trait_scope(unit, held, asker)))
      return &ban;
  return nullptr;
}

HeldBan find_ban(const Query& battle, UnitId unit, Action action, const Scope& asker,
                 bool unaimed_only) {
  HeldBan found;
  const auto look_in = [&](const HeldTraits& held) {
    if (!found && !held.traits.bans.empty())
      found = {find_ban(battle, unit, held, action, asker, unaimed_only), &held.definition};
  };
  for_all_traits(battle, unit, look_in, {&TraitSummary::bans, static_cast<int>(action)});
  return found;
}

Verdict Query::check_bans(UnitId id, Action action, const Scope& scope) const {
  return (rules_.uses.bans & bit(action)) == 0 ? Verdict()
                                               : find_ban(*this, id, action, scope).verdict();
}

std::int32_t Query::modify(UnitId id, StatId stat, std::int32_t base, const Scope& scope) const {
  if (!id || !rules_.stats[stat].modified) return base;
  for (const Modifying* outer = modifying_; outer != nullptr; outer = outer->outer)
    if (outer->stat == stat) return base;

  const Modifying frame{stat, modifying_, modifying_ != nullptr ? modifying_->depth + 1 : 1};
  if (frame.depth == 1) modifiers_read_ = 0;
  struct Restore {
    const Modifying*& current;
    ~Restore() { current = current->outer; }
  } const restore{modifying_ = &frame};

  std::int64_t sum = base, percents = 100;
  Location last;
  const auto apply = [&](const HeldTraits& held) {
    for (const Modifier& modifier : held.traits.modifiers) {
      if (modifier.stat != stat) continue;
      last = modifier.where;
      // Stats that modify each other can branch without end.
      if (frame.depth > limits::nesting || ++modifiers_read_ > limits::effects) {
        fault(last, "modifiers depend on each other too deeply");
        continue;
      }
      spend_work(1);
      const Scope seen = trait_scope(id, held, scope);
      if (!holds(modifier.condition, seen)) continue;
      const std::int64_t add = std::int64_t{held.holding.stacks} * evaluate(modifier.add, seen);
      const std::int64_t percent =
          std::int64_t{held.holding.stacks} * evaluate(modifier.percent, seen);
      sum += add, percents += percent;
      if (!fits_32_bits(sum) || !fits_32_bits(percents))
        sum = percents = fault(last, "a modified value is outside 32 bits");
      if (reasons_ != nullptr && frame.depth == 1)
        reasons_->push_back({Reason::Kind::modifier, explain(rules_, held, stat, add, percent),
                             last, is_secret(rules_, held, modifier)});
    }
  };
  for_all_traits(*this, id, apply, {&TraitSummary::modifiers, stat.index});
  const std::int64_t value = sum * std::max<std::int64_t>(percents, 0) / 100;
  return fits_32_bits(value) ? static_cast<std::int32_t>(value)
                             : fault(last, "a modified value is outside 32 bits");
}

std::int32_t Query::capped(UnitId id, StatId stat, std::int32_t value) const {
  const StatId cap = rules_.stats[stat].cap;
  if (!cap || !has_stat(id, cap)) return value;
  // A fall in `max_hp` is no way to die.
  return std::clamp(value, 0, std::max(this->stat(id, cap), stat == stats::hp ? 1 : 0));
}

std::int32_t Query::modified_stat(UnitId id, StatId stat, const Scope& scope) const {
  if (stat == stats::hp && !unit(id).is_living()) return 0;
  return capped(id, stat, modify(id, stat, base_stat(id, stat), scope));
}

}  // namespace gridstep
