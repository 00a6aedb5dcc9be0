#include "sim/repertoire.hpp"

#include <algorithm>

#include "core/borrowed.hpp"
#include "sim/items.hpp"
#include "sim/traits.hpp"

namespace gridstep {

void Repertoire::gather(const Query& battle, Entity caster, AbilityId only) {
  const Rules& rules = battle.rules();
  const UnitId unit = caster.unit();
  const auto is_wanted = [&](AbilityId ability) {
    return (!only || ability == only) && (unit || rules.abilities[ability].aim != Aim::direction);
  };
  const auto add_own = [&](const std::vector<AbilityId>& own) {
    for (const AbilityId ability : own)
      if (is_wanted(ability)) add(ability);
  };
  const auto add_loans = [&](PileId pile) {
    for (const ItemId item : battle.items_of(caster, pile))
      for (const AbilityId ability : battle.item_type(item).traits.abilities)
        if (is_wanted(ability) && (!unit || battle.suits(item, unit)))
          add_loan(battle, ability, item);
  };
  abilities_.clear();
  loans_.clear();
  add_own(unit ? battle.type_of(unit).traits.abilities : rules.teams[caster.team()].abilities);
  if (unit && rules.uses.lent_abilities)
    for_each_state(battle, unit, [&](const Holding& held) {
      add_own(rules.states[held.state].traits.abilities);
    });
  unlent_ = abilities_.size();
  if (!rules.uses.lent_abilities) return;
  if (unit) add_loans({});
  for (const PileId pile : rules.piles.ids())
    if (rules.piles[pile].lends) add_loans(pile);
}

void Repertoire::add(AbilityId ability) {
  if (std::ranges::find(abilities_, ability) == abilities_.end()) abilities_.push_back(ability);
}

void Repertoire::add_loan(const Query& battle, AbilityId ability, ItemId item) {
  // A command names an item in a pile by its type, so only the first of a type can be meant.
  const auto is_like = [&](const Loan& earlier) {
    return earlier.ability == ability && battle.item(earlier.item).type == battle.item(item).type;
  };
  if (battle.item(item).pile && std::ranges::any_of(loans_, is_like)) return;
  add(ability);
  loans_.push_back({ability, item});
}

ItemId Repertoire::usual_lender(const Query& battle, AbilityId ability) const {
  ItemId best;
  if (loans_.empty() || std::ranges::count(abilities().first(unlent_), ability) > 0) return best;
  for_each_lender(ability, [&](ItemId item) {
    if (!best || (battle.item(item).equipped && !battle.item(best).equipped)) best = item;
  });
  return best;
}

std::vector<AbilityId> Query::abilities_of(Entity caster) const {
  const Borrowed<Repertoire> repertoire;
  repertoire->gather(*this, caster);
  return {repertoire->abilities().begin(), repertoire->abilities().end()};
}

std::vector<ItemId> Query::lenders(Entity caster, AbilityId ability) const {
  const Borrowed<Repertoire> repertoire;
  repertoire->gather(*this, caster, ability);
  std::vector<ItemId> found;
  repertoire->for_each_lender(ability, [&](ItemId each) { found.push_back(each); });
  return found;
}

ItemId Query::lender(const Command& use) const {
  if (!rules_.abilities.has(use.ability) || !rules_.abilities[use.ability].is_lent_by_items)
    return {};
  const Borrowed<Repertoire> repertoire;
  repertoire->gather(*this, use.caster(), use.ability);
  if (!use.item) return repertoire->usual_lender(*this, use.ability);
  const ItemId at_position =
      use.item.type || use.team
          ? ItemId()
          : find_item(*this, items_of(use.unit), use.item, [](ItemId) { return true; });
  ItemId named;
  repertoire->for_each_lender(use.ability, [&](ItemId each) {
    if (!named && (each == at_position || item(each).type == use.item.type)) named = each;
  });
  return named;
}

}  // namespace gridstep
