#pragma once

#include <vector>

#include "gridstep/sim/query.hpp"
#include "sim/board/ground.hpp"

namespace gridstep {

/// Traits that apply to a unit, and where they come from.
struct HeldTraits {
  const Traits& traits;
  const Definition& definition;
  Holding holding;  ///< Its state is nothing for a type's, a terrain's or an item's.
  ItemId item;
};

template <class Enum>
constexpr std::uint32_t bit(Enum value) {
  return 1U << static_cast<unsigned>(value);
}

/// The states that auras lend a unit, less those that it is in anyway.
std::vector<Holding> lent_states(const Query& battle, UnitId unit);

inline HeldTraits traits_of(const Query& battle, const Holding& holding) {
  const StateKind& state = battle.rules().states[holding.state];
  return {state.traits, state, holding};
}

/// The states that it is in, and then those that it is lent.
void for_each_state(const Query& battle, UnitId unit, auto&& visit) {
  for (const Holding& holding : battle.state().states.of(unit.index)) visit(holding);
  if (battle.rules().uses.auras)
    for (const Holding& holding : lent_states(battle, unit)) visit(holding);
}

/// What a search of traits is for, which lets it pass over each kind of definition that has none.
struct Sought {
  TraitSummary::Bits TraitSummary::*list = nullptr;  ///< Null for anything at all.
  int index = 0;

  bool is_among(const TraitSummary& summary) const {
    return list == nullptr || (summary.*list & TraitSummary::bit(index)) != 0;
  }
};

/// Its type's, its states', and then those of its items that are in use.
void for_own_traits(const Query& battle, UnitId unit, auto&& visit, Sought sought = {}) {
  const Rules::Uses& uses = battle.rules().uses;
  if (sought.is_among(uses.of_types))
    visit(HeldTraits{battle.type_of(unit).traits, battle.type_of(unit), {}});
  if (sought.is_among(uses.of_states))
    for_each_state(battle, unit, [&](const Holding& held) { visit(traits_of(battle, held)); });
  if (!uses.items || !sought.is_among(uses.of_items)) return;
  for (const ItemId item : battle.items_of(unit))
    if (battle.is_in_use(item))
      visit(HeldTraits{battle.item_type(item).traits, battle.item_type(item), {}, item});
}

/// Those of the ground that it stands on, and then its own.
void for_all_traits(const Query& battle, UnitId unit, auto&& visit, Sought sought = {}) {
  const Rules::Uses& uses = battle.rules().uses;
  const bool may_be_marked = !battle.state().marks.empty() && sought.is_among(uses.of_states);
  if ((may_be_marked || sought.is_among(uses.of_terrains)) && battle.alive(unit))
    Ground{battle.footprint(unit)}.visit(
        battle,
        [&](Cell cell) {
          visit(HeldTraits{battle.terrain(cell).traits, battle.terrain(cell), {}});
        },
        [&](const Holding& mark) { visit(traits_of(battle, mark)); });
  for_own_traits(battle, unit, visit, sought);
}

/// What a modifier or a ban of `unit` sees when it is asked about from `asker`.
Scope trait_scope(UnitId unit, const HeldTraits& held, const Scope& asker);

/// Whether a unit has an ability from its type or a state, or a team has it as its own, and so
/// needs no item to lend it.
bool has_unlent(const Query& battle, Entity caster, AbilityId ability);

/// The first of these traits' bans on an action that holds. With `unaimed_only`, bans that depend
/// on the aim are passed over.
const Ban* find_ban(const Query& battle, UnitId unit, const HeldTraits& held, Action action,
                    const Scope& asker, bool unaimed_only = false);
/// A ban that holds, and what it belongs to. It is false if there is none.
struct HeldBan {
  const Ban* ban = nullptr;
  const Definition* owner = nullptr;

  explicit operator bool() const { return ban != nullptr; }
  Verdict verdict() const {
    return ban != nullptr ? Verdict(Refusal::banned, owner->looks.name, ban->where) : Verdict();
  }
};
/// The same among all the traits that apply to a unit.
HeldBan find_ban(const Query& battle, UnitId unit, Action action, const Scope& asker,
                 bool unaimed_only = false);

/// Whether an expression reads the target or the focus.
bool reads_aim(const Rules& rules, Expr expr);

}  // namespace gridstep
